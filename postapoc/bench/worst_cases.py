"""The costliest posts that the limits allow, timed by the processor time that they spend under the lock."""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.db import connection, transaction

from campaigns.models import Persona
from characters.models import Character
from play.characters import MOST_CHARACTERS
from play.commands import workload
from play.commands.dispatch import MAX_COMMANDS, MAX_SLOTS
from play.posts import publish
from play.scripts.format import CastMember
from play.scripts.stage import GM, ScriptStage, set_stage
from postapoc.bench.turns import PLAYERS
from rulebook.commands.arguments import MAX_PIECES
from rulebook.errors import Refusal
from rulebook.format.pack_files import builtin_pack

_MOVE = "/act-under-fire"
# The characters in a campaign, and the most commands and words that a post can hold there.
_SIZES = (
    (workload.LARGE_CAST, MAX_COMMANDS, workload.MOST_WORDS),
    (MOST_CHARACTERS, workload.MOST_WITH_LARGE_CAST, workload.MOST_WORDS_WITH_LARGE_CAST),
)


@dataclass
class _LockClock:
    """A wrapper for queries, which notes when the first one is made inside a post's transaction."""

    started: float | None = None

    def __call__(self, execute: Callable[..., Any], *query: Any) -> Any:
        if self.started is None and connection.savepoint_ids:
            self.started = time.process_time()
        return execute(*query)


def lines(runs: int) -> Iterator[str]:
    """A line of the report for each case, at the two sizes of campaign where the limits are tightest."""
    for cast, commands, words in _SIZES:
        stage = _stage(cast)
        for name, (who, post) in _posts(commands, words).items():
            # A busy machine can only add to the time.
            ms = min(_ms_under_lock(stage, who, "\n".join(post)) for _ in range(runs))
            yield f"{f'lock-{name}-{cast}':<22}{ms:>9.2f} ms of CPU under the lock"


def _stage(size: int) -> ScriptStage:
    cast = dict.fromkeys(PLAYERS, CastMember()) | {"Goon": CastMember(kind="npc")}
    stage = set_stage(builtin_pack("wasteland"), cast, confirm_harm=True, builtin=True)
    campaign = stage.campaign
    fields = Character.objects.get(pk=stage.characters["Goon"].pk).fields
    # One place is left for the table's own sheet.
    missing = size - len(cast) - 1
    personas = Persona.objects.bulk_create(Persona(campaign=campaign, name=f"Goon{n}") for n in range(missing))
    Character.objects.bulk_create(
        Character(campaign=campaign, persona=persona, kind="npc", fields=fields) for persona in personas
    )
    return stage


def _posts(commands: int, words: int) -> dict[str, tuple[str, list[str]]]:
    """Who writes each post, and its lines."""
    player = PLAYERS[0]
    moves = [_MOVE] * (commands - 1)
    undos = workload.MOST_OF["undo"]
    return {
        "harm": (GM, _at_goons("/harm {} 1", commands, words)),
        "harm-wide": (GM, _at_goons("/harm {} 1", 1, MAX_PIECES - 1)),
        "harm-dice": (GM, _at_goons("/harm {} 1d4", commands, words)),
        "set": (GM, _at_goons("/set {} armor=2", commands, words)),
        "typo": (GM, [*_at_goons("/harm {} 1d4", commands, words)[:-1], "/harm @Nobody 1"]),
        "moves": (player, [*moves, _MOVE]),
        "mistake": (player, [*moves, "/spend 1"]),
        "rolls": (player, ["/r 10d6+hard"] * MAX_SLOTS),
        "undo": (GM, ["/harm @Goon 1", "/undo"] * min(undos, commands // 2)),
        "session": (GM, ["/session end", "/session start"]),
    }


def _at_goons(command: str, count: int, words: int) -> list[str]:
    """So many commands, which between them name as many NPCs as the words allow."""
    each = words // count - 1
    written = []
    for line in range(count):
        names = " ".join(f"@Goon{line * each + place}" for place in range(each))
        written.append(command.format(names))
    return written


def _ms_under_lock(stage: ScriptStage, who: str, text: str) -> float:
    clock = _LockClock()
    with transaction.atomic():
        with connection.execute_wrapper(clock), suppress(Refusal):
            publish(member=stage.members[who], thread_id=stage.scene.pk, text=text)
        ended = time.process_time()
        transaction.set_rollback(True)
    assert clock.started, "The post was refused before it took the lock."
    return (ended - clock.started) * 1000
