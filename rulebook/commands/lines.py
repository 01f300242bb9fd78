"""Deciding what a line that starts with a slash is: a command, a move, a slip, or just text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rulebook.commands.arguments import cut_label
from rulebook.errors import Refusal
from rulebook.format.moves import Move
from rulebook.format.pack import Pack
from rulebook.names import fold, join, nearest, plain, within_edits

COMMANDS = ("move", "roll", "r", "gmroll", "choose", "answer", "pass", "away", "x", "spend", "harm", "heal", "set")
GM_COMMANDS = ("call", "undo", "session", "custom", "battle")
MAX_LINE = 6000
_MARKUP = ("me", "ooc", "w", "whisper")
_WHISPERS = ("pm", "msg", "tell", "dm", "private", "secret")
_FIRST_WORD = re.compile(r"\s*/(\w[\w'’-]*)(.?)", re.DOTALL)
# Where a move's name may end: after a word that is not the key of a key=value.
_WORD_END = re.compile(r"[\w'!?)](?![\w'=])(?!-[^\W\d])(?!\s*=)")


@dataclass(frozen=True)
class Command:
    """`rest` is what follows the command word or, where `move` is set, the move's name."""

    name: str
    rest: str
    move: Move | None = None
    # In a button's command, the character keys that stand in `rest` in place of names. A typed command has none.
    keys: tuple[str, ...] = ()


def read_line(pack: Pack, line: str) -> Command | None:
    """None for text. A slip is refused, so that it isn't published as if it had worked."""
    first = _FIRST_WORD.match(plain(line[:MAX_LINE]))
    if not first or first[2] in ("/", "\\") or fold(first[1]) in _MARKUP:
        return None
    word = fold(first[1])
    if word in COMMANDS + GM_COMMANDS:
        command = Command(word, re.sub(r"^\W*\w+:?", "", line, count=1).strip())
        # A move whose name only starts like a command, such as "Call the Storm", is the move.
        longer = split_move(pack.moves, _after_slash(line), exact=True)
        command = Command("move", longer[1], longer[0]) if longer and _says_more(longer[0], word, line) else command
    elif found := _typed_move(pack, word, line):
        command = found
    else:
        _refuse_slip(pack, word, line)
        return None
    if len(line) > MAX_LINE:
        raise Refusal(f"A command can be {MAX_LINE:,} characters long. Start the story on a new line.")
    return command


def _after_slash(line: str) -> str:
    return line.partition("/")[2] if "/" in line else plain(line)[1:]


def _says_more(move: Move, word: str, line: str) -> bool:
    typed = fold(line[:300])
    return any(typed.startswith(form) and form.startswith(word + " ") for form in _forms(move))


def _forms(move: Move) -> list[str]:
    return [fold(name) for name in (move.id, move.name, *move.aliases)]


def _typed_move(pack: Pack, word: str, line: str) -> Command | None:
    try:
        found = split_move(pack.moves, _after_slash(line), exact=len(word) < 2)
    except Refusal:
        if len(word) > 2:
            raise
        return None
    return Command("move", found[1], found[0]) if found else None


def split_move(moves: Sequence[Move], text: str, *, exact: bool = False) -> tuple[Move, str] | None:
    """The move that the text starts with, by its id, name, alias or a prefix that fits only it, and the rest."""
    head, label = cut_label(text[:MAX_LINE])
    head = plain(head)
    name_part = re.split(r"[@+]", head, maxsplit=1)[0][:250]
    cuts = [(fold(name_part[: end.end()]), head[end.end() :] + label) for end in _WORD_END.finditer(name_part)]
    forms = [(move, _forms(move)) for move in moves]
    for typed, rest in reversed(cuts):
        whole = [move for move, names in forms if typed in names]
        whole = [move for move in whole if fold(move.id) == typed] or whole
        starts = (move for move, names in forms if any(name.startswith(typed) for name in names))
        fitting = whole or ([] if exact or not typed else [move for move in starts if move.by != "server"])
        fitting = [move for move in fitting if move.listed] or fitting
        if len(fitting) == 1:
            return fitting[0], rest.strip()
        if fitting:
            raise Refusal(f"“{typed}” could be {join((f'/{move.id}' for move in fitting[:6]), 'or')}. Type more of it.")
    return None


def need_move(moves: Sequence[Move], text: str) -> tuple[Move, str]:
    if found := split_move(moves, text):
        return found
    typed = re.split(r"[@+#]", text, maxsplit=1)[0].strip()[:80]
    if not typed:
        raise Refusal("Say which move.")
    near = nearest(typed, [move.name for move in moves if move.by != "server"])
    raise Refusal(f"There is no move called “{typed}”." + (f" Did you mean {join(near, 'or')}?" if near else ""))


def _refuse_slip(pack: Pack, word: str, line: str) -> None:
    if word in _WHISPERS:
        raise Refusal(f"/{word} would be posted for all to read. To whisper, write /w Name and then the words.")
    if len(word) < 4:
        return
    words = fold(line[:200]).split()
    typed = {word, *(" ".join(words[:count]) for count in range(2, 7))}
    known = {name: name for name in (*COMMANDS, *GM_COMMANDS, "whisper")}
    known |= {form: move.id for move in pack.moves if move.by != "server" for form in _forms(move)}
    near = [name for form, name in known.items() if any(within_edits(one, form, 2) for one in typed)]
    if len(word) > 4:
        near += [name for form, name in known.items() if within_edits(word, form.split(" ")[0], 1)]
    if near:
        meant = join((f"/{name}" for name in list(dict.fromkeys(near))[:3]), "or")
        typed_as = word.replace(" ", "-")
        raise Refusal(f"There is no command /{typed_as}. Did you mean {meant}? In `backticks` it is just text.")
