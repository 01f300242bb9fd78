"""How often an open thread asks for news. live.js is given these, and the benchmark's tabs keep to them."""

from collections.abc import Sequence

from django.utils import timezone

from threads.post_views import PostView

QUIET_POLL_SECONDS = 10
# This leaves half a second for the answer, so that a post arrives within three.
LIVELY_POLL_SECONDS = 2.5
# A thread is lively for this long after a post. Each reader goes by the posts that they can see, since a tab that
# quickened for any other would betray a whisper.
LIVELY_SECONDS = 300
# While posts keep coming, a tab says this seldom what it has shown.
RECEIPT_SECONDS = 60


def pace_of(posts: Sequence[PostView]) -> dict[str, int]:
    """In milliseconds, for a page that shows these posts. `left` is how much longer it is lively."""
    seconds_left = 0.0
    if posts:
        age = timezone.now() - posts[-1].at
        seconds_left = max(0, LIVELY_SECONDS - age.total_seconds())
    seconds = {
        "quiet": QUIET_POLL_SECONDS,
        "lively": LIVELY_POLL_SECONDS,
        "lasts": LIVELY_SECONDS,
        "left": seconds_left,
        "receipt": RECEIPT_SECONDS,
    }
    return {name: round(1000 * amount) for name, amount in seconds.items()}
