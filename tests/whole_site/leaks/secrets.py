"""A marker in every kind of secret. Vega is let in on most of them, and Rook on none."""

from datetime import timedelta

from django.utils import timezone

from campaigns.models import Campaign, Persona
from characters.threats import CustomMove
from notifications.collector import collect
from play import conversations, later_posts, later_scenes, maps, posts, sheets, threads, threats, world
from play.later_posts import Wording
from play.models import PlaybookOffer
from play.moving_posts import move_posts
from play.pictures import add_picture, set_portrait
from play.pitches import post_pitch
from play.reactions import react
from play.threat_prep import ThreatPrep
from rulebook.dice import FixedDice
from tests.support.pictures import png
from threads import drafts
from threads.later_posts import LoveLetter
from threads.models import LaterPost
from threads.world.access import page_named

GM, VEGA, BOTH = {"GM"}, {"Vega"}, {"GM", "Vega"}
# Each marker, and who may know it. Markers in posts follow the word "hush", by which a search finds them.
KNOWN_TO = {
    "PARTMARK": BOTH,
    "NOTEMARK": BOTH,
    "LANGUAGEMARK": BOTH,
    "WHISPERMARK": BOTH,
    "EARLIERMARK": BOTH,
    "DELETEDMARK": BOTH,
    "TITLEMARK": BOTH,
    "WHEREMARK": BOTH,
    "SCENEMARK": BOTH,
    "ANSWERMARK": BOTH,
    "DICEMARK": BOTH,
    "MOVEMARK": BOTH,
    "ASKMARK": BOTH,
    "REPLYMARK": BOTH,
    "SHEETMARK": BOTH,
    "OFFERMARK": BOTH,
    "GMSMARK": GM,
    "Qzhiddenmark": GM,
    "GEARMARK": GM,
    # Dremmer's armor, which is in the sums.
    "4217": GM,
    # What Rook had for a moment, which is in his ledger.
    "3119": GM,
    "CLOCKMARK": GM,
    "CLOCKNOTEMARK": GM,
    "PREPMARK": GM,
    "CHAPTERMARK": BOTH,
    "DRAFTMARK": VEGA,
    "NOTEPADMARK": VEGA,
    "GMDRAFTMARK": GM,
    "SCHEDULEDMARK": VEGA,
    "AHEADMARK": GM,
    "LETTERMARK": BOTH,
    "MESSAGEMARK": BOTH,
    "MOVEDMARK": BOTH,
    "PINMARK": GM,
    "WANTEDMARK": BOTH,
    "PAGEMARK": GM,
    "HANDEDMARK": BOTH,
    "UNSHOWNMARK": GM,
    "PAGESECRETMARK": BOTH,
    "DESCRIBEDMARK": GM,
}
# Uploads, whose markers are their own pixels.
PICTURE_FOR, PORTRAIT_FOR = BOTH, GM
OPENLY_ABOUT_THE_HIDDEN = (
    "/read-a-person @Qzhiddenmark as=Rook\n/spend read-a-person 1 as=Rook",
    "/go-aggro @Rook as=Qzhiddenmark\n/manipulate @Qzhiddenmark as=Rook",
    "/set @Qzhiddenmark armor=4217\n/harm @Qzhiddenmark 2 by=Rook\n/heal @Qzhiddenmark 1",
    "/single-combat @Qzhiddenmark as=Rook",
    "/undo",
)


def open_the_table(table):
    """A spectator and visitors too, and something public of each kind to stand beside the secrets."""
    Campaign.objects.update(open_to_readers=True)
    post_pitch(member=table.gm, text="One more.", places=1, pace_days=table.campaign.pace_days)
    table.seat("Watcher")
    Persona.objects.filter(name="Vega").update(languages=["Elvish"])
    table.post("GM", "[[PAGEMARK|Something]] lies past [[The mill]].")
    table.post("Rook", "hush, in the open\n/act-under-fire", dice=[4, 4])
    world.create_page(member=table.member("Rook"), name="The mill", text="Old.\n\nIt turns.")
    maps.set_map(member=table.gm, token=page_named(table.gm, "The mill").token, upload=png("tan"))
    return threats.save_threat(member=table.gm, name="The flood", hidden=False)


