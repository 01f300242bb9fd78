"""The pieces that follow a command word: @names, +stat, numbers, key=value, and a label."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from rulebook.errors import Refusal
from rulebook.names import fold, plain

_QUOTED = r'"[^"]*"'
_PIECE = re.compile(
    rf"""[\s,;]*(?:
        (?P<key>\w[\w-]*(?:\.(?:{_QUOTED}|[\w-]+))?)\s*=\s*
            (?P<value>@?{_QUOTED}|=?\s*[+-]\s*[0-9]+|[^\s,]+(?:\s*,\s*(?![\w.-]+\s*=|[@+])[^\s,]+)*|)
      | @\s*(?P<name>{_QUOTED}|[^\s,@+]+)
      | (?P<dice>[0-9]*[dD][0-9]+(?:[+-][0-9]+)?)(?!\w)
      | (?P<signed>[+-]\s*[0-9]+)(?!\w)
      | \+\s*(?P<stat>\w+)
      | (?P<number>[0-9]+)(?!\w)\.?
      | (?P<word>{_QUOTED}|[^\s,;]+)
    )""",
    re.VERBOSE,
)
_NEXT_WORD = re.compile(r"\s+([^\s,@+=]+)(?![^\s,@+]|\s*=)")
MAX_PIECES = 60
MAX_LABEL = 300


@dataclass
class Arguments:
    names: list[str] = field(default_factory=list)
    stats: list[str] = field(default_factory=list)
    signed: list[int] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    dice: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    pairs: list[tuple[str, str]] = field(default_factory=list)
    label: str = ""
    # From `Command.keys`: a name that is one of these is a character's key.
    keys: tuple[str, ...] = ()

    def take(self, key: str) -> str | None:
        values = [value for name, value in self.pairs if fold(name) == fold(key)]
        self.pairs = [pair for pair in self.pairs if fold(pair[0]) != fold(key)]
        if len(values) > 1 and key not in ("use", "prefer"):
            raise Refusal(f"“{key}=” is given twice. Keep one.")
        if "" in values:
            raise Refusal(f"“{key}=” needs a value after it.")
        return ",".join(values) if values else None

    def take_word(self, *spellings: str) -> bool:
        kept = [word for word in self.words if fold(word) not in spellings]
        found, self.words = len(kept) < len(self.words), kept
        return found

    def refuse_leftovers(self, usage: str) -> None:
        left = [
            *(f"{key}=" for key, _ in self.pairs),
            *self.words,
            *self.dice,
            *(f"@{name}" for name in self.names),
            *(f"+{stat}" for stat in self.stats),
            *(f"{number:+}" for number in self.signed),
            *map(str, self.numbers),
        ]
        if left:
            raise Refusal(
                f"“{left[0][:60]}” is not understood here. {usage} Put a label after #, and story on its own line."
            )


def cut_label(text: str) -> tuple[str, str]:
    """The text before the first # that is outside quotes, and the rest from that # on."""
    found = re.match(r"""(?>(?:["“”][^"“”]*["“”]|[^#])*)""", text)
    assert found
    return found[0], text[found.end() :]


def split_label(text: str) -> tuple[str, str]:
    head, rest = cut_label(text)
    label = " ".join(rest[1:].split())
    if len(label) > MAX_LABEL:
        raise Refusal(f"A label can be {MAX_LABEL} characters long. Put the rest on its own line.")
    return head, label


def read_arguments(text: str, known: Iterable[str]) -> Arguments:
    """`known` holds the names in play, so that one of several words needs no quotes."""
    head, label = split_label(text)
    head, forms = plain(head), [fold(name) + " " for name in known]
    found, at = Arguments(label=label), 0
    for _ in range(MAX_PIECES):
        piece = _PIECE.match(head, at)
        if not piece:
            return found
        at = piece.end()
        kind = "value" if piece["key"] else piece.lastgroup or "word"
        value = piece[kind]
        if kind in ("name", "value", "word"):
            value, at = _whole_name(head, value, at, forms)
        if kind == "value":
            found.pairs.append((piece["key"].replace('"', ""), value))
        elif kind in ("signed", "number"):
            (found.signed if kind == "signed" else found.numbers).append(whole_number(value, "That"))
        elif fold(value) or kind == "name":
            {"name": found.names, "stat": found.stats, "dice": found.dice, "word": found.words}[kind].append(value)
    raise Refusal(f"A command takes at most {MAX_PIECES} words. Start the story on a new line.")


def _whole_name(text: str, value: str, at: int, forms: list[str]) -> tuple[str, int]:
    if value.lstrip("@").startswith('"'):
        return value.lstrip("@").strip('"'), at
    while (more := _NEXT_WORD.match(text, at)) and fold(more[1]):
        longer = f"{value} {more[1]}"
        if not any(form.startswith(fold(longer) + " ") for form in forms):
            break
        value, at = longer, more.end()
    return value, at


def whole_number(text: str, what: str) -> int:
    digits = re.fullmatch(r"([+-]?)\s*([0-9]+)", plain(text))
    if not digits:
        raise Refusal(f"{what} must be a whole number, not “{text[:40]}”.")
    if len(digits[2]) > 4:
        raise Refusal(f"{what} is too large a number. The most is 9,999.")
    return int(digits[1] + digits[2])
