"""No secret reaches the wrong reader on any surface, and each reaches the right one."""

import json
import re
from datetime import timedelta

import pytest
import time_machine
from django.utils import timezone

from archives.book.epub.pictures import to_jpeg
from notifications import collector, preferences, sender
from notifications.alerts import PING, PUSH
from notifications.models import AlertSettings, Mail
from play import sessions
from tests.support.mail import everything_in
from tests.support.pages import settled
from tests.whole_site.leaks.readers import REPEATS, Reader, addresses
from tests.whole_site.leaks.secrets import KNOWN_TO, open_the_table, plant_beside, plant_unseen

pytestmark = pytest.mark.usefixtures("compiled_or_not")


def markers_in(content):
    content = content.encode() if isinstance(content, str) else content
    return {marker for marker in KNOWN_TO if re.search(rf"(?i)\b{marker}\b".encode(), content)}


def allowed(who):
    return {marker for marker, readers in KNOWN_TO.items() if who in readers}


def leaks(seen, known, uploads=()):
    found = {}
    for where, page in seen.items():
        markers = markers_in(page) - known
        if any(upload in page for upload in uploads):
            markers.add("an upload")
        if markers:
            found[where] = markers
    return found


def on(seen, surface):
    return markers_in(b"\n".join(page for (name, _), page in seen.items() if name == surface))


def plant_all(table):
    uploads = plant_unseen(table, open_the_table(table))
    plant_beside(table)
    return uploads


def test_pages_show_each_reader_their_own_secrets_and_no_others(table):
    uploads = plant_all(table)
    sessions.end_session(member=table.gm)
    paths, seen = list(addresses(table.campaign.pk)), {}
    for who in ("Rook", "Watcher", None, "Vega", "GM"):
        reader = Reader(who, table)
        tried = [(name, path) for name, path in paths if who in ("Rook", None) or name not in REPEATS]
        seen[who] = reader.look(tried) | (reader.probe() if who in ("Rook", "Vega", "GM") else {})
        barred = [upload for upload, readers in uploads.items() if who not in readers]
        assert leaks(seen[who], allowed(who), barred) == {}, who
        everything = b"\n".join(seen[who].values())
        assert markers_in(everything) == allowed(who), who
        assert [upload in everything for upload in uploads] == [who in readers for readers in uploads.values()]

    # Each surface does carry secrets to those who may have them, so its silence above means something.
    for who, surface, marker in [
        ("Vega", "thread", "PARTMARK"),
        ("Vega", "draft_saved", "DRAFTMARK"),
        ("Vega", "notepad_saved", "NOTEPADMARK"),
        ("Vega", "story", "NOTEMARK"),
        ("Vega", "fragments", "WHISPERMARK"),
        ("Vega", "post_history", "EARLIERMARK"),
        ("Vega", "search", "LANGUAGEMARK"),
        ("Vega", "unread marks", "TITLEMARK"),
        ("Vega", "home", "TITLEMARK"),
        ("Vega", "inbox", "REPLYMARK"),
        ("Vega", "inbox", "DRAFTMARK"),
        ("Vega", "catch_up", "REPLYMARK"),
        ("Vega", "waiting", "LETTERMARK"),
        ("Vega", "later", "SCHEDULEDMARK"),
        ("GM", "later_scene", "AHEADMARK"),
        ("Vega", "roll_log", "DICEMARK"),
        ("Vega", "recap", "MOVEMARK"),
        ("Vega", "ledger", "SHEETMARK"),
        ("GM", "ledger", "4217"),
        ("GM", "thread", "4217"),
        ("GM", "words", "Qzhiddenmark"),
        ("GM", "preview", "Qzhiddenmark"),
        ("GM", "recap", "CLOCKMARK"),
        ("GM", "campaign", "CLOCKMARK"),
        ("GM", "dashboard", "CLOCKNOTEMARK"),
    ]:
        assert marker in on(seen[who], surface), (who, surface)
    # A hit would tell that a word is in a secret, even with no snippet of it.
    assert [b"Dusk." in seen[who]["search", "words=partmar"] for who in ("Vega", "Rook")] == [True, False]
    quotes = b"".join(page for (name, _), page in seen["Vega"].items() if name == "post_quote")
    assert b"Dusk." in quotes
    # In a limited thread, what all its readers see is quoted there like any other text.
    assert markers_in(quotes) == {"SCENEMARK", "MESSAGEMARK"}
    assert b"Dremmer" in seen["Rook"]["odds", ""]
    assert b"%" in seen["Rook"]["odds", "?odds"]


def test_viewing_as_a_player_shows_a_gm_no_more_than_they_see_and_nothing_that_is_theirs_alone(table):
    plant_all(table)
    gm = Reader("GM", table)
    wanted = ("thread", "campaign", "notepad", "cast", "sheet", "ledger", "roll_log", "recap", "waiting", "words")
    wanted += ("later", "later_post", "draft_saved", "notepad_saved")
    paths = [(name, path) for name, path in addresses(table.campaign.pk) if name in wanted]
    for who in ("Rook", "Vega"):
        gm.fetch(gm.url("view_as"), {"seat": table.member(who).seat})
        seen = gm.look(paths)
        # The home page and the inbox are the GM's own, across campaigns.
        del seen["home", "/"], seen["inbox", ""]
        assert leaks(seen, allowed(who) & allowed("GM")) == {}, who
        assert ("PARTMARK" in on(seen, "thread")) == (who == "Vega")


