"""Short cuts for a campaign's busiest pages and what they ask for, above all a thread's polls.

Django takes longer to build the SQL for a session and a user than a poll takes to answer. Whoever is not plainly a
signed-in member is left to its own check.
"""

import re
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db.models import QuerySet, Subquery
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from accounts.middleware import View, zone_of
from accounts.models import User
from campaigns.access import seat_with_user, seats_with_users
from campaigns.compiled import first, prepared
from campaigns.models import Member
from pages.common import VIEW_AS, number_in
from pages.scene.live import answer_poll
from pages.scene.pace import Pacer

_CAMPAIGN = r"/c/(?P<campaign_id>[0-9]{1,18})/"
_THREAD = r"t/(?P<thread_id>[0-9]{1,18})/"
_SHEET = r"characters/[0-9]{1,18}/"
# Such as "/c/7/", "/c/7/desk/", "/c/7/t/12/" and "/c/7/t/12/post/".
_ASKED_BY_OPEN_TABS = re.compile(rf"{_CAMPAIGN}(?:desk/|{_SHEET}|{_THREAD}(?:(?:poll|read|post)/)?)?")
_POLL = re.compile(rf"{_CAMPAIGN}{_THREAD}poll/")


@prepared
def _session(key: str) -> QuerySet[Session]:
    return Session.objects.filter(session_key=key)


class _Store(SessionStore):
    # Django signs a session's data under the name of its store's class.
    key_salt = SessionStore().key_salt

    def load(self) -> dict[str, Any]:
        row = first(_session(self.session_key or ""))
        if row and row.expire_date > timezone.now():
            return self.decode(row.session_data)
        return super().load()


def _signs_in(session: _Store | dict[str, Any], user: User) -> bool:
    """The checks of `django.contrib.auth.get_user`."""
    if session.get(SESSION_KEY) != str(user.pk) or not user.is_active:
        return False
    if session.get(BACKEND_SESSION_KEY) not in settings.AUTHENTICATION_BACKENDS:
        return False
    # The hash no longer matches once the password or the site's secret key has changed.
    return constant_time_compare(session.get(HASH_SESSION_KEY, ""), user.get_session_auth_hash())


def know_open_tabs(get_response: View) -> View:
    """Finds the session, the user and their seat in two quick queries."""

    def middleware(request: HttpRequest) -> HttpResponse:
        address = _ASKED_BY_OPEN_TABS.fullmatch(request.path_info)
        if address and request.session.session_key:
            session = _Store(request.session.session_key)
            request.session = session
            if SESSION_KEY in session:
                member = first(seat_with_user(int(session[SESSION_KEY]), int(address["campaign_id"])))
                if member and member.user and _signs_in(session, member.user):
                    request.user = member.user
                    request.seat = member  # type: ignore[attr-defined]
        return get_response(request)

    return middleware


@prepared
def _seat_and_session(campaign_id: int, seat: int, session_key: str) -> QuerySet[Any]:
    session = Session.objects.filter(session_key=session_key)
    seats = seats_with_users(campaign_id).filter(seat=seat)
    return seats.annotate(
        session_data=Subquery(session.values("session_data")), session_ends=Subquery(session.values("expire_date"))
    )


def _plain_poller(request: HttpRequest, campaign_id: int) -> Member | None:
    """The seat that the tab was drawn for, if its own user's script is asking, and as nobody else. One query."""
    seat = number_in(request.GET.get("seat"))
    session_key = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "")
    # A browser that opens the address as a page sends no such header, and gets the headers that guard a page.
    is_script = request.method == "GET" and request.META.get("HTTP_HX_REQUEST") == "true"
    if not (is_script and seat and session_key.isalnum()):
        return None
    member = first(_seat_and_session(campaign_id, seat, session_key))
    if not (member and member.user and member.session_ends and member.session_ends > timezone.now()):
        return None
    session = _Store().decode(member.session_data)
    if VIEW_AS in session or not _signs_in(session, member.user):
        return None
    return member  # type: ignore[no-any-return]


def answer_polls(get_response: View) -> View:
    """A member's poll goes no further, since it writes nothing and sets no cookie. Every poll is told its wait."""
    pacer = Pacer()

    def answer(request: HttpRequest, campaign_id: int, thread_id: int) -> HttpResponse:
        member = _plain_poller(request, campaign_id)
        if member and member.user:
            request.get_host()  # It refuses a host that is not this site's.
            request.user = member.user
            with suppress(Http404), timezone.override(zone_of(member.user)):
                return answer_poll(request, member, thread_id)
        return get_response(request)

    def middleware(request: HttpRequest) -> HttpResponse:
        address = _POLL.fullmatch(request.path_info)
        with pacer.answering(is_poll=bool(address)):
            if not address:
                return get_response(request)
            response = answer(request, int(address["campaign_id"]), int(address["thread_id"]))
        response["Live-Wait"] = round(1000 * pacer.next_wait())
        return response

    return middleware
