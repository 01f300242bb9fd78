import pytest

from campaigns.models import Persona
from characters.sheet_views import ledger_for, sheet_for
from moves.access import open_prompts
from moves.models import Roll
from play import posts, sheets, threads
from rulebook.errors import Refusal

pytestmark = pytest.mark.usefixtures("compiled_or_not")


def said(table, who, post):
    texts = []
    for card in table.cards(who, post):
        texts += [card.sentence, card.text]
        texts += [line.text for line in card.lines]
    return " | ".join(texts)


def test_an_npcs_numbers_are_question_marks_until_shown(table):
    post = table.post("GM", "/harm @Dremmer by=Vega\n/harm @Vega by=Dremmer", dice=[1, 1])
    for_vega = said(table, "Vega", post)
    assert "3 shotgun − ? armor = ?" in for_vega
    assert "? harm − 1 armor = ?" in for_vega
    assert "machete" not in for_vega
    assert "Dremmer: harm" not in for_vega
    assert "Dremmer: harm 0 → 2" in said(table, "GM", post)
    dremmer = table.characters["Dremmer"]
    assert (sheet_for(table.member("Vega"), dremmer).numbers, ledger_for(table.member("Vega"), dremmer)) == ([], [])
    sheets.show_numbers(member=table.gm, character_id=dremmer.pk, shown=True)
    assert sheet_for(table.member("Vega"), dremmer).harm.filled == 2


def test_an_npcs_number_in_a_roll_hides_the_total_and_the_odds(make_table):
    cast = {
        "Vega": {"vehicle": "Bike"},
        "Bike": {"kind": "vehicle", "speed": 3},
        "Van": {"kind": "vehicle", "speed": 1},
    }
    table = make_table(cast=cast)
    vega = table.characters["Vega"].persona_id
    (move,) = posts.preview(
        member=table.member("Vega"), thread_id=table.scene.pk, text="/overtake @Van", persona_id=vega
    ).moves
    assert (move.terms[1], move.odds) == (("speed", "?"), ())
    post = table.post("Vega", "/overtake @Van", dice=[3, 4])
    (card,) = table.cards("Vega", post)
    assert (card.total, card.tier, card.near_miss) == ("?", "weak", False)
    assert table.cards("GM", post)[0].total == "9"


def test_a_hidden_npc_is_never_named_to_players_nor_found_by_them(table):
    Persona.objects.filter(name="Dremmer").update(hidden=True)
    post = table.post("GM", "/harm @Vega by=Dremmer\n/go-aggro @Rook as=Dremmer", dice=[1, 1, 5, 5])
    assert "Dremmer" not in said(table, "Vega", post) + repr(table.prompts("Rook"))
    assert "Dremmer" in said(table, "GM", post)
    with pytest.raises(Refusal) as refused:
        table.post("Vega", "/seize @Dremmr")
    assert "Dremmer" not in refused.value.message


def test_a_private_move_prompts_nobody_outside_its_audience(table):
    post = table.post("Vega", "Hm.\n[private=GM]\n/go-aggro @Rook\n[/private]", dice=[5, 5])
    assert (table.cards("Rook", post), list(open_prompts(table.member("Rook")))) == ([], [])
    assert [prompt.kind for prompt in table.prompts("GM")] == ["pick"]


def test_revealing_a_roll_reveals_what_it_asked_and_changed(table):
    post = table.post("Vega", "Hm.\n[private=GM]\n/drop-jingle spend=1\n/cat-or-mouse\n[/private]", dice=[4, 4, 4, 4])
    rook = table.member("Rook")

    def seen():
        paid = [line for line in ledger_for(rook, table.characters["Vega"]) if line.why == "Drop Jingle"]
        return len(paid), open_prompts(rook).count()

    assert seen() == (0, 0)
    threads.reveal_part(member=table.member("Vega"), post_id=post.pk, number=1)
    assert seen() == (1, 1)


def test_a_secret_roll_is_for_its_roller_and_the_gm(table):
    post = table.post("Vega", "Hm.\n/gmroll d20", dice=[13])
    assert [len(table.cards(who, post)) for who in ("Vega", "GM", "Rook")] == [1, 1, 0]


def test_aid_never_lands_on_a_roll_that_the_helper_cannot_see(table):
    secret = table.post("Vega", "[private=GM]\n/act-under-fire\n[/private]", dice=[3, 3])
    table.post("Rook", "/aid @Vega", dice=[6, 6])
    assert table.cards("Vega", secret)[0].total == "6"


def test_secret_interference_counts_without_naming_its_source(table):
    post = table.post("Vega", "/act-under-fire", dice=[5, 5])
    table.post("Rook", "[private=GM]\n/interfere @Vega\n[/private]", dice=[6, 6])
    assert table.cards("Vega", post)[0].terms[-1] == ("interference", "−2")


def test_secret_interference_that_waits_is_not_on_its_victims_sheet(table):
    table.post("Rook", "[private=GM]\n/interfere @Vega\n[/private]", dice=[6, 6])
    vega, character = table.member("Vega"), table.characters["Vega"]
    assert sheet_for(vega, character).modifiers == []
    post = table.post("Vega", "/act-under-fire", dice=[5, 5])
    assert table.cards("Vega", post)[0].terms[-1] == ("penalty", "−2")
    assert not [line for line in ledger_for(vega, character) if "Rook" in line.text]


def test_holds_and_notes_are_between_a_player_and_the_gm(table):
    table.post("Vega", "/read-a-person\n/set notes=owes-the-doctor", dice=[5, 5])
    character = table.characters["Vega"]
    seen = {
        who: repr((sheet_for(table.member(who), character), ledger_for(table.member(who), character)))
        for who in table.members
    }
    assert [who for who, text in seen.items() if "owes-the-doctor" in text] == ["GM", "Vega"]
    assert [who for who, text in seen.items() if "hold.read-a-person" in text] == ["GM", "Vega"]


@pytest.mark.parametrize(("tags", "stays_open"), [("{}", False), ("[private=GM]\n{}\n[/private]", True)])
def test_spending_hold_closes_its_roll_only_for_those_who_can_see_that(table, tags, stays_open):
    table.post("Vega", "/keep-an-eye-out", dice=[6, 6])
    table.post("Vega", tags.format("/spend keep-an-eye-out 3 @Rook @Dremmer"))
    assert Roll.objects.earliest("pk").is_open is stays_open
