"""Mail that is waiting, and replies to mail that has gone, follow posts that a GM has moved to another thread."""

from django.db.models import Min, Q

from campaigns import audiences
from campaigns.models import Event, EventKind, Member
from moves.models import Prompt
from notifications import outbox
from notifications.models import Kind, Mail, ReplyAddress, State
from notifications.notices import NewEvents
from threads.access import visible_posts
from threads.models import Post


def redirect_waiting_news(new: NewEvents) -> None:
    """Under the lock. What waits in the outbox to tell of the old thread now tells of the new one too."""
    departures = new.events.filter(kind=EventKind.MOVED_OUT).values_list("place_id", "about__place_id")
    for source_id, destination_id, first_seq in departures.annotate(Min("about__seq")).order_by("place_id"):
        if source_id == destination_id:
            continue
        waiting = Mail.objects.filter(member__campaign=new.campaign, state=State.WAITING, attempts=0)
        for row in waiting.filter(upto_seq__gte=first_seq).select_related("member"):
            if row.kind == Kind.NEWS and row.thread_id == source_id:
                _split_mail(row, destination_id)
            elif source_id in row.data.get("threads", ()) and destination_id not in row.data["threads"]:
                # An alert is for a whole campaign, and lists its threads.
                threads = [*row.data["threads"], destination_id]
                waiting.filter(pk=row.pk).update(data=row.data | {"threads": threads})


def _split_mail(row: Mail, destination_id: int) -> None:
    assert row.member
    prompts = Prompt.objects.filter(pk__in=row.data["prompts"], thread_id=destination_id)
    moved = set(prompts.values_list("pk", flat=True))
    staying = [prompt_id for prompt_id in row.data["prompts"] if prompt_id not in moved]
    Mail.objects.filter(pk=row.pk).update(data=row.data | {"prompts": staying})
    outbox.queue_news(row.member, destination_id, after_seq=row.after_seq, upto_seq=row.upto_seq, prompt_ids=moved)


def where_a_reply_goes(member: Member, address: ReplyAddress, answered: Mail | None) -> tuple[int | None, str]:
    """The thread, and the limit on who reads the reply. It follows the post that it answers, with no more readers."""
    post = _answered_post(member, address, answered)
    if post is None or post.thread_id == address.thread_id:
        return address.thread_id, address.audience
    return post.thread_id, audiences.intersection(address.audience, post.cap)


def _answered_post(member: Member, address: ReplyAddress, answered: Mail | None) -> Post | None:
    """The post of the prompt that the mail asked about, or else the last that it showed."""
    if address.thread_id is None:
        return None
    posts = visible_posts(member)
    if address.prompt:
        origin = address.prompt.event
        return posts.filter(event_id=origin.about_id or origin.pk).first()
    if answered is None or answered.thread_id != address.thread_id:
        return None
    moved_out = Event.objects.filter(place_id=address.thread_id, kind=EventKind.MOVED_OUT).values("about")
    posts = posts.filter(Q(thread_id=address.thread_id) | Q(event__in=moved_out))
    if answered.kind == Kind.RESULT:
        return posts.filter(pk=answered.data.get("post", 0)).first()
    return posts.filter(position__gt=answered.after_seq, position__lte=answered.upto_seq).order_by("position").last()
