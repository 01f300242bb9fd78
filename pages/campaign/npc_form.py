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
from play.npcs import name_or_drawn
from play.sheets import read_gear
from rulebook import names
from rulebook.built_in_fields import BUILT_IN
from rulebook.field_types import Choice, Field
from rulebook.format.base import Kind
from rulebook.format.pack import Pack

_ARMED: list[Kind] = ["npc", "gang"]
# Keeps a track's id apart from the form's own names, such as "weapon".
_TRACK = "track-"


def kinds_to_add(pack: Pack) -> str:
    others = [kind_name(pack, kind).lower() for kind in pack.kinds if kind not in ("pc", "npc")]
    return names.join(["an NPC", *others], "or")


class ExtraForm(forms.Form):
    """An NPC, gang, vehicle or building. Only a name is needed, which may be drawn from one of the pack's lists."""

    name = forms.CharField(
        max_length=80, required=False, widget=forms.TextInput({"list": "npc-names", "autocomplete": "off"})
    )
    hidden = forms.BooleanField(required=False)

    def __init__(self, data: Any, member: Member) -> None:
        super().__init__(data, auto_id="add-%s")
        self.member = member
        self.name_list = self.data.get("npc-list", "")
        pack = pack_of(member.campaign)
        self.kinds: list[Kind] = [kind for kind in pack.kinds if kind != "pc"]
        choices = [(kind, kind_name(pack, kind)) for kind in self.kinds]
        self.fields["kind"] = forms.ChoiceField(choices=choices, initial="npc", widget=forms.RadioSelect)
        # For each of the form's fields, the kinds of character that it is asked of.
        self.used_by: dict[str, list[Kind]] = {"name": self.kinds}
        # The form asks only for what a fight needs. Everything else is set on the sheet afterwards.
        self._add_gang(pack)
        self._add_weapon(pack)
        self._add_number(pack, "health", min_value=1)
        self._add_number(pack, "shield", min_value=0)
        self._add_number(pack, "armor", min_value=0)
        enemy_type = BUILT_IN["type"]
        if enemy_type.in_pack(pack):
            self._add("type", forms.CharField(label=enemy_type.heading, required=False, max_length=80), _ARMED)
        for track in pack.tracks:
            if not track.shared and set(track.kinds) & set(self.kinds):
                field = optional_number(track.name, min_value=track.min, max_value=track.max)
                self._add(_TRACK + track.id, field, track.kinds)

    def _add(self, key: str, field: forms.Field, kinds: list[Kind]) -> None:
        self.fields[key] = field
        self.used_by[key] = kinds

    def _add_gang(self, pack: Pack) -> None:
        size = BUILT_IN["size"]
        if size.in_pack(pack):
            assert isinstance(size, Choice)
            self._add_choice(size, size.options(pack), initial=size.opening_in(pack))
        leader = BUILT_IN["leader"]
        if leader.in_pack(pack):
            self._add_choice(leader, LEADERS, initial="strong")

    def _add_choice(self, declared: Field, options: dict[str, str], initial: object) -> None:
        choices = list(options.items())
        field = forms.ChoiceField(label=declared.heading, choices=choices, initial=initial, required=False)
        self._add(declared.key, field, list(declared.kinds))

    def _add_weapon(self, pack: Pack) -> None:
        if "harm" in pack.without or "gear" in pack.without:
            return
        self._add("weapon", forms.CharField(required=False, max_length=80), _ARMED)
        rating = forms.CharField(label=f"Its {pack.harm.word}", required=False, max_length=40)
        if pack.harm.health:
            rating.widget.attrs["placeholder"] = "d8"
        else:
            rating.widget.attrs["inputmode"] = "numeric"
        self._add("rating", rating, _ARMED)

    def _add_number(self, pack: Pack, key: str, *, min_value: int) -> None:
        declared = BUILT_IN[key]
        if declared.in_pack(pack):
            field = optional_number(declared.heading, min_value=min_value, initial=declared.opening_in(pack))
            self._add(key, field, [kind for kind in self.kinds if kind in declared.kinds])

    @property
    def shown_for(self) -> list[tuple[BoundField, str]]:
        return [(self[key], " ".join(kinds)) for key, kinds in self.used_by.items()]

    @property
    def kinds_in_words(self) -> str:
        return kinds_to_add(pack_of(self.member.campaign))

    def save(self) -> Character:
        kind = self.cleaned_data["kind"]
        given = {key: self.cleaned_data[key] for key, kinds in self.used_by.items() if kind in kinds}
        name = name_or_drawn(self.member, given.pop("name"), self.name_list)
        weapon = given.pop("weapon", "")
        rating = given.pop("rating", "")
        gear = []
        if weapon or rating:
            gear.append(read_gear(pack_of(self.member.campaign), name=weapon or "weapon", rating=rating))
        return create_character(
            member=self.member,
            name=name,
            kind=kind,
            hidden=self.cleaned_data["hidden"],
            gear=gear,
            edits=as_edits({key.removeprefix(_TRACK): value for key, value in given.items()}),
        )