def plant_unseen(table, flood):
    """Secrets of which the others should see no sign at all. Returns {an upload's bytes: who may see it}."""
    vega, gm, ids = table.member("Vega"), table.gm, {name: one.pk for name, one in table.characters.items()}
    hidden = sheets.create_character(member=gm, name="Qzhiddenmark", kind="npc", hidden=True)
    table.characters["Qzhiddenmark"] = hidden
    set_portrait(gm, hidden.persona, png("blue"))
    sheets.edit_sheet(member=gm, character_id=ids["Dremmer"], edits={"armor": "4217"})
    sheets.save_gear(member=gm, character_id=ids["Dremmer"], name="GEARMARK")
    sheets.edit_sheet(member=vega, character_id=ids["Vega"], edits={"text.notes": "SHEETMARK"})
    threat = threats.save_threat(member=gm, name="CLOCKMARK", text="CLOCKMARK")
    threats.set_clock(member=gm, threat_id=threat.pk, filled=2)
    prep = ThreatPrep(
        **dict.fromkeys(("front", "kind", "impulse", "stakes", "moves"), "PREPMARK"),
        labels=["PREPMARK"],
        custom_moves=[CustomMove("PREPMARK", "", "A", "B", "C")],
        cast=[hidden.persona_id, table.characters["Dremmer"].persona_id],
    )
    threats.save_threat(member=gm, threat_id=flood.pk, name=flood.name, notes="CLOCKNOTEMARK", hidden=False, prep=prep)

    cast = [table.characters["Vega"].persona_id]
    aside = threads.create_thread(
        member=gm, title="TITLEMARK", note="WHEREMARK", chapter="CHAPTERMARK", cast=cast, limited=True
    )
    table.post("Vega", "hush SCENEMARK, @Rook\n/read-a-sitch prefer=1", dice=[4, 3], thread=aside)
    asked = next(prompt for prompt in table.prompts("GM") if prompt.thread_id == aside.pk)
    table.answer("GM", asked, text="ANSWERMARK")
    table.post("GM", "And then?", thread=aside, up_next=[ids["Vega"]])

    plant_kept_and_moved(table, aside)
    hidden_map = plant_in_the_world(table, hidden)

    picture = add_picture(vega, png("red"))
    table.post("Vega", f"/w GM hush WHISPERMARK @Rook {picture.markup}")
    table.post("GM", "[private=GM]hush GMSMARK[/private]")
    question = table.post("Vega", "[private=GM]\n/ask @Dremmer ASKMARK?\n[/private]")
    table.answer("GM", next(prompt for prompt in table.prompts("GM") if prompt.is_table_question), text="REPLYMARK")
    react(member=gm, post_id=question.pk, mark="gasp")
    table.post("Vega", "/gmroll 2d6 # DICEMARK", dice=[1, 1])
    table.post("Vega", "[private=GM]\n/read-a-person @Rook # MOVEMARK\n[/private]", dice=[6, 6])
    table.post("Vega", "[private=GM]\n/read-a-sitch\n[/private]", dice=[1, 1])
    behind_his_back = "[private=GM]\n/read-a-person @Vega as=Rook\n[/private]"
    posts.publish(member=gm, thread_id=table.scene.pk, text=behind_his_back, dice=FixedDice(5))
    plant_drafts(table)
    collect()
    with picture.file.open() as one, hidden.persona.portrait.open() as other, hidden_map.file.open() as third:
        return {one.read(): PICTURE_FOR, other.read(): PORTRAIT_FOR, third.read(): GM}


