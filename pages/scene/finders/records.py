"""Sheets, threats, summaries and a member's own notes. They come in one query, as rows of one shape."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from django.db.models import Case, F, Q, QuerySet, TextField, Value, When
from django.db.models.functions import Cast, Concat

from campaigns.compiled import compiled
from campaigns.models import Member, Session
from campaigns.packs import pack_of
from characters.access import visible_characters
from characters.models import Front, Threat
from characters.sheet_words import sheet_words
from pages.scene.finders.ranking import Findable
from threads.models import LaterPost, LaterScene, Notepad
from threads.search_texts import Matcher

_FOR_GMS = ("notes", "kind", "impulse", "stakes", "labels", "moves", "custom_moves")
_NO_NAME = Value("")


class _Row(NamedTuple):
    table: str
    # What its address names it by.
    key: str
    name: str
    text: str
    # These three are of sheets alone.
    kind: str
    persona_id: str
    is_own: str


@dataclass
class Records:
    # By persona, what is written on each sheet for all who see its numbers.
    sheets: dict[int, Findable] = field(default_factory=dict)
    threats: list[Findable] = field(default_factory=list)
    summaries: list[Findable] = field(default_factory=list)
    notes: list[Findable] = field(default_factory=list)


def _as_rows(rows: QuerySet[Any], table: str, *columns: Any) -> QuerySet[Any, Any]:
    blanks = [Value("")] * (len(_Row._fields) - 1 - len(columns))
    values = [Cast(column, TextField()) for column in (Value(table), *columns, *blanks)]
    return rows.order_by().values_list(*values)


def _joined(*columns: str) -> Concat:
    pieces = [piece for column in columns for piece in (F(column), Value("\n"))]
    return Concat(*pieces, output_field=TextField())


@compiled
def _rows(member: Member, with_own: bool) -> QuerySet[Any, Any]:
    characters = visible_characters(member)
    threats = Threat.objects.filter(campaign_id=member.campaign_id)
    if member.is_gm:
        of_threats = _as_rows(threats, "threat", "pk", "name", _joined("text", *_FOR_GMS))
    else:
        # Those whose numbers players see.
        characters = characters.filter(Q(shown=True) | Q(kind="pc") | Q(persona__owner__isnull=False))
        of_threats = _as_rows(threats.filter(hidden=False), "threat", "pk", "name", "text")
    is_own = Case(When(persona__owner_id=member.pk, then=Value("own")), default=Value("")) if with_own else Value("")
    others = [_as_rows(characters, "sheet", "pk", "persona__name", "fields", "kind", "persona_id", is_own)]
    summarized = Session.objects.filter(campaign_id=member.campaign_id).exclude(summary="")
    others.append(_as_rows(summarized, "summary", "number", _NO_NAME, "summary"))
    if member.is_gm:
        others.append(_as_rows(Front.objects.filter(campaign_id=member.campaign_id), "front", "pk", "name", "notes"))
    if with_own:
        own = Q(member_id=member.pk)
        others += [
            _as_rows(Notepad.objects.filter(own), "notepad", "pk", _NO_NAME, "text"),
            _as_rows(LaterPost.objects.filter(own), "later_post", "key", "title", "text"),
            _as_rows(LaterScene.objects.filter(own, opened=None), "later_scene", "key", "title", "note"),
        ]
    return of_threats.union(*others, all=True)


def records(member: Member, matcher: Matcher, *, with_personal: bool) -> Records:
    """Without `with_personal`, as for a GM who is viewing as someone, what is that member's alone is left out."""
    found = Records()
    for row in sorted(map(_Row._make, _rows(member, not member.is_reader))):
        texts = partial(_as_read, row.text)
        if row.table == "sheet":
            _add_sheet(found, member, row, matcher)
        elif row.table == "threat" and member.is_gm:
            found.threats.append(Findable(row.name, "", texts, "clock_edit", (row.key,)))
        elif row.table == "threat":
            found.threats.append(Findable(row.name, "", texts, "campaign", rest="#status-clocks"))
        elif row.table == "front":
            found.threats.append(Findable(row.name, "Front", texts, "front_edit", (row.key,)))
        elif row.table == "summary":
            found.summaries.append(Findable(f"Session {row.key}", "", texts, "recap", (row.key,), is_named=False))
        elif not with_personal:
            continue
        elif row.table == "notepad":
            found.notes.append(Findable("Your notepad", "", texts, "notepad", is_named=False))
        else:
            name = row.name or "Untitled"
            found.notes.append(Findable(name, "Kept for later", texts, row.table, (row.key,), is_named=bool(row.name)))
    found.summaries.sort(key=lambda summary: int(str(summary.arguments[0])), reverse=True)
    return found


def _as_read(text: str) -> list[str]:
    return [text.replace("[[", "").replace("]]", "")]


def _add_sheet(found: Records, member: Member, row: _Row, matcher: Matcher) -> None:
    # Most sheets can be passed over unread. SQLite writes any letter beyond ASCII as an escape.
    stored = f"{row.name} {row.text}"
    if stored.isascii() and "\\u" not in stored and matcher.root not in stored.lower():
        return

    def words(*, private: bool) -> Iterator[str]:
        return sheet_words(pack_of(member.campaign), member, row.kind, json.loads(row.text), private=private)

    found.sheets[int(row.persona_id)] = Findable(row.name, "Sheet", partial(words, private=False), "sheet", (row.key,))
    if member.is_gm or (row.is_own and member.plays):
        private = partial(words, private=True)
        found.notes.append(Findable(row.name, "On the sheet", private, "sheet", (row.key,), is_named=False))
