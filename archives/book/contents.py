"""A campaign's threads, posts and sheets, a page at a time."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from django.core.files.storage import default_storage
from django.db.models import Count

from archives.snapshots import Progress
from campaigns.models import Member
from characters.sheet_views import sheets_for
from characters.threats import threats_for
from characters.view_types import SheetView
from moves.card_html import place_cards
from moves.cards import CardView, cards_for
from threads.access import visible_posts, visible_threads
from threads.drafts import get_notepad
from threads.history import as_rolled
from threads.models import Thread, ThreadKind
from threads.pagination import get_page
from threads.pictures import visible_pictures
from threads.post_views import PostView

POSTS_AT_ONCE = 100
SECTIONS = {
    ThreadKind.ARCHIVE: "Earlier play",
    ThreadKind.SCENE: "Scenes",
    ThreadKind.REFERENCE: "Reference",
    ThreadKind.TALK: "Table talk",
}


@dataclass(frozen=True)
class Chapter:
    """Numbered among those that the reader can see, so that no gap betrays another."""

    number: int
    thread: Thread
    section: str
    posts: int


@dataclass(frozen=True)
class Entry:
    view: PostView
    cards: list[CardView]
    # What it said when the dice fell, if that has changed.
    rolled_on: list[str]

    def body(self, draw: Callable[[CardView], str], inline: Callable[[CardView], str]) -> str:
        """Its HTML with every card: at its mark, or after the text if the mark is gone."""
        return place_cards(self.view.stored_html, self.cards, draw, inline).whole


class Book:
    def __init__(self, member: Member, progress: Progress) -> None:
        self.member, self.campaign, self.progress = member, member.campaign, progress
        counts = dict(visible_posts(member).values_list("thread").annotate(Count("pk")).order_by())
        order = list(SECTIONS)
        threads = sorted(visible_threads(member), key=lambda one: (order.index(ThreadKind(one.kind)), one.pk))
        self.chapters = [
            Chapter(number, thread, SECTIONS[ThreadKind(thread.kind)], counts.get(thread.pk, 0))
            for number, thread in enumerate(threads, 1)
        ]
        self.sheets = [(sheet, list(_facts(sheet))) for sheet in sheets_for(member) if not sheet.character.is_table]
        self.sheets.sort(key=lambda pair: not pair[0].character.is_pc)
        self.threats, self.notepad = threats_for(member), get_notepad(member)
        self.pictures = dict(visible_pictures(member).values_list("token", "file"))
        self.done, self.total = 0, sum(counts.values())

    def entries(self, chapter: Chapter) -> Iterator[Entry]:
        after = None
        while True:
            page = get_page(self.member, chapter.thread, first=after is None, after=after, size=POSTS_AT_ONCE)
            cards = cards_for(self.member, [view.id for view in page.posts])
            earlier = as_rolled(self.member, page.posts)
            for view in page.posts:
                yield Entry(view, cards.get(view.id, []), [one.html for one in earlier.get(view.id, [])])
                self.done += 1
                self.progress(self.done, self.total)
            if (after := page.later) is None:
                return


def read_file(name: str | None) -> bytes:
    """Nothing, if it has been lost."""
    try:
        with default_storage.open(name or "") as file:
            return bytes(file.read())
    except (FileNotFoundError, IsADirectoryError):
        return b""


def _facts(sheet: SheetView) -> Iterator[tuple[str, str]]:
    """A sheet as labelled lines."""
    numbers = [one for one in sheet.numbers if not one.key.startswith(("harm", "health", "shield", "injuries."))]
    gear = [(item.name, ", ".join(filter(None, [item.rating, *(tag for tag, _ in item.tags)]))) for item in sheet.gear]
    lists = {
        "Playbook": [sheet.playbook.name] if sheet.playbook else [],
        "Stats": [f"{stat.label} {stat.value:+}" for stat in sheet.stats],
        "Harm": [sheet.harm.summary.removeprefix("harm "), *(scar.label for scar in sheet.harm.scars if scar.on)],
        "Conditions": [condition.label for condition in sheet.marked],
        "Tracks": [f"{number.label} {number.value}" for number in numbers],
        **{name: [f"{tie.label} {tie.value:+}" for tie in ties] for name, ties in sheet.ties.items()},
        "Gear": [f"{name} ({about})" if about else name for name, about in gear],
        "Spells": [spell.name for spell in sheet.spells],
        "Moves": [move.name for move in sheet.moves if not move.basic],
        "Holds": [f"{hold.name} {hold.amount}" for hold in sheet.holds],
        "Bonuses": [f"{modifier.label} ({modifier.what})" for modifier in sheet.modifiers],
        **{words.label: [words.shown] for words in (*sheet.details, *sheet.texts) if words.value},
    }
    for label, values in lists.items():
        if text := ", ".join(filter(None, values)):
            yield label, text
