"""All of a campaign's threats by front, each with its cast and scenes, as one reader may see them."""

from collections import defaultdict
from typing import NamedTuple

from campaigns.models import Member
from characters.models import Front, Threat
from characters.threats import ThreatView, threats_for, visible_fronts


class Named(NamedTuple):
    id: int
    name: str


class WholeThreat(NamedTuple):
    view: ThreatView
    # Personas and threads. Both are empty for anyone but a GM, since who is behind a threat is often its secret.
    cast: list[Named]
    scenes: list[Named]

    @property
    def prep_in_words(self) -> list[tuple[str, str]]:
        """As labelled lines."""
        lines = {
            "Kind": self.view.kind,
            "Impulse": self.view.impulse,
            "Stakes": " ".join(self.view.stakes),
            "Cast": ", ".join(one.name for one in self.cast),
            "Scenes": ", ".join(one.name for one in self.scenes),
            "Moves": " ".join(self.view.moves),
        }
        to_roll = [("To roll", move.line) for move in self.view.custom_moves]
        return [(label, text) for label, text in lines.items() if text] + to_roll


class FrontView(NamedTuple):
    # None for the threats that are in no front.
    front: Front | None
    threats: list[WholeThreat]


def fronts_for(member: Member) -> list[FrontView]:
    """Those in no front come last, and to a player that is all of them. Four queries at most."""
    cast = _linked(member, "cast", "cast__name")
    scenes = _linked(member, "scenes", "scenes__title")
    by_front = defaultdict(list)
    for threat in threats_for(member):
        by_front[threat.front_id].append(WholeThreat(threat, cast[threat.id], scenes[threat.id]))
    fronts = [FrontView(front, by_front[front.pk]) for front in visible_fronts(member)]
    if by_front[None]:
        fronts.append(FrontView(None, by_front[None]))
    return fronts


def _linked(member: Member, field: str, name_field: str) -> dict[int, list[Named]]:
    """By each threat's id, what one of its many-to-many fields holds."""
    linked = defaultdict(list)
    if member.is_gm:
        threats = Threat.objects.filter(campaign_id=member.campaign_id, **{f"{field}__isnull": False})
        for threat_id, linked_id, name in sorted(threats.values_list("pk", field, name_field)):
            linked[threat_id].append(Named(linked_id, name))
    return linked
