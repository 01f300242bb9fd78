"""Threats, with their clocks and the GM's prep for them, as one reader may see them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from django.db.models import BigIntegerField, F, QuerySet, Value
from django.http import Http404

from campaigns.access import require_gm
from campaigns.compiled import prepared
from campaigns.models import Member
from campaigns.packs import pack_of
from characters.models import Front, Threat
from rulebook.format.pack import Pack, ThreatKind
from rulebook.names import fold


class Segment(NamedTuple):
    number: int
    label: str
    filled: bool


class CustomMove(NamedTuple):
    """A move that a threat has players roll."""

    name: str = ""
    # A stat's id, or "" to roll with none.
    stat: str = ""
    strong: str = ""
    weak: str = ""
    miss: str = ""

    @classmethod
    def from_line(cls, line: str) -> "CustomMove":
        head, *outcomes = (part.strip() for part in line.split("|", 3))
        stat = ""
        if head.startswith("+"):
            stat, _, head = head[1:].partition(" ")
        return cls(head, stat, *outcomes)

    @property
    def line(self) -> str:
        """As it is stored, and as it follows /custom."""
        head = f"+{self.stat} {self.name}" if self.stat else self.name
        return " | ".join([head, self.strong, self.weak, self.miss])


@dataclass(frozen=True)
class ThreatView:
    id: int
    name: str
    text: str
    # "" for anyone but a GM.
    notes: str
    segments: int
    filled: int
    hidden: bool
    # Those that have a label. Only a GM gets the ones to come.
    labelled: tuple[Segment, ...] = ()
    # The rest is empty for anyone but a GM.
    front_id: int | None = None
    kind: str = ""
    impulse: str = ""
    stakes: tuple[str, ...] = ()
    # Its own, and then those of its kind.
    moves: tuple[str, ...] = ()
    custom_moves: tuple[CustomMove, ...] = ()

    @property
    def is_full(self) -> bool:
        return 0 < self.segments == self.filled

    @property
    def current_label(self) -> str:
        return self._label_of(self.filled)

    @property
    def next_label(self) -> str:
        return self._label_of(self.filled + 1)

    def _label_of(self, number: int) -> str:
        return next((segment.label for segment in self.labelled if segment.number == number), "")


class Pressing(NamedTuple):
    threats: list[ThreatView]
    left_out: int


def threats_for(member: Member) -> list[ThreatView]:
    """Oldest first, in one query."""
    if member.left_at:
        return []
    return [_view(member, threat) for threat in _visible(member)]


def most_pressing(threats: list[ThreatView], most: int, keeping: int | None = None) -> Pressing:
    """For a page with little room: those that are shown, then those that have begun, then the newest.

    They keep their order, and the one with the id `keeping` stays, so that pressing a clock's button doesn't move it.
    """
    ranked = sorted(threats, key=lambda threat: (threat.id != keeping, threat.hidden, not threat.filled, -threat.id))
    kept = sorted(ranked[:most], key=lambda threat: threat.id)
    return Pressing(kept, left_out=len(threats) - len(kept))


def with_their_scenes(member: Member, scene_ids: Any) -> QuerySet[Any]:
    """For `threats_by_scene`: each of a GM's threats once, and again for each of these scenes that it is in.

    A threat is in a scene that it is attached to, or that has one of its cast. `scene_ids` is a list or a subquery.
    """
    require_gm(member)
    rows = Threat.objects.filter(campaign_id=member.campaign_id)
    attached = rows.filter(scenes__in=scene_ids).annotate(scene_id=F("scenes"))
    by_cast = rows.filter(cast__threads__in=scene_ids).annotate(scene_id=F("cast__threads"))
    return attached.union(by_cast, rows.annotate(scene_id=Value(None, BigIntegerField())))


def threats_by_scene(member: Member, rows: Iterable[Any]) -> dict[int | None, list[ThreatView]]:
    """Oldest first, from the rows of `with_their_scenes`. All of the campaign's are under None."""
    by_scene = defaultdict(list)
    for threat in sorted(rows, key=lambda threat: threat.pk):
        by_scene[threat.scene_id].append(_view(member, threat))
    return by_scene


def kind_named(pack: Pack, name: str) -> ThreatKind | None:
    wanted = fold(name)
    return next((kind for kind in pack.threat_kinds if fold(kind.name) == wanted), None)


def _view(member: Member, threat: Threat) -> ThreatView:
    known_segments = threat.segments if member.is_gm else threat.filled
    labelled = []
    for number, label in enumerate(threat.labels.split("\n")[:known_segments], 1):
        if label:
            labelled.append(Segment(number, label, filled=number <= threat.filled))
    return ThreatView(
        id=threat.pk,
        name=threat.name,
        text=threat.text,
        segments=threat.segments,
        filled=threat.filled,
        hidden=threat.hidden,
        labelled=tuple(labelled),
        **(_prep(member, threat) if member.is_gm else {"notes": ""}),
    )


def _prep(gm: Member, threat: Threat) -> dict[str, Any]:
    moves = threat.moves.splitlines()
    if threat.kind and (kind := kind_named(pack_of(gm.campaign), threat.kind)):
        moves += kind.moves
    return {
        "notes": threat.notes,
        "front_id": threat.front_id,
        "kind": threat.kind,
        "impulse": threat.impulse,
        "stakes": tuple(threat.stakes.splitlines()),
        "moves": tuple(moves),
        "custom_moves": tuple(map(CustomMove.from_line, threat.custom_moves.splitlines())),
    }


@prepared
def _visible(member: Member) -> QuerySet[Threat]:
    rows = Threat.objects.filter(campaign_id=member.campaign_id).order_by("pk")
    if member.is_gm:
        return rows
    return rows.filter(hidden=False)


def access_threat(member: Member, threat_id: int) -> Threat:
    """A threat to change. Only GMs may."""
    require_gm(member)
    threat = Threat.objects.filter(campaign_id=member.campaign_id, pk=threat_id).first()
    if threat is None:
        raise Http404
    return threat


def visible_fronts(member: Member) -> QuerySet[Front]:
    """Oldest first. Only GMs know of any."""
    if not member.is_gm:
        return Front.objects.none()
    return Front.objects.filter(campaign_id=member.campaign_id).order_by("pk")


def access_front(member: Member, front_id: int) -> Front:
    front = visible_fronts(member).filter(pk=front_id).first()
    if front is None:
        raise Http404
    return front
