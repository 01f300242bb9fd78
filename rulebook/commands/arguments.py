"""The pieces that follow a command word: @names, +stat, numbers, key=value, and a label."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from rulebook.errors import Refusal
from rulebook.names import fold, plain

_QUOTED = r'"[^"]*"'
# One piece of a command, tried in this order:
#   key and value   with="sawn off", prefer=1,3, ammo=+3, hx."Big Dog"=2, hx.O'Hara=2
#   name            @Vega, @"Big Dog"
#   dice            2d6+1
#   signed          -1
#   stat            +hard
#   number          3
#   word            anything else
_PIECE = re.compile(
    rf"""[\s,;]*(?:
        (?P<key>\w[\w-]*(?:\.(?:{_QUOTED}|[^\s,;="]+))?)\s*=\s*
            (?P<value>@?{_QUOTED}|=?\s*[+-]\s*[0-9]+|[^\s,]+(?:\s*,\s*(?![\w.'-]+\s*=|[@+])[^\s,]+)*|)
      | @\s*(?P<name>{_QUOTED}|[^\s,@+]+)
      | (?P<dice>[0-9]*[dD][0-9]+(?:[+-][0-9]+)?)(?!\w)
      | (?P<signed>[+-]\s*[0-9]+)(?!\w)
      | \+\s*(?P<stat>\w+)
      | (?P<number>[0-9]+)(?!\w)\.?
      | (?P<word>{_QUOTED}|[^\s,;]+)
    )""",
    re.VERBOSE,
)
# The next word, unless it is the key of a key=value.
_NEXT_WORD = re.compile(r"\s+([^\s,@+=]+)(?![^\s,@+]|\s*=)")
MAX_PIECES = 60
MAX_LABEL = 300
# Everything up to the first # that is outside quotes.
_BEFORE_LABEL = re.compile(r"""(?>(?:["“”][^"“”]*["“”]|[^#])*)""")
_REPEATABLE_KEYS = ("use", "prefer")
_MOST_DIGITS = 4


@dataclass
class Arguments:
    """The pieces by kind. A command takes out those that it understands, and then refuses the leftovers."""

    names: list[str] = field(default_factory=list)
    stats: list[str] = field(default_factory=list)
    signed: list[int] = field(default_factory=list)
    numbers: list[int] = field(default_factory=list)
    dice: list[str] = field(default_factory=list)
    words: list[str] = field(default_factory=list)
    pairs: list[tuple[str, str]] = field(default_factory=list)
    label: str = ""
    # All but the @names and +stats, as it was typed.
    prose: str = ""
    # From `Command.keys`: a name that is one of these is a character's key.
    keys: tuple[str, ...] = ()

    def take(self, key: str) -> str | None:
        """Take out the value of `key=`. The values of a repeated key are joined by commas."""
        values = [value for name, value in self.pairs if fold(name) == fold(key)]
        self.pairs = [pair for pair in self.pairs if fold(pair[0]) != fold(key)]
        if len(values) > 1 and key not in _REPEATABLE_KEYS:
            raise Refusal(f"“{key}=” is given twice. Keep one.")
        if "" in values:
            raise Refusal(f"“{key}=” needs a value after it.")
        return ",".join(values) if values else None

    def take_word(self, *spellings: str) -> bool:
        """Take out a word, and say whether it was there."""
        kept = [word for word in self.words if fold(word) not in spellings]
        was_there = len(kept) < len(self.words)
        self.words = kept
        return was_there

    def take_numbers(self) -> list[int]:
        numbers = self.numbers
        self.numbers = []
        return numbers

    def refuse_leftovers(self, usage: str) -> None:
        if leftover := self._first_leftover():
            raise Refusal(
                f"“{leftover[:60]}” is not understood here. {usage} Put a label after #, and story on its own line."
            )

    def _first_leftover(self) -> str:
        if self.pairs:
            key, _ = self.pairs[0]
            return f"{key}="
        if self.words:
            return self.words[0]
        if self.dice:
            return self.dice[0]
        if self.names:
            return f"@{self.names[0]}"
        if self.stats:
            return f"+{self.stats[0]}"
        if self.signed:
            return f"{self.signed[0]:+}"
        if self.numbers:
            return str(self.numbers[0])
        return ""


def cut_label(text: str) -> tuple[str, str]:
    """The text before the first # that is outside quotes, and the rest from that # on."""
    head = _BEFORE_LABEL.match(text)
    assert head
    return head[0], text[head.end() :]


def split_label(text: str) -> tuple[str, str]:
    head, rest = cut_label(text)
    label = " ".join(rest[1:].split())
    if len(label) > MAX_LABEL:
        raise Refusal(f"A label can be {MAX_LABEL} characters long. Put the rest on its own line.")
    return head, label


def read_arguments(text: str, known: Iterable[str]) -> Arguments:
    """`known` holds the names in play, so that one of several words needs no quotes."""
    head, label = split_label(text)
    head = plain(head)
    # There may be a thousand, and one word needs none of them.
    forms = [fold(name) + " " for name in known] if " " in head else []
    args = Arguments(label=label)
    at = 0
    for _ in range(MAX_PIECES):
        piece = _PIECE.match(head, at)
        if not piece:
            return args
        at = piece.end()
        if piece["key"]:
            value, at = _whole_name(head, piece["value"], at, forms)
            args.pairs.append((piece["key"].replace('"', ""), value))
        elif piece["name"]:
            name, at = _whole_name(head, piece["name"], at, forms)
            args.names.append(name)
        elif piece["dice"]:
            args.dice.append(piece["dice"])
        elif piece["signed"]:
            args.signed.append(whole_number(piece["signed"], "That"))
        elif piece["number"]:
            args.numbers.append(whole_number(piece["number"], "That"))
        elif piece["stat"]:
            if fold(piece["stat"]):
                args.stats.append(piece["stat"])
        else:
            word, at = _whole_name(head, piece["word"], at, forms)
            # Stray punctuation folds to nothing, and is ignored.
            if fold(word):
                args.words.append(word)
        if not (piece["name"] or piece["stat"]):
            args.prose += head[piece.start() : at]
    raise Refusal(f"A command takes at most {MAX_PIECES} words. Start the story on a new line.")


def _whole_name(text: str, value: str, at: int, forms: list[str]) -> tuple[str, int]:
    """`value` with as many of the next words as keep it the start of a known name, and where in `text` that ends."""
    if value.lstrip("@").startswith('"'):
        return value.lstrip("@").strip('"'), at
    while next_word := _NEXT_WORD.match(text, at):
        if not fold(next_word[1]):
            break
        longer = f"{value} {next_word[1]}"
        if not starts_a_name(longer, forms):
            break
        value = longer
        at = next_word.end()
    return value, at


def starts_a_name(words: str, forms: list[str]) -> bool:
    """`forms` are folded names, each with a space after it, so that only whole words match."""
    start = fold(words) + " "
    return any(form.startswith(start) for form in forms)


def whole_number(text: str, what: str) -> int:
    digits = re.fullmatch(r"([+-]?)\s*([0-9]+)", plain(text))
    if not digits:
        raise Refusal(f"{what} must be a whole number, not “{text[:40]}”.")
    if len(digits[2]) > _MOST_DIGITS:
        raise Refusal(f"{what} is too large a number. The most is 9,999.")
    return int(digits[1] + digits[2])
