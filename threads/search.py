"""Search, newest first. The index only narrows the field: a hit needs its words in a part that the reader may see."""

import json
from dataclasses import dataclass

from django.db import connection
from django.db.models import BooleanField, Exists, F, Func, OuterRef, Q, QuerySet, TextField, Value
from django.db.models.expressions import RawSQL
from django.db.models.functions import StrIndex
from django.db.models.lookups import GreaterThan
from django.utils.safestring import SafeString

from campaigns.compiled import Fixed, compiled
from campaigns.models import Member
from threads.access import posts_by_id, visible_parts, visible_posts
from threads.models import Part, Post, ThreadKind
from threads.post_views import PostView, show_posts
from threads.search_query import Query, Term, longest_root, read_query
from threads.search_snippets import snippet_of, words_in

PAGE_SIZE = 20
# On SQLite, how many of the newest matches to try before looking at them all.
FIRST_TRY = 500
# How many posts one page of results reads through for a phrase.
MOST_READ = 450
READ_AT_ONCE = 50

# On SQLite, a row of the index is numbered with its post's id, and then ten bits for the part.
_MATCHES = "SELECT rowid >> 10 FROM threads_search WHERE threads_search MATCH %s"
_ROWS = "SELECT rowid FROM threads_search WHERE threads_search MATCH %s"
_LAST_ID = 2**53 - 1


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
    with_pages: bool = True,
) -> Results:
    """`where` is a further condition on posts, and must itself respect what the member may see."""
    query = read_query(words)
    if words.strip() and not query.terms:
        return Results([], None)
    if before is not None:
        # With the index's ten bits added, it must still fit the database's integers.
        before = max(0, min(before, _LAST_ID))
    is_narrowed = bool(where) or thread_id is not None or persona_id is not None
    if query.terms and not query.phrases and not is_narrowed:
        found = _with_words(member, query.terms, _LAST_ID if before is None else before, size + 1, with_pages)
        return _results(member, found[:size], query, found[size - 1].pk if len(found) > size else None)
    posts = _searched(member, with_pages).filter(where or Q())
    if thread_id is not None:
        posts = posts.filter(thread__pk__in=_if_possible(thread_id)).order_by("-position")
    if persona_id is not None:
        posts = posts.filter(persona__pk__in=_if_possible(persona_id))
        if not member.is_gm:
            posts = posts.filter(persona__hidden=False)
    if before is not None:
        posts = posts.filter(pk__lt=before)
    if query.phrases:
        ids, earlier = _with_phrases(member, posts, query, before, size)
    else:
        ids = _matching(member, posts, query.terms, before, size + 1)
        earlier = ids[size - 1] if len(ids) > size else None
    return _results(member, posts_by_id(member, ids[:size])[::-1], query, earlier)


def _results(member: Member, posts: list[Post], query: Query, earlier: int | None) -> Results:
    hits = [Hit(view, snippet_of(words_in(view), query)) for view in show_posts(member, posts)]
    return Results(hits, earlier)


def _searched(member: Member, with_pages: bool) -> QuerySet[Post]:
    posts = visible_posts(member).filter(deleted=False).order_by("-pk")
    if with_pages:
        return posts
    return posts.exclude(thread__kind=ThreadKind.REFERENCE)


def _with_words(member: Member, terms: list[Term], before: int, most: int, with_pages: bool) -> list[Post]:
    """The usual search, for words alone. Its queries are compiled, as building them took longer than running them."""
    if connection.vendor == "postgresql":
        ids = _ids_in_index(member, _postgres_query(terms), longest_root(terms), before, Fixed(most), with_pages)
        return posts_by_id(member, ids)[::-1]
    query = _sqlite_query(terms)
    newest = _newest_rows(query, before)
    posts = _posts_with_rows(member, json.dumps(newest), Fixed(most), with_pages)
    if len(posts) == most or len(newest) < FIRST_TRY:
        return posts
    everywhere = _searched(member, with_pages).filter(pk__in=RawSQL(_MATCHES, [query]), pk__lt=before)
    return list(_with_terms(member, everywhere, terms).select_related("thread")[:most])


@compiled
def _ids_in_index(
    member: Member, query: str, root: str, before: int, most: int, with_pages: bool
) -> QuerySet[Part, int]:
    """From the parts, so that a rare word is looked up in the index, and no other post is read."""
    # For a common word PostgreSQL reads the newest parts instead. This test is twenty times as quick as the index's.
    has_root = GreaterThan(StrIndex("words", Value(root, TextField())), 0)
    parts = visible_parts(member).filter(has_root, _InIndex("words", Value(query)))
    parts = parts.filter(post_id__lt=before, post__deleted=False)
    if not with_pages:
        parts = parts.exclude(post__thread__kind=ThreadKind.REFERENCE)
    return parts.order_by("-post_id").values_list("post_id", flat=True).distinct()[:most]


