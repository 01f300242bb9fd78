"""The forms for harm, gear, spells, moves, bonuses and holds."""

import secrets
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from django import forms

from campaigns.packs import pack_of
from characters.custom_moves import made_for_others
from characters.view_types import GearView, HoldView
from pages.campaign.forms import optional_number, text_area
from pages.campaign.sheet.panel import Panel
from play import sheet_commands, sheets
from rulebook.format.sheet import Spell
from rulebook.names import slug

_MOST_TAGS_LISTED = 30


class _PostedPanel(Panel):
    """For a PC, its action is posted in their latest scene."""

    section = "harm"

    def __init__(self, *args: Any) -> None:
        """Its arguments are those of `Panel`, by position, as for the other forms here."""
        super().__init__(*args)

    def complete_fields(self) -> None:
        character = self.sheet.character
        scene = sheet_commands.latest_scene(self.member, character.persona) if character.is_pc else None
        if scene and scene.is_limited:
            self.fields[
                "amount"
            ].help_text = (
                f"This is posted in “{scene.title}”, which is limited, but it changes a sheet that others can see."
            )


class HarmPanel(_PostedPanel):
    button = "Apply"
    amount = forms.IntegerField(label="How much, before armor", min_value=0, max_value=999, initial=1)
    kind = forms.ChoiceField(required=False)
    ap = forms.BooleanField(label="It ignores armor", required=False)

    def __init__(self, *args: Any) -> None:
        super().__init__("suffer", *args)
        self.title = f"Inflict {self.pack.harm.word}"

    def complete_fields(self) -> None:
        super().complete_fields()
        harm = self.pack.harm
        if harm.kinds:
            kinds = [("", f"Plain {harm.word}")]
            kinds += [(kind.id, kind.name) for kind in harm.kinds]
            self.fields["kind"] = forms.ChoiceField(required=False, choices=kinds)
        else:
            del self.fields["kind"]

    def save(self) -> None:
        sheet_commands.harm(**self.who, **self.cleaned_data)


class HealPanel(_PostedPanel):
    title = "Heal"
    button = "Heal"
    amount = forms.IntegerField(label="How much", min_value=1, max_value=999, initial=1)

    def save(self) -> None:
        sheet_commands.heal(**self.who, **self.cleaned_data)


class GearPanel(Panel):
    title = "Add gear"
    section = "gear"
    name = forms.CharField(max_length=80)
    rating = forms.CharField(required=False, max_length=40)
    tags = forms.CharField(required=False, max_length=2000)
    uses = optional_number("Uses when full", min_value=1)
    weight = optional_number("Weight", min_value=0)
    armor = optional_number("Armor", min_value=0)
    note = text_area("Note", rows=2)

    def __init__(self, *args: Any, item: GearView | None = None) -> None:
        super().__init__(f"item-{item.id}" if item else "new-item", *args)
        self.item = item
        if item:
            self.title = "Change"
            tags = ", ".join(tag for tag, _ in item.tags)
            self.initial = {"name": item.name, "rating": item.rating, "tags": tags, "note": item.note}
            self.initial |= {"uses": item.most_uses, "weight": item.weight or None, "armor": item.armor or None}

    def complete_fields(self) -> None:
        rating = self.fields["rating"]
        rating.label = self.pack.harm.word.capitalize()
        if self.pack.harm.health is None:
            rating.help_text = "For a weapon: a number."
        else:
            rating.help_text = "For a weapon: dice, such as d8."
        self.fields["tags"].help_text = "Between commas."
        if known := ", ".join(tag.name for tag in self.pack.tags[:_MOST_TAGS_LISTED]):
            self.fields["tags"].help_text = f"Between commas. The rules know {known}."
        if "harm" in self.pack.without:
            rating.widget = forms.HiddenInput()
        if "armor" in self.pack.without:
            self.fields["armor"].widget = forms.HiddenInput()

    def save(self) -> None:
        replacing = self.item.id if self.item else ""
        given = {name: value for name, value in self.cleaned_data.items() if value is not None}
        sheets.save_gear(**self.who, **given, replacing=replacing)


