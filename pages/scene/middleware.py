"""Knowing who polls, in two quick queries.

Django takes longer to build the SQL for a session and a user than a poll takes to answer. Whoever is not plainly a
signed-in member is left to its own check.
"""

import re
from typing import Any

from django.conf import settings
from django.contrib.auth import BACKEND_SESSION_KEY, HASH_SESSION_KEY, SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from accounts.middleware import View
from campaigns.access import seat_with_user
from campaigns.compiled import first, prepared
from campaigns.models import Member

# The address of a poll or a read receipt, such as "/c/7/t/12/poll/".
_ASKED_BY_OPEN_TABS = re.compile(r"/c/(?P<campaign_id>[0-9]{1,18})/t/[0-9]+/(?:poll|read)/")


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


def _seat_of(session: _Store, campaign_id: int) -> Member | None:
    """With the checks of `django.contrib.auth.get_user`."""
    if SESSION_KEY not in session or session.get(BACKEND_SESSION_KEY) not in settings.AUTHENTICATION_BACKENDS:
        return None
    member = first(seat_with_user(int(session[SESSION_KEY]), campaign_id))
    if not (member and member.user and member.user.is_active):
        return None
    # The hash no longer matches once the password or the site's secret key has changed.
    if not constant_time_compare(session.get(HASH_SESSION_KEY, ""), member.user.get_session_auth_hash()):
        return None
    return member


def know_open_tabs(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        address = _ASKED_BY_OPEN_TABS.fullmatch(request.path_info)
        if address and request.session.session_key:
            session = _Store(request.session.session_key)
            request.session = session
            member = _seat_of(session, int(address["campaign_id"]))
            if member and member.user:
                request.user = member.user
                request.seat = member  # type: ignore[attr-defined]
        return get_response(request)

    return middleware
