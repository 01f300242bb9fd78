"""What a mail says, and how that becomes a message in text and HTML."""

import re
from dataclasses import dataclass, field, replace
from datetime import datetime

from django.conf import settings
from django.template.loader import render_to_string
from django.utils import timezone

from campaigns import audiences
from campaigns.models import Member
from notifications import addresses, links
from notifications.inbound.intros import REPLY_MARK
from notifications.letters.wire import SevenBitMessage
from notifications.models import Kind, Mail, ReplyAddress
from notifications.preferences import zone_of

# Gmail clips a mail at 102 KB.
MOST_BYTES = 100_000
_MARKUP_AROUND_A_POST = 600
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
    # Who may read the posts in it, and so a reply.
    audience: str = audiences.EVERYONE
    # Whether more than posts had to be left out for its size.
    cut_short: bool = False


def one_line(text: str) -> str:
    """Users' text, made fit for a header."""
    line = " ".join(_CONTROL_CHARACTERS.sub(" ", text).split())
    if len(line) > _LONGEST_SUBJECT:
        line = line[: _LONGEST_SUBJECT - 1] + "…"
    # A mail program would decode "=?…?=" into other words, line breaks among them.
    return line.replace("=?", "=\u200b?")


def envelope(mail: Mail, to: str, subject: str, text: str, html: str) -> SevenBitMessage:
    answers_a_mail = mail.kind in (Kind.RESULT, Kind.REFUSAL)
    headers = {
        "Message-ID": addresses.message_id(mail),
        # These two ask out-of-office programs not to answer (RFC 3834).
        "Auto-Submitted": "auto-replied" if answers_a_mail else "auto-generated",
        "X-Auto-Response-Suppress": "OOF, AutoReply",
        # Outlook would send a thumbs-up as a reply.
        "X-MS-Reactions": "disallow",
    }
    message = SevenBitMessage(one_line(subject), text, to=[to], headers=headers)
    if html:
        message.attach_alternative(html, "text/html")
    return message


def to_message(mail: Mail, to: str, letter: Letter) -> SevenBitMessage:
    """Posts are left out until it is small enough to be shown whole."""
    while True:
        message = _whole_message(mail, to, letter)
        excess = message.size() - MOST_BYTES
        if excess <= 0 or not _shorten(letter, excess):
            return message


def _shorten(letter: Letter, excess: int) -> bool:
    """Leave out what is least missed. Returns False if there is nothing that can go.

    A refusal's quoted text stays whatever its size, since it may be the writer's only copy.
    """
    if any(scene.entries for scene in letter.scenes):
        _leave_out_posts(letter.scenes, excess)
    elif letter.listings:
        letter.listings.pop()
        letter.cut_short = True
    elif len(letter.owed) > 1:
        letter.owed.pop()
        letter.cut_short = True
    else:
        return False
    return True


def _leave_out_posts(scenes: list[Scene], excess: int) -> None:
    """The oldest go first, from whichever scene is then the longest."""
    while excess > 0 and any(scene.entries for scene in scenes):
        sizes = [sum(map(_size_of, scene.entries)) for scene in scenes]
        longest = sizes.index(max(sizes))
        scene = scenes[longest]
        # Encoding and the markup around it make a post larger than its words. Taking out too little only costs a round.
        excess -= 2 * _size_of(scene.entries[0]) + _MARKUP_AROUND_A_POST
        scenes[longest] = replace(scene, entries=scene.entries[1:], left_out=scene.left_out + 1)


def _size_of(entry: Entry) -> int:
    return len(entry.html.encode()) + len(entry.text.encode())


def _whole_message(mail: Mail, to: str, letter: Letter) -> SevenBitMessage:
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
        scene_id = addresses.scene_id(mail.thread_id, letter.audience)
        message.extra_headers["References"] = scene_id
        message.extra_headers["In-Reply-To"] = scene_id
    if letter.reply:
        message.reply_to = [addresses.written_out(letter.reply)]
    return message
