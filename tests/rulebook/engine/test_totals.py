from rulebook.engine.card_text import Term
from rulebook.engine.data import Help
from rulebook.engine.totals import counted, odds, spread
from tests.support.worlds import Game


def test_only_the_best_aid_and_the_worst_interference_count():
    given = [("aid", 1), ("aid", 2), ("interference", -1), ("interference", -3)]
    helps = [Help(kind=kind, amount=amount, label=kind) for kind, amount in given]
    assert [term.value for term in counted(Game().pack, [], helps)] == [2, -3]


def test_the_cap_binds_modifiers_but_not_the_gm():
    game = Game(modifier_cap={"min": -3, "max": 4})
    assert game.added(bonus=6) == 4
    assert game.added(bonus=-6) == -3
    terms = counted(game.pack, [Term(label="Cool", value=6)], [Help(kind="nudge", amount=1, label="GM")])
    assert [term.value for term in terms] == [6, -2, 1]


def test_the_odds_of_each_band():
    pack = Game().pack
    assert [chance * 36 for _, chance in odds(pack, pack.move["act"], 0)] == [15, 15, 6]
    assert [chance * 36 for _, chance in odds(pack, pack.move["act"], 1)] == [10, 16, 10]
    assert spread("adv")[12] * 216 == spread("dis")[2] * 216 == 16
    assert spread(twice=True)[12] * 36 * 36 == 1
