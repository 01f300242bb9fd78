"""How often one person may post, upload and invite. allauth limits signing in, through the same cache."""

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

Action = Literal["post", "upload", "invitation"]


@dataclass(frozen=True)
class Limit:
    count: int
    seconds: int
    words: str


LIMITS: dict[Action, Limit] = {
    "post": Limit(60, 60, "posts in a minute"),
    "upload": Limit(60, 3600, "uploads in an hour"),
    "invitation": Limit(50, 3600, "invitations in an hour"),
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
    if not settings.RATE_LIMITS or user is None:
        return
    limit, key = LIMITS[action], f"limit:{action}:{user.pk}"
    with suppress(OSError), locked(settings.DATA_DIR / ".limits.lock"):
        now = time.time()
        uses = [at for at in cache.get(key, []) if at > now - limit.seconds]
        if len(uses) >= limit.count:
            wait = _in_words(uses[0] + limit.seconds - now)
            raise TooFast(f"You have reached the limit of {limit.count} {limit.words}. Try again in {wait}.")
        # ext4 writes a file to the disk at once if it replaces another.
        cache.delete(key)
        cache.set(key, [*uses, now], limit.seconds)


def _in_words(seconds: float) -> str:
    count, unit = (math.ceil(seconds), "second") if seconds <= 60 else (math.ceil(seconds / 60), "minute")
    return f"{count} {unit}{'' if count == 1 else 's'}"
