"""Making one of the GM's characters in a line."""

from typing import Any

from django import forms
from django.forms import BoundField

from campaigns.models import Member
from campaigns.packs import pack_of
from characters.models import Character
from pages.campaign.forms import as_edits, optional_number
from pages.campaign.sheet_text import LEADERS, kind_name
from play.characters import create_character
from play.sheets import read_gear
from rulebook import names
from rulebook.format.base import Kind


class ExtraForm(forms.Form):
    """An NPC, gang, vehicle or building. Only the name is needed."""

    name = forms.CharField(max_length=80)
    hidden = forms.BooleanField(required=False)

    def __init__(self, data: Any, member: Member) -> None:
        super().__init__(data, auto_id="add-%s")
        self.member, pack = member, pack_of(member.campaign)
        self.kinds: list[Kind] = [kind for kind in pack.kinds if kind != "pc"]
        choices = [(kind, kind_name(pack, kind)) for kind in self.kinds]
        self.fields["kind"] = forms.ChoiceField(choices=choices, initial="npc", widget=forms.RadioSelect)
        self.used_by: dict[str, list[Kind]] = {"name": self.kinds}
        armed: list[Kind] = ["npc", "gang"]
        if pack.groups:
            sizes = [(size.id, size.name) for size in pack.groups.sizes]
            self._add("size", _choice("Size", sizes, sizes[min(1, len(sizes) - 1)][0]), ["gang"])
            if isinstance(pack.groups.holds_up_to, dict):
                self._add("leader", _choice("Leadership", list(LEADERS.items()), "strong"), ["gang"])
        self._add("weapon", forms.CharField(required=False, max_length=80), armed)
        rating = forms.CharField(label=f"Its {pack.harm.word}", required=False, max_length=40)
        rating.widget.attrs |= {"placeholder": "d8"} if pack.harm.health else {"inputmode": "numeric"}
        self._add("rating", rating, armed)
        if pack.harm.health:
            self._add("health", optional_number("Health", min_value=1, initial=pack.harm.health.start), self.kinds)
            if pack.harm.health.shields:
                self._add("shield", optional_number("Shield", min_value=0), self.kinds)
        self._add("armor", optional_number("Armor", min_value=0), self.kinds)
        if pack.has_enemy_types:
            self._add("type", forms.CharField(label="Enemy type", required=False, max_length=80), armed)
        for track in pack.tracks:
            if not track.shared and set(track.kinds) & set(self.kinds):
                self._add(
                    f"track-{track.id}",
                    optional_number(track.name, min_value=track.min, max_value=track.max),
                    track.kinds,
                )

    def _add(self, key: str, field: forms.Field, kinds: list[Kind]) -> None:
        self.fields[key], self.used_by[key] = field, kinds

    @property
    def shown_for(self) -> list[tuple[BoundField, str]]:
        return [(self[key], " ".join(kinds)) for key, kinds in self.used_by.items()]

    @property
    def kinds_in_words(self) -> str:
        pack = pack_of(self.member.campaign)
        return names.join(["an NPC", *(kind_name(pack, kind).lower() for kind in self.kinds[1:])], "or")

    def save(self) -> Character:
        kind = self.cleaned_data["kind"]
        given = {key: self.cleaned_data[key] for key, kinds in self.used_by.items() if kind in kinds}
        name, weapon, rating = given.pop("name"), given.pop("weapon", ""), given.pop("rating", "")
        pack = pack_of(self.member.campaign)
        return create_character(
            member=self.member,
            name=name,
            kind=kind,
            hidden=self.cleaned_data["hidden"],
            gear=[read_gear(pack, name=weapon or "weapon", rating=rating)] if weapon or rating else [],
            edits=as_edits({key.removeprefix("track-"): value for key, value in given.items()}),
        )


def _choice(label: str, choices: list[tuple[str, str]], initial: str) -> forms.ChoiceField:
    return forms.ChoiceField(label=label, choices=choices, initial=initial, required=False)
