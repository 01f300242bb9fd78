"""The forms of a section: making one of one's own, adding an entry, and filling in a box's blank."""

import re
from collections.abc import Iterable
from typing import Any, NamedTuple

from django import forms

from characters.view_types import BoxView, EntryView, SectionView
from pages.campaign.sheet.panel import Drawer
from pages.prose_fields import ParagraphsField
from play import sections, sheets
from rulebook.engine.section_edits import NO, YES
from rulebook.format.sections import BLANK
from rulebook.sections import MOST_NUMBER

KINDS = [("text", "Text"), ("counter", "Counter"), ("list", "Boxes to tick"), ("entries", "Lines to add")]
STYLES = [("boxes", "Boxes"), ("clock", "A clock"), ("number", "A number")]
# The fields that each kind of section has besides its name. sheet.css hides those of the kinds that are not chosen.
_FIELDS_OF = {"text": (), "counter": ("most", "style"), "list": ("options",), "entries": ("names_someone",)}
# What people put before each line of a list: "- ", "• ", "[ ] " or "- [ ] ".
_BULLET = re.compile(r"^\s*(?:[-*•☐]\s+)?(?:\[ ?\]\s*)?")


class Removal(NamedTuple):
    """The button in a form that removes what the form changes. `action` is one of `buttons`."""

    action: str
    key: str
    question: str


class SectionDrawer(Drawer):
    title = "Add a section"
    button = "Add"
    section = "add-section"
    name = forms.CharField(label="Heading", max_length=80, help_text="Such as Grudges, Fuel or The long project.")
    kind = forms.ChoiceField(label="It holds", choices=KINDS, initial="text", widget=forms.RadioSelect)
    most = forms.IntegerField(label="It goes up to", required=False, min_value=1, max_value=999, initial=6)
    style = forms.ChoiceField(label="Drawn as", required=False, choices=STYLES)
    options = ParagraphsField(label="The boxes, one on each line", required=False, widget=forms.Textarea({"rows": 4}))
    names_someone = forms.BooleanField(label="Each line may name a character", required=False)
    private = forms.BooleanField(required=False)

    def __init__(self, *args: Any, may_be_private: bool, old: SectionView | None = None, anchor: str = "") -> None:
        super().__init__(f"change-{anchor}" if old else "new-section", *args)
        self.old = old
        self.may_be_private = may_be_private
        if self.who["character_id"] is None:
            self.title = "Add a section for the table"
        if old:
            self._start_from(old, anchor)

    def complete_fields(self) -> None:
        self.fields["private"].label = f"Private: only the character’s player and the {self.pack.gm.name} see it"
        if not self.may_be_private:
            del self.fields["private"]
        if not self.old:
            return
        self.fields["name"].help_text = ""
        # What it holds would be lost with its kind.
        del self.fields["kind"]
        for kind, names in _FIELDS_OF.items():
            if kind != self.old.kind:
                for name in names:
                    del self.fields[name]

    def _start_from(self, old: SectionView, anchor: str) -> None:
        self.title = "Edit section"
        self.button = "Save"
        self.section = anchor
        self.removal = Removal("remove-section", old.id, f"Remove “{old.name}” and all that it holds?")
        self.initial = {
            "name": old.name,
            "private": old.private,
            "most": old.number.max if old.number and old.number.max < MOST_NUMBER else None,
            "style": old.style,
            "options": "\n".join(_as_first_written(box) for box in old.boxes),
            "names_someone": old.names_someone,
        }

    def save(self) -> None:
        values = self.cleaned_data
        kind = self.old.kind if self.old else values["kind"]
        details = {name: values[name] for name in _FIELDS_OF[kind]}
        if kind == "list":
            details["options"] = [_BULLET.sub("", line) for line in values["options"].splitlines()]
        if kind == "counter" and not (values["most"] and values["style"]):
            details["style"] = "number"
        sections.add_section(
            **self.who,
            name=values["name"],
            kind=kind,
            private=values.get("private", False),
            replacing=self.old.id if self.old else "",
            **details,
        )


def _as_first_written(box: BoxView) -> str:
    return box.text.replace(box.blank, BLANK, 1) if box.blank else box.text


class EntryDrawer(Drawer):
    title = "Add a line"
    button = "Add"
    about = forms.TypedChoiceField()
    text = forms.CharField(label="What it says", required=False)

    def __init__(
        self, *args: Any, of: SectionView, anchor: str, cast: Iterable[tuple[int, str]], old: EntryView | None = None
    ) -> None:
        """`cast` holds the id and name of each character whom a line could name."""
        super().__init__(f"line-{old.key}" if old else f"new-line-{anchor}", *args)
        self.of = of
        self.old = old
        self.section = anchor
        self.offered_lines = () if old else of.suggestions
        self.cast = cast
        if old:
            self.title = "Change"
            self.button = "Save"
            self.removal = Removal("remove-entry", old.key, "Remove this line?")
            self.initial = {"text": old.text, "about": old.about_id}

    def complete_fields(self) -> None:
        old = self.old
        if self.offered_lines:
            self.fields["text"].widget.attrs["list"] = f"{self.slug}-ideas"
        if self.of.names_someone:
            names = dict(self.cast)
            if old and old.about_id:
                # They may have retired since.
                names[old.about_id] = old.about_name
            self.fields["text"].help_text = f"Their name goes first, or wherever you write {BLANK}."
            choices = [("", "Nobody"), *names.items()]
            self.fields["about"] = forms.TypedChoiceField(
                label="About whom", required=False, coerce=int, empty_value=None, choices=choices
            )
        else:
            del self.fields["about"]
        if old and old.is_secret:
            self.fields["reveal"] = forms.BooleanField(label="Let everyone read it", required=False)

    def save(self) -> None:
        sections.save_entry(
            **self.who,
            section_id=self.of.id,
            text=self.cleaned_data["text"],
            about_id=self.cleaned_data.get("about"),
            replacing=self.old.key if self.old else "",
            reveal=self.cleaned_data.get("reveal", False),
        )


def _is_not_a_tick(words: str) -> None:
    """The rules would read these as ticking or unticking the box."""
    if words.lower() in (*YES, *NO):
        raise forms.ValidationError(f"“{words}” alone can’t fill a blank. Add a word.")


class BlankDrawer(Drawer):
    def __init__(self, *args: Any, box: BoxView, anchor: str) -> None:
        super().__init__(f"blank-{box.key}", *args)
        self.section = anchor
        self.title = "Change" if box.blank else "Fill in the blank"
        self.fields[box.key] = forms.CharField(label="In the blank", initial=box.blank, validators=[_is_not_a_tick])

    def save(self) -> None:
        sheets.edit_sheet(**self.who, edits=self.cleaned_data)
