"""What the reference is made of, and how it is searched."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from django.utils.html import linebreaks
from django.utils.safestring import SafeString, mark_safe

from rulebook.errors import Refusal
from rulebook.names import fold
from threads.markup import render
from threads.markup.page_links import with_unseen_names_as_text
from threads.markup.plain_text import to_text

MOST_WORDS = 12
LONGEST_QUERY = 200
# A chapter is drawn about this many entries at a time, counting those that are folded inside others.
PAGE_ENTRIES = 40


def prose(text: str, *, page_links: bool = False) -> SafeString:
    """A pack's text, rendered as a post is. What the post renderer refuses is shown as plain paragraphs."""
    if not text:
        return SafeString()
    try:
        source = with_unseen_names_as_text(text) if page_links else text
        return mark_safe(render(source, page_links=page_links))
    except Refusal:
        return mark_safe(linebreaks(text, autoescape=True))


# For texts that seldom change, and are drawn at every visit to a sheet.
pack_prose = lru_cache(maxsize=256)(prose)


@dataclass(frozen=True)
class RuleRow:
    """A line of an entry's table, such as one result of a move."""

    label: str
    text: str
    tone: str = ""
    # What the site does about it: "Choose 2", "Hold 3".
    does: str = ""


@dataclass(frozen=True)
class RuleList:
    title: str
    items: list[str]
    numbered: bool = False


@dataclass(frozen=True)
class RuleEntry:
    """One heading of the reference, with all that is under it: a move, a playbook, a rule."""

    anchor: str
    title: str
    aside: str = ""
    lead: str = ""
    text: str = ""
    rows: list[RuleRow] = field(default_factory=list)
    lists: list[RuleList] = field(default_factory=list)
    command: str = ""
    aliases: list[str] = field(default_factory=list)
    # The optional rule that it belongs to.
    rule: str | None = None
    # What is folded inside it, such as a playbook's moves. One without an anchor repeats an entry from elsewhere.
    parts: list["RuleEntry"] = field(default_factory=list)

    def with_its_parts(self) -> Iterator["RuleEntry"]:
        if self.anchor:
            yield self
            for part in self.parts:
                yield from part.with_its_parts()

    @cached_property
    def anchors(self) -> set[str]:
        """A link to any of these needs it unfolded."""
        return {entry.anchor for entry in self.with_its_parts()}

    @cached_property
    def html(self) -> SafeString:
        return pack_prose(self.text)

    @cached_property
    def gist(self) -> str:
        """Its first words, as plain text."""
        return self.lead or to_text(self.html)

    @cached_property
    def names(self) -> str:
        return fold(" ".join([self.title, self.command, *self.aliases]))

    @cached_property
    def words(self) -> str:
        """All that a search looks through."""
        texts = [self.names, self.aside, self.lead, self.text]
        for row in self.rows:
            texts.append(f"{row.label} {row.text} {row.does}")
        for listing in self.lists:
            texts += listing.items
        return fold(" ".join(texts))


@dataclass(frozen=True)
class Chapter:
    anchor: str
    title: str
    entries: list[RuleEntry]
    text: str = ""

    @cached_property
    def pages(self) -> list[list[RuleEntry]]:
        pages: list[list[RuleEntry]] = [[]]
        drawn = 0
        for entry in self.entries:
            if drawn >= PAGE_ENTRIES:
                pages.append([])
                drawn = 0
            pages[-1].append(entry)
            drawn += 1 + len(entry.parts)
        return pages

    @cached_property
    def page_of(self) -> dict[str, int]:
        """The number of the page that holds each anchor."""
        numbers: dict[str, int] = {}
        for number, page in enumerate(self.pages):
            for entry in page:
                numbers |= dict.fromkeys(entry.anchors, number)
        return numbers


def search(chapters: list[Chapter], query: str) -> list[RuleEntry]:
    """The entries that have every word. Those with the words in their name come first."""
    words = fold(query[:LONGEST_QUERY]).split()[:MOST_WORDS]

    def words_in_name(entry: RuleEntry) -> int:
        return sum(word in entry.names for word in words)

    matches = []
    for chapter in chapters:
        for outermost in chapter.entries:
            for entry in outermost.with_its_parts():
                if all(word in entry.words for word in words):
                    matches.append(entry)
    return sorted(matches, key=words_in_name, reverse=True)
