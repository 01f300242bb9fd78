"""Search, newest first. The index only narrows the field: a hit needs its words in a part that the reader may see."""

import json
import re
from dataclasses import dataclass
from functools import reduce
from operator import or_

from django.db import connection
from django.db.models import BooleanField, Exists, Func, OuterRef, Q, QuerySet, Value
from django.db.models.expressions import RawSQL
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from campaigns.models import Member
from threads.access import posts_by_id, visible_parts, visible_posts
from threads.markup import fill_text
from threads.models import Part, Post
from threads.post_views import PostView, show_posts
from threads.search_query import Query, Term, read_query
from threads.search_words import words_of

PAGE_SIZE = 20
SNIPPET = 240
# On SQLite, how many of the newest matches to try before looking at them all.
FIRST_TRY = 500
# How many posts one page of results reads through for a phrase.
MOST_READ = 450
READ_AT_ONCE = 50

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
    query = read_query(words)
    if words.strip() and not query.terms:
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
    if query.phrases:
        ids, earlier = _with_phrases(member, posts, query, before, size)
    else:
        ids = _matching(member, posts, query.terms, before, size + 1) if query.terms else _ids(posts, size + 1)
        earlier = ids[size - 1] if len(ids) > size else None
    found = reversed(posts_by_id(member, ids[:size]))
    return Results([Hit(view, _snippet(view, query)) for view in show_posts(member, found)], earlier)


def _with_phrases(
    member: Member, posts: QuerySet[Post], query: Query, before: int | None, size: int
) -> tuple[list[int], int | None]:
    """The index knows no word order, so the posts that have the words are read, up to a limit a page."""
    candidates = _matching(member, posts, query.terms, before, MOST_READ + 1)
    parts = _having(visible_parts(member), query.terms)
    ids: list[int] = []
    for start in range(0, min(len(candidates), MOST_READ), READ_AT_ONCE):
        batch = candidates[start : min(start + READ_AT_ONCE, MOST_READ)]
        texts = parts.filter(post_id__in=batch).values_list("post_id", "text")
        found = {post_id for post_id, text in texts if query.has_phrases_in(text)}
        ids += [post_id for post_id in batch if post_id in found]
        if len(ids) > size:
            return ids, ids[size - 1]
    return ids, candidates[MOST_READ - 1] if len(candidates) > MOST_READ else None


def _ids(posts: QuerySet[Post], most: int) -> list[int]:
    return list(posts.values_list("pk", flat=True)[:most])


def _expression(terms: list[Term], word: str, prefix: str, either: str, both: str) -> str:
    groups = (either.join(word.format(one) + prefix * starts for one, starts in term.spellings) for term in terms)
    return both.join(f"({group})" for group in groups)


def _having(parts: QuerySet[Part], terms: list[Term]) -> QuerySet[Part]:
    if connection.vendor == "postgresql":
        return parts.filter(_InIndex("words", Value(_expression(terms, "'{}'", ":*", " | ", " & "))))
    for term in terms:
        spelt = (Q(words__contains=f" {one}" if starts else f" {one} ") for one, starts in term.spellings)
        parts = parts.filter(reduce(or_, spelt))
    return parts


def _matching(member: Member, posts: QuerySet[Post], terms: list[Term], before: int | None, most: int) -> list[int]:
    posts = posts.filter(Exists(_having(visible_parts(member).filter(post=OuterRef("pk")), terms)))
    if connection.vendor == "postgresql":
        return _ids(posts, most)
    query = _expression(terms, '"{}"', "*", " OR ", " AND ")
    with connection.cursor() as cursor:
        below = 2**63 - 1 if before is None else before << 10
        cursor.execute(f"{_MATCHES} AND rowid < %s ORDER BY rowid DESC LIMIT %s", [query, below, FIRST_TRY])
        newest = [row[0] for row in cursor.fetchall()]
    # Django would take longer over hundreds of parameters than SQLite takes over the query.
    ids = _ids(posts.filter(pk__in=RawSQL("SELECT value FROM json_each(%s)", [json.dumps(newest)])), most)
    if len(ids) == most or len(newest) < FIRST_TRY:
        return ids
    return _ids(posts.filter(pk__in=RawSQL(_MATCHES, [query])), most)


def _snippet(view: PostView, query: Query) -> SafeString:
    text = " ".join(re.sub(r"\|\|.*?\|\|", "(spoiler)", fill_text(view.text, {}), flags=re.DOTALL).split())

    wanted = [one for term in query.terms for one, _ in term.spellings]
    maybe = re.compile("|".join(map(re.escape, wanted)), re.IGNORECASE)

    def is_wanted(chunk: str) -> bool:
        if chunk.isascii() and not maybe.search(chunk):
            return False
        return any(term.finds(word) for word in words_of(chunk) for term in query.terms)

    first = next((chunk.start() for chunk in _CHUNK.finditer(text) if is_wanted(chunk[0])), 0) if wanted else 0
    if query.phrases and (phrase := re.search(r"\W+".join(map(re.escape, query.phrases[0].split())), text, re.I)):
        first = phrase.start()
    start = 0 if first < SNIPPET // 3 else text.find(" ", first - SNIPPET // 3, first) + 1 or first
    end = len(text) if len(text) <= start + SNIPPET else max(text.rfind(" ", 0, start + SNIPPET), start + SNIPPET - 30)
    pieces, at = ["…" if start else ""], start
    for chunk in _CHUNK.finditer(text, start, end):
        if is_wanted(chunk[0]):
            pieces += [escape(text[at : chunk.start()]), format_html("<mark>{}</mark>", chunk[0])]
            at = chunk.end()
    return mark_safe("".join([*pieces, escape(text[at:end]), "…" if end < len(text) else ""]))
