"""What a mail says, and how that becomes a message in text and HTML."""

import re
from dataclasses import dataclass, field
from datetime import datetime

from django.conf import settings
from django.core.mail import EmailMultiAlternatives
from django.template.loader import render_to_string
from django.utils import timezone

from campaigns.models import Member
from notifications import addresses, links
from notifications.inbound.intros import REPLY_MARK
from notifications.models import Mail, ReplyAddress
from notifications.preferences import zone_of

_LONGEST_SUBJECT = 160
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


@dataclass(frozen=True)
class Entry:
    """A post as one reader sees it. `html` is safe."""

    speaker: str
    at: datetime
    url: str
    html: str
    text: str
    audience: str


@dataclass(frozen=True)
class Scene:
    title: str
    url: str
    entries: list[Entry]
    left_out: int = 0


@dataclass(frozen=True)
class Owed:
    """A prompt. `how` is what to type in a reply, and `mailto` where to send it if not in a plain reply."""

    label: str
    title: str
    words: str
    options: list[tuple[int, str]]
    url: str
    how: str = ""
    mailto: str = ""


@dataclass(frozen=True)
class Listing:
    title: str
    lines: list[str]


@dataclass
class Letter:
    subject: str
    heading: str
    lead: list[str] = field(default_factory=list)
    quoted: str = ""
    scenes: list[Scene] = field(default_factory=list)
    owed: list[Owed] = field(default_factory=list)
    listings: list[Listing] = field(default_factory=list)
    # Its label and its address.
    button: tuple[str, str] | None = None
    reply: ReplyAddress | None = None
    # Ends the sentence that REPLY_MARK begins.
    reply_to: str = ""
    # Where a new mail posts for everyone, if a reply would be private.
    public_address: str = ""
    # Whose mail settings it follows, if anyone's.
    member: Member | None = None


def one_line(text: str) -> str:
    """Users' text, made fit for a header."""
    line = " ".join(_CONTROL_CHARACTERS.sub(" ", text).split())
    if len(line) > _LONGEST_SUBJECT:
        line = line[: _LONGEST_SUBJECT - 1] + "…"
    # A mail program would decode "=?…?=" into other words, line breaks among them.
    return line.replace("=?", "=\u200b?")


def envelope(mail: Mail, to: str, subject: str, text: str, html: str) -> EmailMultiAlternatives:
    headers = {
        "Message-ID": addresses.message_id(mail),
        # These two ask out-of-office programs not to answer.
        "Auto-Submitted": "auto-generated",
        "X-Auto-Response-Suppress": "OOF, AutoReply",
        # Outlook would send a thumbs-up as a reply.
        "X-MS-Reactions": "disallow",
    }
    message = EmailMultiAlternatives(one_line(subject), text, to=[to], headers=headers)
    if html:
        message.attach_alternative(html, "text/html")
    return message


def to_message(mail: Mail, to: str, letter: Letter) -> EmailMultiAlternatives:
    member = letter.member
    context = {"letter": letter, "reply_mark": REPLY_MARK, "site_url": settings.SITE_URL}
    zone = None
    if member:
        zone = zone_of(member)
        context["campaign"] = member.campaign.name
        context["settings_url"] = links.absolute("mail_settings", member.campaign_id)
        context["stop_url"] = links.stop_link(member)
    with timezone.override(zone):
        text = render_to_string("mail/letter.txt", context).strip() + "\n"
        html = render_to_string("mail/letter.html", context)
    message = envelope(mail, to, letter.subject, text, html)
    if member:
        message.extra_headers["List-Unsubscribe"] = f"<{context['stop_url']}>"
        message.extra_headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    if mail.thread_id:
        scene_id = addresses.scene_id(mail.thread_id)
        message.extra_headers["References"] = scene_id
        message.extra_headers["In-Reply-To"] = scene_id
    if letter.reply:
        message.reply_to = [addresses.written_out(letter.reply)]
    return message
