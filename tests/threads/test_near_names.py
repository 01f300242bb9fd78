import pytest

from rulebook import names
from threads.markup.people import People, Person

VEGA = Person("Vega", character=True)


@pytest.mark.parametrize(
    ("typed", "is_near"),
    [("Vgea", True), ("Vea", True), ("Veega", True), ("Bega", True), ("Vegas", True), ("Egav", False), ("vgea", False)],
)
def test_a_name_is_found_through_one_slip(typed, is_near):
    assert (VEGA in People(lambda: [VEGA]).nearly_called(typed)) == is_near


def test_a_word_is_not_compared_with_every_name(monkeypatch):
    compared = []
    monkeypatch.setattr(names, "within_edits", lambda *words: compared.append(words))
    People(lambda: [Person(f"Goon{number}") for number in range(200)]).nearly_called("Xxxxxx")
    assert compared == []
