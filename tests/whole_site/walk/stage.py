"""A campaign in mid-play with one of everything that an address can name, and a browser for each role."""

from allauth.account.models import EmailAddress, EmailConfirmationHMAC
from django.core.files.base import ContentFile

from accounts.models import User
from archives.models import Transfer
from campaigns.models import Campaign, JoinRequest
from campaigns.packs import store_pack
from notifications import links
from notifications.push.service import site_key
from play import members, threats
from play.deletion import delete_campaign
from play.fronts import save_front
from play.invitations import invite
from play.join_requests import ask_as_stranger
from play.models import PlaybookOffer
from play.pack_drafts import import_draft
from play.pitches import post_pitch
from play.world import create_page
from rulebook.format.pack import Pack
from tests.support.crew import make_user
from tests.support.table import Table
from tests.support.visitor import Visitor
from threads.models import LaterPost, LaterScene, Picture

NAME = "Zanzibar"
SECRET = "xyzzy"
RULES = b"Hack\nWhen you hack, roll+Cool. On a 10+, it works. On a 7-9, it costs you."


class Stage:
    def __init__(self):
        # A site has this from its first start.
        site_key()
        table = self.table = Table()
        Campaign.objects.update(name=NAME)
        removed = table.seat("Remy", "player")
        table.seat("Wes")
        users = {
            "gm": table.user("GM"),
            "player": table.user("Vega"),
            "other": table.user("Rook"),
            "spectator": table.user("Wes"),
            "removed": removed.user,
            "outsider": User.objects.create_superuser("admin@example.com"),
        }
        members.remove_member(member=table.gm, seat=removed.seat)
        version = table.campaign.pack_version
        other_gm = members.create_campaign(user=users["outsider"], name="Other", pack_version=version)
        self.elsewhere = other_gm.campaign
        self.arguments = self._play() | self._arrange(users) | self._advertise(other_gm)
        users["anonymous"] = None
        self.visitors = {role: Visitor(user, raise_request_exception=False) for role, user in users.items()}

    def _play(self):
        table, vega = self.table, self.table.member("Vega")
        picture = Picture(campaign=table.campaign, uploader=vega, width=1, height=1)
        picture.file.save("map.webp", ContentFile(b"map"))
        character = table.characters["Vega"]
        character.persona.portrait.save("face.webp", ContentFile(b"face"))
        table.campaign.banner.save("wide.webp", ContentFile(b"wide"), save=False)
        table.campaign.save(update_fields=["banner"])
        text = f"I rush him. {picture.markup} [private=GM]{SECRET}[/private]\n/seize-by-force @Dremmer"
        post = table.post("Vega", text, dice=[5, 4])
        prompt = table.prompts("Vega")[0]
        return {
            "campaign_id": table.campaign.pk,
            "thread_id": table.scene.pk,
            "post_id": post.pk,
            "roll_id": prompt.roll_id,
            "prompt_id": prompt.id,
            "picture_id": picture.token,
            "character_id": character.pk,
            "persona_id": character.persona_id,
            "page_token": character.persona.world_page.token,
            "own_page_token": create_page(member=vega, name="The well", text="Deep.").token,
            "seat": vega.seat,
            "offer_id": PlaybookOffer.objects.create(member=vega, name="The Cook", text=SECRET).pk,
            "later_key": LaterPost.objects.create(member=vega, thread=table.scene, text=SECRET).key,
            "scene_key": LaterScene.objects.create(member=table.gm, title=SECRET).key,
            "number": 1,
            "step": "name",
            "front_id": save_front(member=table.gm, name=f"Weather {SECRET}").pk,
            "npc_id": table.characters["Dremmer"].pk,
            "threat_id": threats.save_threat(member=table.gm, name=f"Storm {SECRET}").pk,
            "stop_token": token_in(links.stop_link(vega)),
            "answer_token": token_in(links.prompt_link(vega, prompt.id)),
        }

    def _advertise(self, gm):
        pitch = post_pitch(member=gm, text="Come.", places=1, pace_days=2)
        asked = ask_as_stranger(campaign=gm.campaign, token="t" * 32, name="Pia", email="pia@example.com")
        return {"slug": pitch.slug, "application_token": asked.token}

    def _arrange(self, users):
        gm, stranger = self.table.gm, make_user("Sam")
        deleted = members.create_campaign(user=gm.user, name="Old", pack_version=gm.campaign.pack_version)
        members.add_member(deleted.campaign, users["player"], "player")
        delete_campaign(member=deleted, name="Old")
        own_pack = Pack(id="mine", name="Mine", moves=[{"id": "wait", "name": "Wait", "outcome": {"text": "Time."}}])
        address = EmailAddress.objects.create(user=stranger, email=stranger.email)
        export = Transfer.objects.create(user=gm.user, campaign=gm.campaign, kind="archive", role="gm", state="done")
        export.file.parent.mkdir(parents=True)
        export.file.write_text(SECRET)
        invitation = invite(member=gm)
        return {
            "kind": export.kind,
            "upload_id": Transfer.objects.create(user=gm.user, campaign=gm.campaign, kind="history", state="done").pk,
            "deleted_campaign_id": deleted.campaign_id,
            "invitation_id": invitation.pk,
            "invitation_token": invitation.token,
            "request_id": JoinRequest.objects.create(campaign=gm.campaign, user=stranger).pk,
            "user_id": stranger.pk,
            "email_key": EmailConfirmationHMAC(address).key,
            "ref": store_pack(own_pack, owner=gm.user).pk,
            "draft_id": import_draft(gm.user, "Next", [("rules.txt", RULES)]).pk,
            "index": 0,
            "new_index": "new",
            "where": "stats",
            "token": "wrong",
            "key": "wrong",
            "uidb36": "0",
        }


def token_in(link):
    return link.rstrip("/").rpartition("/")[2]
