"""A campaign's threads, posts and sheets, a page at a time."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from django.core.files.storage import default_storage

from archives.book.links import with_full_links
from archives.book.world import ReadPost, written_pages
from archives.book.written_ahead import written_ahead
from archives.snapshots import Progress
from campaigns.models import Member, Session
from characters.fronts import fronts_for
from characters.section_text import in_brief
from characters.sheet_views import sheets_for
from characters.threats import ThreatView
from characters.view_types import GearView, SheetView
from moves.card_html import place_cards, with_inline_dice
from moves.cards import CardView, cards_for
from threads.access import posts_by_id, visible_posts, visible_threads
from threads.drafts import get_notepad
from threads.history import as_rolled
from threads.markup.page_links import as_words
from threads.models import PageGroup, Thread, ThreadKind, WorldPage
from threads.pictures import visible_pictures
from threads.post_views import PostView, show_posts
from threads.world.maps import all_maps

POSTS_AT_ONCE = 100
SECTIONS = {
    ThreadKind.ARCHIVE: "Earlier play",
    ThreadKind.SCENE: "Scenes",
    ThreadKind.REFERENCE: "The world",
    ThreadKind.TALK: "Table talk",
}


@dataclass(frozen=True)
class BookChapter:
    """A thread. It is numbered among those that the reader can see, so that no gap betrays another."""

    number: int
    thread: Thread
    section: str
    posts: int
    # For a page of the world.
    page: WorldPage | None = None


@dataclass(frozen=True)
class BookPost:
    view: PostView
    cards: list[CardView]
    # What it said when the dice fell, if that has changed.
    rolled_on: Sequence[str]

    def body(self, draw: Callable[[CardView], str], inline: Callable[[CardView], str]) -> str:
        """Its HTML with every card: at its mark, or after the text if the mark is gone."""
        return place_cards(self.view.stored_html, self.cards, draw, inline).whole


class Book:
    def __init__(self, member: Member, progress: Progress) -> None:
        self.member = member
        self.campaign = member.campaign
        self.progress = progress
        post_ids = _post_ids_by_thread(member)
        pages = written_pages(member)
        self._page_posts = {page.pk: posts for page, posts in pages}
        self.chapters = _chapters(member, post_ids, pages)
        self._posts = _PostsAhead(member, [chapter for chapter in self.chapters if not chapter.page], post_ids)
        self.sheets = _sheets(member)
        self.fronts = fronts_for(member)
        self.maps = all_maps(member)
        self.summaries = _summaries(member)
        self.notepad = get_notepad(member)
        self.written_ahead = written_ahead(member)
        self.pictures = dict(visible_pictures(member).values_list("token", "file"))
        # Posts, for the progress bar.
        self.done = 0
        self.total = sum(chapter.posts for chapter in self.chapters)

    @property
    def threats(self) -> list[ThreatView]:
        return [whole.view for front in self.fronts for whole in front.threats]

    def entries(self, chapter: BookChapter) -> Iterator[BookPost]:
        posts = self._page_posts[chapter.page.pk] if chapter.page else self._posts.of(chapter.thread)
        for view, cards, earlier in posts:
            rolled_on = with_inline_dice(earlier, cards)
            yield BookPost(view, cards, [version.html for version in rolled_on])
            self.done += 1
            self.progress(self.done, self.total)


class _PostsAhead:
    """Fetches posts in the book's order. A batch runs on into the next threads, so many short ones cost no more."""

    def __init__(self, member: Member, chapters: list[BookChapter], post_ids: dict[int, list[int]]) -> None:
        self.member = member
        self.post_ids = post_ids
        self.in_order = [post_id for chapter in chapters for post_id in post_ids[chapter.thread.pk]]
        self.batch: dict[int, ReadPost] = {}

    def of(self, thread: Thread) -> Iterator[ReadPost]:
        for post_id in self.post_ids[thread.pk]:
            if post_id not in self.batch:
                self._fetch_from(post_id)
            post = self.batch[post_id]
            post.view.post.thread = thread
            yield post

    def _fetch_from(self, post_id: int) -> None:
        start = self.in_order.index(post_id)
        wanted = self.in_order[start : start + POSTS_AT_ONCE]
        views = show_posts(self.member, posts_by_id(self.member, wanted))
        cards = cards_for(self.member, wanted)
        earlier = as_rolled(self.member, views)
        self.batch = {view.id: ReadPost(view, cards.get(view.id, []), earlier.get(view.id, [])) for view in views}


