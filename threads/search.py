"""Search, newest first. The index only narrows the field: a hit needs its words in a part that the reader may see."""

import re
from dataclasses import dataclass

from django.db import connection
from django.db.models import BooleanField, Exists, Func, OuterRef, Q, QuerySet, Value
from django.db.models.expressions import RawSQL
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from campaigns.models import Member
from rulebook.errors import Refusal
from threads.access import posts_by_id, visible_parts, visible_posts
from threads.markup import fill_text
from threads.models import Post
from threads.showing import PostView, show_posts
from threads.words import words_of

PAGE_SIZE = 20
MOST_CHARACTERS = 200
MOST_WORDS = 20
SNIPPET = 240
# On SQLite, how many of the newest matches to try before looking at them all.
FIRST_TRY = 500

_MATCHES = "SELECT rowid >> 10 FROM threads_search WHERE threads_search MATCH %s"
_CHUNK = re.compile(r"[^\s.,;:!?\"“”()\[\]、。]{1,60}")


@dataclass(frozen=True)
class Hit:
    view: PostView
    snippet: SafeString


@dataclass(frozen=True)
class Results:
    hits: list[Hit]
    # What to pass as `before` for older hits, if there are any.
    earlier: int | None


class _InIndex(Func):
    """The left side is the expression that PostgreSQL's index is built on."""

    template = "array_to_tsvector(string_to_array(btrim(%(expressions)s::tsquery"
    arg_joiner = "), ' ')) @@ "
    output_field = BooleanField()


def _is_prefix(word: str) -> bool:
    """A word finds those that start with it, unless it is so short that most would."""
    return len(word) > 2 or not word.isascii()


def search(
    member: Member,
    words: str = "",
    *,
    persona_id: int | None = None,
    thread_id: int | None = None,
    where: Q | None = None,
    before: int | None = None,
    size: int = PAGE_SIZE,
) -> Results:
    """`where` is a further condition on posts, and must itself respect what the member may see."""
    if len(words) > MOST_CHARACTERS:
        raise Refusal(f"A search can be {MOST_CHARACTERS} characters long.", field="words")
    wanted = list(dict.fromkeys(words_of(words)))
    if len(wanted) > MOST_WORDS:
        raise Refusal(f"Search for {MOST_WORDS} words or fewer.", field="words")
    if words.strip() and not wanted:
        return Results([], None)
    posts = visible_posts(member).filter(where or Q(), deleted=False).order_by("-pk")
    if thread_id is not None:
        posts = posts.filter(thread__pk__in=[thread_id] if 0 < thread_id < 2**63 else []).order_by("-position")
    if persona_id is not None:
        known = Q() if member.is_gm else Q(persona__hidden=False)
        posts = posts.filter(known, persona__pk__in=[persona_id] if 0 < persona_id < 2**63 else [])
    if before is not None:
        before = max(0, min(before, 2**53 - 1))
        posts = posts.filter(pk__lt=before)
    ids = _matching(member, posts, wanted, before, size + 1) if wanted else _ids(posts, size + 1)
    found = reversed(posts_by_id(member, ids[:size]))
    hits = [Hit(view, _snippet(view, wanted)) for view in show_posts(member, found)]
    return Results(hits, ids[size - 1] if len(ids) > size else None)


def _ids(posts: QuerySet[Post], most: int) -> list[int]:
    return list(posts.values_list("pk", flat=True)[:most])


def _matching(member: Member, posts: QuerySet[Post], wanted: list[str], before: int | None, most: int) -> list[int]:
    parts = visible_parts(member).filter(post=OuterRef("pk"))
    if connection.vendor == "postgresql":
        query = " & ".join(f"'{word}'" + ":*" * _is_prefix(word) for word in wanted)
        return _ids(posts.filter(Exists(parts.filter(_InIndex("words", Value(query))))), most)
    for word in wanted:
        parts = parts.filter(words__contains=f" {word}" if _is_prefix(word) else f" {word} ")
    posts = posts.filter(Exists(parts))
    query = " AND ".join(f'"{word}"' + "*" * _is_prefix(word) for word in wanted)
    with connection.cursor() as cursor:
        below = 2**63 - 1 if before is None else before << 10
        cursor.execute(f"{_MATCHES} AND rowid < %s ORDER BY rowid DESC LIMIT %s", [query, below, FIRST_TRY])
        newest = [row[0] for row in cursor.fetchall()]
    ids = _ids(posts.filter(pk__in=newest), most)
    if len(ids) == most or len(newest) < FIRST_TRY:
        return ids
    return _ids(posts.filter(pk__in=RawSQL(_MATCHES, [query])), most)


def _snippet(view: PostView, wanted: list[str]) -> SafeString:
    text = " ".join(re.sub(r"\|\|.*?\|\|", "(spoiler)", fill_text(view.text, {}), flags=re.DOTALL).split())

    def is_wanted(chunk: str) -> bool:
        if chunk.isascii() and not any(word in chunk.lower() for word in wanted):
            return False
        return any(one.startswith(w) if _is_prefix(w) else one == w for one in words_of(chunk) for w in wanted)

    first = next((chunk.start() for chunk in _CHUNK.finditer(text) if is_wanted(chunk[0])), 0) if wanted else 0
    start = 0 if first < SNIPPET // 3 else text.find(" ", first - SNIPPET // 3, first) + 1 or first
    end = len(text) if len(text) <= start + SNIPPET else max(text.rfind(" ", 0, start + SNIPPET), start + SNIPPET - 30)
    pieces, at = ["…" if start else ""], start
    for chunk in _CHUNK.finditer(text, start, end):
        if is_wanted(chunk[0]):
            pieces += [escape(text[at : chunk.start()]), format_html("<mark>{}</mark>", chunk[0])]
            at = chunk.end()
    return mark_safe("".join([*pieces, escape(text[at:end]), "…" if end < len(text) else ""]))
