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

from campaigns.access import reader_of, require_gm
from campaigns.events import acting
from campaigns.models import Member
from notifications.letters.posts import entries_for
from notifications.models import Mail, State, Webhook
from threads.access import visible_posts
from threads.post_views import show_posts

WEBHOOKS = "https://discord.com/api/webhooks/"
_ADDRESS = re.compile(
    r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/api(?:/v\d+)?/webhooks/"
    r"(\d{1,25}/[\w-]{1,120})/?(\?thread_id=\d{1,25})?",
    re.ASCII,
)
# Discord's limits for an embed.
_LONGEST_TITLE, _LONGEST_TEXT = 256, 4096
_TIMEOUT = 10
_GONE = (HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND)


class TryLater(Exception):
    def __init__(self, reason: str, seconds: float = 0) -> None:
        super().__init__(f"Discord can't be used: {reason}")
        self.wait = timedelta(seconds=seconds)


class _NoRedirects(HTTPRedirectHandler):
    def redirect_request(self, *args: Any, **kwargs: Any) -> None:
        return None


def webhook_path(url: str) -> str | None:
    found = _ADDRESS.fullmatch(url.strip())
    return found[1] + (found[2] or "") if found else None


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
    embed = webhook and _embed(reader_of(webhook.campaign), mail.data["post"])
    if not webhook or not embed:
        return State.NOT_NEEDED
    body = json.dumps({"embeds": [embed], "allowed_mentions": {"parse": []}}).encode()
    # Discord turns away Python's own User-Agent.
    headers = {"Content-Type": "application/json", "User-Agent": f"DiscordBot ({settings.SITE_URL}, 1) Postapoc"}
    try:
        build_opener(_NoRedirects).open(Request(WEBHOOKS + webhook.path, body, headers), timeout=_TIMEOUT).close()
    except HTTPError as error:
        error.close()
        if error.code == HTTPStatus.TOO_MANY_REQUESTS or error.code >= HTTPStatus.INTERNAL_SERVER_ERROR:
            wait = re.match(r"\d{1,4}", error.headers.get("Retry-After", ""))
            raise TryLater(f"it answered {error.code}", int(wait[0]) + 1 if wait else 0) from None
        if error.code in _GONE:
            Webhook.objects.filter(pk=webhook.pk, path=webhook.path).update(broken=True)
        mail.error = f"Discord refused a post with {error.code}."
        return State.FAILED
    except (OSError, HTTPException) as error:
        raise TryLater(type(error).__name__) from None
    return State.SENT


def _embed(anyone: Member, post_event_id: int) -> dict[str, Any] | None:
    post = visible_posts(anyone).filter(event_id=post_event_id, deleted=False).select_related("thread").first()
    entries = entries_for(anyone, show_posts(anyone, [post])) if post else []
    if not post or not entries:
        return None
    entry = entries[0]
    return {
        "author": {"name": _cut(entry.speaker, _LONGEST_TITLE)},
        "title": _cut(_plain(post.thread.title), _LONGEST_TITLE),
        "url": entry.url,
        "description": _hiding_spoilers(_cut(_plain(entry.text), _LONGEST_TEXT - 2)),
    }


def _plain(text: str) -> str:
    """Keep Discord from reading text as its own markup, but for the bars of a spoiler."""
    return re.sub(r"(https?://[^\s\[\]<>]+)|([\\*_~`#\[\]<])", lambda found: found[1] or f"\\{found[2]}", text)


def _cut(text: str, most: int) -> str:
    units = text.encode("utf-16-le")
    return text if len(units) <= most * 2 else units[: (most - 1) * 2].decode("utf-16-le", "ignore") + "…"


def _hiding_spoilers(text: str) -> str:
    """Close a spoiler that the cut left open."""
    return f"{text}||" if text.endswith("…") and text.count("||") % 2 else text
