"""What the reference is made of, and how it is searched."""

from dataclasses import dataclass, field
from functools import cached_property

from django.utils.html import linebreaks
from django.utils.safestring import SafeString, mark_safe

from rulebook.errors import Refusal
from rulebook.names import fold
from threads.markup import render

MOST_WORDS = 12


def prose(text: str) -> SafeString:
    try:
        return mark_safe(render(text) if text else "")
    except Refusal:
        return mark_safe(linebreaks(text, autoescape=True))


@dataclass(frozen=True)
class Row:
    label: str
    text: str
    tone: str = ""
    # What the site does about it: "Choose 2", "Hold 3".
    does: str = ""


@dataclass(frozen=True)
class Listing:
    title: str
    items: list[str]
    numbered: bool = False


@dataclass(frozen=True)
class Entry:
    anchor: str
    title: str
    aside: str = ""
    lead: str = ""
    text: str = ""
    rows: list[Row] = field(default_factory=list)
    lists: list[Listing] = field(default_factory=list)
    command: str = ""
    aliases: list[str] = field(default_factory=list)
    # The optional rule that it belongs to.
    rule: str | None = None

    @cached_property
    def html(self) -> SafeString:
        return prose(self.text)

    @cached_property
    def names(self) -> str:
        return fold(" ".join([self.title, self.command, *self.aliases]))

    @cached_property
    def words(self) -> str:
        rows = (f"{row.label} {row.text} {row.does}" for row in self.rows)
        items = (item for listing in self.lists for item in listing.items)
        return fold(" ".join([self.names, self.aside, self.lead, self.text, *rows, *items]))


@dataclass(frozen=True)
class Chapter:
    anchor: str
    title: str
    entries: list[Entry]


def search(chapters: list[Chapter], query: str) -> list[Entry]:
    """The entries that have every word. Those with the words in their name come first."""
    words = fold(query[:200]).split()[:MOST_WORDS]
    found = [entry for chapter in chapters for entry in chapter.entries if all(word in entry.words for word in words)]
    return sorted(found, key=lambda entry: -sum(word in entry.names for word in words))
