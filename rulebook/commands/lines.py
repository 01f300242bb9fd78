"""Deciding what a line that starts with a slash is: a command, a move, a slip, or just text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from rulebook.commands.arguments import cut_label
from rulebook.errors import Refusal
from rulebook.format.moves import Move
from rulebook.format.pack import Pack, typed_forms
from rulebook.names import fold, join, nearest, plain, within_edits

COMMANDS = ("move", "roll", "r", "gmroll", "choose", "answer", "pass", "away", "x", "spend", "harm", "heal", "set")
GM_COMMANDS = ("call", "undo", "session", "custom", "battle")
# These give way to a move of the very same name, which a pack may have had before they were commands.
ASKING = ("ask", "question")
MAX_LINE = 6000
# threads.markup handles these.
_MARKUP = ("me", "ooc", "w", "whisper")
# What people type for a whisper elsewhere. As text, it would publish their secret.
_WHISPERS = ("pm", "msg", "tell", "dm", "private", "secret")
# The word after the slash, and the character after that: a slash there makes it a path, as in /usr/bin.
_FIRST_WORD = re.compile(r"\s*/(\w[\w'’-]*)(.?)", re.DOTALL)
# A roll with no space before its dice, as in /r2d6 or /rolld20.
_ROLL_RUN_ON = re.compile(r"^(\s*/(?:roll|r))(?=[0-9]*d[0-9%]|[0-9]+df|[bw]\[)", re.IGNORECASE)
# Where a move's name may end: after a word that is not the key of a key=value.
_WORD_END = re.compile(r"[\w'!?)](?![\w'=])(?!-[^\W\d])(?!\s*=)")
# The slash and the command word, with a colon if one follows.
_COMMAND_WORD = re.compile(r"^\W*\w+:?")
# How much of a line is searched for a move's name.
_LONGEST_NAME = 250
_MOST_WORDS_IN_NAME = 6


@dataclass(frozen=True)
class Command:
    """`rest` is what follows the command word or, where `move` is set, the move's name."""

    name: str
    rest: str
    move: Move | None = None
    # In a button's command, the character keys that stand in `rest` in place of names. A typed command has none.
    keys: tuple[str, ...] = ()


def is_a_command(name: str) -> bool:
    """Whether a slash before this name would make a command, so that a move of the name can't be typed that way."""
    return fold(name) in (*COMMANDS, *GM_COMMANDS, *_MARKUP)


def read_line(pack: Pack, line: str) -> Command | None:
    """None for text. A slip is refused, so that it isn't published as if it had worked."""
    line = _ROLL_RUN_ON.sub(r"\1 ", line)
    first = _FIRST_WORD.match(plain(line[:MAX_LINE]))
    if not first or first[2] in ("/", "\\") or fold(first[1]) in _MARKUP:
        return None
    word = fold(first[1])
    command: Command | None
    if word in COMMANDS + GM_COMMANDS or (word in ASKING and not _is_a_move(pack, word)):
        command = _built_in(pack, word, line)
    else:
        command = _typed_move(pack, word, line)
    if command is None:
        _refuse_slip(pack, word, line)
        return None
    if len(line) > MAX_LINE:
        raise Refusal(f"A command can be {MAX_LINE:,} characters long. Start the story on a new line.")
    return command


def _is_a_move(pack: Pack, word: str) -> bool:
    return any(word in forms for _, forms in pack.moves_with_forms)


def ask_word(pack: Pack) -> str:
    """The command that puts a question to a character, in this game."""
    usual, other = ASKING
    return other if _is_a_move(pack, usual) else usual


def _built_in(pack: Pack, word: str, line: str) -> Command:
    # A move whose name only starts like a command, such as "Call the Storm", is the move.
    if split := _split(pack.moves_with_forms, _after_slash(line), exact=True):
        move, rest = split
        if _names_the_move(move, word, line):
            return Command("move", rest, move)
    return Command(word, _COMMAND_WORD.sub("", line, count=1).strip())


def _after_slash(line: str) -> str:
    if "/" in line:
        return line.partition("/")[2]
    # The line starts with a lookalike, such as a full-width slash.
    return plain(line)[1:]


def _names_the_move(move: Move, word: str, line: str) -> bool:
    """Whether the line starts with a name of the move that goes on after the command word."""
    typed = fold(line[:300])
    return any(typed.startswith(form) and form.startswith(word + " ") for form in typed_forms(move))


