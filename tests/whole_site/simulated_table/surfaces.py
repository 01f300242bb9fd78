"""All that one member can get from the site, in a form that can be compared from one moment to the next."""

import hashlib
import io
import re
import zipfile
from datetime import timedelta
from unittest.mock import patch

import time_machine
from django.core import mail
from django.db.models import Q
from django.utils import timezone

from archives.transfer_worker import WRITERS
from archives.transfers import kinds_for
from campaigns.models import Session
from notifications import collector, sender, tasks
from notifications.alerts import PING, PUSH
from notifications.channels import discord, push
from notifications.collector import collect
from notifications.models import AlertSettings, Device, Mail, Webhook
from rulebook.sheets import owner_key
from tests.support.mail import everything_in
from tests.support.pages import settled
from tests.whole_site.simulated_table.game import send_mail, taken_back
from threads.live import make_cursor
from threads.world.access import visible_pages

# Lists come before threads, since opening a thread clears its unread marks.
LISTS = ("home", "inbox", "inbox_count", "campaign", "thread_groups", "waiting", "cast", "roll_log", "words", "later")
# These are new each time: a reply address in a link, a post's id, which is the microsecond when it was made,
# and the second when an EPUB was.
NEVER_THE_SAME = re.compile(r"%2B[0-9a-f]{32}|\d{16}|(?<=dcterms:modified\">)[^<]+")


def all_that_reaches(game, member, *, since):
    """By surface, its text. `since` is the number of the event that their open tab has reached.

    Looking leaves no trace. It is done a little later than the step, so that the step's time would show too.
    """
    member = game.seats().get(pk=member.pk)
    with taken_back(), time_machine.travel(timezone.now() + timedelta(minutes=30), tick=False):
        found = _mail(member) | pushes_and_pings(game, member) | _downloads(member) | _pages(game, member, since)
    return {surface: NEVER_THE_SAME.sub("", settled(content).decode()) for surface, content in found.items()}


def shows_sheets(surface):
    return surface in ("cast", "mail", "catch up", "preview") or surface.endswith(("sheet", "download"))


def _mail(member):
    """What is sent at once, and the digest and reminders of the days after."""
    with taken_back():
        send_mail()
        with time_machine.travel(timezone.now() + timedelta(days=3), tick=False):
            tasks.remind()
            # Only this member's mail is worth the time that it takes to write.
            Mail.objects.exclude(member=member).delete()
            send_mail()
    theirs = [everything_in(message) for message in mail.outbox if message.to == [member.user.email]]
    mail.outbox.clear()
    return {"mail": "\n".join(theirs).encode()}


def pushes_and_pings(game, member):
    """Their own pushes, and everyone's pings, since the whole Discord channel sees those."""
    with taken_back(), patch.object(push, "send_push") as pushed, patch.object(discord, "_execute") as pinged:
        Webhook.objects.create(campaign=member.campaign, path="1/token", after_seq=game.campaign.last_seq)
        for seat in game.seats():
            AlertSettings.objects.create(user=seat.user, discord_id=str(seat.seat))
        session_key = game.browser(member).client.session.session_key
        Device.objects.create(user=member.user, session_key=session_key, auth_hash=member.user.get_session_auth_hash())
        collector.collect()
        Mail.objects.exclude(kind__in=(PUSH, PING)).delete()
        sender.send_due()
    return {
        "pushes": "\n".join(str(call.args[1]) for call in pushed.call_args_list).encode(),
        "pings": "\n".join(call.args[1]["content"] for call in pinged.call_args_list).encode(),
    }


def _downloads(member):
    found = {}
    for kind in kinds_for(member):
        out = io.BytesIO()
        WRITERS[kind](member, out, lambda done, total: None)
        found[f"{kind} download"] = _unpacked(out)
    return found


def _unpacked(file):
    if not zipfile.is_zipfile(file):
        return file.getvalue()
    with zipfile.ZipFile(file) as files:
        return b"\n".join(name.encode() + _as_text(name, files.read(name)) for name in files.namelist())


def _as_text(name, content):
    return hashlib.sha256(content).hexdigest().encode() if name.endswith((".jpg", ".webp")) else content


def _pages(game, member, since):
    browser = game.browser(member)
    collect()
    found = {route: browser.fetch(browser.url(route)) for route in LISTS}
    assert all(page.startswith(b"200") for page in found.values())
    with taken_back():
        found["catch up"] = browser.get("catch_up").content
    found["search"] = browser.fetch(browser.url("search") + "?words=hush")
    found["search for names"] = browser.fetch(browser.url("search") + "?words=veiled")
    for session in Session.objects.filter(campaign=member.campaign).order_by("-number")[:1]:
        found[f"recap {session.number}"] = browser.fetch(browser.url("recap", session.number))
    sheets = game.sheets()
    for character in game.characters():
        if character.is_pc or character.name == "Foe" or owner_key(sheets[character.key]):
            pages = [browser.fetch(browser.url(route, character.pk)) for route in ("sheet", "ledger")]
            found[f"{character.name}’s sheet"] = b"".join(pages)
    found["world"] = browser.fetch(browser.url("world"))
    for page in pages_in_play(member):
        routes = ("world_page", "world_history", "world_edit", "world_card", "world_map")
        found[f"page {page.name}"] = b"".join(browser.fetch(browser.url(route, page.token)) for route in routes)
    found["preview"] = _preview_of_an_attack(game, member)
    cursor = make_cursor(member, since)
    for thread in (game.scene, game.cellar):
        found[f"poll of {thread.title}"] = browser.fetch(f"{browser.url('poll', thread.pk)}?cursor={cursor}", htmx=True)
        found[thread.title] = browser.fetch(browser.url("thread", thread.pk) + "?last")
    return found


def pages_in_play(member):
    """The pages that actions write on. Of the characters', one will do."""
    return visible_pages(member).filter(Q(persona=None) | Q(name="Foe")).order_by("pk")


def _preview_of_an_attack(game, member):
    """Its odds, or its refusal, could tell of the target's numbers."""
    attacks = [move for move in game.pack.moves if move.basic and move.target.need == "required" and not move.target.pc]
    own = [pc for pc in game.pcs() if pc.persona.owner_id == member.pk]
    if not (attacks and own):
        return b""
    browser = game.browser(member)
    sent = {"text": f"/move {attacks[0].id} @Foe", "persona": own[0].persona_id, "do": "preview"}
    return browser.fetch(browser.url("compose", game.scene.pk), sent, htmx=True)
