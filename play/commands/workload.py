"""How much one post's commands may ask. They run under the lock, which on SQLite stops every campaign's writes."""

import re
from collections.abc import Sequence

from play.commands import dice
from rulebook.commands.arguments import cut_label
from rulebook.commands.lines import ASKING, Command
from rulebook.errors import Refusal

MOST_WORDS = 80
# Each of these can change every sheet at the table.
MOST_OF = {"session": 2, "undo": 5}
# In a campaign with more characters than this, a post of several commands holds less, since each reads all the sheets.
LARGE_CAST = 250
MOST_WITH_LARGE_CAST = 5
MOST_WORDS_WITH_LARGE_CAST = 20
# What all the rehearsals of one post may cost together, as `work_of` counts it.
REHEARSAL_WORK = 180

# What follows these is prose or dice, and names few or no characters.
_NOT_COUNTED = (*dice.NAMES, *ASKING, "answer", "custom", "undo", "away")
# A name, a number or a setting. Commas and @ divide them as spaces do.
_WORD = re.compile(r"[^\s,;@]+")
_WORK_OF_A_COMMAND = 3
# Reading this many sheets costs about as much as acting on one.
_SHEETS_TO_A_WORD = 25


def check_size(commands: Sequence[Command]) -> None:
    if _words_in(commands) > MOST_WORDS:
        raise Refusal(f"The commands of a post can hold {MOST_WORDS} names, numbers and other words. Split it in two.")
    for name, most in MOST_OF.items():
        if sum(command.name == name for command in commands) > most:
            raise Refusal(f"A post can hold /{name} {most} times. Split it in two.")


def check_fits_cast(commands: Sequence[Command], cast: int) -> None:
    if cast <= LARGE_CAST:
        return
    if _count_besides_dice(commands) > MOST_WITH_LARGE_CAST or _words_in(commands) > MOST_WORDS_WITH_LARGE_CAST:
        raise Refusal(
            f"In a campaign as large as this, a post can hold {MOST_WITH_LARGE_CAST} commands besides free rolls, "
            f"with {MOST_WORDS_WITH_LARGE_CAST} names, numbers and other words between them. Split it in two."
        )


def work_of(commands: Sequence[Command], cast: int) -> int:
    """Roughly what running them once costs, where acting on one named character costs 1."""
    reading_sheets = cast // _SHEETS_TO_A_WORD
    return reading_sheets + _WORK_OF_A_COMMAND * _count_besides_dice(commands) + _words_in(commands)


def _count_besides_dice(commands: Sequence[Command]) -> int:
    return sum(command.name not in dice.NAMES for command in commands)


def _words_in(commands: Sequence[Command]) -> int:
    words = 0
    for command in commands:
        if command.name not in _NOT_COUNTED:
            arguments, _label = cut_label(command.rest)
            words += len(_WORD.findall(arguments))
    return words
