"""Playing one game from its seed, and telling its story if it fails."""

import inspect
import random
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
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

FIRST_DAY = datetime(2031, 3, 3, 9, tzinfo=UTC)


@contextmanager
def seeded_game(seed):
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
        game = Game(seed, clock)
        try:
            yield game
        except Exception as failure:
            failure.add_note(_report(game, seed))
            raise


def _report(game, seed):
    lines = [f"Seed {seed}, in {pack_for(seed)}, failed at the last of these steps:"]
    lines += [f"{number:4}. {words}" for number, words in enumerate(game.story, 1)]
    lines.append(f"To replay it: SIMULATED_SEED={seed} ./run test tests/whole_site/simulated_table")
    return "\n".join(lines)


def play(game, steps, actions=ACTIONS):
    """The actions are dealt like a deck of cards, which is shuffled again when it runs out."""
    deck = _first_deck(game, actions)
    while len(game.story) < steps:
        step = game.next_step
        game.next_step = None
        while step is None:
            step = _deal(game, deck)
            if step is None:
                deck += _shuffled(game, actions)
        take(game, step)


def _first_deck(game, actions):
    """Each pack has a share of the actions near the top, so that one short game in each pack tries them all."""
    packs = len(builtin_ids())
    deck = _shuffled(game, actions)
    top = deck[:10] + [action for action, _ in actions[game.seed % packs :: packs]]
    game.random.shuffle(top)
    return top + deck[10:]


def _shuffled(game, actions):
    cards = []
    for action, copies in actions:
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
            return step
    return None


def take(game, step):
    game.story.append(step.words)
    checks = [_as_check(invariant, game, step) for invariant in INVARIANTS]
    for check in checks:
        next(check)
    last_seq = game.campaign.last_seq
    try:
        step.do()
    except Refusal as refusal:
        game.story[-1] += f" (refused: {refusal.message})"
    if step.warned:
        game.warned_of.update(range(last_seq + 1, game.campaign.last_seq + 1))
    for check in checks:
        next(check, None)
    game.deliver_mail()
    game.clock.shift(timedelta(minutes=1))


def _as_check(invariant, game, step):
    """A generator that runs up to the step, and then from it."""
    if inspect.isgeneratorfunction(invariant):
        yield from invariant(game, step)
    else:
        yield
        invariant(game, step)
