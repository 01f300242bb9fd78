"""Sections as a page draws them, each with its forms. A character's sheet and the table's share all of this."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from django.http import QueryDict
from django.utils.safestring import SafeString
from django.utils.text import Truncator

from campaigns.models import Member
from characters.view_types import BoxView, EntryView, SectionView, SheetView, WordsView
from pages.campaign.reference.entries import pack_prose, prose
from pages.campaign.sheet.fields import LOOK, TextDrawer
from pages.campaign.sheet.panel import Drawer, Others
from pages.campaign.sheet.section_forms import BlankDrawer, EntryDrawer, SectionDrawer
from pages.campaign.sheet.tallies import Tally, tally
from pages.campaign.sheet_text import unfilled

# Fewer unticked boxes than this are not worth folding away.
FEWEST_FOLDED = 3
LONGEST_NOTE = 160


class Look(NamedTuple):
    html: SafeString
    form: Drawer | None


class Rights(NamedTuple):
    """What templates ask of a sheet, for the table's."""

    can_edit: bool


class Line(NamedTuple):
    """An entry, cut round the name of whom it is about, so that the name can be a link."""

    entry: EntryView
    before: str
    after: str
    form: Drawer | None


@dataclass
class Part:
    section: SectionView
    anchor: str
    html: SafeString = field(default_factory=SafeString)
    tally: Tally | None = None
    boxes: list[tuple[BoxView, str, Drawer | None]] = field(default_factory=list)
    entries: list[Line] = field(default_factory=list)
    # To write its text, or to add a line.
    form: Drawer | None = None
    # To change or remove a section of one's own.
    own_form: Drawer | None = None

    @property
    def about(self) -> SafeString:
        return pack_prose(self.section.text)

    @property
    def blanks_left(self) -> int:
        """How many ticked boxes still lack their words, as when a rule has ticked one."""
        return sum(box.ticked and box.has_blank and not box.blank for box in self.section.boxes)

    @property
    def spare(self) -> int:
        """How many unticked boxes are folded away once there is nothing left to pick."""
        unticked = sum(not box.ticked for box in self.section.boxes)
        if self.section.picks_left is None or unticked < FEWEST_FOLDED:
            return 0
        return unticked


class Parts:
    """With no character they are the table's. `drawers` gathers their forms, of which one may be bound to `sent`."""

    def __init__(
        self,
        member: Member,
        character_id: int | None,
        sections: Sequence[SectionView],
        sent: QueryDict | None,
        *,
        can_edit: bool,
        may_be_private: bool = False,
    ) -> None:
        self.member = member
        self.character_id = character_id
        self.can_edit = can_edit
        self.can_add = can_edit and (character_id is not None or member.is_gm)
        self.may_be_private = may_be_private
        self.args = (member, character_id, sent)
        self.drawers: list[Drawer] = []
        self.all = [self._part(section) for section in sections if not _is_look(section)]
        self.new = self._kept(SectionDrawer(*self.args, may_be_private=may_be_private)) if self.can_add else None

    @property
    def of_playbook(self) -> list[Part]:
        """With those of its moves. What is still locked comes last."""
        return sorted(self._belonging_to("playbook", "move"), key=lambda part: bool(part.section.locked))

    @property
    def of_pack(self) -> list[Part]:
        return self._belonging_to("pack")

    @property
    def own(self) -> list[Part]:
        return self._belonging_to("own")

    def _belonging_to(self, *owners: str) -> list[Part]:
        return [part for part in self.all if part.section.owner in owners]

    @property
    def bound(self) -> Drawer | None:
        return next((drawer for drawer in self.drawers if drawer.is_bound), None)

    def _kept(self, drawer: Drawer) -> Drawer | None:
        if not self.can_edit:
            return None
        self.drawers.append(drawer)
        return drawer

    def _text_form(self, words: WordsView, anchor: str, suggestions: Sequence[str] = ()) -> Drawer | None:
        return self._kept(TextDrawer(*self.args, words=words, section=anchor, suggestions=suggestions))

    def look_of(self, sheet: SheetView) -> Look | None:
        """It stands beside the portrait, whether it is a section or one of the pack's plain texts."""
        texts = [(section.words, section.suggestions) for section in sheet.sections]
        texts += [(words, ()) for words in sheet.texts]
        for words, suggestions in texts:
            if words and words.key == LOOK:
                form = self._text_form(words, "look", suggestions)
                if form and not words.value:
                    form.title = "Describe their look"
                return Look(prose(words.shown), form)
        return None

    def _part(self, section: SectionView) -> Part:
        part = Part(section, anchor=f"section-{section.id}")
        if section.words:
            part.html = prose(section.words.shown)
            part.form = self._text_form(section.words, part.anchor, section.suggestions)
        if section.number:
            part.tally = tally(section.number, section.style)
        for box in section.boxes:
            form = None
            if box.has_blank and box.ticked:
                form = self._kept(BlankDrawer(*self.args, box=box, anchor=part.anchor))
            part.boxes.append((box, _note_on(box), form))
        if section.kind == "entries":
            part.form = self._entry_form(part, None)
            part.entries = [_line(entry, self._entry_form(part, entry)) for entry in section.entries]
        if section.owner == "own" and self.can_add:
            form = SectionDrawer(*self.args, may_be_private=self.may_be_private, old=section, anchor=part.anchor)
            part.own_form = self._kept(form)
        return part

    def _entry_form(self, part: Part, entry: EntryView | None) -> Drawer | None:
        cast = Others(self.member, self.character_id, by="pk")
        return self._kept(EntryDrawer(*self.args, of=part.section, anchor=part.anchor, cast=cast, old=entry))


def _is_look(section: SectionView) -> bool:
    return section.words is not None and section.words.key == LOOK


def _note_on(box: BoxView) -> str:
    """What it gives, unless its own words have the figures. A box that is named after a move says what that is for."""
    if box.waits:
        return box.waits
    if box.moves and box.text == box.moves[0].name:
        move = box.moves[0]
        return Truncator(unfilled(move.trigger or move.text)).chars(LONGEST_NOTE)
    return box.gives


def _line(entry: EntryView, form: Drawer | None) -> Line:
    if not entry.about_name:
        return Line(entry, entry.line, "", form)
    before, _, after = entry.line.partition(entry.about_name)
    return Line(entry, before, after, form)
