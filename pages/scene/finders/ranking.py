"""Choosing among the things that a reader may read: those whose name matches, and then those whose text does."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from django.urls import reverse
from django.utils.safestring import SafeString

from campaigns.models import Member
from threads.search_snippets import snippet_of
from threads.search_texts import Matcher
from threads.search_words import without_accents

SNIPPET_LENGTH = 150


class Findable(NamedTuple):
    """It holds only what its reader may read."""

    name: str
    # What kind of thing it is, or whose.
    note: str
    # They are fetched only if they are needed. All the words must be in one of them, or in it and the name.
    texts: Callable[[], Iterable[str]]
    route: str
    arguments: tuple[object, ...] = ()
    # What follows the route's address.
    rest: str = ""
    # A name that the site gave, such as "Notepad", is not searched.
    is_named: bool = True


class Found(NamedTuple):
    name: str
    note: str
    address: str
    snippet: SafeString
    by_name: bool


def best_of(
    member: Member, things: Iterable[Findable], matcher: Matcher, start: int, count: int
) -> tuple[list[Found], bool]:
    """`count` of them from the place `start`, and whether there are more."""
    matches = list(islice(_matches(things, matcher), start, start + count + 1))
    found = []
    for thing, text, by_name in matches[:count]:
        address = reverse(thing.route, args=[member.campaign_id, *thing.arguments]) + thing.rest
        snippet = snippet_of(text, matcher.query, SNIPPET_LENGTH)
        found.append(Found(thing.name, thing.note, address, snippet, by_name))
    return found, len(matches) > count


def _matches(things: Iterable[Findable], matcher: Matcher) -> Iterator[tuple[Findable, str, bool]]:
    """Each with the text to show, and whether its name alone matched."""
    named = []
    others = []
    for thing in things:
        name = without_accents(thing.name) if thing.is_named else ""
        if matcher.finds_plain(name):
            named.append(thing)
        else:
            others.append((thing, name))
    # The shorter the name, the more of it was asked for.
    for thing in sorted(named, key=lambda thing: len(thing.name)):
        yield thing, next(iter(thing.texts()), ""), True
    for thing, name in others:
        for text in thing.texts():
            if matcher.finds_plain(f"{name}\n{without_accents(text)}"):
                yield thing, text, False
                break
