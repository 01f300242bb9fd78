"""Everything that the site will give one reader: every route of a campaign, tried with every id that there is."""

import base64
import io
import re
import zipfile
from itertools import product

from django.urls import get_resolver, reverse

from archives.models import Transfer
from archives.transfer_worker import run_waiting
from campaigns.models import Invitation, JoinRequest, Member, Persona, Pitch, Session
from characters.models import Character, Front, Threat
from moves.models import Prompt, Roll
from pages.campaign.character_steps import STEPS
from play.models import PlaybookOffer
from tests.support.pages import unfolded_address
from tests.support.visitor import Visitor, arguments_of
from threads.live import make_cursor
from threads.models import LaterPost, LaterScene, Picture, Post, Thread, WorldPage

VALUES = {
    "thread_id": (Thread, "pk"),
    "page_token": (WorldPage, "token"),
    "post_id": (Post, "pk"),
    "prompt_id": (Prompt, "pk"),
    "roll_id": (Roll, "pk"),
    "character_id": (Character, "pk"),
    "persona_id": (Persona, "pk"),
    "picture_id": (Picture, "token"),
    "front_id": (Front, "pk"),
    "threat_id": (Threat, "pk"),
    "number": (Session, "number"),
    "seat": (Member, "seat"),
    "invitation_id": (Invitation, "pk"),
    "request_id": (JoinRequest, "pk"),
    "offer_id": (PlaybookOffer, "pk"),
    "later_key": (LaterPost, "key"),
    "scene_key": (LaterScene, "key"),
    "kind": (Transfer, "kind"),
    "upload_id": (Transfer, "pk"),
}
# Routes that show a post or a prompt again. To save time they are tried by two wrong readers, and not by all.
REPEATS = (
    "post",
    "post_edit",
    "post_delete",
    "post_reveal",
    "post_void",
    "post_move",
    "post_carry_on",
    "roll_change",
    "roll_void",
    "chase",
)
# Typed by someone who has guessed the start of a secret name, or who is sizing up an NPC.
PROBES = (
    "/seize-by-force @Qzhid",
    "/seize-by-force @Qzhiddenmar",
    "/seize-by-force @Nobody",
    "/seize-by-force @Dremmer",
    "/seize-by-force @Dremmer with=nothing",
    "/harm @Dremmer 3",
    "/aid @Vega",
    "/choose 1",
    "/answer yes",
    "/spend read-a-person 1",
    "/set @Dremmer armor=+1",
    "/set nothing=1",
    "[private=Qzhid]psst[/private]",
    "/w Nobody psst",
    "@Qzhid",
)


def every_value(argument):
    if argument == "step":
        return list(STEPS)
    model, field = VALUES[argument]
    return model.objects.order_by("pk").values_list(field, flat=True)


def addresses(campaign_id):
    """(route name, path), and a failure for a route whose argument VALUES does not know."""
    routes = [name for name in get_resolver().reverse_dict if isinstance(name, str)]
    for name in routes:
        arguments = arguments_of(name)
        if "campaign_id" in arguments:
            candidates = [every_value(argument) for argument in arguments if argument != "campaign_id"]
            for values in product(*candidates):
                yield name, reverse(name, args=[campaign_id, *values])


class Reader(Visitor):
    """A visitor who looks everywhere, and keeps each answer's bytes."""

    def fetch(self, path, data=None, htmx=False):
        """The status and any redirect on one line, and then the body. With `data` it is a POST.

        A sheet comes twice, the second time with all its forms open.
        """
        if data is None:
            response = self.get(path, htmx=htmx, follow=False)
        else:
            response = self.send(path, htmx=htmx, **data)
        body = response.getvalue()
        assert response.status_code < 500, path
        if b'opens"' in body and (address := unfolded_address(response.text)):
            body += self.get(address, follow=False).getvalue()
        return f"{response.status_code} {response.headers.get('Location', '')}\n".encode() + body

    def look(self, paths):
        """{(surface, request): all that came back}. Lists go first, since opening a thread clears its unread marks."""
        scene = self.table.scene.pk
        seen = {("home", "/"): self.fetch("/"), ("unread marks", ""): self.fetch(self.url("campaign"))}
        if self.user:
            seen |= {(name, ""): self.fetch(self.url(name)) for name in ("inbox", "inbox_count")}
            seen["catch_up", "its first page"] = self.get("catch_up").content
        for name, path in paths:
            seen[name, path] = self.fetch(path, htmx=name.startswith(("post_", "prompt_")))
        for slug in Pitch.objects.values_list("slug", flat=True):
            seen["pitch", slug] = self.fetch(self.url("pitch", slug))
        for query in ("words=hush", "words=partmar", "move=read-a-person", "move=read-a-sitch", f"thread={scene}"):
            seen["search", query] = self.fetch(f"{self.url('search')}?{query}")
        for typed in ("pagemar", "qzhid", "clockmar", "clocknotemar", "sheetmar", "notepadmar", "aheadmar"):
            seen["search", typed] = self.fetch(f"{self.url('search')}?words={typed}")
        for typed in ("", "qzhid"):
            seen["cast", f"name={typed}"] = self.fetch(f"{self.url('cast')}?name={typed}")
        since_the_start = make_cursor(self.table.gm, 0)
        for name, path in paths:
            if name == "poll":
                seen["fragments", path] = self.fetch(f"{path}?cursor={since_the_start}", htmx=True)
        return seen

    def probe(self):
        """Previews, refusals, the picker and its odds."""
        scene = self.table.scene.pk
        seen = {}
        persona = self.table.characters[self.who].persona_id if self.who in self.table.characters else ""
        for text in PROBES:
            sent = {"text": text, "persona": persona, "do": "preview"}
            seen["preview", text] = self.fetch(self.url("compose", scene), sent, htmx=True)
            seen["roll readers", text] = self.fetch(self.url("roll_readers", scene), sent, htmx=True)
        picked = {
            "persona": persona,
            "m-do": "move:seize-by-force",
            "m-for": "move:seize-by-force",
            "m-target": "Dremmer",
        }
        seen["glance", ""] = self.fetch(f"{self.url('glance')}?persona={persona}")
        for query in ("", "?odds", "?list=Your own moves"):
            seen["odds", query] = self.fetch(self.url("picker", scene) + query, picked, htmx=True)
        return seen

    def download(self, kind):
        """An export, asked for and fetched as in the browser, with its files unpacked and its pictures decoded."""
        self.fetch(self.url("campaign_export"), {"kind": kind})
        run_waiting()
        status, _, body = self.fetch(self.url("campaign_download", kind)).partition(b"\n")
        if zipfile.is_zipfile(io.BytesIO(body)):
            with zipfile.ZipFile(io.BytesIO(body)) as files:
                body = b"\n".join(name.encode() + b"\n" + files.read(name) for name in files.namelist())
        return status + re.sub(rb"base64,([\w+/=]+)", lambda found: base64.b64decode(found[1]), body)
