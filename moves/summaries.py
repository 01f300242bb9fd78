"""The HTML of sessions' summaries: as it is stored, and with its links as one reader may follow them."""

from collections.abc import Sequence

from django.utils.safestring import SafeString, mark_safe

from campaigns.models import Member, Session
from threads.markup import page_links, render
from threads.world.links import PageLinks


def stored_html(session: Session) -> str:
    """A `[[name]]` counts as written when the session began, so it follows its page through any later renaming."""
    if not session.summary:
        return ""
    return page_links.dated(render(session.summary, page_links=True), lambda _name: session.started_at)


def summaries_for(member: Member, sessions: Sequence[Session]) -> list[tuple[Session, SafeString]]:
    """One query if any has a link, and otherwise none."""
    links = PageLinks(member, [session.summary_html for session in sessions], backdated=True)
    return [(session, mark_safe(links.resolved(session.summary_html))) for session in sessions]
