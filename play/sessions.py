"""Starting and ending sessions from the dashboard."""

from campaigns.access import require_gm
from campaigns.events import acting
from campaigns.models import Member, Session
from moves import sessions
from moves.game import Game


def start_session(*, member: Member, quietly: bool = False) -> Session:
    """Starting twice starts once. `quietly` leaves out what the pack does then, for a game that is moving in."""
    with acting(member):
        require_gm(member)
        return sessions.open_session(member.campaign) or sessions.start(Game(member), quietly=quietly)


def end_session(*, member: Member, number: int | None = None) -> Session:
    """Ending twice ends once. `number` is the session that the GM was looking at, so a later one is left alone."""
    with acting(member):
        require_gm(member)
        candidates = Session.objects.filter(campaign=member.campaign)
        if number is not None:
            candidates = candidates.filter(number=number)
        session = candidates.order_by("number").last()
        if session and session.ended_at:
            return session
        return sessions.end(Game(member))
