"""Making a player's character."""

from collections import defaultdict
from typing import Any

from django import forms
from django.forms import BoundField
from django.utils.html import format_html
from django.utils.text import capfirst

from campaigns import seats
from campaigns.access import visible_personas
from campaigns.models import Member
from campaigns.packs import pack_of
from characters.access import visible_characters
from characters.models import Character
from pages.campaign.forms import as_edits, optional_number, text_area
from pages.campaign.sheet_text import asset_line, gear_line, kind_name, stat_line, unfilled
from play.characters import create_character
from rulebook import fields
from rulebook.format.sheet import Playbook
from rulebook.names import fold
from rulebook.sheets import Sheet


class CharacterForm(forms.Form):
    name = forms.CharField(max_length=80)

    def __init__(self, data: Any, member: Member, playbook: Playbook | None, seat: int | None) -> None:
        super().__init__(data)
        self.member, self.playbook, self.pack = member, playbook, pack_of(member.campaign)
        self.keys: dict[str, list[str]] = defaultdict(list)
        for text in self.pack.texts:
            if "pc" in text.kinds:
                self._add("texts", f"text.{text.id}", text_area(text.name, rows=2, help_text=text.text))
        for stat in self.pack.stats:
            self._add("stats", f"stats.{stat.id}", optional_number(stat.name, min_value=stat.min, max_value=stat.max))
        if playbook:
            self._add_playbook(playbook)
        if member.is_gm:
            self._add_moving_in(seat)

    def _add(self, group: str, key: str, field: forms.Field) -> None:
        self.fields[key] = field
        self.keys[group].append(key)

    def _add_playbook(self, playbook: Playbook) -> None:
        if playbook.stat_lines:
            lines = [(n, stat_line(self.pack, line)) for n, line in enumerate(playbook.stat_lines)]
            field = forms.TypedChoiceField(
                label="Choose a line", choices=lines, coerce=int, initial=0, widget=forms.RadioSelect
            )
            self._add("line", "stat_line", field)
        for n, choice in enumerate(playbook.gear_choices):
            options = [(str(place), capfirst(gear_line(self.pack, gear))) for place, gear in enumerate(choice.options)]
            self._add("gear", f"gear_{n}", _picks(choice.text, choice.count, options))
        for n, asset in enumerate(playbook.assets):
            label = f"Name your {kind_name(self.pack, asset.kind).lower()}"
            hint = f"{capfirst(asset_line(self.pack, asset))}. Leave the name empty to go without."
            name = _free_name(self.member, asset.name)
            named = forms.CharField(label=label, initial=name, required=False, max_length=80, help_text=hint)
            self._add("assets", f"asset_{n}", named)
        if playbook.pick_moves:
            moves = [self.pack.move[move] for move in playbook.later_moves]
            described = '<b>{}</b><span class="help">{}</span>'
            options = [(m.id, format_html(described, m.name, unfilled(f"{m.trigger} {m.text}".strip()))) for m in moves]
            self._add("moves", "moves", _picks("Your own moves", playbook.pick_moves, options))

    def _add_moving_in(self, seat: int | None) -> None:
        players = [one for one in seats.seated(self.member.campaign) if one.plays]
        self.fields["seat"] = forms.TypedChoiceField(
            label="Played by",
            coerce=int,
            choices=[(one.seat, one.name if one.user_id else f"{one.name} (seat kept)") for one in players],
            initial=seat or self.member.seat,
            help_text="For someone who has not signed up yet, first keep a seat under More, The table.",
        )
        self.fields["opening"] = forms.BooleanField(
            label="The others know this character already: ask nobody anything",
            required=False,
            initial=any(one.seat == seat and one.user_id is None for one in players),
        )
        for key in fields.numbers_on(self.pack, Sheet("", "", "pc")):
            self._add("opening", key, optional_number(fields.label_of(self.pack, key, str)))
        others = list(visible_characters(self.member).filter(kind="pc", persona__retired_at=None))
        for tie in self.pack.ties:
            for other in others:
                self._add("opening", f"{tie.id}.#{other.key}", optional_number(f"{tie.name} with {other.name}"))

    @property
    def groups(self) -> dict[str, list[BoundField]]:
        return {group: [self[key] for key in keys] for group, keys in self.keys.items()}

    @property
    def has_own_stats(self) -> bool:
        return any(self[key].value() for key in self.keys["stats"])

    @property
    def has_opening_numbers(self) -> bool:
        return any(self[key].value() for key in self.keys["opening"])

    def save(self) -> Character:
        given = self.cleaned_data
        return create_character(
            member=self.member,
            name=given["name"],
            owner=seats.access_seat(self.member, given["seat"]) if self.member.is_gm else None,
            playbook=self.playbook.id if self.playbook else "",
            stat_line=given.get("stat_line", 0),
            gear_picks={n: [int(pick) for pick in given[key]] for n, key in enumerate(self.keys["gear"])},
            move_picks=given.get("moves", ()),
            asset_names=[given[key] for key in self.keys["assets"]],
            edits=as_edits({key: given[key] for group in ("texts", "stats", "opening") for key in self.keys[group]}),
            opening=self.member.is_gm and given["opening"],
        )


def _free_name(member: Member, name: str) -> str:
    """Two players may take the same playbook."""
    taken = {fold(one) for one in visible_personas(member).values_list("name", flat=True)}
    offers = [name, *(f"{name} {n}" for n in range(2, len(taken) + 2))]
    return next(one for one in offers if fold(one) not in taken)


class OneOf(forms.RadioSelect):
    """Radio buttons for a field that takes a list."""

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        return data.getlist(name)


def _picks(label: str, count: int, options: list[tuple[str, str]]) -> forms.MultipleChoiceField:
    return forms.MultipleChoiceField(
        label=f"{label.rstrip('.:')} (pick {count})",
        choices=options,
        required=False,
        initial=[value for value, _ in options[:count]],
        widget=OneOf if count == 1 else forms.CheckboxSelectMultiple,
    )
