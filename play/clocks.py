"""Every write to clocks and notes on threats. Each is an event, which the players hear of only if it is shown."""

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
        threat = _new_threat(member) if threat_id is None else access_threat(member, threat_id)
        before = _face(threat) if threat.pk else None
        threat.name, threat.text, threat.notes, threat.hidden = name, text, notes, hidden
        threat.segments, threat.filled = segments, min(threat.filled, segments)
        _save(member, threat, before)
        return threat


def set_clock(*, member: Member, threat_id: int, filled: int) -> Threat:
    """It takes the new count and not a step, so that a double click ticks once."""
    with acting(member):
        threat = access_threat(member, threat_id)
        if not 0 <= filled <= threat.segments:
            raise Refusal(f"{threat.name} has {threat.segments} segments to fill.", field="filled")
        before, threat.filled = _face(threat), filled
        _save(member, threat, before)
        return threat


def show_threat(*, member: Member, threat_id: int, shown: bool) -> Threat:
    with acting(member):
        threat = access_threat(member, threat_id)
        before, threat.hidden = _face(threat), not shown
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


def _face(threat: Threat) -> tuple[int, int, bool]:
    return threat.filled, threat.segments, threat.hidden


def _save(member: Member, threat: Threat, before: tuple[int, int, bool] | None) -> None:
    threat.save()
    if before == _face(threat):
        _record(member, EventKind.THREAT, f"{threat.name}: reworded", secret=True)
        return
    if before and before[2] != threat.hidden:
        news = "hidden" if threat.hidden else "shown"
    else:
        news = "" if before else "started" if threat.segments else "noted"
    count = f"{threat.filled} of {threat.segments}" if threat.segments else ""
    _record(
        member,
        EventKind.CLOCK,
        f"{threat.name}: {', '.join(filter(None, (news, count))) or 'noted'}",
        secret=threat.hidden,
    )


def _record(member: Member, kind: EventKind, note: str, *, secret: bool) -> None:
    audience = audiences.GMS_ONLY if secret else audiences.EVERYONE
    record_event(member.campaign, kind, actor=member, audience=audience, note=note)
