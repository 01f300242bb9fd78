from contextlib import suppress

import pytest

from play import rolls
from rulebook.errors import Refusal
from rulebook.format.pack_files import builtin_ids
from tests.whole_site.simulated_table.actions import answering, rolling
from tests.whole_site.simulated_table.game import NotNow, pack_for
from tests.whole_site.simulated_table.runner import seeded_game

PLAY = (rolling.move_in_public, rolling.move_in_private, rolling.harm_or_heal, rolling.aid_or_interfere)


def fields_in(game):
    return {sheet.name: sheet.fields for sheet in game.sheets().values() if sheet.fields}


@pytest.mark.django_db
@pytest.mark.parametrize("seed", range(len(builtin_ids())), ids=pack_for)
def test_any_run_of_moves_undone_in_reverse_restores_every_sheet(seed):
    with seeded_game(seed) as game:
        before = fields_in(game)
        while len(game.story) < 20 or fields_in(game) == before:
            for action in (game.pick(PLAY), answering.answer_on_the_page):
                with suppress(NotNow, Refusal):
                    step = action(game)
                    game.story.append(step.words)
                    step.do()
        while latest := rolling.standing_rolls(game).filter(parent=None).last():
            rolls.void(member=game.gm, roll_id=latest.pk, reason="A test")
        assert fields_in(game) == before
