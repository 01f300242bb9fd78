"""A GM's queue, scene by scene: what they owe with the post that asked for it, and posts that await a reply."""

from collections import defaultdict
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import NamedTuple

from django.db.models import QuerySet
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from campaigns.compiled import Fixed, compiled
from campaigns.models import Member
from characters.models import Character
from moves.access import prompts_of, visible_rolls
from moves.cards import CardView, card_views
from moves.models import Prompt, Roll
from moves.prompt_views import PromptView, prompt_views
from pages.desk.recent import Recent
from threads.access import posts_by_id, visible_threads
from threads.markup.markers import HTML_SLOTS
from threads.models import Thread, ThreadKind
from threads.post_views import PostView, show_posts

SHOWN = 8
MOST_SHOWN = 100
UNANSWERED_SHOWN = 3


class QueuedPost(NamedTuple):
    view: PostView
    cards: list[CardView]

    @property
    def version(self) -> str:
        return repr((self.view.version, self.cards))

    @property
    def pieces(self) -> list[tuple[SafeString, list[CardView]]]:
        """Its HTML, cut where cards stand, and the cards that follow each cut. Dice in a sentence show their total."""
        left, pieces = list(self.cards), []
        html, *cuts = HTML_SLOTS.split(self.view.html)
        for element, slot, after in zip(cuts[::3], cuts[1::3], cuts[2::3], strict=True):
            here = [card for card in left if card.slot == int(slot)]
            if element == "span":
                html += "".join(format_html("<b>{}</b>", card.total) for card in here) + after
            else:
                pieces.append((mark_safe(html), here))
                html, left = after, [card for card in left if card not in here]
        return [*pieces, (mark_safe(html), left)]


@dataclass
class Scene:
    thread: Thread
    posts: list[QueuedPost] = field(default_factory=list)
    # The ids of unanswered posts that are not shown, newest first.
    earlier: list[int] = field(default_factory=list)
    # Those that stand on no post.
    prompts: list[PromptView] = field(default_factory=list)


@dataclass(frozen=True)
class Queue:
    scenes: list[Scene]
    # What belongs to no scene, such as a session's questions.
    prompts: list[PromptView]
    # Open scenes with nothing to show.
    quiet: list[Thread]
    has_more: bool

    @property
    def is_empty(self) -> bool:
        return not (self.scenes or self.prompts)


def queue_for(member: Member, known: list[Character], recent: list[Recent], *, whole: bool = False) -> Queue:
    """Oldest first, and offers after debts. Five queries at most."""
    most = MOST_SHOWN if whole else SHOWN
    rows = _owed(member, Fixed(most + 1))
    prompts = prompt_views(member, rows[:most], known)
    scenes = {row.thread.pk: Scene(row.thread) for row in rows[:most] if row.thread}
    post_ids = {prompt.post_id for prompt in prompts if prompt.post_id}
    quiet = []
    for thread in _open_scenes(member):
        if unanswered := _unanswered(recent, thread):
            post_ids.update(unanswered[: most if whole else UNANSWERED_SHOWN])
            scenes.setdefault(thread.pk, Scene(thread)).earlier = [one for one in unanswered if one not in post_ids]
        elif thread.pk not in scenes:
            quiet.append(thread)
    on_cards = set()
    for queued in with_cards(member, post_ids, prompts):
        scenes[queued.view.post.thread_id].posts.append(queued)
        on_cards |= {card.id for card in queued.cards}
    loose: list[PromptView] = []
    for prompt in prompts:
        if prompt.roll_id not in on_cards:
            (scenes[prompt.thread_id].prompts if prompt.thread_id else loose).append(prompt)
    return Queue(list(scenes.values()), loose, quiet, has_more=len(rows) > most and not whole)


@compiled
def _owed(member: Member, most: Fixed) -> QuerySet[Prompt]:
    prompts = prompts_of([member]).defer("roll__rolled", "roll__shown", "roll__lines", "character__fields")
    return prompts.order_by("optional", "pk")[:most]


@compiled
def _open_scenes(member: Member) -> QuerySet[Thread]:
    scenes = visible_threads(member).filter(kind=ThreadKind.SCENE, closed=False, archived=False)
    return scenes.select_related(None).only("title", "paused").order_by("pk")


@compiled
def _rolls_in(member: Member, post_ids: list[int]) -> QuerySet[Roll]:
    return visible_rolls(member).filter(post_id__in=post_ids).defer("rolled", "character__fields")


def _unanswered(recent: list[Recent], thread: Thread) -> list[int]:
    """The posts that players have made there since a GM last did, newest first."""
    there = (post for post in recent if post.thread_id == thread.pk)
    return [post.post_id for post in takewhile(lambda post: not post.by_a_gm, there)]


def with_cards(member: Member, post_ids: set[int], prompts: list[PromptView]) -> list[QueuedPost]:
    if not post_ids:
        return []
    views = show_posts(member, posts_by_id(member, list(post_ids)))
    rolls = _rolls_in(member, list(post_ids))
    cards: dict[int | None, list[CardView]] = defaultdict(list)
    for card in card_views(member, sorted(rolls, key=lambda roll: (roll.slot, roll.pk)), with_prompts=False):
        cards[card.post_id].append(replace(card, prompts=tuple(one for one in prompts if one.roll_id == card.id)))
    return [QueuedPost(view, cards[view.id]) for view in views]
