"""Playing one game from its seed, and telling its story if it fails."""

import inspect
import logging
import random
import traceback
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from functools import partial
from logging.handlers import BufferingHandler
from types import SimpleNamespace
from unittest.mock import patch

import time_machine
from django.core.cache import caches
from django.test import override_settings

from rulebook.dice import SystemDice
from rulebook.errors import Refusal
from rulebook.format.pack_files import builtin_ids
from tests.whole_site.simulated_table.actions import ACTIONS
from tests.whole_site.simulated_table.game import Game, NotNow, pack_for, taken_back
from tests.whole_site.simulated_table.invariants import INVARIANTS
from tests.whole_site.simulated_table.totals import Totals

FIRST_DAY = datetime(2031, 3, 3, 9, tzinfo=UTC)


@contextmanager
def seeded_game(seed, *, thorough=False):
    """A new Game whose dice, characters' keys and clock all follow from the seed. It is rolled back afterwards."""
    chance = random.Random(f"dice {seed}")
    keys = SimpleNamespace(token_hex=lambda size: chance.randbytes(size).hex())
    for cache in caches.all():
        cache.clear()
    with (
        patch.object(SystemDice, "roll", lambda self, sides: chance.randint(1, sides)),
        patch("characters.models.sheets.secrets", keys),
        # Post ids follow the clock and never go back, so this game's must not carry over to another test.
        patch("threads.models.posts._last_id", 0),
        override_settings(REPLY_ADDRESS="play@example.com"),
        time_machine.travel(FIRST_DAY, tick=False) as clock,
        taken_back(),
    ):
        yield Game(seed, clock, thorough=thorough)


def play(seed, steps, *, thorough=False):
    """The Totals of one game, which stops at its first failure."""
    totals = Totals(games=1)
    with seeded_game(seed, thorough=thorough) as game:
        upcoming = _steps(game)
        try:
            while len(game.story) < steps:
                step = next(upcoming)
                totals.tried[step.action] += 1
                if _take(game, step):
                    totals.worked[step.action] += 1
        except Exception:
            totals.failures.append(_report(game))
    return totals


def _report(game):
    lines = [f"Seed {game.seed}, in {pack_for(game.seed)}, failed at step {len(game.story)}:"]
    lines += [f"{number:4}. {words}" for number, words in enumerate(game.story, 1)]
    lines.append(traceback.format_exc())
    lines.append(f"To replay it: SIMULATED_SEED={game.seed} ./run test tests/whole_site/simulated_table -k long")
    return "\n".join(lines)


def _steps(game):
    """The actions are dealt like a deck of cards, which is shuffled again when it runs out."""
    deck = _first_deck(game)
    while True:
        step = _deal(game, deck)
        if step is None:
            deck += _shuffled(game)
            continue
        while step:
            yield step
            if step.twice:
                yield replace(step, words=f"Again: {step.words}", action="the_same_again")
            step = step.then and _deal(game, [step.then])


def dealt_early(seed):
    """A round of short games, one in each pack, shares out all the actions. The shares move on with each round."""
    packs = len(builtin_ids())
    share = (seed + seed // packs) % packs
    return [action for action, _ in ACTIONS[share::packs]]


def _first_deck(game):
    deck = _shuffled(game)
    top = deck[:4] + dealt_early(game.seed)
    game.random.shuffle(top)
    return top + deck[4:]


def _shuffled(game):
    cards = []
    for action, copies in ACTIONS:
        cards += [action] * copies
    game.random.shuffle(cards)
    return cards


def _deal(game, deck):
    """The step of the first action that can be taken now. Those before it stay on top, one of each, for later."""
    waiting = []
    while deck:
        action = deck.pop(0)
        try:
            step = action(game)
        except NotNow:
            waiting.append(action)
        else:
            deck[:0] = dict.fromkeys(waiting)
            named = action.func if isinstance(action, partial) else action
            return replace(step, action=step.action or named.__name__)
    return None


def _take(game, step):
    """Take the step and check every invariant. False if the site refused it."""
    game.story.append(step.words)
    checks = [_as_check(invariant, game, step) for invariant in INVARIANTS]
    for check in checks:
        next(check)
    last_seq = game.campaign.last_seq
    worked = True
    try:
        with _no_error_is_logged():
            step.do()
    except Refusal as refusal:
        game.story[-1] += f" (refused: {refusal.message})"
        worked = False
    if step.warned:
        game.warned_of.update(range(last_seq + 1, game.campaign.last_seq + 1))
    for check in checks:
        next(check, None)
    with _no_error_is_logged():
        game.deliver_mail()
    game.clock.shift(timedelta(minutes=1))
    return worked


@contextmanager
def _no_error_is_logged():
    """The worker and the mailbox log what goes wrong in them, and carry on."""
    errors = BufferingHandler(capacity=1000)
    errors.setLevel(logging.ERROR)
    logging.root.addHandler(errors)
    try:
        yield
    finally:
        logging.root.removeHandler(errors)
        assert not errors.buffer, errors.format(errors.buffer[0])


def _as_check(invariant, game, step):
    """A generator that runs up to the step, and then from it."""
    if inspect.isgeneratorfunction(invariant):
        yield from invariant(game, step)
    else:
        yield
        invariant(game, step)
