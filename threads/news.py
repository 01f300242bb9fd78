"""Whether an event is news to a person. Unread marks, live pages, mail and Discord all ask here.

Being news does not make an event visible. Ask only about events that came through `campaigns.access.door`.
"""

from enum import Enum, auto

from django.db.models import BigIntegerField, Exists, OuterRef, Q
from django.db.models.functions import Coalesce

from campaigns.models import EventKind, Member
from threads.models import Post


class NewsTo(Enum):
    """Whom a kind of event is news to. Nothing is news to the person who did it."""

    EVERY_READER = auto()
    # The author of the post that the event is about.
    THE_POSTER = auto()
    NOBODY = auto()


# Every EventKind needs a line here.
NEWS_TO: dict[str, NewsTo] = {
    # There is more to read.
    EventKind.POST: NewsTo.EVERY_READER,
    EventKind.PART: NewsTo.EVERY_READER,
    EventKind.REVEAL: NewsTo.EVERY_READER,
    # An answer, a pick, a pass or harm was added to a card. That makes no post, but the card's poster waits for it.
    EventKind.ANSWER: NewsTo.THE_POSTER,
    # A card comes with a post or an answer, and that is the news.
    EventKind.ROLL: NewsTo.NOBODY,
    EventKind.OUTCOME: NewsTo.NOBODY,
    EventKind.NOTE: NewsTo.NOBODY,
    # The table has read these already, on the site that they came from.
    EventKind.OLD_POST: NewsTo.NOBODY,
    EventKind.UNDATED_POST: NewsTo.NOBODY,
    EventKind.OLD_PART: NewsTo.NOBODY,
    # A post, a card or a thread was altered. Open pages draw it again, but nobody is called back to it.
    EventKind.EDIT: NewsTo.NOBODY,
    EventKind.MOVED_OUT: NewsTo.NOBODY,
    EventKind.MOVED_IN: NewsTo.NOBODY,
    EventKind.PAGE: NewsTo.NOBODY,
    EventKind.CLEARED: NewsTo.NOBODY,
    EventKind.CARD: NewsTo.NOBODY,
    EventKind.NUDGE: NewsTo.NOBODY,
    EventKind.VOID: NewsTo.NOBODY,
    EventKind.UNDO: NewsTo.NOBODY,
    EventKind.CORRECTION: NewsTo.NOBODY,
    EventKind.THREAD: NewsTo.NOBODY,
    EventKind.PAUSE: NewsTo.NOBODY,
    EventKind.RESUME: NewsTo.NOBODY,
    # Open pages draw these under their posts, and they are in the inbox of whoever wrote the post that they are about.
    EventKind.REACTION: NewsTo.NOBODY,
    EventKind.REPLY: NewsTo.NOBODY,
    # These belong to the campaign, so there is no post to read.
    EventKind.SHEET: NewsTo.NOBODY,
    EventKind.SHELVE: NewsTo.NOBODY,
    EventKind.UNSHELVE: NewsTo.NOBODY,
    EventKind.CLOCK: NewsTo.NOBODY,
    EventKind.THREAT: NewsTo.NOBODY,
    EventKind.SESSION_START: NewsTo.NOBODY,
    EventKind.SESSION_END: NewsTo.NOBODY,
    EventKind.RULES: NewsTo.NOBODY,
    EventKind.IMPORT: NewsTo.NOBODY,
}

NEW_TEXT = tuple(str(kind) for kind in NEWS_TO if NEWS_TO[kind] is NewsTo.EVERY_READER)
_ANSWERS = tuple(str(kind) for kind in NEWS_TO if NEWS_TO[kind] is NewsTo.THE_POSTER)


def is_news_to(
    member: Member, *, kind: str, actor_id: int | None, poster_id: int | None, post_deleted: bool = False
) -> bool:
    """For an event that has been fetched. `poster_id` is the author of the post that it is about, if any."""
    if post_deleted:
        return False
    if member.is_reader:
        return kind in NEW_TEXT
    if actor_id == member.pk:
        return False
    if kind in _ANSWERS:
        return poster_id == member.pk
    return kind in NEW_TEXT


def news_to(*seats: Member) -> Q:
    """`is_news_to` as a filter for events. Several seats must be one person's, in different campaigns."""
    member_ids = [member.pk for member in seats if not member.is_reader]
    new_text = Q(kind__in=NEW_TEXT)
    answers_on_own_posts = is_an_answer() & Q(about__actor_id__in=member_ids)
    own_doing = Q(actor_id__in=member_ids)
    deleted_post = Post.objects.filter(event_id=Coalesce(OuterRef("about_id"), OuterRef("pk")), deleted=True)
    return (new_text | answers_on_own_posts) & ~own_doing & ~Q(Exists(deleted_post))


def news_to_anyone() -> Q:
    """A filter for the events that `is_news_to` is worth asking about."""
    return Q(kind__in=NEW_TEXT) | is_an_answer()


def is_an_answer() -> Q:
    """A filter for the events that are news only to the poster."""
    return Q(kind__in=_ANSWERS, about__isnull=False)


def post_event_id() -> Coalesce:
    """For a query of events: the event of the post where the news is to be read."""
    return Coalesce("about_id", "pk", output_field=BigIntegerField())
