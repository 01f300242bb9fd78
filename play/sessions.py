"""Starting and ending sessions from the dashboard, and writing their summaries."""

from django.http import Http404

from campaigns import form_text
from campaigns.access import require_gm
from campaigns.events import acting
from campaigns.models import Member, Session
from moves import sessions
from moves.game import Game
from moves.recap import access_session
from moves.summaries import stored_html
from rulebook.errors import Refusal
from threads.thread_changes import check_open_text

MOST_IN_SUMMARY = 10_000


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


def write_summary(*, member: Member, number: int, text: str, replacing: str | None = None) -> Session:
    """`replacing` is the summary as the caller read it. If that has changed since, this is refused."""
    text = form_text.paragraphs(text, field="text", most=MOST_IN_SUMMARY)
    check_open_text(member, text, field="text", readers="Everyone reads a session’s summary.")
    with acting(member):
        if not member.plays:
            raise Http404
        session = access_session(member, number)
        if text == session.summary:
            return session
        if replacing not in (None, session.summary):
            raise Refusal("Someone saved this summary a moment ago. Save again to see their words.", field="text")
        session.summary = text
        session.summary_html = stored_html(session)
        session.summary_by = member if text else None
        session.save(update_fields=["summary", "summary_html", "summary_by"])
        return session
