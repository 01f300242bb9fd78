"""Copying public posts to a Discord channel."""

import json
import re
from datetime import timedelta
from http import HTTPStatus
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.request import HTTPRedirectHandler, Request, build_opener

from django.conf import settings
from django.utils import timezone

from campaigns.access import door, reader_of, require_gm
from campaigns.events import acting
from campaigns.models import Member
from notifications.channels.base import Channel, ChannelBusy
from notifications.letters.posts import entries_for
from notifications.models import Kind, Mail, State, Webhook
from notifications.notices import NewEvents
from threads.access import visible_posts
from threads.models import ThreadKind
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
# Of a longer backlog, only the latest events are copied.
_MOST_AT_A_TIME = 50
_TIMEOUT_SECONDS = 10
_GONE = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)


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
        for event in reversed(latest):
            post_event_id = event.about_id or event.pk
            if not untried.filter(thread_id=event.place_id, data__post=post_event_id).exists():
                data = {"post": post_event_id}
                Mail.objects.create(kind=Kind.DISCORD, thread_id=event.place_id, data=data, due_at=due_at)

    def send(self, row: Mail) -> State:
        return announce(row)


class TryLater(ChannelBusy):
    def __init__(self, reason: str, seconds: float = 0) -> None:
        super().__init__(f"Discord can't be used: {reason}", seconds)


class _NoRedirects(HTTPRedirectHandler):
    def redirect_request(self, *args: Any, **kwargs: Any) -> None:
        return None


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
        values = {"path": path, "broken": False, "after_seq": member.campaign.last_seq}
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
    try:
        _post(webhook, embed)
    except HTTPError as error:
        error.close()
        if error.code == HTTPStatus.TOO_MANY_REQUESTS or error.code >= HTTPStatus.INTERNAL_SERVER_ERROR:
            raise TryLater(f"it answered {error.code}", _seconds_to_wait(error)) from None
        if error.code in _GONE:
            Webhook.objects.filter(pk=webhook.pk, path=webhook.path).update(broken=True)
        mail.error = f"Discord refused a post with {error.code}."
        return State.FAILED
    except (OSError, HTTPException) as error:
        raise TryLater(type(error).__name__) from None
    return State.SENT


def _post(webhook: Webhook, embed: dict[str, Any]) -> None:
    # With no mentions allowed, "@everyone" in a post pings nobody.
    body = json.dumps({"embeds": [embed], "allowed_mentions": {"parse": []}}).encode()
    # Discord turns away Python's own User-Agent.
    headers = {"Content-Type": "application/json", "User-Agent": f"DiscordBot ({settings.SITE_URL}, 1) Postapoc"}
    request = Request(WEBHOOKS + webhook.path, data=body, headers=headers)
    build_opener(_NoRedirects).open(request, timeout=_TIMEOUT_SECONDS).close()


def _seconds_to_wait(error: HTTPError) -> int:
    whole_seconds = re.match(r"\d{1,4}", error.headers.get("Retry-After", ""))
    if whole_seconds is None:
        return 0
    # One more covers any fraction.
    return int(whole_seconds[0]) + 1


def _embed(visitor: Member, post_event_id: int) -> dict[str, Any] | None:
    post = visible_posts(visitor).filter(event_id=post_event_id, deleted=False).select_related("thread").first()
    if post is None:
        return None
    entries = entries_for(visitor, show_posts(visitor, [post]))
    if not entries:
        return None
    entry = entries[0]
    text = _cut(_plain(entry.text), _LONGEST_TEXT - len(_SPOILER_BARS))
    return {
        "author": {"name": _cut(entry.speaker, _LONGEST_TITLE)},
        "title": _cut(_plain(post.thread.title), _LONGEST_TITLE),
        "url": entry.url,
        "description": _close_spoiler(text),
    }


def _plain(text: str) -> str:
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
