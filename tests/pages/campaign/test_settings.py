from datetime import timedelta

import pytest
import time_machine
from django.apps import apps
from django.core.files.base import ContentFile
from django.urls import reverse
from django.utils import timezone

from campaigns import deletion, purge
from campaigns.models import Campaign, Member
from campaigns.tasks import purge_deleted_campaigns
from play import members, sessions
from rulebook.errors import Refusal
from tests.campaigns.crew import make_user
from tests.pages.campaign.visitor import Visitor
from threads.models import Draft, Notepad, Picture


def test_settings_are_saved_and_a_bad_one_keeps_the_rest(table, visit):
    page = visit(table, "GM").open("campaign_settings")
    page.press("Save settings", {"name": "Rust", "pace_days": 0, "gm_calls_rolls": "on", "confirm_harm": []})
    assert (page.status, Campaign.objects.get().gm_calls_rolls) == (422, False)
    page.press("Save settings", {"pace_days": 3, "session_posts": 40})
    saved = Campaign.objects.values_list("name", "pace_days", "gm_calls_rolls", "confirm_harm", "session_posts")
    assert saved.get() == ("Rust", 3, True, False, 40)


def test_a_game_that_moves_in_starts_at_its_own_session_number(db):
    page = Visitor(make_user("Gwen")).go(reverse("campaign_new"))
    page.press("Start the campaign", {"name": "Salt", "pack": "delvers"})
    gm = Member.objects.get()
    page.go(reverse("campaign_settings", args=[gm.campaign_id])).press("Save settings", {"first_session": 14})
    sessions.start_session(member=gm)
    assert gm.campaign.sessions.get().number == 14
    assert "first_session" not in page.go(page.url).text


def test_an_optional_rule_is_switched_on_and_its_battle_clock_run_from_the_cast_list(make_table, visit):
    table = make_table(pack="wasteland-classic")
    page = visit(table, "GM")
    assert "Battle clock" not in page.open("cast").text
    assert "Optional: off" in page.open("rules").text
    page.open("campaign_settings").press("Save settings", {"optional_rules": "rule.battle"})
    assert "Optional: on" in page.open("rules").text
    page.open("cast").press("Start the battle").open("cast").press("Next tick")
    assert "Tick 1 of 6, against <bdi>Dremmer" in visit(table, "Vega").open("cast").text
    assert [prompt.kind for prompt in table.prompts("GM")] == ["harm", "harm"]
    page.open("cast").press("End the battle")
    assert "Battle clock" not in visit(table, "Vega").open("cast").text


def test_a_campaign_is_deleted_and_brought_back_from_the_browser(table, visit):
    page = visit(table, "GM").open("campaign_settings")
    button = f"Delete {table.campaign.name}"
    assert "type its name" in page.press(button, {"name": "wrong"}).text
    assert "Gone for good on" in page.press(button, {"name": table.campaign.name}).text
    assert visit(table, "Vega").open("cast").status == 404
    page.press("Bring it back")
    assert visit(table, "Vega").open("cast").status == 200


def played(table):
    table.post("Vega", "I rush him. [private=Rook]Now![/private]\n/seize-by-force @Dremmer", dice=[5, 4])
    table.answer("Vega", picks=[1, 2, 3])
    persona = table.characters["Vega"].persona
    persona.portrait.save("face.webp", ContentFile(b"face"))
    picture = Picture(campaign=table.campaign, uploader=table.gm, width=1, height=1)
    picture.file.save("map.webp", ContentFile(b"map"))
    return table


def rows():
    ours = [model for model in apps.get_models() if model._meta.label not in ("accounts.User", "campaigns.PackVersion")]
    return {model._meta.label: model.objects.count() for model in ours}


def test_the_purge_takes_every_row_and_file_after_thirty_days_and_nothing_else(make_table, settings, monkeypatch):
    monkeypatch.setattr(purge, "BATCH", 3)
    played(make_table())
    kept_rows, kept_files = rows(), set(settings.MEDIA_ROOT.rglob("*.webp"))
    doomed = played(make_table())
    deletion.delete_campaign(member=doomed.gm, name=doomed.campaign.name)
    with time_machine.travel(timezone.now() + timedelta(days=29)):
        assert purge_deleted_campaigns() == 0
    assert len(list(settings.MEDIA_ROOT.rglob("*.webp"))) == 4
    with time_machine.travel(timezone.now() + timedelta(days=31)):
        with monkeypatch.context() as short:
            short.setattr(purge, "SECONDS_A_RUN", -1)
            assert purge_deleted_campaigns() == 0
        assert purge_deleted_campaigns() == 1
    assert (rows(), set(settings.MEDIA_ROOT.rglob("*.webp"))) == (kept_rows, kept_files)


def test_deleting_an_account_keeps_the_story_and_drops_the_person(table, visit):
    post = table.post("Vega", "I rush him.\n/seize-by-force @Dremmer", dice=[5, 4])
    vega = table.member("Vega")
    Member.objects.filter(pk=vega.pk).update(name="Ana Realname")
    Notepad.objects.create(member=vega, text="mine")
    Draft.objects.create(member=vega, thread=table.scene, text="mine")
    members.forget_user(vega.user)
    vega.user.delete()
    page = visit(table, "Rook").open("post", post.pk)
    assert "I rush him." in page.text
    assert "Realname" not in page.text + page.open("sheet", "Vega").text + page.open("members").text
    assert not (Notepad.objects.exists() or Draft.objects.exists())
    assert [prompt.kind for prompt in table.prompts("GM")] == ["pick"]


def test_the_only_gm_must_first_hand_on_a_campaign_that_others_play(table):
    user = table.user("GM")
    with pytest.raises(Refusal, match=f"only GM of {table.campaign.name}"):
        members.forget_user(user)
    for who in ("Vega", "Rook"):
        members.leave(member=table.member(who))
    members.forget_user(user)
    assert Campaign.objects.get().deleted_at
