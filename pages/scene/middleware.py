"""Knowing who polls, at a third of the cost.

Django takes longer to build the SQL for a session and a user than a poll takes to answer.
Here compiled queries read the same two rows. Whoever is not plainly signed in is left to Django's own check.
"""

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
from accounts.models import User
from campaigns.compiled import compiled, first

_ASKED_BY_OPEN_TABS = ("/poll/", "/read/")


@compiled
def _session(key: str) -> QuerySet[Session]:
    return Session.objects.filter(session_key=key)


@compiled
def _active_user(user_id: int) -> QuerySet[User]:
    return User.objects.filter(pk=user_id, is_active=True)


class _Store(SessionStore):
    # Django signs a session's data under the name of its store's class.
    key_salt = SessionStore().key_salt

    def load(self) -> dict[str, Any]:
        row = first(_session(self.session_key or ""))
        return self.decode(row.session_data) if row and row.expire_date > timezone.now() else super().load()


def know_open_tabs(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info.endswith(_ASKED_BY_OPEN_TABS) and (key := request.session.session_key):
            session = request.session = _Store(key)
            if session.get(BACKEND_SESSION_KEY) in settings.AUTHENTICATION_BACKENDS:
                user = first(_active_user(int(session[SESSION_KEY])))
                if user and constant_time_compare(session.get(HASH_SESSION_KEY, ""), user.get_session_auth_hash()):
                    request.user = user
        return get_response(request)

    return middleware
