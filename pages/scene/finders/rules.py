"""The rules reference."""

from collections.abc import Iterator
from functools import lru_cache, partial

from pages.campaign.reference.chapters import chapters_of
from pages.campaign.reference.entries import RuleEntry
from pages.scene.finders.ranking import Findable
from threads.markup import to_text
from threads.search_texts import Matcher
from threads.search_words import without_accents


def _passages(entry: RuleEntry, text: str) -> Iterator[str]:
    yield entry.lead
    yield text
    for row in entry.rows:
        yield f"{row.label}: {row.text}"
    for listing in entry.lists:
        yield from listing.items
    yield from entry.aliases


def _text_of(entry: RuleEntry) -> list[str]:
    return [" ".join(_passages(entry, to_text(entry.html)))]


@lru_cache(maxsize=8)
def _index(digest: str) -> list[tuple[str, Findable]]:
    """Each entry after its words. They are taken from its markup, since rendering hundreds of moves takes seconds."""
    index = []
    for chapter in chapters_of(digest):
        for outermost in chapter.entries:
            for entry in outermost.with_its_parts():
                words = without_accents(" ".join([entry.title, *_passages(entry, entry.text)]))
                within = chapter.title if entry is outermost else outermost.title
                rest = f"?open={entry.anchor}#{entry.anchor}"
                index.append((words, Findable(entry.title, within, partial(_text_of, entry), "rules", rest=rest)))
    return index


def rules(digest: str, matcher: Matcher) -> list[Findable]:
    root = matcher.root
    return [entry for words, entry in _index(digest) if root in words and matcher.finds_plain(words)]
