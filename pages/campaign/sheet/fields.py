"""The forms that set fields of a sheet by hand."""

from collections.abc import Sequence
from typing import Any

from django import forms

from characters.view_types import NumberView, WordsView
from pages.campaign.sheet.panel import Drawer, Panel
from pages.campaign.sheet_text import suggestion_rows
from pages.prose_fields import ParagraphsField, ProseField
from play import sheets
from rulebook.built_in_fields import BUILT_IN

# With a hyphen, which no key of a sheet's numbers has.
OPENING = "moving-in"
# The text that stands beside the portrait.
LOOK = "text.look"
FORMATTED = "Formatted as a post is: *italic*, **bold**, lists and links."


class FieldsPanel(Panel):
    """Sends only what the writer changed, so that a page left open overnight undoes nothing."""

    @property
    def is_offered(self) -> bool:
        return bool(self.fields)

    def add(self, key: str, field: forms.Field) -> None:
        field.show_hidden_initial = True
        self.fields[key] = field

    def add_number(self, number: NumberView, label: str = "") -> None:
        # Ranges are the rules' to check: one number's may follow from another on this form.
        self.add(number.key, forms.IntegerField(label=label or number.label, initial=number.value))

    def add_words(self, words: WordsView, *, long: bool = False) -> None:
        shared: dict[str, Any] = {"label": words.label, "initial": words.value, "help_text": words.text}
        if words.choices:
            self.add(words.key, forms.ChoiceField(choices=words.choices, **shared))
        elif long:
            self.add(words.key, ProseField(rows=4, **shared))
        else:
            self.add(words.key, ParagraphsField(required=False, **shared))

    def save(self) -> None:
        values = {key: self.cleaned_data[key] for key in self.changed_data}
        opening = values.pop(OPENING, False)
        edits = {key: _as_typed(value) for key, value in values.items()}
        if edits:
            sheets.edit_sheet(**self.who, edits=edits, opening=opening)


def _as_typed(value: object) -> str:
    if isinstance(value, list):
        return ", ".join(value)
    return str(value)


class NumbersPanel(FieldsPanel):
    title = "Correct any number"
    section = "numbers"
    compact = True

    def __init__(self, *args: Any) -> None:
        super().__init__("correct", *args)

    @property
    def is_offered(self) -> bool:
        return bool(self.sheet.stats or self.sheet.numbers or self.fields)

    def complete_fields(self) -> None:
        for number in (*self.sheet.stats, *self.sheet.numbers):
            self.add_number(number)
        for tie, numbers in self.sheet.ties.items():
            for number in numbers:
                self.add_number(number, f"{tie} with {number.label}")
        if self.member.is_gm and self.sheet.character.is_pc:
            label = self.pack.worded("These are opening numbers from another site: the XP earns nothing")
            self.fields[OPENING] = forms.BooleanField(label=label, required=False)


class DetailsPanel(FieldsPanel):
    title = "Change the details"
    section = "details"

    def __init__(self, *args: Any) -> None:
        super().__init__("describe", *args)

    @property
    def is_offered(self) -> bool:
        return bool(self.sheet.details or self.fields)

    def complete_fields(self) -> None:
        for words in self.sheet.details:
            self.add_words(words)
        highlighted = BUILT_IN["highlighted"]
        if highlighted.is_on(self.pack, self.sheet.character.kind):
            starred = [stat.key for stat in self.sheet.stats if stat.highlighted]
            field = forms.MultipleChoiceField(
                label=highlighted.heading,
                required=False,
                choices=[(stat.id, stat.name) for stat in self.pack.stats],
                initial=[key.removeprefix("stats.") for key in starred],
                widget=forms.CheckboxSelectMultiple,
            )
            self.add(highlighted.key, field)


class TextsPanel(FieldsPanel):
    title = "Write notes"
    section = "notes"

    def __init__(self, *args: Any) -> None:
        super().__init__("write", *args)
        if sum(words.key != LOOK for words in self.sheet.texts) > 1:
            self.title = "Write in any of these"

    def complete_fields(self) -> None:
        for words in self.sheet.texts:
            self.add_words(words, long=True)
        if self.fields:
            *_, last = self.fields.values()
            last.help_text = f"{last.help_text} {FORMATTED}".strip()


class TextDrawer(Drawer):
    """One text, written where it stands."""

    def __init__(self, *args: Any, words: WordsView, section: str, suggestions: Sequence[str] = ()) -> None:
        super().__init__(f"write-{section}", *args)
        self.words = words
        self.section = section
        self.suggestions = suggestion_rows(suggestions)
        self.title = "Change" if words.value else "Write"

    def complete_fields(self) -> None:
        words = self.words
        self.fields[words.key] = ProseField(label=words.label, initial=words.value, help_text=FORMATTED, rows=4)

    def save(self) -> None:
        sheets.edit_sheet(**self.who, edits=self.cleaned_data)


class InjuriesPanel(FieldsPanel):
    title = "Note the injuries"
    section = "harm"

    def __init__(self, *args: Any) -> None:
        super().__init__("injuries", *args)

    def complete_fields(self) -> None:
        for _, words in self.sheet.harm.tiers:
            self.add_words(words)
