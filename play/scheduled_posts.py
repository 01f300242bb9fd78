"""Publishing the posts whose time has come. Each is posted and forgotten in one transaction, and so exactly once."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.db import InterfaceError, OperationalError
from django.http import Http404
from django.utils import timezone

from campaigns.batches import one_batch
from campaigns.events import locked
from campaigns.models import Member
from characters.models import Change
from play import later_posts
from rulebook.errors import Refusal
from threads.models import LaterPost

log = logging.getLogger(__name__)

# After this long the story may have moved on, or the database may be an old copy.
MOST_OVERDUE = timedelta(hours=6)
_MOST_A_RUN = 50

# Tells the writer why a post was not posted, and whether it is now a draft. It runs in the transaction that says so.
Tell = Callable[[LaterPost, str, bool], None]


def publish_due(tell: Tell) -> None:
    due = LaterPost.objects.filter(due_at__lte=timezone.now()).order_by("due_at", "pk")
    for later in list(due.select_related("member__campaign").defer("text")[:_MOST_A_RUN]):
        if reason := _try_to_publish(later):
            # The campaign may have been purged meanwhile.
            with suppress(Http404), _unchanged(later) as refused:
                if refused:
                    tell(refused, reason, later_posts.hand_back(refused.member, refused, reason))


@contextmanager
def _unchanged(later: LaterPost) -> Iterator[LaterPost | None]:
    """Take the lock and read it again. None if another worker has had it, or its writer has changed it."""
    campaign = later.member.campaign
    with one_batch(), locked(campaign):
        same = LaterPost.objects.filter(pk=later.pk, due_at=later.due_at, saved_at=later.saved_at)
        fresh = same.select_related("member__user", "persona").first()
        if fresh:
            fresh.member.campaign = campaign
        yield fresh


def _try_to_publish(later: LaterPost) -> str:
    """The reason that it was refused, if it was."""
    try:
        with _unchanged(later) as fresh:
            if fresh:
                _publish(fresh.member, fresh)
    except Refusal as refusal:
        return refusal.message
    except (OperationalError, InterfaceError):
        # The trouble is the database's, so the post waits for the next run.
        raise
    except Exception:
        log.exception("A scheduled post could not be published.")
        return "Something went wrong on the site."
    return ""


def _publish(member: Member, later: LaterPost) -> None:
    if member.left_at or member.campaign.deleted_at or not (member.user and member.user.is_active):
        raise Refusal("You were not at the table when it was due.")
    if later.due_at and timezone.now() - later.due_at > MOST_OVERDUE:
        raise Refusal("The site was stopped at that time, or has been restored from a backup.")
    if _has_died_since(later):
        raise Refusal(f"{later.persona} has died since you wrote it.")
    post = later_posts.publish_kept(member, later, later_posts.thread_of(member, later))
    if post.slot_count < later.slot_count:
        raise Refusal("The rules have changed, and a command in it no longer works.")
    later.delete()


def _has_died_since(later: LaterPost) -> bool:
    if later.persona_id is None:
        return False
    still_dead = Change.objects.filter(character__persona_id=later.persona_id, character__fields__has_key="is.dead")
    return still_dead.filter(field="is.dead", event__at__gte=later.saved_at).exists()
