"""Where each of a sheet's numbers is drawn, and which forms stand beside it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from django.http import QueryDict
from django.utils.text import capfirst

from campaigns.models import Member
from campaigns.packs import pack_of
from characters.access import visible_characters
from characters.view_types import NumberView, SheetView, SwitchView, WordsView
from pages.campaign.sheet import fields, forms
from pages.campaign.sheet.panel import Panel
from pages.campaign.sheet_text import kind_name
from rulebook.format.pack import Pack

MOST_PIPS = 12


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

    @property
    def conditions(self) -> list[SwitchView]:
        """Only a group can break."""
        is_group = self.sheet.character.kind == "gang"
        return [one for one in self.sheet.conditions if one.on or is_group or one.key != "is.broken"]

    @property
    def facts(self) -> list[WordsView]:
        return [words for words in self.sheet.details if words.shown]

    @property
    def written(self) -> list[WordsView]:
        return [words for words in self.sheet.texts if words.shown]

    @property
    def segment(self) -> str:
        harm = self.sheet.harm
        return harm.segments[min(harm.filled, len(harm.segments)) - 1] if harm.filled and harm.segments else ""


def lay_out(pack: Pack, sheet: SheetView) -> Layout:
    layout = Layout(sheet, sheet.playbook.name if sheet.playbook else kind_name(pack, sheet.character.kind))
    for number in sheet.numbers:
        if number.key == "harm":
            layout.harm = number
        elif number.key == "xp":
            layout.xp = number
        elif number.key in ("health", "shield"):
            if number.max:
                layout.gauges.insert(0, Gauge(number, 100 * number.value // number.max))
        elif number.key not in ("health_max", "shield_max") and not number.key.startswith("injuries."):
            layout.counters.append(number)
    for number, note in sheet.harm.tiers:
        layout.tiers.append((number, note.value, [box < number.value for box in range(number.max)]))
    every = pack.advancement.every
    if layout.xp and sheet.next_xp and every and every <= MOST_PIPS and not pack.advancement.levels:
        layout.pips = [pip < every - (sheet.next_xp - layout.xp.value) for pip in range(every)]
    layout.summary = " · ".join(
        [
            *(f"{capfirst(item.name)} ({item.rating})" for item in sheet.gear if item.rating),
            *(f"{number.label} {number.value}" for number in layout.counters if number.value),
            *(f"{words.label}: {words.shown}" for words in layout.facts if words.key != "playbook"),
        ]
    )
    return layout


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
        args = (member, sheet, sent)
        self.named = {
            "numbers": fields.NumbersPanel(*args),
            "details": fields.DetailsPanel(*args),
            "texts": fields.TextsPanel(*args),
            "injuries": fields.InjuriesPanel(*args),
            "gear": forms.GearPanel(*args),
            "move": forms.MovePanel(*args),
            "bonus": forms.BonusPanel("bonus", *args),
        }
        if member.is_gm:
            self.named["harm"] = forms.HarmPanel(*args)
            if sheet.harm.model != "none":
                self.named["heal"] = forms.HealPanel("heal", *args)
        if pack_of(member.campaign).schools:
            self.named["spell"] = forms.SpellPanel(*args)
        self.gear = [forms.GearPanel(*args, item=item) for item in sheet.gear]
        self.spells = [forms.SpellPanel(*args, spell=spell) for spell in sheet.spells]
        cast = visible_characters(member).filter(persona__retired_at=None).exclude(pk=sheet.id) if sheet.holds else []
        others = [(one.key, one.name) for one in cast]
        self.spends = [forms.SpendPanel(*args, hold=hold, others=others) for hold in sheet.holds]
        self.all = [one for one in (*self.named.values(), *self.gear, *self.spells, *self.spends) if one]

    @property
    def bound(self) -> Panel | None:
        return next((panel for panel in self.all if panel.is_bound), None)
