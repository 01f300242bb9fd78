import re

import pytest

from moves.models import Roll
from pages.scene.picker.offers import offers
from pages.scene.stage import ThreadStage
from rulebook.format.pack_files import builtin_ids
from tests.support.pages import attribute, words
from threads.models import Post


def test_a_card_is_read_as_a_sentence(table, visit):
    table.post("Vega", "/seize-by-force @Dremmer", dice=[5, 4])
    sentence = "Vega: Seize by Force on Dremmer. Rolled 5 and 4, +2 Hard, for 11: strong hit."
    assert f'<div class="visually-hidden">{sentence}</div>' in visit("Rook").thread().text


def test_only_the_chooser_and_the_gm_get_the_controls(table, visit):
    table.post("Vega", "/seize-by-force @Dremmer", dice=[5, 4])
    assert ['name="pick"' in visit(who).thread().text for who in ("Vega", "GM", "Rook")] == [True, True, False]
    assert "Waiting on Vega for a choice" in words(visit("Rook").thread())
    assert visit("Rook").send("prompt_answer", table.prompts("Vega")[0].id, pick=[1, 2, 3]).status_code == 404


def test_a_cached_card_carries_each_browsers_own_token(table, visit):
    table.post("Vega", "/seize-by-force @Dremmer", dice=[5, 4])
    visit("Vega").thread()
    vega = visit("Vega", enforce_csrf_checks=True)
    token = re.search(r'<form class="prompt.*?csrfmiddlewaretoken" value="(\w+)"', vega.thread().text, re.DOTALL)[1]
    assert (
        vega.send("prompt_answer", table.prompts("Vega")[0].id, pick=[1, 2, 3], csrfmiddlewaretoken=token).status_code
        == 302
    )


@pytest.mark.parametrize("htmx", [False, True])
def test_a_wrong_pick_is_explained_and_stays_ticked(table, visit, htmx):
    table.post("Vega", "/seize-by-force @Dremmer", dice=[5, 4])
    page = visit("Vega").send("prompt_answer", table.prompts("Vega")[0].id, pick=[2], htmx=htmx)
    assert page.status_code == 422 and "Choose 3: that was 1." in page.text and 'value="2" checked' in page.text


def test_a_plain_answer_goes_back_to_where_it_was_given(table, visit):
    post = table.post("Vega", "/seize-by-force @Dremmer", dice=[5, 4])
    vega, gm = visit("Vega"), visit("GM")
    prompt = table.prompts("Vega")[0].id
    answered = vega.send("prompt_answer", prompt, pick=[1, 2, 3], next=vega.url("thread", table.scene.pk))
    assert answered.url == vega.url("post", post.pk)
    assert "already been answered" in vega.send("prompt_answer", prompt, pick=[1, 2, 3]).text
    waived = gm.send("prompt_answer", table.prompts("GM")[0].id, pick=2, next=gm.url("campaign"))
    assert waived.url == gm.url("campaign")


def test_the_gm_changes_harm_and_gets_what_follows_in_place(table, visit, dice):
    table.post("Vega", "/seize-by-force @Dremmer prefer=1,4", dice=[3, 3])
    gm, prompt = visit("GM"), table.prompts("GM")[0].id
    assert "3 shotgun − 1 armor = 2" in gm.thread().text
    assert "3 shotgun − ? armor = ?" in visit("Rook").thread().text
    assert "“lots” is not a whole number" in gm.send("prompt_answer", prompt, pick=1, amount=["lots", 1]).text
    dice(4, 4)
    after = gm.send("prompt_answer", prompt, pick=1, amount=[5, 1], htmx=True)
    assert [table.sheet(name).number("harm") for name in ("Dremmer", "Vega")] == [5, 1]
    assert "Rolled 4 and 4" in after.text and 'name="pick"' in after.text


def test_aid_lifts_a_near_miss_once_and_the_old_pick_is_refused(table, visit, dice):
    post = table.post("Vega", "/seize-by-force @Dremmer", dice=[3, 4])
    old, roll = table.prompts("Vega")[0], post.rolls.get()
    table.seat("Watcher")
    assert ['name="aid"' in visit(who).thread().text for who in ("Rook", "Vega", "GM", "Watcher")] == [
        True,
        False,
        False,
        False,
    ]
    dice(4, 4)
    for _ in range(2):
        visit("Rook").send("roll_change", roll.pk, aid=table.characters["Rook"].persona_id)
    assert table.cards("Vega", post)[0].total == "10" and Post.objects.count() == 2
    assert visit("Vega").send("prompt_answer", old.id, pick=[1, 2], revision=old.revision).status_code == 422


def test_aid_from_an_old_page_rolls_nothing(table, visit):
    roll = table.post("Vega", "/act-under-fire", dice=[3, 3]).rolls.get()
    table.post("GM", "Too late.")
    refused = visit("Rook").send("roll_change", roll.pk, aid=table.characters["Rook"].persona_id, htmx=True)
    assert "Nothing was rolled" in refused.text and Roll.objects.count() == 1


def test_the_gm_alone_nudges_and_voids(table, visit):
    post = table.post("Vega", "/act-under-fire", dice=[3, 3])
    roll = post.rolls.get().pk
    assert visit("Vega").send("roll_change", roll, nudge="1").status_code == 404
    assert visit("Vega").send("post_void", post.pk, roll=roll, reason="Unlucky").status_code == 404
    visit("GM").send("roll_change", roll, nudge="1")
    assert "for 7: weak hit" in visit("Vega").thread().text
    assert "Give a reason" in visit("GM").send("post_void", post.pk, roll=roll, reason=" ").text
    visit("GM").send("post_void", post.pk, roll=roll, reason="No danger")
    assert "Voided by the MC: No danger" in visit("Vega").thread().text