class SpellPanel(Panel):
    title = "Add a spell"
    section = "spells"
    name = forms.CharField(max_length=80)
    grade = forms.IntegerField(min_value=0, max_value=99, initial=0)
    school = forms.ChoiceField()
    damage = forms.CharField(required=False, max_length=40, help_text="If it deals any: dice, such as 2d4.")
    note = text_area("What it does", rows=2)

    def __init__(self, *args: Any, spell: Spell | None = None) -> None:
        super().__init__(f"spell-{slug(spell.name)}" if spell else "new-spell", *args)
        self.spell = spell
        schools = [(school, school.capitalize()) for school in self.pack.schools]
        self.fields["school"] = forms.ChoiceField(choices=schools)
        if spell:
            self.title = "Change"
            self.initial = dict(spell)

    def save(self) -> None:
        replacing = self.spell.name if self.spell else ""
        sheets.save_spell(**self.who, **self.cleaned_data, replacing=replacing)


class MovePanel(Panel):
    title = "Add a move"
    section = "moves"
    button = "Add"
    move = forms.ChoiceField()

    def __init__(self, *args: Any) -> None:
        super().__init__("new-move", *args)

    @property
    def is_offered(self) -> bool:
        known = {move.id for move in self.sheet.moves}
        return any(not move.basic and move.id not in known for move in self.pack.moves)

    @cached_property
    def learnable(self) -> list[tuple[str, str]]:
        barred = {move.id for move in self.sheet.moves}
        if not self.member.is_gm:
            barred |= made_for_others(self.member.campaign_id, self.sheet.character.key, pack_of(self.member.campaign))
        return [(move.id, move.name) for move in self.pack.moves if not move.basic and move.id not in barred]

    def complete_fields(self) -> None:
        by_name = sorted(self.learnable, key=lambda choice: choice[1].casefold())
        self.fields["move"] = forms.ChoiceField(choices=by_name)
        if not self.member.is_gm:
            self.fields["move"].help_text = self.pack.worded("The GM is told of a move that no rule gave you.")

    def save(self) -> None:
        move_id = self.cleaned_data["move"]
        sheets.edit_sheet(**self.who, edits={f"move.{move_id}": "yes"})


class BonusPanel(Panel):
    title = "Add a bonus"
    section = "holds"
    button = "Add"
    label = forms.CharField(label="What it is for", max_length=80, required=False)
    amount = forms.IntegerField(label="Added to the roll", min_value=-9, max_value=9, initial=1)
    ongoing = forms.BooleanField(label="It lasts until cleared, not for one roll", required=False)
    conditional = forms.BooleanField(label="It counts only when ticked", required=False)

    def save(self) -> None:
        sheets.give_bonus(**self.who, **self.cleaned_data)


class SpendPanel(Panel):
    title = "Spend"
    section = "holds"
    button = "Spend 1 hold"
    number = forms.TypedChoiceField()
    # A second click sends the same key, and spends nothing more.
    key = forms.SlugField(max_length=40, initial=lambda: secrets.token_hex(12), widget=forms.HiddenInput)

    def __init__(self, *args: Any, hold: HoldView, others: Iterable[tuple[str, str]]) -> None:
        """`others` holds the key and name of each character that the spend could concern."""
        super().__init__(f"spend-{hold.key}", *args)
        self.hold = hold
        self.others = others

    def complete_fields(self) -> None:
        hold = self.hold
        options = [(spend.number, spend.text) for spend in hold.spends]
        self.fields["number"] = forms.TypedChoiceField(
            label="On what", coerce=int, choices=options, widget=forms.RadioSelect
        )
        roles: set[str] = set()
        for spend in hold.spends:
            roles.update(need.role for need in spend.needs)
        for role, label in (("ally", "For which ally"), ("target", "Against whom")):
            if role in roles:
                choices = [("", "Nobody"), *self.others]
                self.fields[role] = forms.ChoiceField(label=label, required=False, choices=choices)

    def save(self) -> None:
        spends = {spend.number: spend for spend in self.hold.spends}
        chosen = spends[self.cleaned_data["number"]]
        sheet_commands.submit_spend(
            **self.who,
            key=self.hold.key,
            number=chosen.number,
            names=[self.cleaned_data[need.role] for need in chosen.needs],
            submission=self.cleaned_data["key"],
        )
