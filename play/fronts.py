"""Every write to fronts. Only GMs know of them, so none is an event."""

from campaigns import form_text
from campaigns.access import require_gm
from campaigns.events import acting
from campaigns.models import Member
from characters.models import Front
from characters.threats import access_front, visible_fronts
from rulebook.errors import Refusal
from rulebook.names import fold

MOST_FRONTS = 50
MOST_IN_NAME = 120
MOST_IN_NOTES = 5000


def save_front(*, member: Member, name: str, front_id: int | None = None, notes: str = "") -> Front:
    """Make one, or change the one with `front_id`."""
    name = form_text.name(name, most=MOST_IN_NAME)
    notes = form_text.paragraphs(notes, field="notes", most=MOST_IN_NOTES)
    with acting(member):
        require_gm(member)
        front = _new_front(member) if front_id is None else access_front(member, front_id)
        if _find(member, name) not in (None, front):
            raise Refusal(f"There is a front called “{name}” already.", field="name")
        front.name = name
        front.notes = notes
        front.save()
        return front


def front_named(member: Member, name: str) -> Front | None:
    """The front of that name, which is made if there is none. No name gives None. Call it under the lock."""
    if not name.strip():
        return None
    try:
        return _find(member, form_text.name(name, most=MOST_IN_NAME)) or save_front(member=member, name=name)
    except Refusal as refusal:
        raise Refusal(refusal.message, field="front") from None


def remove_front(*, member: Member, front_id: int) -> None:
    """Its threats stay, in no front."""
    with acting(member):
        access_front(member, front_id).delete()


def _find(member: Member, name: str) -> Front | None:
    return next((front for front in visible_fronts(member) if fold(front.name) == fold(name)), None)


def _new_front(member: Member) -> Front:
    if visible_fronts(member).count() >= MOST_FRONTS:
        raise Refusal(f"A campaign keeps at most {MOST_FRONTS} fronts. Remove one that is done with.")
    return Front(campaign_id=member.campaign_id)
