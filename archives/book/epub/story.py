"""The threads of an EPUB, as parts and chapters. A scene that spans sessions has a chapter in each."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime
from itertools import chain, groupby
from typing import NamedTuple

from django.utils.html import format_html

from archives.book.contents import Book, BookChapter, BookPost
from archives.book.epub.package import Entry, Package, Pages
from campaigns.models import Session
from moves.card_text import card_text, inline_text
from moves.cards import CardView
from threads.models import ThreadKind


class BookPart(NamedTuple):
    """Parts sort in the order of the book."""

    rank: int
    session: int
    title: str


EARLIER_PLAY = BookPart(0, 0, "Earlier play")
PROLOGUE = BookPart(1, 0, "Prologue")
# In place of the prologue, for a table that keeps no sessions.
SCENES = BookPart(1, 0, "Scenes")
_SESSION_RANK = 2
REFERENCE = BookPart(3, 0, "The world")
TABLE_TALK = BookPart(4, 0, "Table talk")
_PART_OF_KIND: dict[str, BookPart] = {
    ThreadKind.ARCHIVE: EARLIER_PLAY,
    ThreadKind.REFERENCE: REFERENCE,
    ThreadKind.TALK: TABLE_TALK,
}


class _Chapter(NamedTuple):
    entry: Entry
    began: datetime


class Story:
    """Reads each thread once, and writes its pages as it goes. They are put in order afterwards."""

    def __init__(self, book: Book, package: Package) -> None:
        self.book = book
        self.package = package
        self.sessions = list(Session.objects.filter(campaign=book.campaign).order_by("start_seq"))
        self.chapters: dict[BookPart, list[_Chapter]] = defaultdict(list)

    def write(self) -> tuple[list[Entry], list[Entry]]:
        """Returns the parts of the story, and those for the back of the book."""
        for thread in self.book.chapters:
            self._write_thread(thread)
        story: list[Entry] = []
        back: list[Entry] = []
        for part, chapters in sorted(self.chapters.items()):
            # The world's pages come by group and name.
            if part != REFERENCE:
                chapters.sort(key=lambda chapter: chapter.began)
            entries = story if part < REFERENCE else back
            entries.append(self._open_part(part, [chapter.entry for chapter in chapters]))
        return story, back

    def _open_part(self, part: BookPart, chapters: list[Entry]) -> Entry:
        # Table talk is often one thread of that name.
        if [chapter.title for chapter in chapters] == [part.title]:
            return chapters[0]
        page = self.package.add_page(part.title, self.package.render("part", title=part.title))
        return Entry(part.title, [page], chapters)

    def _write_thread(self, source: BookChapter) -> None:
        thread = source.thread
        posts = (post for post in self.book.entries(source) if post.cards or not post.view.deleted)
        entries: dict[BookPart, Entry] = {}
        # A part comes up twice if more was imported after play went on.
        for part, grouped in groupby(posts, self._part_of):
            run: Iterator[BookPost] = grouped
            continued = bool(entries) and min(entries) < part
            pages = Pages(self.package, entries.setdefault(part, Entry(thread.title)))
            if not pages.entry.files:
                first = next(run)
                self.chapters[part].append(_Chapter(pages.entry, first.view.at))
                # A scene's note says where play stands now, which would give away its end.
                note = pages.convert(thread.note_html) if thread.note_html and not thread.is_scene else ""
                pages.write(
                    "chapter", entry=pages.entry, thread=thread, view=first.view, continued=continued, note=note
                )
                run = chain([first], run)
            _write_posts(pages, run)

    def _part_of(self, post: BookPost) -> BookPart:
        if part := _PART_OF_KIND.get(post.view.post.thread.kind):
            return part
        # Its event is numbered as of the import, which may have been in any session.
        if post.view.imported:
            return EARLIER_PLAY
        if not self.sessions:
            return SCENES
        # What is posted between two sessions goes with the earlier.
        begun = bisect_right(self.sessions, post.view.post.position, key=lambda session: session.start_seq)
        if not begun:
            return PROLOGUE
        session = self.sessions[begun - 1]
        return BookPart(_SESSION_RANK, session.number, str(session))


def _write_posts(pages: Pages, posts: Iterable[BookPost]) -> None:
    last_speaker = None
    was_imported = False
    for post in posts:
        imported = post.view.imported
        if imported != was_imported:
            pages.write("source", imported=imported)
        speaker = (post.view.speaker, post.view.post.author_id, imported)
        named = speaker != last_speaker or not pages.pieces
        pages.write("post", view=post.view, named=named, words=pages.convert(post.body(_roll_line, _dice)))
        last_speaker, was_imported = speaker, imported
    pages.turn()


def _roll_line(card: CardView) -> str:
    """Picks and answers are part of the story, and no post need repeat them."""
    happened = tuple(line for line in card.lines if line.kind in ("pick", "answer"))
    # Without dice, the summary is only a title, such as "Harm."
    if not (happened or card.total):
        happened = tuple(line for line in card.lines if line.kind != "sum")
    details = " · ".join(card_text(replace(card, lines=happened, prompts=())).details)
    return format_html('<p class="roll">{}</p>', f"{card.summary} {details}".strip())


def _dice(card: CardView) -> str:
    return format_html('<span class="dice">{}</span>', inline_text(card))
