"""The forms for a threat and for a front."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django import forms
from django.db.models import Q
from django.http import QueryDict

from campaigns.access import visible_personas
from campaigns.models import Member
from campaigns.packs import pack_of
from characters.models import Threat
from characters.threats import CustomMove
from pages.common import reword
from pages.prose_fields import ProseField, ProseForm
from pages.ticks import Ticks
from play import fronts, threats
from play.threat_prep import MOST_CUSTOM_MOVES, MOST_IN_LINE, MOST_IN_OUTCOME, ThreatPrep
from threads.access import visible_threads
from threads.models import ThreadKind

_CLOCK_SIZES = [(segments, f"{segments} segments") for segments in range(2, threats.MOST_SEGMENTS + 1)]
SIZES = [(0, "No clock, just a note"), *_CLOCK_SIZES]
_LABELS = [f"label-{number}" for number in range(1, threats.MOST_SEGMENTS + 1)]
_MOVE_PARTS = {"name": "Name", "stat": "Roll", "strong": "Strong hit", "weak": "Weak hit", "miss": "Miss"}


def _line(*, suggestions: str = "", most: int = MOST_IN_LINE, **options: Any) -> forms.CharField:
    """`suggestions` is the id of a datalist on the page."""
    attrs = {"list": suggestions, "autocomplete": "off"} if suggestions else {}
    return forms.CharField(required=False, max_length=most, widget=forms.TextInput(attrs), **options)


def _ticks(**options: Any) -> forms.TypedMultipleChoiceField:
    return forms.TypedMultipleChoiceField(coerce=int, required=False, widget=Ticks, **options)


class MoveFields(NamedTuple):
    # "" while it has none.
    name: str
    fields: list[forms.BoundField]
    has_errors: bool


class ThreatForm(ProseForm):
    name = forms.CharField(
        max_length=threats.MOST_IN_NAME, help_text="What happens when the clock fills, or who is coming."
    )
    segments = forms.TypedChoiceField(
        label="Clock", choices=SIZES, coerce=int, initial=6, help_text="Six is drawn as a countdown to midnight."
    )
    text = ProseField(label="What the players read", help_text="They see it beside the clock, once you show it.")
    notes = ProseField(label="Your notes", rows=6, help_text="Only GMs ever see these.")
    shown = forms.BooleanField(label="Show it to the players", required=False)


class WholeThreatForm(ThreatForm):
    """With all of the GM's prep."""

    kind = _line(suggestions="kinds", help_text="One of the game’s, which brings its moves, or your own words.")
    impulse = _line(help_text="What it wants. Left empty, it is that of its kind.")
    front = _line(suggestions="fronts", most=fronts.MOST_IN_NAME, help_text="A new name starts a new front.")
    stakes = ProseField(help_text="Questions that you want play to answer, one to a line.")
    moves = ProseField(label="Your moves for it", help_text="What it may do on a miss, one to a line.")
    cast = _ticks(help_text="A miss in a scene with any of these brings this threat up.")
    scenes = _ticks(help_text="A miss in any of these brings it up, whoever is there.")

    def __init__(self, data: QueryDict | None, member: Member, threat: Threat | None) -> None:
        super().__init__(data, initial=_stored(threat) if threat else {})
        reword(self, member.campaign)
        self.fields["cast"].choices = _cast_choices(member, self.initial.get("cast", []))  # type: ignore[attr-defined]
        self.fields["scenes"].choices = self._scene_choices(member)  # type: ignore[attr-defined]
        for number, key in enumerate(_LABELS, 1):
            self.fields[key] = _line(label=f"Segment {number}")
        stats = {"": "No stat"} | {stat.id: f"+{stat.name}" for stat in pack_of(member.campaign).stats}
        for index in range(MOST_CUSTOM_MOVES):
            self._add_move(index, stats)

    def _scene_choices(self, member: Member) -> list[tuple[int, str]]:
        """The open scenes, and any that it is attached to."""
        wanted = Q(closed=False, archived=False) | Q(pk__in=self.initial.get("scenes", []))
        scenes = visible_threads(member).filter(wanted, kind=ThreadKind.SCENE)
        return list(scenes.order_by("-pk").values_list("pk", "title"))

    def _add_move(self, index: int, stats: dict[str, str]) -> None:
        for part, label in _MOVE_PARTS.items():
            key = _move_key(index, part)
            if part == "stat":
                # The rules may have lost the stat that it was written with.
                stored = self.initial.get(key, "")
                choices = stats | {stored: stats.get(stored, f"+{stored}")}
                self.fields[key] = forms.ChoiceField(label=label, choices=list(choices.items()), required=False)
            else:
                self.fields[key] = _line(label=label, most=MOST_IN_OUTCOME)

    @property
    def label_fields(self) -> list[forms.BoundField]:
        return [self[key] for key in _LABELS]

    def move_fields(self) -> Iterator[MoveFields]:
        """Each move that is written, and one to write."""
        has_a_blank = False
        for index in range(MOST_CUSTOM_MOVES):
            fields = [self[_move_key(index, part)] for part in _MOVE_PARTS]
            is_blank = not any(field.value() for field in fields)
            if not (is_blank and has_a_blank):
                has_errors = not is_blank and bool(self.errors)
                yield MoveFields(fields[0].value() or "", fields, has_errors)
            has_a_blank |= is_blank

    def prep(self) -> ThreatPrep:
        entered = self.cleaned_data
        moves = []
        for index in range(MOST_CUSTOM_MOVES):
            move = CustomMove(*(entered[_move_key(index, part)] for part in _MOVE_PARTS))
            if move.name or move.strong or move.weak or move.miss:
                moves.append(move)
        as_entered = {key: entered[key] for key in ("front", "kind", "impulse", "stakes", "moves", "cast", "scenes")}
        return ThreatPrep(labels=[entered[key] for key in _LABELS], custom_moves=moves, **as_entered)


class FrontForm(ProseForm):
    name = forms.CharField(max_length=fronts.MOST_IN_NAME)
    notes = ProseField(label="Your notes", rows=6, help_text="What ties its threats together, and where it leads.")


def _move_key(index: int, part: str) -> str:
    return f"move-{index}-{part}"


def _cast_choices(member: Member, keeping: list[int]) -> list[tuple[int, str]]:
    """The GM's own characters come first."""
    personas = visible_personas(member).filter(Q(retired_at=None) | Q(pk__in=keeping))
    in_order = sorted(personas, key=lambda persona: (persona.owner_id is not None, persona.name.casefold()))
    return [(persona.pk, persona.name) for persona in in_order]


def _stored(threat: Threat) -> dict[str, Any]:
    stored = {key: getattr(threat, key) for key in ("name", "kind", "impulse", "segments", "stakes", "moves")}
    stored |= {
        "text": threat.text,
        "notes": threat.notes,
        "shown": not threat.hidden,
        "front": threat.front.name if threat.front else "",
        "cast": list(threat.cast.values_list("pk", flat=True)),
        "scenes": list(threat.scenes.values_list("pk", flat=True)),
    }
    stored.update(zip(_LABELS, threat.labels.split("\n"), strict=False))
    for index, line in enumerate(threat.custom_moves.splitlines()):
        for part, value in CustomMove.from_line(line)._asdict().items():
            stored[_move_key(index, part)] = value
    return stored
