"""Short games for every run of the tests, and long ones on request. docs/simulated-table.md explains both."""

import multiprocessing
import os
import random
import time
from concurrent.futures import ProcessPoolExecutor

import pytest
from django.db import connections

from rulebook.format.pack_files import builtin_ids
from tests.whole_site.simulated_table.game import pack_for
from tests.whole_site.simulated_table.runner import dealt_early, play
from tests.whole_site.simulated_table.totals import Totals

# Long enough for a share of the actions, and the steps that follow from them.
SHORT_GAME = 28
MOST_SHORT_GAMES = 25
LONG_GAME = 120
MINUTES = os.environ.get("SIMULATED_MINUTES")
SEED = os.environ.get("SIMULATED_SEED")


def fail_if_any_did(totals):
    if totals.failures:
        pytest.fail("\n\n".join(totals.failures), pytrace=False)


@pytest.mark.django_db
def test_short_games_keep_every_invariant_and_do_every_kind_of_action():
    """There is one game in each pack, and more only while some action has yet to work."""
    totals = Totals()
    for seed in range(MOST_SHORT_GAMES):
        if seed < len(builtin_ids()) or not all(totals.worked[action.__name__] for action in dealt_early(seed)):
            totals.add(play(seed, SHORT_GAME))
        fail_if_any_did(totals)
    print(totals)
    assert totals.never_worked() == []


def play_in_a_new_process(seed):
    """Each game then starts as its replay will, and all its memory is given back when it ends."""
    connections.close_all()
    with ProcessPoolExecutor(1, mp_context=multiprocessing.get_context("fork")) as pool:
        return pool.submit(play, seed, LONG_GAME, thorough=True).result()


# It is left out unless it is asked for, because CI counts a skipped test as a failure.
if MINUTES or SEED:

    @pytest.mark.django_db(transaction=True)
    def test_long_games_keep_every_invariant(capsys):
        deadline = time.monotonic() + 60 * float(MINUTES or 0)
        seed = int(SEED or random.randrange(1_000_000))
        totals = Totals()
        with capsys.disabled():
            while not totals.games or time.monotonic() < deadline:
                game = play_in_a_new_process(seed)
                verdict = "FAILED" if game.failures else "passed"
                print(f"\nSeed {seed}, in {pack_for(seed)}, {verdict} after {game.tried.total()} steps", end="")
                print("", *game.failures, sep="\n", end="", flush=True)
                totals.add(game)
                seed += 1
            print(f"\n\n{totals}")
        fail_if_any_did(totals)
