"""How often one person may post, preview, upload and invite. allauth limits signing in, through the same cache."""

import math
import time
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Literal

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.core.cache import cache
from django.core.cache.backends.filebased import FileBasedCache

from accounts.files import locked
from accounts.models import User
from rulebook.errors import Refusal

Action = Literal["post", "preview", "reaction", "upload", "invitation"]

MINUTE = 60
HOUR = 60 * MINUTE


@dataclass(frozen=True)
class Limit:
    count: int
    seconds: int
    words: str


LIMITS: dict[Action, Limit] = {
    "post": Limit(count=60, seconds=MINUTE, words="posts in a minute"),
    "preview": Limit(count=60, seconds=MINUTE, words="previews in a minute"),
    "reaction": Limit(count=60, seconds=MINUTE, words="reactions in a minute"),
    "upload": Limit(count=60, seconds=HOUR, words="uploads in an hour"),
    "invitation": Limit(count=50, seconds=HOUR, words="invitations in an hour"),
}


class TooFast(Refusal):
    pass


class CounterCache(FileBasedCache):
    """On a full disk a count goes unrecorded, and the request carries on."""

    def set(self, *args: Any, **kwargs: Any) -> None:
        with suppress(OSError):
            super().set(*args, **kwargs)


def spend(action: Action, user: User | AnonymousUser | None) -> None:
    """Count one use, or raise `TooFast`. It holds across processes and makes no query."""
    if user is not None:
        spend_by_id(action, user.pk)


def spend_by_id(action: Action, user_id: int | None) -> None:
    """`spend`, for a caller that has a member and would need a query to get their user."""
    if not settings.RATE_LIMITS or user_id is None:
        return
    limit = LIMITS[action]
    key = f"limit:{action}:{user_id}"
    with suppress(OSError), locked(settings.DATA_DIR / ".limits.lock"):
        now = time.time()
        recent_uses = [used_at for used_at in cache.get(key, []) if used_at > now - limit.seconds]
        if len(recent_uses) >= limit.count:
            wait = _in_words(recent_uses[0] + limit.seconds - now)
            raise TooFast(f"You have reached the limit of {limit.count} {limit.words}. Try again in {wait}.")
        # Deleting first is faster: ext4 writes a file to the disk at once if it replaces another.
        cache.delete(key)
        cache.set(key, [*recent_uses, now], limit.seconds)


def _in_words(seconds: float) -> str:
    if seconds <= MINUTE:
        count = math.ceil(seconds)
        unit = "second"
    else:
        count = math.ceil(seconds / MINUTE)
        unit = "minute"
    if count == 1:
        return f"1 {unit}"
    return f"{count} {unit}s"
