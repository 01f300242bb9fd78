"""Every write to clocks and notes on threats. Each is an event, which the players hear of only if it is shown."""

from typing import NamedTuple

from campaigns import audiences, form_text
from campaigns.access import require_gm
from campaigns.events import acting, record_event
from campaigns.models import EventKind, Member
from characters.models import Threat
from characters.threats import access_threat
from rulebook.errors import Refusal

MOST_SEGMENTS = 12
MOST_THREATS = 100
MOST_IN_NAME = 120
MOST_IN_TEXT = 5000


def save_threat(
    *,
    member: Member,
    name: str,
    threat_id: int | None = None,
    segments: int = 6,
    text: str = "",
    notes: str = "",
    hidden: bool = True,
) -> Threat:
    """Make one, or change the one with `threat_id`. With no segments it is a note without a clock."""
    name = form_text.name(name, most=MOST_IN_NAME)
    text = form_text.paragraphs(text, field="text", most=MOST_IN_TEXT)
    notes = form_text.paragraphs(notes, field="notes", most=MOST_IN_TEXT)
    if not 0 <= segments <= MOST_SEGMENTS:
        raise Refusal(f"A clock has at most {MOST_SEGMENTS} segments.", field="segments")
    with acting(member):
        require_gm(member)
        if threat_id is None:
            threat = _new_threat(member)
            before = None
        else:
            threat = access_threat(member, threat_id)
            before = _face(threat)
        threat.name = name
        threat.text = text
        threat.notes = notes
        threat.hidden = hidden
        threat.segments = segments
        threat.filled = min(threat.filled, segments)
        _save(member, threat, before)
        return threat


def set_clock(*, member: Member, threat_id: int, filled: int) -> Threat:
    """It takes the new count and not a step, so that a double click ticks once."""
    with acting(member):
        threat = access_threat(member, threat_id)
        if not 0 <= filled <= threat.segments:
            raise Refusal(f"{threat.name} has {threat.segments} segments to fill.", field="filled")
        before = _face(threat)
        threat.filled = filled
        _save(member, threat, before)
        return threat


def show_threat(*, member: Member, threat_id: int, shown: bool) -> Threat:
    with acting(member):
        threat = access_threat(member, threat_id)
        before = _face(threat)
        threat.hidden = not shown
        _save(member, threat, before)
        return threat


def remove_threat(*, member: Member, threat_id: int) -> None:
    with acting(member):
        threat = access_threat(member, threat_id)
        _record(member, EventKind.CLOCK, f"{threat.name}: put away", secret=threat.hidden)
        threat.delete()


def _new_threat(member: Member) -> Threat:
    if Threat.objects.filter(campaign_id=member.campaign_id).count() >= MOST_THREATS:
        raise Refusal(f"A campaign keeps at most {MOST_THREATS} clocks and threats. Remove one that is done with.")
    return Threat(campaign_id=member.campaign_id)


class _Face(NamedTuple):
    """What a clock shows, apart from its words."""

    filled: int
    segments: int
    hidden: bool


def _face(threat: Threat) -> _Face:
    return _Face(threat.filled, threat.segments, threat.hidden)


def _save(member: Member, threat: Threat, before: _Face | None) -> None:
    """`before` is None for a new one."""
    threat.save()
    if before == _face(threat):
        _record(member, EventKind.THREAT, f"{threat.name}: reworded", secret=True)
    else:
        _record(member, EventKind.CLOCK, f"{threat.name}: {_what_changed(threat, before)}", secret=threat.hidden)


def _what_changed(threat: Threat, before: _Face | None) -> str:
    """Such as "shown, 2 of 6"."""
    changes = []
    if before is None and threat.segments:
        changes.append("started")
    if before and before.hidden != threat.hidden:
        changes.append("hidden" if threat.hidden else "shown")
    if threat.segments:
        changes.append(f"{threat.filled} of {threat.segments}")
    return ", ".join(changes) or "noted"


def _record(member: Member, kind: EventKind, note: str, *, secret: bool) -> None:
    audience = audiences.GMS_ONLY if secret else audiences.EVERYONE
    record_event(member.campaign, kind, actor=member, audience=audience, note=note)
