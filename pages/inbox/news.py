"""The inbox's lines about posts: who named, answered or reacted to the reader, and a few of the post's words."""

import re
from collections import defaultdict
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.db.models.functions import Left

from campaigns import audiences
from campaigns.access import doors
from campaigns.compiled import prepared
from campaigns.models import Member
from notifications.inbox import Note
from notifications.models import InboxNote, Reason
from rulebook.names import join
from threads.markup import markers
from threads.models import Part
from threads.post_foot import UNKNOWN_SPEAKER
from threads.reactions import MARKS

ONLY_A_COMMAND = "(a move or a roll)"
_EXCERPT_CHARACTERS = 140
_FETCHED_CHARACTERS = 400
# A spoiler stands between double bars in plain text. Its end may have been cut off.
_SPOILER = re.compile(r"\|\|.*?(?:\|\||\Z)", re.DOTALL)
# If a post calls its reader for several reasons, the first of these is given.
_DID = {
    Reason.REPLIED: "answered you",
    Reason.WHISPERED: "wrote to you privately",
    Reason.NAMED: "named you",
    Reason.ANSWERED: "answered on your post",
    Reason.REACTED: "reacted to your post",
}


class NewsLine(NamedTuple):
    seat: Member
    post_id: int
    thread_title: str
    who: str
    did: str
    # The signs of reactions.
    signs: str
    excerpt: str
    at: datetime
    # For a page that was handed over. Its post's id would tell when it was begun.
    page_token: str | None


class _Row(NamedTuple):
    id: int
    member_id: int
    at: datetime
    actor: str | None
    # A reaction's mark, or the title of the card that was answered.
    note: str
    thread_title: str
    persona: str | None
    persona_is_hidden: bool | None
    page_token: str | None


class _Words(NamedTuple):
    text: str
    is_private: bool
    mentions: str


def news_lines(seats: Sequence[Member], groups: list[list[Note]]) -> list[NewsLine]:
    """For groups from `notifications.inbox.waiting_for`. Two queries."""
    rows = {row[0]: _Row(*row) for row in _rows([note.id for group in groups for note in group])}
    words = defaultdict(list)
    for post_id, text, label, mentions in _words([group[0].post_id for group in groups], *seats):
        words[post_id].append(_Words(text, bool(label), mentions))
    seat_by_id = {seat.pk: seat for seat in seats}
    lines = []
    for group in groups:
        reason = min((Reason(note.reason) for note in group), key=list(_DID).index)
        # Another tab may have cleared a note just now.
        own_rows = [rows[note.id] for note in group if note.reason == reason and note.id in rows]
        if own_rows:
            post_id = group[0].post_id
            line = _line(seat_by_id[own_rows[0].member_id], post_id, reason, own_rows, words[post_id])
            lines.append(line._replace(at=max(rows[note.id].at for note in group if note.id in rows)))
    return lines


def _line(seat: Member, post_id: int, reason: Reason, rows: list[_Row], words: list[_Words]) -> NewsLine:
    latest = rows[0]
    who = join(dict.fromkeys(row.actor or UNKNOWN_SPEAKER for row in reversed(rows)))
    signs = ""
    said = _words_to_show(seat, reason, words)
    if reason == Reason.REACTED:
        used = {row.note for row in rows}
        signs = " ".join(mark.sign for name, mark in MARKS.items() if name in used)
    elif reason == Reason.ANSWERED:
        said = latest.note
    elif latest.persona_is_hidden and not seat.is_gm:
        who = UNKNOWN_SPEAKER
    elif latest.persona:
        who = latest.persona
    did = "handed you a page" if latest.page_token else _DID[reason]
    return NewsLine(seat, post_id, latest.thread_title, who, did, signs, excerpt(said), latest.at, latest.page_token)


def _words_to_show(seat: Member, reason: Reason, words: list[_Words]) -> str:
    """The part that is meant for the reader, or else the first that says anything."""
    meant = []
    if reason == Reason.WHISPERED:
        meant = [part for part in words if part.is_private]
    elif reason == Reason.NAMED:
        meant = [part for part in words if seat.seat in audiences.seats_in(part.mentions)]
    for parts in (meant, words):
        if said := next((part.text for part in parts if excerpt(part.text)), ""):
            return said
        if any(markers.SLOTS.search(part.text) for part in parts):
            return ONLY_A_COMMAND
    return ""


def excerpt(text: str) -> str:
    without_slots = markers.ANY.sub("", text).partition(f"<{markers.SIGN}")[0]
    words = " ".join(_SPOILER.sub("(spoiler)", without_slots).split())
    if len(words) <= _EXCERPT_CHARACTERS:
        return words
    return f"{words[:_EXCERPT_CHARACTERS].rstrip()}…"


@prepared
def _rows(note_ids: list[int]) -> QuerySet[InboxNote, Any]:
    """The notes have come through the door already."""
    return InboxNote.objects.filter(pk__in=note_ids).values_list(
        "pk",
        "member_id",
        "event__at",
        "event__actor__name",
        "event__note",
        "post__thread__title",
        "post__persona__name",
        "post__persona__hidden",
        "post__thread__world_page__token",
    )


@prepared
def _words(post_ids: list[int], *seats: Member) -> QuerySet[Part, Any]:
    parts = Part.objects.filter(doors(seats), post_id__in=post_ids).order_by("post_id", "number")
    return parts.values_list("post_id", Left("text", _FETCHED_CHARACTERS), "label", "mentions")
