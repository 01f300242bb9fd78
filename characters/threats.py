"""Clocks and notes on threats, as one reader may see them."""

from dataclasses import dataclass

from django.db.models import QuerySet
from django.http import Http404

from campaigns.access import require_gm
from campaigns.compiled import compiled
from campaigns.models import Member
from characters.models import Threat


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

    @property
    def is_full(self) -> bool:
        return 0 < self.segments == self.filled


def threats_for(member: Member) -> list[ThreatView]:
    """Oldest first, in one query."""
    if member.left_at:
        return []
    return [_view(member, threat) for threat in _visible(member)]


def _view(member: Member, threat: Threat) -> ThreatView:
    return ThreatView(
        id=threat.pk,
        name=threat.name,
        text=threat.text,
        notes=threat.notes if member.is_gm else "",
        segments=threat.segments,
        filled=threat.filled,
        hidden=threat.hidden,
    )


@compiled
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
