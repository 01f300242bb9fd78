"""Sharing out a scene's news among mails, one for each audience.

A reply may quote anything in its mail, so it can go only to those who may read all of that. With each whisper in a mail
of its own, a reply to the whisper is private and a reply to the rest is public.
"""

from collections import defaultdict
from dataclasses import dataclass, field

from django.db import transaction
from django.db.models import Q

from campaigns import audiences
from campaigns.models import EventKind, Member
from moves.access import visible_rolls
from moves.models import Prompt, PromptKind
from notifications.letters.posts import as_read_by
from notifications.models import Kind, Mail
from notifications.news import new_text
from threads.access import visible_posts
from threads.news import post_event_id
from threads.post_views import PostView, show_posts


@dataclass
class Share:
    """What goes in the mail for one audience."""

    unread: list[PostView] = field(default_factory=list)
    # The post that the member's reply made, and the prompt that it answered.
    own_post: PostView | None = None
    answered: list[Prompt] = field(default_factory=list)
    prompts: list[Prompt] = field(default_factory=list)


def share_out(
    mail: Mail, member: Member, *, unread: list[PostView], prompts: list[Prompt], answered: list[Prompt]
) -> dict[str, Share]:
    shares: dict[str, Share] = defaultdict(Share)
    own_posts = show_posts(member, visible_posts(member).filter(pk=mail.data.get("post")))
    of_cards = _audiences_of_cards(member, unread + own_posts)
    news = _news_by_post(mail, member)
    for view in unread:
        for audience in _audiences_with_news(view, news[view.post.event_id], of_cards[view.id]):
            shares[audience].unread.append(view)
    for view in own_posts:
        # People know what they whispered. Only a secret roll is worth a second mail.
        for audience in {*widest_first(_audiences_of_text(view))[:1], *of_cards[view.id]}:
            shares[audience].own_post = view
    for prompt in answered:
        shares[prompt.event.audience].answered.append(prompt)
    for prompt in prompts:
        shares[prompt.event.audience].prompts.append(prompt)
    return dict(shares)


def widest_first(several: set[str]) -> list[str]:
    return sorted(several, key=lambda one: (one != audiences.EVERYONE, -len(audiences.seats_in(one)), one))


def _audiences_of_text(view: PostView) -> set[str]:
    of_parts = {audiences.intersection(view.post.event.audience, part.audience) for part in view.parts}
    # The text around a post's secrets may be empty.
    return {audience for audience in of_parts if as_read_by(audience, view).stored_html}


def _audiences_of_cards(member: Member, views: list[PostView]) -> dict[int, set[str]]:
    by_post = defaultdict(set)
    rolls = visible_rolls(member).filter(post_id__in=[view.id for view in views])
    for post_id, audience in rolls.values_list("post_id", "event__audience"):
        by_post[post_id].add(audience)
    return by_post


def _news_by_post(mail: Mail, member: Member) -> dict[int, list[tuple[str, str]]]:
    """The kind and audience of each new event, by the event of its post."""
    by_post = defaultdict(list)
    events = new_text(member, mail.after_seq, mail.upto_seq).filter(place_id=mail.thread_id)
    for event_id, kind, audience in events.values_list(post_event_id(), "kind", "audience"):
        by_post[event_id].append((kind, audience))
    return by_post


def _audiences_with_news(view: PostView, news: list[tuple[str, str]], of_cards: set[str]) -> set[str]:
    """All of a new post is news. Of an older one, only what was added or revealed."""
    in_the_post = _audiences_of_text(view) | of_cards
    of_the_news = {audience for _, audience in news}
    is_new = any(kind == EventKind.POST for kind, _ in news)
    # An audience may have been changed since, and then there is no telling which part is the news.
    if is_new or not of_the_news <= in_the_post:
        return in_the_post
    return of_the_news


def posts_in(share: Share, mail: Mail, member: Member) -> list[PostView]:
    """The news, the reply's own post, and the posts that the prompts came from."""
    views = {view.id: view for view in share.unread}
    if share.own_post:
        views[share.own_post.id] = share.own_post
    post_ids = []
    turn_event_ids = []
    for prompt in share.prompts + share.answered:
        if prompt.roll and prompt.roll.post_id:
            post_ids.append(prompt.roll.post_id)
        # Days later, "You are up next" means little without the post that said so.
        if prompt.kind == PromptKind.TURN and mail.kind in (Kind.REMINDER, Kind.NUDGE):
            turn_event_ids.append(prompt.event.about_id or prompt.event_id)
    posts = visible_posts(member).filter(Q(pk__in=post_ids) | Q(event_id__in=turn_event_ids))
    context = show_posts(member, posts.exclude(pk__in=list(views)))
    return sorted([*views.values(), *context], key=lambda view: view.post.position)


def audience_for(mail: Mail, wanted: set[str]) -> str | None:
    """Which of these audiences the row's mail is for. Each of the others gets a row of its own, once."""
    if "audience" in mail.data:
        return mail.data["audience"] if mail.data["audience"] in wanted else None
    if not wanted:
        return None
    first, *others = widest_first(wanted)
    if others:
        _split(mail, first, others)
    return first


@transaction.atomic
def _split(mail: Mail, first: str, others: list[str]) -> None:
    unsplit = Mail.objects.filter(pk=mail.pk).exclude(data__has_key="audience")
    if not unsplit.update(data=mail.data | {"audience": first}, after_seq=mail.after_seq):
        return
    for audience in others:
        Mail.objects.create(
            kind=mail.kind,
            user_id=mail.user_id,
            member_id=mail.member_id,
            thread_id=mail.thread_id,
            after_seq=mail.after_seq,
            upto_seq=mail.upto_seq,
            data=mail.data | {"audience": audience},
            # Later news is added only to a row that has not been tried.
            attempts=1,
        )