def plant_beside(table):
    """Secrets that sit inside something public."""
    table.post("GM", "Dusk. [private=Vega]hush PARTMARK[/private] [note=Vega]hush NOTEMARK[/note]")
    table.post("GM", "[language=Elvish]hush LANGUAGEMARK[/language]", up_next=[table.characters["Rook"].pk])
    edited = table.post("Vega", "Before. [private=GM]hush EARLIERMARK[/private]")
    threads.edit_post(member=table.member("Vega"), post_id=edited.pk, text="After.")
    deleted = table.post("Vega", "Rolling. [private=GM]hush DELETEDMARK[/private]\n/roll 1d6", dice=[2])
    threads.delete_post(member=table.member("Vega"), post_id=deleted.pk)
    table.post("Qzhiddenmark", "hush, says a voice in the dark")
    sheets.save_gear(
        member=table.gm, character_id=table.characters["Qzhiddenmark"].pk, name="GEARMARK blade", rating="2"
    )
    table.post("GM", "Something cuts you.\n/harm @Rook by=Qzhiddenmark with=GEARMARK", dice=[4, 4])
    table.post("Rook", "/seize-by-force @Dremmer prefer=1,2", dice=[4, 4])
    table.answer("GM", next(prompt for prompt in table.prompts("GM") if prompt.kind == "harm"), picks=[3])
    table.post("Rook", "/seize-by-force @Dremmer prefer=1,2", dice=[4, 4])
    secretly = "[private=GM]\n/set @Rook barter=3119\n/set @Rook barter=0\n[/private]"
    for command in (secretly, *OPENLY_ABOUT_THE_HIDDEN):
        posts.publish(member=table.gm, thread_id=table.scene.pk, text=command, dice=FixedDice(5))
    plant_drafts(table)


def plant_drafts(table):
    drafts.save_draft(table.member("Vega"), table.scene, text="DRAFTMARK")
    drafts.save_notepad(table.member("Vega"), "NOTEPADMARK")
    drafts.save_draft(table.gm, table.scene, text="GMDRAFTMARK")
    PlaybookOffer.objects.create(member=table.member("Vega"), name="OFFERMARK", text="OFFERMARK")


def plant_in_the_world(table, hidden_npc):
    gm = table.gm

    def write(name, text):
        world.write_page(member=gm, token=page_named(gm, name).token, text=text)

    world.create_page(member=gm, name="PAGEMARK", group="places", text="hush PAGEMARK", hidden=True)
    handed = world.create_page(member=gm, name="UNSHOWNMARK", text="hush UNSHOWNMARK", hidden=True)
    world.write_page(member=gm, token=handed.token, name="HANDEDMARK", text="hush HANDEDMARK")
    world.show_page(member=gm, token=handed.token, to=[table.characters["Vega"].persona_id])
    write("The mill", "Old.\n\n[private=Vega]hush PAGESECRETMARK[/private]\n\nIt turns.")
    write("Dremmer", "[private=GM]hush DESCRIBEDMARK[/private]")
    write(hidden_npc.name, "hush DESCRIBEDMARK, of [[The mill]]")
    table.post("GM", "[private=Vega]hush, [[The mill]] and [[WANTEDMARK]][/private]")
    on_the_mill = {"member": gm, "token": page_named(gm, "The mill").token, "across": 5, "down": 5}
    maps.save_pin(**on_the_mill, pin_token="a" * 12, label="PINMARK", hidden=True)
    maps.save_pin(**on_the_mill, pin_token="b" * 12, label="PINMARK", leads_to="PAGEMARK")
    return maps.set_map(member=gm, token=page_named(gm, "PAGEMARK").token, upload=png("purple")).large


def plant_kept_and_moved(table, aside):
    vega, gm = table.member("Vega"), table.gm
    tomorrow = timezone.now() + timedelta(days=1)
    LaterPost.objects.create(member=vega, thread=table.scene, text="hush SCHEDULEDMARK", due_at=tomorrow)
    later_scenes.save_scene(member=gm, key="scene", title="AHEADMARK")
    later_posts.write_ahead(member=gm, key="opener", wording=Wording("hush AHEADMARK"), scene_key="scene")
    letter = LoveLetter(
        to=table.characters["Vega"].key, private=True, move="LETTERMARK", strong="a", weak="b", miss="c"
    )
    wording = Wording("hush LETTERMARK", thread_id=table.scene.pk, letter=letter)
    later_posts.write_ahead(member=gm, key="letter", wording=wording)
    later_posts.post_now(member=gm, key="letter")
    conversations.send_message(member=vega, seat=gm.seat, text="hush MESSAGEMARK")
    moved = table.post("Vega", "hush MOVEDMARK\n/roll 1d6 # MOVEDMARK", dice=[2], thread=aside)
    move_posts(member=gm, first_id=moved.pk, to=table.scene.pk)