def test_what_is_wholly_secret_changes_nothing_that_the_others_see(table):
    """Counts, unread marks, odds and the order of lists hold no marker, so the pages are compared whole."""
    flood = open_the_table(table)
    paths = list(addresses(table.campaign.pk))

    def look():
        rook = Reader("Rook", table)
        seen = {("Rook", *where): page for where, page in (rook.look(paths) | rook.probe()).items()}
        seen |= {(None, *where): page for where, page in Reader(None, table).look(paths).items()}
        return {where: settled(page) for where, page in seen.items()}

    # The secrets are planted between the last open post and the look, so that their time would show too.
    with time_machine.travel(timezone.now() + timedelta(hours=3), tick=False):
        # Rook has nothing unread, so that looking changes nothing.
        Reader("Rook", table).thread()
        before = look()
        with time_machine.travel(timezone.now() - timedelta(hours=1), tick=False):
            plant_unseen(table, flood)
        after = look()
        assert [where for where in before if before[where] != after[where]] == []
        table.post("Vega", "In the open.")
        assert settled(Reader("Rook", table).fetch("/")) != before["Rook", "home", "/"]


def test_mail_and_the_webhook_carry_only_their_readers_secrets(table, postbox, channel, clock):
    plant_all(table)
    preferences.set_preference(table.member("Watcher"), mode="at-once", every_scene=True, hour=8)
    got = dict.fromkeys(table.members, "")
    for day in range(4):
        if day == 3:
            sessions.end_session(member=table.gm)
        for who, messages in postbox.tick().items():
            got[who] += "\n".join(map(everything_in, messages))
        clock.forward(days=2, minutes=1)
    got["Discord"] = json.dumps(channel.requests).replace("\\n", " ")
    for who, text in got.items():
        assert markers_in(text) - allowed(who) == set(), who
        assert "says a voice in the dark" in text or who == "GM", who
    assert markers_in(got["Vega"]) >= {"PARTMARK", "NOTEMARK", "LANGUAGEMARK", "TITLEMARK"}
    assert markers_in(got["GM"]) >= {"WHISPERMARK", "SCENEMARK", "DICEMARK", "MOVEMARK", "4217"}


def test_pushes_and_pings_carry_only_their_readers_secrets(table, postbox, channel, push_service, clock, monkeypatch):
    for who in ("GM", "Vega", "Rook"):
        push_service.phone_of(table, who)
        AlertSettings.objects.create(user=table.user(who), discord_id=str(table.member(who).seat))
    post = table.post

    def post_and_push(*args, **more):
        """A push quotes only the last post of a burst, so each gets a push of its own."""
        made = post(*args, **more)
        collector.collect()
        Mail.objects.exclude(kind__in=(PUSH, PING)).delete()
        sender.send_due()
        return made

    monkeypatch.setattr(table, "post", post_and_push)
    plant_all(table)
    table.post("GM", "Well?", up_next=[table.characters["Rook"].pk])
    postbox.tick()
    clock.forward(days=2, minutes=1)
    postbox.tick()
    got = {who: json.dumps(messages).replace("\\n", " ") for who, messages in push_service.take().items()}
    got["Discord"] = json.dumps([body["content"] for _, body in channel.requests if "content" in body])
    for who, text in got.items():
        assert markers_in(text) - allowed(who) == set(), who
    assert markers_in(got["Vega"]) >= {"PARTMARK", "TITLEMARK"}
    assert markers_in(got["GM"]) >= {"WHISPERMARK", "TITLEMARK"}
    assert "Rook is up next" in got["Rook"]
    assert f"<@{table.member('Rook').seat}>" in got["Discord"]


def test_an_export_holds_only_its_readers_secrets(table, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    uploads = plant_all(table)
    for who in ("GM", "Vega", "Rook", "Watcher"):
        reader = Reader(who, table)
        files = {kind: reader.download(kind) for kind in ("epub", "html", "markdown", "archive")}
        barred = [upload for upload, readers in uploads.items() if who not in readers]
        assert leaks(files, allowed(who), barred) == {}, who
        # An EPUB has each picture as a JPEG.
        in_epub = [to_jpeg(upload) in files["epub"] for upload in uploads]
        assert in_epub == [upload in files["html"] for upload in uploads], who
        assert any(in_epub) or who != "GM"
        assert [file[:3] for file in files.values()] == [b"200", b"200", b"200", b"200" if who == "GM" else b"404"]
        for kind in ("epub", "html", "markdown"):
            assert b"says a voice in the dark" in files[kind]
            assert markers_in(files[kind]) >= allowed(who) & {"PARTMARK", "SCENEMARK", "DICEMARK", "CLOCKMARK"}
        if who == "GM":
            assert markers_in(files["archive"]) >= allowed(who) - {"GMDRAFTMARK"}
            assert all(upload in files["archive"] for upload in uploads)
