"""Every kind of mail, and the webhook, with a marker in each kind of secret."""

import json

import pytest
from django.utils import timezone

from campaigns.models import Persona
from notifications.channels import discord
from notifications.models import Webhook
from play import sessions, threads
from tests.support.mail import everything_in

pytestmark = pytest.mark.usefixtures("compiled_or_not")

MARKERS = ["PRIVATEMARK", "NOTEMARK", "ELVISHMARK", "TITLEMARK", "LIMITEDMARK", "ROLLMARK", "MOVEMARK"]


def plant_secrets(table):
    vega = table.characters["Vega"].persona_id
    Persona.objects.filter(pk=vega).update(languages=["Elvish"])
    Persona.objects.filter(name="Dremmer").update(name="HIDDENMARK", hidden=True)
    limited = threads.create_thread(member=table.gm, title="TITLEMARK", cast=[vega], limited=True)
    table.post("GM", "LIMITEDMARK, @Rook", thread=limited, up_next=[table.characters["Vega"].pk])
    table.post("GM", "In the open. [private=Vega]PRIVATEMARK @Rook[/private] [note=Vega]NOTEMARK[/note]")
    table.post("GM", "[language=Elvish]ELVISHMARK[/language]", up_next=[table.characters["Rook"].pk])
    table.post("Vega", "/gmroll 1d6 # ROLLMARK", dice=[4])
    table.post("Vega", "[private=GM]\n/read-a-sitch # MOVEMARK\n[/private]", dice=[6, 6])
    table.post("Dremmer", "A voice in the dark.")


@pytest.mark.parametrize("mode", ["at-once", "digest", "owed"])
def test_no_secret_reaches_the_wrong_mailbox_or_discord(table, postbox, channel, clock, mode):
    # Mail is looked for at one time of day, which must be after the digest's hour.
    clock.forward(hours=(22 - timezone.now().hour) % 24)
    table.seat("Watcher")
    postbox.choose("Rook", mode, every_scene=True)
    postbox.choose("Watcher", mode, every_scene=True)
    plant_secrets(table)
    got = dict.fromkeys(table.members, "")
    for day in range(5):
        if day == 4:
            sessions.end_session(member=table.gm)
        for who, messages in postbox.tick().items():
            got[who] += "".join(map(everything_in, messages))
        clock.forward(days=2, minutes=1)
    got["Discord"] = json.dumps(channel.requests)
    for who in ("Rook", "Watcher", "Discord"):
        assert [marker for marker in [*MARKERS, "HIDDENMARK"] if marker in got[who]] == [], who
    assert "In the open." in got["Rook"]
    assert "In the open." in got["Discord"]
    assert mode == "owed" or "A voice in the dark." in got["Rook"]
    assert [marker for marker in MARKERS if marker not in got["Vega"] + got["GM"]] == []


def test_a_wholly_private_post_sends_the_others_nothing(table, postbox, channel):
    table.post("Vega", "/w GM Between us.")
    assert set(postbox.tick()) == {"GM"}
    assert channel.requests == []


def test_discord_gets_the_post_and_its_roll_with_pings_off(table, postbox, channel):
    table.post("Vega", "@everyone <@12> ||run||\n\n/roll 2d6\n\n" + "a😀" * 3000, dice=[3, 4])
    postbox.tick()
    ((path, body),) = channel.requests
    text = body["embeds"][0]["description"]
    assert (path, body["allowed_mentions"]) == ("/12/token?wait=true", {"parse": []})
    assert text.startswith("@everyone \\<@12> ||run||")
    assert "for 7" in text
    assert len(text.encode("utf-16-le")) <= 2 * 4096


def test_discord_is_given_the_time_that_it_asks_for(table, postbox, channel, clock):
    channel.answers.append((429, {"Retry-After": "120"}))
    table.post("Vega", "Hello.")
    for count in (1, 1, 2, 2):
        postbox.tick()
        assert len(channel.requests) == count
        clock.forward(seconds=70)


def test_a_redirect_is_not_followed_and_a_deleted_webhook_is_given_up(table, postbox, channel):
    channel.answers += [(302, {"Location": "/elsewhere"}), (404, {})]
    for _ in range(3):
        table.post("Vega", "Hello.")
        postbox.tick()
    assert [path for path, _ in channel.requests] == ["/12/token?wait=true"] * 2
    assert Webhook.objects.get().broken


@pytest.mark.parametrize(
    ("url", "path"),
    [
        (" https://discord.com/api/webhooks/12/a-b_c ", "12/a-b_c"),
        ("https://ptb.discordapp.com/api/v10/webhooks/12/abc?thread_id=3", "12/abc?thread_id=3"),
        ("http://discord.com/api/webhooks/12/abc", None),
        ("https://discord.com.example.com/api/webhooks/12/abc", None),
        ("https://discord.com@example.com/api/webhooks/12/abc", None),
        ("https://discord.com/api/webhooks/12/../../users", None),
    ],
)
def test_only_discords_own_address_is_taken(url, path):
    assert discord.webhook_path(url) == path
