"""A surface that was always empty would pass every comparison."""

from tests.whole_site.simulated_table.runner import seeded_game
from tests.whole_site.simulated_table.surfaces import pushes_and_pings


def test_an_open_turn_shows_in_pushes_and_pings(db):
    with seeded_game(0, thorough=False) as game:
        character = game.pcs()[0]
        game.post(game.gm, "Well?", up_next=[character.pk])
        found = pushes_and_pings(game, game.seats().get(pk=character.persona.owner_id))
    assert b"is up next" in found["pushes"]
    assert b"waiting on you" in found["pings"]
