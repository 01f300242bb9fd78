"""Making a player's character."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django import forms
from django.forms import BoundField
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
from rulebook.format.moves import Move
from rulebook.format.sheet import Asset, Playbook
from rulebook.names import fold
from rulebook.sheets import Sheet


class CharacterForm(forms.Form):
    """Its fields come from the pack and the playbook, in groups that the page draws one at a time."""

    name = forms.CharField(max_length=80)

    def __init__(self, data: Any, member: Member, playbook: Playbook | None, seat: int | None) -> None:
        super().__init__(data)
        self.member = member
        self.playbook = playbook
        self.pack = pack_of(member.campaign)
        # The names of the form's fields, by group.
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
            lines = [(index, stat_line(self.pack, line)) for index, line in enumerate(playbook.stat_lines)]
            field = forms.TypedChoiceField(
                label="Choose a line", choices=lines, coerce=int, initial=0, widget=forms.RadioSelect
            )
            self._add("line", "stat_line", field)
        for index, choice in enumerate(playbook.gear_choices):
            options = []
            for place, gear in enumerate(choice.options):
                options.append((str(place), capfirst(gear_line(self.pack, gear))))
            self._add("gear", f"gear_{index}", _picks(choice.text, choice.count, options))
        for index, asset in enumerate(playbook.assets):
            self._add("assets", f"asset_{index}", self._asset_name(asset))
        if playbook.pick_moves:
            moves = [(move_id, _move_label(self.pack.move[move_id])) for move_id in playbook.later_moves]
            self._add("moves", "moves", _picks("Your own moves", playbook.pick_moves, moves))

    def _asset_name(self, asset: Asset) -> forms.CharField:
        kind = kind_name(self.pack, asset.kind).lower()
        description = capfirst(asset_line(self.pack, asset))
        return forms.CharField(
            label=f"Name your {kind}",
            initial=_free_name(self.member, asset.name),
            required=False,
            max_length=80,
            help_text=f"{description}. Leave the name empty to go without.",
        )

    def _add_moving_in(self, seat: int | None) -> None:
        """What a GM needs to bring in a character who has been played elsewhere."""
        players = [member for member in seats.seated(self.member.campaign) if member.plays]
        self.fields["seat"] = forms.TypedChoiceField(
            label="Played by",
            coerce=int,
            choices=[(player.seat, _player_label(player)) for player in players],
            initial=seat or self.member.seat,
            help_text="For someone who has not signed up yet, first keep a seat under More, The table.",
        )
        self.fields["opening"] = forms.BooleanField(
            label="The others know this character already: ask nobody anything",
            required=False,
            initial=any(player.seat == seat and player.user_id is None for player in players),
        )
        for key in fields.numbers_on(self.pack, Sheet(key="", name="", kind="pc")):
            self._add("opening", key, optional_number(fields.label_of(self.pack, key, str)))
        others = list(visible_characters(self.member).filter(kind="pc", persona__retired_at=None))
        for tie in self.pack.ties:
            for other in others:
                self._add("opening", f"{tie.id}.#{other.key}", optional_number(f"{tie.name} with {other.name}"))

    @property
    def groups(self) -> dict[str, list[BoundField]]:
        groups = {}
        for group, keys in self.keys.items():
            groups[group] = [self[key] for key in keys]
        return groups

    @property
    def has_own_stats(self) -> bool:
        return any(self[key].value() for key in self.keys["stats"])

    @property
    def has_opening_numbers(self) -> bool:
        return any(self[key].value() for key in self.keys["opening"])

    def save(self) -> Character:
        given = self.cleaned_data
        owner = None
        if self.member.is_gm:
            owner = seats.access_seat(self.member, given["seat"])
        gear_picks = {}
        for index, key in enumerate(self.keys["gear"]):
            gear_picks[index] = [int(pick) for pick in given[key]]
        sheet_keys = self.keys["texts"] + self.keys["stats"] + self.keys["opening"]
        return create_character(
            member=self.member,
            name=given["name"],
            owner=owner,
            playbook=self.playbook.id if self.playbook else "",
            stat_line=given.get("stat_line", 0),
            gear_picks=gear_picks,
            move_picks=given.get("moves", ()),
            asset_names=[given[key] for key in self.keys["assets"]],
            edits=as_edits({key: given[key] for key in sheet_keys}),
            opening=self.member.is_gm and given["opening"],
        )


@dataclass(frozen=True)
class MoveLabel:
    """A move among the choices. It is not a tuple, which Django would take for a group of choices."""

    name: str
    text: str


def _move_label(move: Move) -> MoveLabel:
    return MoveLabel(move.name, unfilled(f"{move.trigger} {move.text}".strip()))


def _player_label(player: Member) -> str:
    if player.user_id:
        return player.name
    return f"{player.name} (seat kept)"


def _free_name(member: Member, name: str) -> str:
    """The name, with a number after it if it is taken: two players may take the same playbook."""
    taken = set(map(fold, visible_personas(member).values_list("name", flat=True)))
    offer = name
    number = 1
    while fold(offer) in taken:
        number += 1
        offer = f"{name} {number}"
    return offer


class OneOf(forms.RadioSelect):
    """Radio buttons for a field that takes a list."""

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        return data.getlist(name)


def _picks(label: str, count: int, options: list[tuple[str, Any]]) -> forms.MultipleChoiceField:
    label = label.rstrip(".:")
    return forms.MultipleChoiceField(
        label=f"{label} (pick {count})",
        choices=options,
        required=False,
        initial=[value for value, _ in options[:count]],
        widget=OneOf if count == 1 else forms.CheckboxSelectMultiple,
    )