def _typed_move(pack: Pack, word: str, line: str) -> Command | None:
    """One letter is never short for a move, and two that fit several moves are text."""
    try:
        split = _split(pack.moves_with_forms, _after_slash(line), exact=len(word) < 2)
    except Refusal:
        if len(word) > 2:
            raise
        return None
    if split is None:
        return None
    move, rest = split
    return Command("move", rest, move)


def split_move(moves: Sequence[Move], text: str, *, exact: bool = False) -> tuple[Move, str] | None:
    """The move that the text starts with, by its id, name, alias or a prefix that fits only it, and the rest."""
    return _split([(move, typed_forms(move)) for move in moves], text, exact=exact)


def _split(forms: list[tuple[Move, tuple[str, ...]]], text: str, *, exact: bool) -> tuple[Move, str] | None:
    head, label = cut_label(text[:MAX_LINE])
    head = plain(head)
    name_part = re.split(r"[@+]", head, maxsplit=1)[0][:_LONGEST_NAME]
    ends = [word.end() for word in _WORD_END.finditer(name_part)]
    # The longest run of words that fits a move is its name.
    for end in reversed(ends):
        typed = fold(name_part[:end])
        fitting = _fitting_moves(forms, typed, exact=exact)
        if len(fitting) == 1:
            rest = head[end:] + label
            return fitting[0], rest.strip()
        if fitting:
            candidates = join([f"/{move.id}" for move in fitting[:6]], "or")
            raise Refusal(f"“{typed}” could be {candidates}. Type more of it.")
    return None


def _fitting_moves(forms: list[tuple[Move, tuple[str, ...]]], typed: str, *, exact: bool) -> list[Move]:
    """An id beats a name or alias, which beats a prefix. Among equals, a listed move beats an unlisted one."""
    whole = [move for move, names in forms if typed in names]
    by_id = [move for move in whole if fold(move.id) == typed]
    fitting = by_id or whole
    if typed and not (fitting or exact):
        for move, names in forms:
            if move.by != "server" and any(name.startswith(typed) for name in names):
                fitting.append(move)
    listed = [move for move in fitting if move.listed]
    return listed or fitting


def need_move(moves: Sequence[Move], text: str) -> tuple[Move, str]:
    """As `split_move`, but text that starts with no move is refused."""
    if split := split_move(moves, text):
        return split
    typed = re.split(r"[@+#]", text, maxsplit=1)[0].strip()[:80]
    if not typed:
        raise Refusal("Say which move.")
    message = f"There is no move called “{typed}”."
    if near := nearest(typed, [move.name for move in moves if move.by != "server"]):
        message += f" Did you mean {join(near, 'or')}?"
    raise Refusal(message)


def _refuse_slip(pack: Pack, word: str, line: str) -> None:
    if word in _WHISPERS:
        raise Refusal(f"/{word} would be posted for all to read. To whisper, write /w Name and then the words.")
    if near := _commands_spelt_like(pack, word, line):
        meant = join([f"/{name}" for name in near[:3]], "or")
        typed_as = word.replace(" ", "-")
        raise Refusal(f"There is no command /{typed_as}. Did you mean {meant}? In `backticks` it is just text.")


def _commands_spelt_like(pack: Pack, word: str, line: str) -> list[str]:
    """The commands and move ids that the start of the line may be a slip for."""
    # Two edits would turn almost any shorter word into some command.
    if len(word) < 4:
        return []
    words = fold(line[:200]).split()
    beginnings = {word}
    for count in range(2, _MOST_WORDS_IN_NAME + 1):
        beginnings.add(" ".join(words[:count]))

    name_by_form = {name: name for name in (*COMMANDS, *GM_COMMANDS, "whisper")}
    for move in pack.moves:
        if move.by != "server":
            name_by_form.update(dict.fromkeys(typed_forms(move), move.id))

    near = []
    for form, name in name_by_form.items():
        if any(within_edits(beginning, form, 2) for beginning in beginnings):
            near.append(name)
    if len(word) > 4:
        for form, name in name_by_form.items():
            first_word = form.split(" ")[0]
            if within_edits(word, first_word, 1):
                near.append(name)
    return list(dict.fromkeys(near))
