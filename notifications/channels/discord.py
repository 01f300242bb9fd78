"""Copying public posts to a Discord channel."""

import json
import re
from datetime import timedelta
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request

from django.conf import settings
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from campaigns.access import door, reader_of, require_gm
from campaigns.events import acting
from campaigns.models import Member
from notifications.channels.base import Channel, ChannelBusy
from notifications.letters.posts import entries_for
from notifications.models import Kind, Mail, State, Webhook
from notifications.notices import NewEvents
from notifications.pauses import storable
from notifications.web_requests import open_without_redirects, seconds_to_wait
from threads.access import visible_posts
from threads.models import Thread, ThreadKind
from threads.news import news_to
from threads.post_views import show_posts

WEBHOOKS = "https://discord.com/api/webhooks/"
# Such as "https://discord.com/api/webhooks/12/a-b_c?thread_id=3". The groups are "12/a-b_c" and "?thread_id=3".
_ADDRESS = re.compile(
    r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/api(?:/v\d+)?/webhooks/"
    r"(\d{1,25}/[\w-]{1,120})/?(\?thread_id=\d{1,25})?",
    re.ASCII,
)
# A link, which must stay as it is, or else one character that Discord would read as markup.
_LINK_OR_MARKUP = re.compile(r"(?P<link>https?://[^\s\[\]<>]+)|[\\*_~`#\[\]<]")
_SPOILER_BARS = "||"
# Discord's limits for an embed.
_LONGEST_TITLE = 256
_LONGEST_TEXT = 4096
_LONGEST_THREAD_NAME = 100
_MOST_ANSWER_BYTES = 100_000
# Of a longer backlog, only the latest events are copied.
_MOST_AT_A_TIME = 50
_TIMEOUT_SECONDS = 10
_GONE = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)
# Discord's own error codes: a forum channel wants a thread; a thread has been deleted, archived or locked.
_NEEDS_A_THREAD = 220001
_THREAD_CLOSED = (10003, 50083, 160005)


class Discord(Channel):
    """It reads as a visitor does, so only what is public reaches it."""

    kinds = (Kind.DISCORD,)

    def queue_news(self, new: NewEvents) -> None:
        webhook = Webhook.objects.filter(campaign=new.campaign, broken=False).first()
        if webhook is None:
            return
        visitor = reader_of(new.campaign)
        news = new.events.filter(door(visitor, ""), news_to(visitor), seq__gt=webhook.after_seq)
        news = news.filter(place__thread__kind__in=(ThreadKind.SCENE, ThreadKind.TALK))
        latest = news.order_by("-seq")[:_MOST_AT_A_TIME]
        due_at = timezone.now() + timedelta(seconds=settings.MAIL_DELAY)
        untried = Mail.objects.filter(kind=Kind.DISCORD, state=State.WAITING, attempts=0)
        queued = untried.filter(thread__campaign=new.campaign).values_list("thread_id", "data")
        waiting: set[tuple[int | None, int]] = {(thread_id, data.get("post")) for thread_id, data in queued}
        rows = []
        for event in reversed(latest):
            post_event_id = event.about_id or event.pk
            if (event.place_id, post_event_id) not in waiting:
                waiting.add((event.place_id, post_event_id))
                data = {"post": post_event_id}
                rows.append(Mail(kind=Kind.DISCORD, thread_id=event.place_id, data=data, due_at=due_at))
        Mail.objects.bulk_create(rows)

    def in_order(self, due: QuerySet[Mail]) -> QuerySet[Mail]:
        """A campaign's posts wait behind one that is being sent or has been put off, so the story stays in order."""
        held_up = Mail.objects.filter(kind=Kind.DISCORD, state=State.WAITING, due_at__gt=timezone.now())
        earlier = held_up.filter(thread__campaign=OuterRef("thread__campaign"), pk__lt=OuterRef("pk"))
        return due.filter(~Exists(earlier)).order_by("pk")

    def send(self, row: Mail) -> State:
        return announce(row)


class TryLater(ChannelBusy):
    def __init__(self, reason: str, seconds: float = 0) -> None:
        super().__init__(f"Discord can't be used: {reason}", seconds)


class _Refused(Exception):
    """Discord won't take this post, now or later. `code` is its own, and says more than the HTTP status."""

    def __init__(self, status: int, answer: dict[str, Any]) -> None:
        super().__init__(storable(f"{status} {answer.get('message', '')}"))
        self.status = status
        self.code = answer.get("code")


def webhook_path(url: str) -> str | None:
    """The part of a webhook's address that is stored, or None if the address is not Discord's."""
    address = _ADDRESS.fullmatch(url.strip())
    if address is None:
        return None
    path, query = address.groups(default="")
    return path + query


def connect(member: Member, path: str) -> None:
    with acting(member):
        require_gm(member)
        values = {"path": path, "broken": False, "refusal": "", "after_seq": member.campaign.last_seq}
        Webhook.objects.filter(campaign=member.campaign).exclude(path=path).delete()
        Webhook.objects.update_or_create(campaign=member.campaign, defaults=values)


def disconnect(member: Member) -> None:
    with acting(member):
        require_gm(member)
        Webhook.objects.filter(campaign=member.campaign).delete()


