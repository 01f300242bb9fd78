from campaigns.models import Campaign, Member
from play import sessions
from tests.support.crew import make_user


def test_settings_are_saved_and_a_bad_one_keeps_the_rest(table, visit):
    page = visit("GM").open("campaign_settings")
    page.press("Save settings", {"name": "Rust", "pace_days": 0, "gm_calls_rolls": "on", "confirm_harm": []})
    assert (page.status, Campaign.objects.get().gm_calls_rolls) == (422, False)
    page.press("Save settings", {"pace_days": 3, "session_posts": 40})
    saved = Campaign.objects.values_list("name", "pace_days", "gm_calls_rolls", "confirm_harm", "session_posts")
    assert saved.get() == ("Rust", 3, True, False, 40)


def test_a_game_that_moves_in_starts_at_its_own_session_number(visit):
    page = visit(make_user("Gwen")).open("campaign_new")
    page.press("Start the campaign", {"name": "Salt", "pack": "delvers"})
    gm = Member.objects.get()
    page.open("campaign_settings", gm.campaign_id).press("Save settings", {"first_session": 14})
    sessions.start_session(member=gm)
    assert gm.campaign.sessions.get().number == 14
    assert "first_session" not in page.open(page.address).text


def test_an_optional_rule_is_switched_on_and_its_battle_clock_run_from_the_cast_list(make_table, visit):
    table = make_table(pack="wasteland-classic")
    page = visit("GM", table)
    assert "Battle clock" not in page.open("cast").text
    assert "Optional: off" in page.open("rules", all="").text
    page.open("campaign_settings").press("Save settings", {"optional_rules": "rule.battle"})
    assert "Optional: on" in page.open("rules", all="").text
    page.open("cast").press("Start the battle").open("cast").press("Next tick")
    assert "Tick 1 of 6, against <bdi>Dremmer" in visit("Vega", table).open("cast").text
    assert [prompt.kind for prompt in table.prompts("GM")] == ["harm", "harm"]
    page.open("cast").press("End the battle")
    assert "Battle clock" not in visit("Vega", table).open("cast").text


def test_a_campaign_is_deleted_and_brought_back_from_the_browser(table, visit):
    page = visit("GM").open("campaign_settings")
    button = f"Delete {table.campaign.name}"
    assert "type its name" in page.press(button, {"name": "wrong"}).text
    assert "Gone for good on" in page.press(button, {"name": table.campaign.name}).text
    assert visit("Vega").open("cast").status == 404
    page.press("Bring it back")
    assert visit("Vega").open("cast").status == 200
