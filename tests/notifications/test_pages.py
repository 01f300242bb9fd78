import re
from urllib.parse import urlsplit

import pytest
from django.test import Client

from accounts.models import User
from moves.models import Roll
from notifications.links import PROMPT_LINK_LIFE
from notifications.models import Preference, Webhook
from play import members, rolls, sessions

WEBHOOK = "https://discord.com/api/webhooks/12/secret"


def link_in(message):
    return re.search(r"/mail/answer/\S+", message.body)[0]


@pytest.fixture
def link(table, postbox):
    table.post("Vega", "/seize-by-force @Dremmer", dice=[4, 3])
    return link_in(postbox.one_for("Vega"))


def test_opening_a_prompts_link_changes_nothing_and_its_button_answers(table, client, link):
    (prompt,) = table.prompts("Vega")
    assert prompt.options[0].text in client.get(link).text
    assert table.prompts("Vega") == [prompt]
    for _ in range(2):
        page = client.post(link, {"revision": prompt.revision, "pick": [1, 2]}, follow=True)
        assert "This is answered." in page.text
    assert table.prompts("Vega") == []
    assert "_auth_user_id" not in client.session


def test_too_many_picks_are_refused_and_stay_ticked(table, client, link):
    page = client.post(link, {"revision": 1, "pick": [1, 2, 3]})
    assert 'role="alert"' in page.text
    assert page.text.count(" checked") == 3
    assert len(table.prompts("Vega")) == 1


def test_a_pick_from_a_roll_that_has_changed_is_not_taken(table, client, link):
    rolls.nudge(member=table.gm, roll_id=Roll.objects.get().pk, by=1)
    client.post(link, {"revision": 1, "pick": [1, 2]})
    assert [prompt.most for prompt in table.prompts("Vega")] == [3]


def test_a_link_expires(client, link, clock):
    clock.shift(PROMPT_LINK_LIFE * 1.01)
    assert client.get(link).status_code == client.post(link).status_code == 410


@pytest.mark.parametrize("change", ["altered", "left", "suspended", "new address"])
def test_a_link_stops_working(table, client, link, change):
    assert client.get(link).status_code == 200
    vega = User.objects.filter(pk=table.user("Vega").pk)
    if change == "altered":
        link = link.replace("/answer/", "/answer/1")
    elif change == "left":
        members.leave(member=table.member("Vega"))
    else:
        vega.update(**{"is_active": False} if change == "suspended" else {"email": "new@example.com"})
    assert client.get(link).status_code == 404


def test_a_called_move_is_made_from_its_link(table, postbox, client):
    table.post("GM", "/call @Rook act-under-fire")
    page = client.post(link_in(postbox.one_for("Rook")), {"revision": 1, "pick": 1}, follow=True)
    roll = Roll.objects.get(move_id="act-under-fire", total__isnull=False)
    assert roll.character.name == "Rook"
    assert f"for {roll.total}" in page.text


def test_a_choice_that_names_someone_is_made_from_its_link(table, postbox, client):
    sessions.end_session(member=table.gm)
    (asked,) = [message for message in postbox.tick()["Vega"] if message.reply_to]
    role = table.prompts("Vega")[0].needs[0].role
    before = table.sheet("Rook").fields
    client.post(link_in(asked), {"revision": 1, "pick": 1, role: table.characters["Rook"].key})
    assert table.sheet("Rook").fields != before


def test_one_click_unsubscribe(table, postbox):
    table.post("Vega", "One.")
    headers = postbox.one_for("Rook").extra_headers
    assert headers["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    path, provider = urlsplit(headers["List-Unsubscribe"].strip("<>")).path, Client(enforce_csrf_checks=True)
    assert provider.post(path.replace("/stop/", "/stop/1")).status_code == 404
    assert "Stop the mail" in provider.get(path).text
    table.post("Vega", "Two.")
    assert "Rook" in postbox.tick()
    assert provider.post(path, {"List-Unsubscribe": "One-Click"}).status_code == 200
    table.post("Vega", "Three.")
    assert set(postbox.tick()) == {"GM"}


def test_settings_are_saved_and_bad_ones_explained(table, client):
    client.force_login(table.user("Rook"))
    page = f"/c/{table.campaign.pk}/mail/"
    assert "not one of the available" in client.post(page, {"mode": "digest", "hour": "25"}).text
    client.post(page, {"mode": "digest", "hour": "19", "every_scene": "on"})
    assert list(Preference.objects.values_list("mode", "hour", "every_scene")) == [("digest", 19, True)]


def test_only_a_gm_connects_discord_and_its_address_is_never_shown(table, client):
    page = f"/c/{table.campaign.pk}/mail/"
    client.force_login(table.user("Rook"))
    assert client.post(page, {"do": "connect", "url": WEBHOOK}).status_code == 404
    client.force_login(table.user("GM"))
    assert "not a Discord webhook" in client.post(page, {"do": "connect", "url": "https://example.com/"}).text
    shown = client.post(page, {"do": "connect", "url": WEBHOOK}, follow=True).text
    assert "A channel is connected." in shown
    assert "12/secret" not in shown
    client.post(page, {"do": "disconnect"})
    assert not Webhook.objects.exists()
