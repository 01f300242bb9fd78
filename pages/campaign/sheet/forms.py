"""The forms for harm, gear, spells, moves, bonuses and holds."""

import secrets
from collections.abc import Sequence
from typing import Any

from django import forms

from accounts.limits import spend as spend_limit
from campaigns.events import acting
from characters.view_types import GearView, HoldView
from pages.campaign.forms import text_area
from pages.campaign.sheet.panel import Panel
from play import sheet_commands, sheets
from rulebook.format.sheet import Spell
from rulebook.names import slug


class HarmPanel(Panel):
    section, button = "harm", "Apply"
    amount = forms.IntegerField(label="How much, before armor", min_value=0, max_value=999, initial=1)
    kind = forms.ChoiceField(required=False)
    ap = forms.BooleanField(label="It ignores armor", required=False)

    def __init__(self, *args: Any) -> None:
        super().__init__("suffer", *args)
        harm = self.pack.harm
        self.title = f"Inflict {harm.word}"
        if harm.kinds:
            kinds = [("", f"Plain {harm.word}"), *((kind.id, kind.name) for kind in harm.kinds)]
            self.fields["kind"] = forms.ChoiceField(required=False, choices=kinds)
        else:
            del self.fields["kind"]

    def save(self) -> None:
        sheet_commands.harm(**self.who, **self.cleaned_data)


class HealPanel(Panel):
    title, section, button = "Heal", "harm", "Heal"
    amount = forms.IntegerField(label="How much", min_value=1, max_value=999, initial=1)

    def save(self) -> None:
        sheet_commands.heal(**self.who, **self.cleaned_data)


class GearPanel(Panel):
    title, section = "Add gear", "gear"
    name = forms.CharField(max_length=80)
    rating = forms.CharField(required=False, max_length=40)
    tags = forms.CharField(required=False, max_length=2000)
    note = text_area("Note", rows=2)

    def __init__(self, *args: Any, item: GearView | None = None) -> None:
        super().__init__(f"item-{item.id}" if item else "new-item", *args)
        self.item = item
        rolled = self.pack.harm.health is not None
        self.fields["rating"].label = self.pack.harm.word.capitalize()
        self.fields["rating"].help_text = f"For a weapon: {'dice, such as d8' if rolled else 'a number'}."
        known = ", ".join(tag.name for tag in self.pack.tags[:30])
        self.fields["tags"].help_text = f"Between commas. The rules know {known}." if known else "Between commas."
        if item:
            self.title = "Change"
            tags = ", ".join(tag for tag, _ in item.tags)
            self.initial = {"name": item.name, "rating": item.rating, "tags": tags, "note": item.note}

    def save(self) -> None:
        sheets.save_gear(**self.who, **self.cleaned_data, replacing=self.item.id if self.item else "")


class SpellPanel(Panel):
    title, section = "Add a spell", "spells"
    name = forms.CharField(max_length=80)
    grade = forms.IntegerField(min_value=0, max_value=99, initial=0)
    school = forms.ChoiceField()
    note = text_area("What it does", rows=2)

    def __init__(self, *args: Any, spell: Spell | None = None) -> None:
        super().__init__(f"spell-{slug(spell.name)}" if spell else "new-spell", *args)
        self.spell = spell
        self.fields["school"] = forms.ChoiceField(choices=[(one, one.capitalize()) for one in self.pack.schools])
        if spell:
            self.title, self.initial = "Change", dict(spell)

    def save(self) -> None:
        with acting(self.member):
            if self.spell and slug(self.spell.name) != slug(self.cleaned_data["name"]):
                sheets.remove_spell(**self.who, name=self.spell.name)
            sheets.save_spell(**self.who, **self.cleaned_data)


class MovePanel(Panel):
    title, section, button = "Add a move", "moves", "Add"
    move = forms.ChoiceField()

    def __init__(self, *args: Any) -> None:
        super().__init__("new-move", *args)
        held = {move.id for move in self.sheet.moves}
        self.learnable = [(m.id, m.name) for m in self.pack.moves if not m.basic and m.id not in held]
        self.fields["move"] = forms.ChoiceField(choices=sorted(self.learnable, key=lambda move: move[1].casefold()))

    def save(self) -> None:
        sheets.edit_sheet(**self.who, edits={f"move.{self.cleaned_data['move']}": "yes"})


class BonusPanel(Panel):
    title, section, button = "Add a bonus", "holds", "Add"
    label = forms.CharField(label="What it is for", max_length=80, required=False)
    amount = forms.IntegerField(label="Added to the roll", min_value=-9, max_value=9, initial=1)
    ongoing = forms.BooleanField(label="It lasts until cleared, not for one roll", required=False)
    conditional = forms.BooleanField(label="It counts only when ticked", required=False)

    def save(self) -> None:
        sheets.give_bonus(**self.who, **self.cleaned_data)


class SpendPanel(Panel):
    title, section, button = "Spend", "holds", "Spend 1 hold"
    number = forms.TypedChoiceField()
    # A second click sends the same key, and spends nothing more.
    key = forms.SlugField(max_length=40, initial=lambda: secrets.token_hex(12), widget=forms.HiddenInput)

    def __init__(self, *args: Any, hold: HoldView, others: Sequence[tuple[str, str]]) -> None:
        super().__init__(f"spend-{hold.key}", *args)
        self.hold = hold
        options = [(spend.number, spend.text) for spend in hold.spends]
        self.fields["number"] = forms.TypedChoiceField(
            label="On what", coerce=int, choices=options, widget=forms.RadioSelect
        )
        roles = {need.role for spend in hold.spends for need in spend.needs}
        for role, label in (("ally", "For which ally"), ("target", "Against whom")):
            if role in roles:
                self.fields[role] = forms.ChoiceField(label=label, required=False, choices=[("", "Nobody"), *others])

    def save(self) -> None:
        spend = next(spend for spend in self.hold.spends if spend.number == self.cleaned_data["number"])
        names = [name for need in spend.needs if (name := self.cleaned_data[need.role])]
        spend_limit("post", self.member.user)
        sent = self.cleaned_data["key"]
        sheet_commands.spend(**self.who, key=self.hold.key, number=spend.number, names=names, submission=sent)
