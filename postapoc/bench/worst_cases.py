"""The costliest posts that the limits allow, timed by the processor time that they spend under the lock."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from campaigns.models import Persona
from characters.models import Character
from play.characters import MOST_CHARACTERS
from play.commands import workload
from play.commands.dispatch import MAX_COMMANDS, MAX_SLOTS
from play.posts import publish
from play.scripts.format import CastMember
from play.scripts.stage import GM, ScriptStage, set_stage
from postapoc.bench.lock_clock import report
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


def lines(runs: int) -> Iterator[str]:
    """A line of the report for each case, at the two sizes of campaign where the limits are tightest."""
    for cast, commands, words in _SIZES:
        stage = stage_of(cast)
        for name, (who, post) in _posts(commands, words).items():
            yield report(f"{name}-{cast}", partial(_post, stage, who, "\n".join(post)), runs)


def stage_of(size: int) -> ScriptStage:
    """A campaign with this many characters."""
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


def _post(stage: ScriptStage, who: str, text: str) -> None:
    with suppress(Refusal):
        publish(member=stage.members[who], thread_id=stage.scene.pk, text=text)
