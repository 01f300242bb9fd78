from rulebook.engine.card_text import Term, compose, summed
from rulebook.sheets import Sheet


def test_a_value_is_never_read_as_a_template():
    assert compose("{said} {who}", said="{who}", who="Rook").full == "{who} Rook"


def test_a_hidden_character_is_someone_to_players():
    text = compose("{who} fires.", who=Sheet("k", "Krin", "npc", hidden=True))
    assert (text.open, text.full) == ("someone fires.", "Krin fires.")


def test_a_sum_keeps_a_first_zero_and_drops_the_others():
    terms = [Term(label="unarmed", value=0), Term(label="terrible", value=1), Term(label="armor", value=0)]
    assert summed(terms, 1).full == "0 unarmed + 1 terrible = 1"