def announce(mail: Mail) -> State:
    webhooks = Webhook.objects.filter(campaign__threads=mail.thread_id, campaign__deleted_at=None, broken=False)
    webhook = webhooks.select_related("campaign").first()
    if webhook is None:
        return State.NOT_NEEDED
    embed = _embed(reader_of(webhook.campaign), mail.data["post"])
    if embed is None:
        return State.NOT_NEEDED
    return send_message(mail, webhook, mail.thread_id or 0, {"embeds": [embed]})


def send_message(mail: Mail, webhook: Webhook, thread_id: int, message: dict[str, Any]) -> State:
    """`thread_id` is that of the campaign's thread which it is about, or 0."""
    try:
        _copy(webhook, thread_id, message)
    except _Refused as refusal:
        mail.error = f"Discord refused a post: {refusal}"
        _update(webhook, broken=refusal.status in _GONE, refusal=f"Discord said: {refusal}")
        return State.FAILED
    except TryLater as trouble:
        _update(webhook, refusal=f"{trouble}. It will be tried again.")
        raise
    if webhook.refusal:
        _update(webhook, refusal="")
    return State.SENT


def _update(webhook: Webhook, **values: object) -> None:
    """This changes nothing if the GM has pasted another webhook meanwhile."""
    Webhook.objects.filter(pk=webhook.pk, path=webhook.path).update(**values)


def _copy(webhook: Webhook, thread_id: int, message: dict[str, Any]) -> None:
    """Only its refusal tells that a channel is a forum. Each of the campaign's threads then gets one there."""
    forum_thread = webhook.forum_threads.get(str(thread_id))
    try:
        if forum_thread:
            _execute(f"{webhook.path}?thread_id={forum_thread}", message)
        else:
            _execute(webhook.path, message)
    except _Refused as refusal:
        has_closed = forum_thread and refusal.code in _THREAD_CLOSED
        if refusal.code != _NEEDS_A_THREAD and not has_closed:
            raise
        _start_forum_thread(webhook, thread_id, message)


def _start_forum_thread(webhook: Webhook, thread_id: int, message: dict[str, Any]) -> None:
    title = Thread.objects.filter(pk=thread_id).values_list("title", flat=True).first() or "Between scenes"
    saved = _execute(webhook.path, message | {"thread_name": _cut(title, _LONGEST_THREAD_NAME)})
    forum_thread = str(saved.get("channel_id"))
    if forum_thread.isascii() and forum_thread.isdecimal():
        _update(webhook, forum_threads=webhook.forum_threads | {str(thread_id): forum_thread})


def _execute(path: str, message: dict[str, Any]) -> dict[str, Any]:
    """Send a message, and return it as Discord saved it."""
    # Unless the message says whom it may ping, it pings nobody, even with "@everyone" in it.
    body = json.dumps({"allowed_mentions": {"parse": []}} | message).encode()
    # Discord turns away Python's own User-Agent.
    headers = {"Content-Type": "application/json", "User-Agent": f"DiscordBot ({settings.SITE_URL}, 1) Postapoc"}
    # Unless it is asked to wait, Discord answers before it saves the message, and reports no failure.
    separator = "&" if "?" in path else "?"
    request = Request(f"{WEBHOOKS}{path}{separator}wait=true", data=body, headers=headers)
    try:
        with open_without_redirects(request, _TIMEOUT_SECONDS) as response:
            return _answer_in(response)
    except HTTPError as error:
        with error:
            answer = _answer_in(error)
        if error.code == HTTPStatus.TOO_MANY_REQUESTS or error.code >= HTTPStatus.INTERNAL_SERVER_ERROR:
            raise TryLater(f"it answered {error.code}", seconds_to_wait(error)) from None
        raise _Refused(error.code, answer) from None
    except (OSError, HTTPException) as error:
        raise TryLater(type(error).__name__) from None


def _answer_in(response: HTTPResponse | HTTPError) -> dict[str, Any]:
    try:
        answer = json.loads(response.read(_MOST_ANSWER_BYTES))
    except (OSError, HTTPException, ValueError):
        return {}
    return answer if isinstance(answer, dict) else {}


def _embed(visitor: Member, post_event_id: int) -> dict[str, Any] | None:
    post = visible_posts(visitor).filter(event_id=post_event_id, deleted=False).select_related("thread").first()
    if post is None:
        return None
    entries = entries_for(visitor, show_posts(visitor, [post]))
    if not entries:
        return None
    entry = entries[0]
    text = _cut(as_plain_text(entry.text), _LONGEST_TEXT - len(_SPOILER_BARS))
    return {
        "author": {"name": _cut(entry.speaker, _LONGEST_TITLE)},
        "title": _cut(as_plain_text(post.thread.title), _LONGEST_TITLE),
        "url": entry.url,
        "description": _close_spoiler(text),
    }


def as_plain_text(text: str) -> str:
    """Keep Discord from reading text as its own markup, but for the bars of a spoiler."""
    return _LINK_OR_MARKUP.sub(lambda match: match["link"] or "\\" + match[0], text)


def _cut(text: str, most: int) -> str:
    """Shorten text to `most` UTF-16 units. A unit is two bytes, and an emoji may take two units."""
    encoded = text.encode("utf-16-le")
    if len(encoded) <= most * 2:
        return text
    kept = encoded[: (most - 1) * 2]
    return kept.decode("utf-16-le", "ignore") + "…"


def _close_spoiler(text: str) -> str:
    """A spoiler that the cut left open would be shown."""
    if text.endswith("…") and text.count(_SPOILER_BARS) % 2 == 1:
        return text + _SPOILER_BARS
    return text
