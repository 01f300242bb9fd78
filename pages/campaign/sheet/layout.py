"""Where each of a sheet's numbers is drawn, and which forms stand beside it."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from django.http import QueryDict
from django.utils.safestring import SafeString
from django.utils.text import capfirst

from campaigns.models import Member
from campaigns.packs import pack_of
from characters.view_types import ImprovementView, NumberView, SheetView, SwitchView, WordsView
from pages.campaign.reference.entries import prose
from pages.campaign.sheet import fields, forms, tallies
from pages.campaign.sheet.fields import LOOK
from pages.campaign.sheet.panel import Others, Panel
from pages.campaign.sheet.tallies import Tally
from pages.campaign.sheet_text import kind_name
from rulebook.built_in_fields import BUILT_IN, CONDITIONS_OF_GANGS
from rulebook.field_types import Number
from rulebook.fields import is_declared_private
from rulebook.format.pack import Pack

MOST_PIPS = 12
MOST_TIMES_DRAWN = 3


class Gauge(NamedTuple):
    number: NumberView
    percent: int


@dataclass
class Layout:
    """A sheet's numbers, sorted by how they are drawn."""

    sheet: SheetView
    kind: str
    harm: NumberView | None = None
    gauges: list[Gauge] = field(default_factory=list)
    # Each tier of boxes: its number, its note, and which boxes are filled.
    tiers: list[tuple[NumberView, str, list[bool]]] = field(default_factory=list)
    xp: NumberView | None = None
    pips: list[bool] = field(default_factory=list)
    counters: list[NumberView] = field(default_factory=list)
    summary: str = ""

    @property
    def anchor(self) -> str:
        return f"character-{self.sheet.id}"

    @cached_property
    def conditions(self) -> list[SwitchView]:
        """Those to draw a button for. One that is a box of a section is ticked there."""
        boxed = {f"is.{box.condition}" for section in self.sheet.sections for box in section.boxes}
        switches = [switch for switch in self.sheet.conditions if switch.key not in boxed]
        if self.sheet.character.kind == "gang":
            return switches
        of_gangs = [f"is.{condition}" for condition in CONDITIONS_OF_GANGS]
        return [switch for switch in switches if switch.on or switch.key not in of_gangs]

    @cached_property
    def facts(self) -> list[WordsView]:
        return [words for words in self.sheet.details if words.shown]

    @property
    def written(self) -> list[WordsView]:
        return [words for words in self.sheet.texts if words.shown]

    @cached_property
    def other_facts(self) -> list[WordsView]:
        """Without those that the top of the sheet shows in its own way."""
        return [words for words in self.facts if words.key not in ("playbook", "highlighted")]

    @cached_property
    def notes(self) -> list[tuple[WordsView, SafeString, bool]]:
        """The texts below the look, formatted, and whether each is private. Only its writers see an empty one."""
        texts = self.sheet.texts if self.sheet.can_edit else self.written
        return [
            (words, prose(words.shown, page_links=True), is_declared_private(words.key))
            for words in texts
            if words.key != LOOK
        ]

    @property
    def improvements(self) -> list[tuple[ImprovementView, list[bool]]]:
        """Each with a box for each time that it can be taken."""
        rows = []
        for improvement in self.sheet.improvements:
            times = min(improvement.stacks, MOST_TIMES_DRAWN)
            rows.append((improvement, [time < improvement.taken for time in range(times)]))
        return rows

    @cached_property
    def improvements_left(self) -> int:
        return sum(not improvement.taken for improvement in self.sheet.improvements)

    @cached_property
    def harm_tally(self) -> Tally | None:
        if not self.harm:
            return None
        segments = self.sheet.harm.segments
        if 1 < len(segments) <= tallies.MOST_SEGMENTS:
            return tallies.clock(self.harm, segments)
        return tallies.tally(self.harm, "boxes")

    @property
    def tier_tallies(self) -> list[tuple[Tally, str]]:
        """Each with its note of the injuries."""
        return [(tallies.tally(number, "boxes"), note) for number, note, _ in self.tiers]

    @cached_property
    def xp_tally(self) -> Tally | None:
        """Its boxes are the XP since the last improvement."""
        if not self.xp:
            return None
        next_xp = self.sheet.next_xp or 0
        counts = range(next_xp - len(self.pips) + 1, next_xp + 1)
        # XP that was taken off can leave it short of even the first box.
        if not counts or self.xp.value + 1 < counts.start:
            return Tally(self.xp)
        return tallies.boxes(self.xp, counts)

    @cached_property
    def segment(self) -> str:
        """The name of the harm clock's last filled segment."""
        harm = self.sheet.harm
        if not harm.filled or not harm.segments:
            return ""
        filled = min(harm.filled, len(harm.segments))
        return harm.segments[filled - 1]