def test_the_picker_writes_the_whole_command(visit):
    picked = {
        "do": "move:seize-by-force",
        "target": "Dremmer",
        "with": "unarmed",
        "prefer": ["3", "", "1"],
        "bonus": "-1",
        "label": "the\ngate",
    }
    page = visit("Vega").compose(route="picker", pick=picked)
    assert attribute(page, "data-insert") == "/move seize-by-force @Dremmer with=unarmed prefer=3,1 -1 # the gate"


def test_a_move_made_in_secret_shows_to_the_gm_alone(visit):
    visit("Vega").compose("She shrugs.", pick={"do": "move:read-a-person", "target": "Dremmer", "secret": "yes"})
    pages = [visit(who).thread().text for who in ("Vega", "GM", "Rook")]
    assert all("She shrugs." in page for page in pages)
    assert ["Read a Person" in page for page in pages] == [True, True, False]


def test_only_the_target_carries_over_to_another_move(visit):
    picked = {"do": "move:go-aggro", "for": "move:seize-by-force", "target": "Dremmer", "bonus": "+3"}
    assert attribute(visit("Vega").compose(route="picker", pick=picked), "data-insert") == "/move go-aggro @Dremmer"


@pytest.mark.parametrize(
    ("picked", "advice"),
    [
        ({"do": "move:go-aggro"}, "needs a target. Choose one."),
        ({"do": "move:go-aggro", "target": "Nobody"}, "no longer on offer"),
        ({"do": "call", "target": "Rook", "move": "go-aggro"}, "not on offer"),
    ],
)
def test_an_impossible_pick_is_refused_before_any_die(visit, picked, advice):
    assert advice in visit("Vega").compose("Go.", pick=picked, htmx=True).text
    assert not Post.objects.exists()


def test_hold_is_spent_from_the_picker_once(table, visit):
    table.post("Vega", "/read-a-person @Dremmer", dice=[3, 3])
    vega = visit("Vega")
    hold = attribute(vega.compose(route="picker"), "data-move(?==.hold:)")
    for _ in range(2):
        assert vega.compose(pick={"do": hold, "option": "2"}, token="form").status_code == 302
    assert not table.sheet("Vega").holds()
    visit("GM").send("prompt_answer", table.prompts("GM")[0].id, text="Terrified.")
    assert "Terrified." in vega.thread().text


def test_hold_on_an_ally_is_spent_against_an_enemy(table, visit):
    table.post("Vega", "/keep-an-eye-out", dice=[6, 6])
    vega = visit("Vega")
    hold = attribute(vega.compose(route="picker"), "data-move(?==.hold:)")
    assert vega.compose(pick={"do": hold, "option": "1", "ally": "Rook", "target": "Dremmer"}).status_code == 302
    assert [one.against for one in table.sheet("Rook").modifiers().values()] == [table.characters["Dremmer"].key]


def test_the_gm_harms_heals_calls_and_invents_from_the_picker(table, visit, dice):
    gm = visit("GM")
    gm.compose(pick={"do": "harm", "target": ["Dremmer"], "amount": "3", "ap": "ap"})
    gm.compose(pick={"do": "heal", "target": ["Dremmer"], "amount": "1"})
    assert table.sheet("Dremmer").number("harm") == 2
    gm.compose(pick={"do": "call", "target": ["Vega"], "move": "go-aggro", "against": "Dremmer"})
    outcomes = {"strong": "Over | clear", "weak": "Just", "miss": "Down"}
    gm.compose(pick={"do": "custom", "target": ["Rook"], "stat": "cool", "name": "Leap 2 gaps"} | outcomes)
    dice(6, 6, 6, 6)
    for who in ("Vega", "Rook"):
        assert visit(who).send("prompt_answer", table.prompts(who)[0].id, pick=1, htmx=True).status_code == 200
    page = words(gm.thread())
    assert "Vega: Go Aggro on Dremmer. Rolled 6 and 6" in page
    assert "Rook: Leap 2 gaps. Rolled 6 and 6, +1 Cool, for 13" in page and "Over / clear" in page


def test_the_battle_clock_runs_from_the_picker(make_table, visit):
    table = make_table("wasteland-classic")
    gm = visit("GM", table)
    gm.compose(pick={"do": "battle-start", "target": "Dremmer"})
    gm.compose(pick={"do": "battle-tick"})
    assert 'aria-label="Battle clock: 1 of 6"' in visit("Rook", table).thread().text
    gm.compose(pick={"do": "battle-end"})
    assert "Battle clock: " not in visit("Rook", table).thread().text.partition('id="turn"')[2]


@pytest.mark.parametrize("pack", builtin_ids())
def test_every_offer_of_every_pack_writes_a_command_that_is_understood(make_table, visit, pack):
    table = make_table(pack, cast={"Vega": {}, "Rook": {}, "Big Dog": {"kind": "npc"}})
    vega, understood = visit("Vega", table), 0
    for actions in offers(ThreadStage(table.member("Vega"), table.scene), table.characters["Vega"].persona_id).values():
        for action in actions:
            picked = {}
            for ask in action.asks:
                if ask.choices:
                    picked[ask.name] = ask.choices[-1][0]
                elif ask.control == "text" and not ask.extra:
                    picked[ask.name] = "2"
            page = vega.compose(route="picker", pick={"do": action.id} | picked)
            assert not re.search(
                "not understood|There is no (move|character|stat)|has no option|Leave out", page.text
            ), words(page)[-400:]
            understood += "data-insert" in page.text
    assert understood >= 8