@compiled
def _posts_with_rows(member: Member, rows: str, most: int, with_pages: bool) -> QuerySet[Post]:
    """`rows` is a JSON list of rows of SQLite's index. A post counts if one of them is a part that the member sees."""
    parts = visible_parts(member).filter(post=OuterRef("pk")).alias(row=F("post_id") * 1024 + F("number"))
    parts = parts.filter(row__in=RawSQL("SELECT value FROM json_each(%s)", [rows]))
    listed = Q(pk__in=RawSQL("SELECT value >> 10 FROM json_each(%s)", [rows]))
    return _searched(member, with_pages).filter(listed, Exists(parts)).select_related("thread")[:most]


def _newest_rows(query: str, before: int) -> list[int]:
    with connection.cursor() as cursor:
        cursor.execute(f"{_ROWS} AND rowid < %s ORDER BY rowid DESC LIMIT %s", [query, before << 10, FIRST_TRY])
        return [row[0] for row in cursor.fetchall()]


def _if_possible(row_id: int) -> list[int]:
    """An id from a URL may be too large for the database to take. No row has it."""
    return [row_id] if 0 < row_id < 2**63 else []


def _with_phrases(
    member: Member, posts: QuerySet[Post], query: Query, before: int | None, size: int
) -> tuple[list[int], int | None]:
    """The index knows no word order, so the posts that have the words are read, up to a limit a page."""
    candidates = _matching(member, posts, query.terms, before, MOST_READ + 1)
    parts = _having(visible_parts(member), query.terms)
    ids: list[int] = []
    to_read = candidates[:MOST_READ]
    for start in range(0, len(to_read), READ_AT_ONCE):
        batch = to_read[start : start + READ_AT_ONCE]
        texts = parts.filter(post_id__in=batch).values_list("post_id", "text")
        with_phrases = {post_id for post_id, text in texts if query.has_phrases_in(text)}
        ids += [post_id for post_id in batch if post_id in with_phrases]
        if len(ids) > size:
            return ids, ids[size - 1]
    if len(candidates) > MOST_READ:
        return ids, to_read[-1]
    return ids, None


def _ids(posts: QuerySet[Post], most: int) -> list[int]:
    return list(posts.values_list("pk", flat=True)[:most])


def _having(parts: QuerySet[Part], terms: list[Term]) -> QuerySet[Part]:
    if connection.vendor == "postgresql":
        return parts.filter(_InIndex("words", Value(_postgres_query(terms))))
    for term in terms:
        any_spelling = Q()
        for spelling, is_prefix in term.spellings:
            # Stored words have a space on both sides.
            pattern = f" {spelling}" if is_prefix else f" {spelling} "
            any_spelling |= Q(words__contains=pattern)
        parts = parts.filter(any_spelling)
    return parts


def _with_terms(member: Member, posts: QuerySet[Post], terms: list[Term]) -> QuerySet[Post]:
    own_parts = visible_parts(member).filter(post=OuterRef("pk"))
    return posts.filter(Exists(_having(own_parts, terms)))


def _postgres_query(terms: list[Term]) -> str:
    return _index_query(terms, word="'{}'", prefix="'{}':*", either=" | ", both=" & ")


def _sqlite_query(terms: list[Term]) -> str:
    return _index_query(terms, word='"{}"', prefix='"{}"*', either=" OR ", both=" AND ")


def _index_query(terms: list[Term], *, word: str, prefix: str, either: str, both: str) -> str:
    """Every term, in any of its spellings. The keywords say how this database's index writes such a query."""
    groups = []
    for term in terms:
        alternatives = []
        for spelling, is_prefix in term.spellings:
            pattern = prefix if is_prefix else word
            alternatives.append(pattern.format(spelling))
        groups.append(f"({either.join(alternatives)})")
    return both.join(groups)


def _matching(member: Member, posts: QuerySet[Post], terms: list[Term], before: int | None, most: int) -> list[int]:
    if not terms:
        return _ids(posts, most)
    posts = _with_terms(member, posts, terms)
    if connection.vendor == "postgresql":
        return _ids(posts, most)
    query = _sqlite_query(terms)
    newest = [row >> 10 for row in _newest_rows(query, _LAST_ID if before is None else before)]
    # Django would take longer over hundreds of parameters than SQLite takes over the query.
    ids = _ids(posts.filter(pk__in=RawSQL("SELECT value FROM json_each(%s)", [json.dumps(newest)])), most)
    if len(ids) == most or len(newest) < FIRST_TRY:
        return ids
    return _ids(posts.filter(pk__in=RawSQL(_MATCHES, [query])), most)
