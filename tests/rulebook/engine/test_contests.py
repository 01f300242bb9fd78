import pytest

from rulebook.engine.contests import END, FIGHT_ON
from rulebook.errors import Refusal
from tests.support.worlds import Game, move


@pytest.mark.parametrize(
    ("mine", "theirs", "next_up"),
    [
        (END, END, []),
        (FIGHT_ON, FIGHT_ON, [("call", "rook")]),
        (END, FIGHT_ON, [("pick", "rook")]),
        (FIGHT_ON, END, [("pick", "vega")]),
    ],
)
def test_a_standoff_ends_goes_on_or_falls_to_the_one_who_would_end_it(mine, theirs, next_up):
    game = Game(move(does=[{"do": "standoff"}]))
    rooks, vegas = game.make(targets=["vega"]).outcome.offers
    # It comes to the same whichever side answers last.
    for result in (game.answer(rooks, mine, other_side=theirs), game.answer(vegas, theirs, other_side=mine)):
        assert [(offer.kind, offer.owner) for offer in result.offers] == next_up


def test_the_closest_pc_highlights_one_stat_and_the_gm_another():
    game = Game(ties=[{"id": "hx", "name": "Hx"}], advancement={"highlights": True, "highlight_tie": "hx"})
    game.add("Krin", "pc")
    game.rook.fields["hx.krin"] = 2
    offers = game.do({"do": "highlight"}).offers
    assert [(offer.about, offer.owner) for offer in offers] == [("rook", "krin"), ("vega", "rook"), ("krin", "rook")]
    [gms] = game.answer(offers[0], 1).offers
    with pytest.raises(Refusal, match="Already highlighted"):
        game.answer(gms, 1)
    game.answer(gms, 2)
    game.added()
    assert (gms.owner, game.rook.fields["highlighted"], game.rook.number("xp")) == ("", ["cool", "hard"], 1)