def _post_ids_by_thread(member: Member) -> dict[int, list[int]]:
    post_ids = defaultdict(list)
    for thread_id, post_id in visible_posts(member).order_by("position").values_list("thread_id", "pk"):
        post_ids[thread_id].append(post_id)
    return post_ids


def _chapters(
    member: Member, post_ids: dict[int, list[int]], pages: list[tuple[WorldPage, list[ReadPost]]]
) -> list[BookChapter]:
    chapters = []
    by_section: dict[str, list[Thread]] = defaultdict(list)
    for thread in visible_threads(member).exclude(kind=ThreadKind.REFERENCE).order_by("pk"):
        kind = SECTIONS[ThreadKind(thread.kind)]
        by_section[f"{kind}: {thread.chapter}" if thread.chapter else kind].append(thread)
    for section, threads in by_section.items():
        chapters += [BookChapter(0, thread, section, posts=len(post_ids[thread.pk])) for thread in threads]
    for page, posts in pages:
        if page.thread:
            section = f"{SECTIONS[ThreadKind.REFERENCE]}: {PageGroup(page.group).label}"
            chapters.append(BookChapter(0, page.thread, section, posts=len(posts), page=page))
    kinds_in_order = list(SECTIONS)
    chapters.sort(key=lambda chapter: kinds_in_order.index(ThreadKind(chapter.thread.kind)))
    return [replace(chapter, number=number) for number, chapter in enumerate(chapters, 1)]


def _summaries(member: Member) -> list[tuple[int, str]]:
    """Each session's number and the HTML of its summary, in order."""
    sessions = Session.objects.filter(campaign_id=member.campaign_id).exclude(summary="").order_by("number")
    stored = sessions.values_list("number", "summary_html")
    return [(number, with_full_links(as_words(html))) for number, html in stored]


def _sheets(member: Member) -> list[tuple[SheetView, list[tuple[str, str]]]]:
    """Each character's sheet with its facts, PCs first."""
    sheets = [sheet for sheet in sheets_for(member) if not sheet.character.is_table]
    sheets.sort(key=lambda sheet: not sheet.character.is_pc)
    return [(sheet, list(_facts(sheet))) for sheet in sheets]


def read_file(name: str | None) -> bytes:
    """Nothing, if it has been lost."""
    try:
        with default_storage.open(name or "") as file:
            return bytes(file.read())
    except (FileNotFoundError, IsADirectoryError):
        return b""


def _facts(sheet: SheetView) -> Iterator[tuple[str, str]]:
    """A sheet as labelled lines."""
    lists = {
        "Playbook": [sheet.playbook.name] if sheet.playbook else [],
        "Stats": [f"{stat.label} {stat.value:+}" for stat in sheet.stats],
        "Harm": [sheet.harm.amount, *(scar.label for scar in sheet.harm.scars if scar.on)],
        "Conditions": [condition.label for condition in sheet.marked],
        "Tracks": [f"{number.label} {number.value}" for number in sheet.numbers_besides_harm],
    }
    for name, ties in sheet.ties.items():
        lists[name] = [f"{tie.label} {tie.value:+}" for tie in ties]
    lists |= {
        "Gear": [_item_in_words(item) for item in sheet.gear],
        "Spells": [spell.name for spell in sheet.spells],
        "Moves": [move.name for move in sheet.moves if not move.basic],
        "Holds": [f"{hold.name} {hold.amount}" for hold in sheet.holds],
        "Bonuses": [f"{modifier.label} ({modifier.what})" for modifier in sheet.modifiers],
    }
    for name, held in in_brief(sheet.sections):
        lists.setdefault(name, []).append(held)
    for words in (*sheet.details, *sheet.texts):
        if words.value:
            lists[words.label] = [words.shown]
    for label, values in lists.items():
        if text := ", ".join(filter(None, values)):
            yield label, text


def _item_in_words(item: GearView) -> str:
    tags = [tag for tag, _tooltip in item.tags]
    about = ", ".join(filter(None, [item.rating, *tags]))
    if about:
        return f"{item.name} ({about})"
    return item.name
