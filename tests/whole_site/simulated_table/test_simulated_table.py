"""One short game in each pack. SIMULATED_MINUTES plays long ones from new seeds, and SIMULATED_SEED replays one."""

import os
import random
import time
from itertools import count

import pytest

from rulebook.format.pack_files import builtin_ids
from tests.whole_site.simulated_table.game import pack_for
from tests.whole_site.simulated_table.runner import play, seeded_game

SHORT_GAME = 20
LONG_GAME = 150
MINUTES = float(os.environ.get("SIMULATED_MINUTES", "0"))
SEED = os.environ.get("SIMULATED_SEED")
PACKS = range(len(builtin_ids()))

pytestmark = pytest.mark.django_db


def games_for(pack_number):
    """The seed and length of each game to play in one pack."""
    if SEED:
        if int(SEED) % len(PACKS) == pack_number:
            yield int(SEED), LONG_GAME
    elif MINUTES:
        deadline = time.monotonic() + 60 * MINUTES / len(PACKS)
        first = random.randrange(1_000_000) * len(PACKS) + pack_number
        for seed in count(first, len(PACKS)):
            if time.monotonic() > deadline:
                return
            yield seed, LONG_GAME
    else:
        yield pack_number, SHORT_GAME


@pytest.mark.parametrize("pack_number", PACKS, ids=pack_for)
def test_every_invariant_holds_after_every_step(pack_number):
    for seed, steps in games_for(pack_number):
        with seeded_game(seed) as game:
            play(game, steps)
