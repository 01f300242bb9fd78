"""Every write to clocks and notes on threats. Each is an event, which the players hear of only if it is shown."""

from collections.abc import Mapping
from typing import NamedTuple

from campaigns import audiences, form_text
from campaigns.access import require_gm
from campaigns.events import acting, record_event
from campaigns.models import Event, EventKind, Member
from characters.models import Threat
from characters.threats import access_threat
from play.threat_prep import ThreatPrep, store_prep
from rulebook.errors import Refusal
from threads.markup.page_links import check_names_are_shown, without_links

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
    prep: ThreatPrep | None = None,
) -> Threat:
    """Make one, or change the one with `threat_id`. With no segments it is a note without a clock.

    Without `prep`, it keeps the prep that it has.
    """
    name = form_text.name(without_links(name), most=MOST_IN_NAME)
    text = form_text.paragraphs(text, field="text", most=MOST_IN_TEXT)
    check_names_are_shown(text, field="text")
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
        if prep:
            store_prep(member, threat, prep)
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


def advance_with_post(member: Member, post_event: Event, advances: Mapping[int, int]) -> None:
    """Fill one more segment of each clock, under the lock that the post is written in.

    `advances` holds, by a threat's id, the segment that the GM saw was next. So two replies can't fill it twice.
    """
    for threat_id, filled in advances.items():
        require_gm(member)
        threat = Threat.objects.filter(campaign_id=member.campaign_id, pk=threat_id).first()
        if threat is None:
            raise Refusal("The threat that you would advance has been removed. Post again without it.")
        if filled != threat.filled + 1 or filled > threat.segments:
            now = f"{threat.filled} of {threat.segments}"
            raise Refusal(f"{threat.name} has changed since you began, and is at {now}. Look at it, and post again.")
        threat.filled = filled
        threat.save(update_fields=["filled"])
        note = f"{threat.name}: {filled} of {threat.segments}"
        threat.ticks.add(_record(member, EventKind.CLOCK, note, secret=threat.hidden, cause_id=post_event.pk))


def take_back_ticks(post_event: Event) -> None:
    """For a post that is being deleted. A clock that has been set by hand since stays as it was set."""
    for threat in Threat.objects.filter(campaign_id=post_event.campaign_id, ticks__cause=post_event):
        tick = threat.ticks.get(cause=post_event)
        threat.ticks.remove(tick)
        threat.filled = max(threat.filled - 1, 0)
        threat.save(update_fields=["filled"])
        tick.voided = True
        tick.save(update_fields=["voided"])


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
    if before and before.filled != threat.filled:
        threat.ticks.clear()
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


def _record(member: Member, kind: EventKind, note: str, *, secret: bool, cause_id: int | None = None) -> Event:
    audience = audiences.GMS_ONLY if secret else audiences.EVERYONE
    return record_event(member.campaign, kind, actor=member, audience=audience, cause_id=cause_id, note=note)