def lay_out(pack: Pack, sheet: SheetView) -> Layout:
    kind = kind_name(pack, sheet.character.kind)
    if sheet.playbook:
        kind = sheet.playbook.name
    layout = Layout(sheet, kind)
    for number in sheet.numbers:
        _place(layout, number)
    for number, note in sheet.harm.tiers:
        boxes = [box < number.value for box in range(number.max)]
        layout.tiers.append((number, note.value, boxes))
    layout.pips = _pips(pack, layout)
    layout.summary = _summary(layout)
    return layout


def _place(layout: Layout, number: NumberView) -> None:
    declared = BUILT_IN.get(number.key)
    if number.key == "harm":
        layout.harm = number
    elif number.key == "xp":
        layout.xp = number
    elif isinstance(declared, Number) and declared.part_of_harm:
        if declared.is_bar and number.max:
            # Last first, which puts a shield above health.
            layout.gauges.insert(0, Gauge(number, percent=100 * number.value // number.max))
    elif not number.key.startswith("injuries."):
        layout.counters.append(number)


def _pips(pack: Pack, layout: Layout) -> list[bool]:
    """Which of the pips on the way to the next improvement are filled. Levels and long ways get no pips."""
    every = pack.advancement.every
    if not every or every > MOST_PIPS or pack.advancement.levels:
        return []
    if not layout.xp or not layout.sheet.next_xp:
        return []
    xp_to_go = layout.sheet.next_xp - layout.xp.value
    return [pip < every - xp_to_go for pip in range(every)]


def _summary(layout: Layout) -> str:
    weapons = [f"{capfirst(item.name)} ({item.rating})" for item in layout.sheet.gear if item.rating]
    numbers = [f"{number.label} {number.total}" for number in layout.counters if number.total]
    # The playbook is in `layout.kind` already.
    facts = [f"{words.label}: {words.shown}" for words in layout.facts if words.key != "playbook"]
    return " · ".join(weapons + numbers + facts)


class Ties(NamedTuple):
    name: str
    numbers: list[NumberView]
    # Whether it can be with NPCs who are not listed.
    has_more: bool


def ties_to_draw(pack: Pack, sheet: SheetView, *, everyone: bool) -> list[Ties]:
    """Unless `everyone` is wanted, a tie with an NPC is left out while it is 0."""
    drawn = []
    for tie in pack.ties if sheet.ties else ():
        numbers = [number for number in sheet.ties[tie.name] if everyone or number.value or not number.with_an_npc]
        drawn.append(Ties(tie.name, numbers, has_more=tie.with_npcs and not everyone))
    return drawn


class Panels:
    """Every form that this member has on this sheet. The one that `sent` came from is bound to it."""

    def __init__(self, member: Member, sheet: SheetView, sent: QueryDict | None) -> None:
        self.all: list[Panel] = []
        self.named: dict[str, Panel] = {}
        self.gear: list[Panel | None] = [None] * len(sheet.gear)
        self.spells: list[Panel | None] = [None] * len(sheet.spells)
        self.spends: list[Panel] = []
        if not sheet.can_edit:
            return
        pack = pack_of(member.campaign)
        args = (member, sheet, sent)
        self.named = {
            "numbers": fields.NumbersPanel(*args),
            "details": fields.DetailsPanel(*args),
            "texts": fields.TextsPanel(*args),
            "injuries": fields.InjuriesPanel(*args),
            "move": forms.MovePanel(*args),
            "bonus": forms.BonusPanel("bonus", *args),
        }
        if "gear" not in pack.without:
            self.named["gear"] = forms.GearPanel(*args)
        if member.is_gm and "harm" not in pack.without:
            self.named["harm"] = forms.HarmPanel(*args)
            if sheet.harm.model != "none":
                self.named["heal"] = forms.HealPanel("heal", *args)
        if pack.schools:
            self.named["spell"] = forms.SpellPanel(*args)
        self.gear = [forms.GearPanel(*args, item=item) for item in sheet.gear]
        self.spells = [forms.SpellPanel(*args, spell=spell) for spell in sheet.spells]
        if sheet.holds:
            others = Others(member, sheet.id, by="key")
            self.spends = [forms.SpendPanel(*args, hold=hold, others=others) for hold in sheet.holds]
        self.all = list(filter(None, [*self.named.values(), *self.gear, *self.spells, *self.spends]))

    @property
    def bound(self) -> Panel | None:
        for panel in self.all:
            if panel.is_bound:
                return panel
        return None
