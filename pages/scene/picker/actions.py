"""What the picker offers, what each offer asks for, and the command that the answers make."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from play.picker import MoveForm
from rulebook.errors import Refusal
from rulebook.names import quoted

Values = Mapping[str, Sequence[str]]
Choices = Sequence[tuple[str, str]]


@dataclass(frozen=True)
class Ask:
    """One control. `pattern` is how each of its values is written in the command."""

    name: str
    label: str
    control: Literal["select", "ticks", "radios", "order", "text", "sentence", "flag"]
    pattern: str = "{}"
    choices: Choices = ()
    # A select's first entry, which leaves it out of the command.
    blank: str | None = None
    # What to say when it is left empty, if it may not be.
    missing: str = ""
    # Its values are names, which may need quotes.
    names: bool = False
    # It is folded away until wanted.
    extra: bool = False
    hint: str = ""

    def kept(self, values: Values) -> list[str]:
        given = [" ".join(value.split()) for value in values.get(self.name, ()) if value.strip()]
        offered = {value for value, _ in self.choices}
        return [value for value in values.get(self.name, ()) if value in offered] if offered else given

    def checked(self, values: Values) -> list[str]:
        kept = self.kept(values)
        if self.choices and len(kept) < len(values.get(self.name, ())):
            raise Refusal(f"{self.label}: what you chose is no longer on offer. Choose again.")
        if self.missing and not kept:
            raise Refusal(self.missing)
        return kept

    def written(self, values: Values) -> str:
        words = [quoted(value) if self.names else value for value in self.checked(values)]
        if self.control == "order":
            words = [",".join(words)] if words else []
        return " ".join(self.pattern.format(word) for word in words)


@dataclass(frozen=True)
class Action:
    id: str
    label: str
    head: str
    asks: Sequence[Ask] = ()
    text: str = ""
    form: MoveForm | None = None
    # For a command that is more than its head and each answer in turn.
    tail: Callable[[Values], Iterable[str]] | None = None

    def command(self, values: Values) -> str:
        pieces = [ask.written(values) for ask in self.asks]
        line = " ".join(filter(None, [self.head, *(self.tail(values) if self.tail else pieces)]))
        return f"[private=GM]\n{line}\n[/private]" if SECRET in self.asks and SECRET.kept(values) else line


def as_choices(names: Iterable[str]) -> Choices:
    return [(name, name) for name in names]


def whom(label: str, names: Iterable[str], *, missing: str = "", many: bool = False, pattern: str = "@{}") -> Ask:
    blank = "Choose…" if missing else "Nobody"
    return Ask("target", label, "ticks" if many else "select", pattern, as_choices(names), blank, missing, names=True)


SECRET = Ask("secret", "Only the GM and I see this move", "flag", "", [("yes", "")], extra=True)
LABEL = Ask("label", "A note on the card", "sentence", "# {}", extra=True)
