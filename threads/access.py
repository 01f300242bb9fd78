"""Which threads, posts and parts a member may see, and what they may do there."""

from django.db.models import Q, QuerySet
from django.http import Http404

from campaigns import audiences
from campaigns.access import door, heard_by, visible_personas
from campaigns.compiled import first, prepared
from campaigns.models import EventKind, Member, Persona
from campaigns.packs import pack_of
from rulebook.errors import Refusal
from threads.models import Part, Post, Thread, ThreadKind


def thread_door(member: Member) -> Q:
    """A filter for the threads that the member may enter."""
    if member.left_at:
        return Q(pk__in=[])
    return Q(campaign_id=member.campaign_id) & heard_by(member, "place__audience")


def visible_threads(member: Member) -> QuerySet[Thread]:
    return Thread.objects.filter(thread_door(member)).select_related("place")


def visible_posts(member: Member) -> QuerySet[Post]:
    return Post.objects.filter(door(member)).select_related("event", "author", "persona")


def visible_parts(member: Member) -> QuerySet[Part]:
    return Part.objects.filter(door(member))


@prepared
def _thread(member: Member, thread_id: int) -> QuerySet[Thread]:
    return visible_threads(member).filter(pk=thread_id)


def access_thread_or_page(member: Member, thread_id: int) -> Thread:
    """For an address that sends the reader on to the world, if the thread is a page's."""
    if thread := first(_thread(member, thread_id)):
        return thread
    raise Http404


def access_thread(member: Member, thread_id: int) -> Thread:
    """Only a GM gets that of a page in everyone's world. That a character's page has one can betray a secret on it."""
    thread = access_thread_or_page(member, thread_id)
    made_in_the_world = thread.kind == ThreadKind.REFERENCE and thread.opened_by_id is None
    if made_in_the_world and not thread.is_limited and not member.is_gm:
        raise Http404
    return thread


def access_post(member: Member, post_id: int) -> Post:
    """Not the post that holds a world page. Its author may not read all of it, and only `play.world` changes it."""
    try:
        return visible_posts(member).exclude(event__kind=EventKind.PAGE).select_related("thread__place").get(pk=post_id)
    except Post.DoesNotExist:
        raise Http404 from None


@prepared
def _posts(member: Member, post_ids: list[int]) -> QuerySet[Post]:
    return visible_posts(member).filter(pk__in=post_ids)


def posts_in(member: Member, thread: Thread, post_ids: list[int]) -> list[Post]:
    """Those of one thread that the member may see, in its order."""
    posts = [post for post in _posts(member, post_ids) if post.thread_id == thread.pk]
    for post in posts:
        post.thread = thread
    return sorted(posts, key=lambda post: post.position)


@prepared
def posts_by_id(member: Member, post_ids: list[int]) -> QuerySet[Post]:
    """Those that the member may see, oldest first."""
    return visible_posts(member).filter(pk__in=post_ids).select_related("thread").order_by("pk")


def speaking_personas(member: Member) -> QuerySet[Persona]:
    """Whom the member can post as: their own characters and, for a GM, those that nobody plays."""
    if not member.plays:
        return Persona.objects.none()
    theirs = Q(owner=member)
    if member.is_gm:
        theirs |= Q(owner=None)
    return Persona.objects.filter(theirs, campaign_id=member.campaign_id, retired_at=None).order_by("name")


def cast_of(member: Member, thread: Thread) -> QuerySet[Persona]:
    return visible_personas(member).filter(threads=thread).order_by("name")


def why_not_post(member: Member, thread: Thread) -> str:
    """The reason that the member can't post here, or nothing if they can."""
    reason = _reason_not_to_post(member, thread)
    return reason and pack_of(member.campaign).worded(reason)


def _reason_not_to_post(member: Member, thread: Thread) -> str:
    if member.is_reader or member.left_at:
        return "Only members of this campaign can post."
    if thread.archived:
        return "This thread is archived. A GM can bring it back."
    if thread.closed:
        return "This thread is closed. A GM can open it again."
    if thread.paused:
        return "This scene is paused by the X-card. Talk it over in table talk; a GM can resume it."
    if thread.is_page and not member.is_gm:
        return "Only a GM can add to this page."
    if not member.plays and thread.kind != ThreadKind.TALK:
        return "Spectators can post in table talk only."
    if thread.pair and not _has_a_listener(member, thread):
        return "Whoever you would be writing to has left the campaign, and would not read it."
    return ""


def _has_a_listener(member: Member, conversation: Thread) -> bool:
    others = audiences.seats_in(conversation.pair) - {member.seat}
    return Member.objects.filter(campaign_id=member.campaign_id, seat__in=others, left_at=None).exists()


def can_post(member: Member, thread: Thread) -> bool:
    return not why_not_post(member, thread)


def check_can_post(member: Member, thread: Thread, persona: Persona | None) -> None:
    if thread.campaign_id != member.campaign_id or not member.hears(thread.place.audience):
        raise Http404
    if reason := why_not_post(member, thread):
        raise Refusal(reason)
    if persona is None:
        return
    if persona.campaign_id != member.campaign_id or not (member.is_gm or persona.owner_id == member.pk):
        raise Refusal("You can post only as one of your own characters.", field="persona")
    if not member.plays:
        raise Refusal("Spectators post as themselves.", field="persona")
    if persona.retired_at and thread.runs_commands:
        raise Refusal(f"{persona.name} has retired. Post as someone else.", field="persona")


def can_manage(member: Member, thread: Thread) -> bool:
    """Whether they may change its title, note and chapter. All else about a thread is for GMs."""
    return member.is_gm or (member.plays and thread.opened_by_id == member.pk)


def can_edit(member: Member, post: Post) -> bool:
    """Nobody puts words in another's mouth, but GMs keep reference and archive pages together."""
    if post.deleted or post.thread.archived:
        return False
    if member.is_gm:
        return post.author_id == member.pk or post.thread.is_page
    return post.author_id == member.pk and not post.thread.closed


def can_delete(member: Member, post: Post) -> bool:
    return not post.deleted and (member.is_gm or post.author_id == member.pk)


def can_reveal(member: Member, post: Post) -> bool:
    return can_delete(member, post)
