"""What the picker offers, what each offer asks for, and the command that the answers make."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from play.picker import OfferedMove
from rulebook.commands.buttons import ButtonCommand, Mention, Word
from rulebook.errors import Refusal
from rulebook.names import quoted

# What the picker's form holds, by the name of each field.
Values = Mapping[str, Sequence[str]]
# Each is a value and its label.
Choices = Sequence[tuple[str, str]]


@dataclass(frozen=True)
class PickerField:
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
    # Those of the choices that are characters. The value of such a choice is the character's key.
    characters: Sequence[Mention] = ()

    def kept(self, values: Values) -> list[str]:
        """What was typed into it or, if it has choices, those chosen that are still on offer."""
        given = values.get(self.name, ())
        if not self.choices:
            return [" ".join(value.split()) for value in given if value.strip()]
        offered = {value for value, _ in self.choices}
        kept = []
        for value in given:
            if value in offered:
                kept.append(value)
            elif key := self._key_of_only(value):
                kept.append(key)
        return kept

    def _key_of_only(self, name: str) -> str | None:
        """The key of the one character with this name. Drafts saved by the first release hold names, not keys."""
        keys = [character.key for character in self.characters if character.name == name]
        return keys[0] if len(keys) == 1 else None

    def checked(self, values: Values) -> list[str]:
        kept = self.kept(values)
        if self.choices and len(kept) < len(values.get(self.name, ())):
            raise Refusal(f"{self.label}: what you chose is no longer on offer. Choose again.")
        if self.missing and not kept:
            raise Refusal(self.missing)
        return kept

    def words(self, values: Values) -> list[Word]:
        """What it adds to the command."""
        chosen = self.checked(values)
        if chosen and self.control == "order":
            return [self.pattern.format(",".join(chosen))]
        return [self._word(value) for value in chosen]

    def _word(self, value: str) -> Word:
        for character in self.characters:
            if character.key == value:
                return Mention(character.key, character.name, self.pattern)
        if self.names:
            return self.pattern.format(quoted(value))
        return self.pattern.format(value)

    def written(self, values: Values) -> str:
        return ButtonCommand(self.words(values)).text


@dataclass(frozen=True)
class Action:
    """One entry of the picker's menu. Its command starts with `head`."""

    id: str
    label: str
    head: str
    asks: Sequence[PickerField] = ()
    # An explanation, shown under the menu.
    text: str = ""
    form: OfferedMove | None = None
    # For a command that is more than its head and each answer in turn.
    tail: Callable[[Values], Iterable[Word]] | None = None

    def button_command(self, values: Values) -> ButtonCommand:
        # Every field is checked, even one that `tail` leaves out.
        words = words_of(self.asks, values)
        if self.tail:
            words = list(self.tail(values))
        seen_by = SECRET.kept(values) if SECRET in self.asks else []
        return ButtonCommand([self.head, *words], secret="yes" in seen_by, in_whisper="whisper" in seen_by)

    def command(self, values: Values) -> str:
        return self.button_command(values).text


def words_of(fields: Iterable[PickerField], values: Values) -> list[Word]:
    words = []
    for field in fields:
        words += field.words(values)
    return words


def as_choices(names: Iterable[str]) -> Choices:
    return [(name, name) for name in names]


def whom(
    label: str, names: Iterable[Mention | str], *, missing: str = "", many: bool = False, pattern: str = "@{}"
) -> PickerField:
    """A choice among characters. One given as a bare name is looked up by that name, as if typed."""
    choices = []
    characters = []
    for character in names:
        if isinstance(character, Mention):
            choices.append((character.key, character.name))
            characters.append(character)
        else:
            choices.append((character, character))
    return PickerField(
        "target",
        label,
        "ticks" if many else "select",
        pattern=pattern,
        choices=choices,
        blank="Choose…" if missing else "Nobody",
        missing=missing,
        names=True,
        characters=characters,
    )


SECRET = PickerField(
    "secret",
    "Seen by",
    "select",
    pattern="",
    choices=[("whisper", "Those I whisper to in this post"), ("yes", "Only the GM and me")],
    blank="Everyone here",
)
LABEL = PickerField("label", "A note on the card", "sentence", pattern="# {}", extra=True)
