"""What the picker and the cards tell someone who types no command."""

from tests.support.pages import words


def picked(visitor, **fields):
    return words(visitor.compose(route="picker", pick=fields, htmx=True))


def test_a_move_shows_how_many_picks_each_result_gives(table, visit):
    assert "You choose 3." in picked(visit("Vega"), do="move:lay-down-fire")
    assert "The target must give in" in picked(visit("Vega"), do="move:go-aggro")


def test_a_spend_that_lacks_someone_says_so_before_posting(table, visit):
    table.post("Vega", "/keep-an-eye-out", dice=[6, 6])
    spend = {"do": "hold:hold.keep-an-eye-out.", "option": "2"}
    assert "That option needs an ally" in picked(visit("Vega"), **spend)
    assert "That option needs" not in picked(visit("Vega"), **spend, ally="Rook")
    assert [held.amount for held in table.sheet("Vega").holds().values()] == [3]


def test_the_picker_counts_the_post_being_written_as_a_turn(make_table, visit):
    table = make_table("delvers", cast={"Vega": {}, "Orc": {"kind": "npc"}})
    vega, cast = visit("Vega", table), {"do": "move:cast", "in-grade": "0"}
    table.post("Vega", "/find-weakness @Orc +wits prefer=2", dice=[4, 4])
    assert "can’t use" not in picked(vega, **cast)
    assert "Cast (− grade)" in picked(vega, **cast)
    table.post("Vega", "/cast 0", dice=[4, 4])
    assert "Post 2 more times" in picked(vega, **cast)
    table.post("Vega", "She waits.")
    assert "Post again first" in picked(vega, **cast)
    table.post("Vega", "She breathes.")
    assert "can’t use" not in picked(vega, **cast)


def test_a_called_move_opens_in_the_picker_and_keeps_the_draft(table, visit, dice):
    vega = visit("Vega")
    vega.compose("She spits.", route="draft")
    table.post("GM", "/call @Vega go-aggro @Dremmer -1")
    assert "With options…" in vega.thread().text
    page = vega.get(vega.send("prompt_answer", table.prompts("Vega")[0].id, compose="yes").url)
    assert "/move go-aggro @Dremmer -1" in words(page) and "She spits." in page.text
    dice(6, 6)
    vega.compose("She spits.", pick={"do": "move:go-aggro", "target": "Dremmer", "with": "unarmed"})
    assert table.prompts("Vega") == []


def test_a_one_off_move_is_made_on_its_card_alone(table, visit):
    table.post("GM", "/custom @Vega +cool Jump | Over. | Just. | Down.")
    vega = visit("Vega")
    assert "With options…" not in vega.thread().text
    assert "answered on its card" in vega.send("prompt_answer", table.prompts("Vega")[0].id, compose="yes").text


def test_an_npcs_shield_is_shown_as_taken_off(make_table, visit):
    table = make_table("vault-hunters", cast={"Vega": {}, "Psycho": {"kind": "npc", "shield": 2}})
    table.post("Vega", "/harm @Psycho 5")
    assert "5 damage − ? shield − ? armor = ?" in visit("Vega", table).thread().text


def test_an_improvement_is_not_taken_for_the_moves_own_choice(make_table, visit):
    table = make_table(cast={"Vega": {"xp": 4, "highlighted": ["sharp"]}, "Rook": {}})
    table.post("Vega", "/read-a-sitch", dice=[4, 4])
    assert sorted(prompt.title for prompt in table.prompts("Vega")) == ["Improvement", "Read a Sitch"]
    assert "Waiting on Vega for an improvement" in words(visit("Rook", table).thread())


def test_the_offer_to_share_a_gangs_harm_is_folded_away(make_table, visit):
    table = make_table(cast={"Vega": {}, "Rats": {"kind": "gang"}})
    table.post("GM", "/harm @Rats 2")
    assert (
        '<details><summary class="lines" dir="auto">Was a PC among Rats?</summary>' in visit("GM", table).thread().text
    )


def test_a_sessions_end_says_where_its_questions_are(table, visit):
    table.post("GM", "/session end")
    assert "Session 1 ends. What the rules ask now is on the campaign’s front page." in visit("Vega").thread().text
