"""A GM's queue, scene by scene: what they owe with the post that asked for it, and posts that await a reply."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Any, NamedTuple

from django.db.models import Q, QuerySet
from django.utils.safestring import SafeString, mark_safe

from campaigns.compiled import Fixed, prepared
from campaigns.models import Member
from characters.models import Character
from characters.threats import ThreatView, threats_by_scene, with_their_scenes
from moves.access import prompts_of, visible_rolls
from moves.card_html import is_inline, place_cards
from moves.cards import CardView, card_views, in_post_order, showing_prompts
from moves.models import Prompt, PromptState, Roll
from moves.prompt_views import PromptView, prompt_views
from pages.desk.recent import Recent
from rulebook.engine.effects import MAKE_A_MOVE
from threads.access import posts_by_id, visible_threads
from threads.markup.markers import LINE, html_marker
from threads.models import Thread, ThreadKind
from threads.post_views import PostView, show_posts

SHOWN = 5
MOST_SHOWN = 100
UNANSWERED_SHOWN = 3

SceneThreats = dict[int | None, list[ThreatView]]


class QueuedPost(NamedTuple):
    view: PostView
    cards: list[CardView]

    @property
    def version(self) -> str:
        return repr((self.view.version, self.cards))

    @property
    def pieces(self) -> list[tuple[SafeString, list[CardView]]]:
        """Its HTML, cut where cards stand, and the cards that follow each cut. Dice in a sentence are in the HTML."""
        html = self.view.html
        inline = [card for card in self.cards if is_inline(card, html)]
        left = [card for card in self.cards if card not in inline]
        pieces = []
        for slot in self.view.slots:
            before, marker, after = html.partition(html_marker(LINE, slot))
            if marker:
                here = [card for card in left if card.slot == slot]
                left = [card for card in left if card.slot != slot]
                pieces.append((_with_inline_dice(before, inline), here))
                html = mark_safe(after)
        return [*pieces, (_with_inline_dice(html, inline), left)]


def _with_inline_dice(html: str, cards: list[CardView]) -> SafeString:
    return place_cards(html, [card for card in cards if is_inline(card, html)]).body


@dataclass
class QueuedScene:
    thread: Thread
    posts: list[QueuedPost] = field(default_factory=list)
    # The ids of unanswered posts that are not shown, newest first.
    earlier: list[int] = field(default_factory=list)
    # Those that stand on no post.
    prompts: list[PromptView] = field(default_factory=list)
    # A roll there waits for the GM to make a move.
    has_a_miss: bool = False
    # What that miss might set moving.
    threats: list[ThreatView] = field(default_factory=list)


@dataclass(frozen=True)
class Queue:
    scenes: list[QueuedScene]
    # What belongs to no scene, such as a session's questions.
    prompts: list[PromptView]
    # Open scenes with nothing to show.
    quiet: list[Thread]
    has_more: bool

    @property
    def is_empty(self) -> bool:
        return not (self.scenes or self.prompts)

    @property
    def has_a_miss_between_scenes(self) -> bool:
        return any(prompt.topic == MAKE_A_MOVE for prompt in self.prompts)


def queue_for(
    member: Member,
    known: list[Character] | None,
    recent: list[Recent],
    *,
    whole: bool = False,
    threats: SceneThreats | None = None,
) -> Queue:
    """Oldest first, and offers after debts. Six queries at most."""
    most = MOST_SHOWN if whole else SHOWN
    # One more than is shown tells whether there are more.
    owed = _owed(member, Fixed(most + 1))
    has_more = len(owed) > most and not whole
    owed = owed[:most]
    prompts = prompt_views(member, owed, known)
    scenes = {prompt.thread.pk: QueuedScene(prompt.thread) for prompt in owed if prompt.thread}
    for row in owed:
        if row.thread and row.topic == MAKE_A_MOVE:
            scenes[row.thread.pk].has_a_miss = True
            scenes[row.thread.pk].threats = (threats or {}).get(row.thread.pk, [])
    post_ids = {prompt.post_id for prompt in prompts if prompt.post_id}

    most_unanswered = MOST_SHOWN if whole else UNANSWERED_SHOWN
    quiet = []
    lately_played = list(dict.fromkeys(post.thread_id for post in recent))
    for thread in _open_scenes(member, lately_played, Fixed(most + 1)):
        unanswered = _unanswered(recent, thread.pk)
        if unanswered and thread.pk not in scenes and len(scenes) >= most:
            has_more = not whole
        elif unanswered:
            post_ids.update(unanswered[:most_unanswered])
            scene = scenes.setdefault(thread.pk, QueuedScene(thread))
            scene.earlier = [post_id for post_id in unanswered if post_id not in post_ids]
        elif thread.pk not in scenes:
            quiet.append(thread)
    if len(quiet) > most:
        has_more = not whole
        quiet = sorted(quiet, key=lambda thread: thread.pk in lately_played)[-most:]

    shown_card_ids: set[int] = set()
    for queued in with_cards(member, post_ids, prompts):
        scenes[queued.view.post.thread_id].posts.append(queued)
        shown_card_ids.update(card.id for card in queued.cards)

    between_scenes = []
    for prompt in prompts:
        if prompt.roll_id in shown_card_ids:
            continue
        if prompt.thread_id:
            scenes[prompt.thread_id].prompts.append(prompt)
        else:
            between_scenes.append(prompt)
    return Queue(scenes=list(scenes.values()), prompts=between_scenes, quiet=quiet, has_more=has_more)


def threats_at_misses(member: Member) -> SceneThreats:
    """The threats of each scene where a miss waits, and under None all of them. The desk has one query for both."""
    return threats_by_scene(member, _threats_at_misses(member))


@prepared
def _threats_at_misses(member: Member) -> QuerySet[Any]:
    misses = Prompt.objects.filter(campaign_id=member.campaign_id, state=PromptState.OPEN, topic=MAKE_A_MOVE)
    return with_their_scenes(member, misses.values("thread"))


@prepared
def _owed(member: Member, most: Fixed) -> QuerySet[Prompt]:
    prompts = prompts_of([member]).defer("roll__rolled", "roll__lines", "character__fields")
    return prompts.order_by("optional", "pk")[:most]


@prepared
def _open_scenes(member: Member, lately_played: list[int], newest: Fixed) -> QuerySet[Thread]:
    """Those that were played in lately, and so many of the newest. A long campaign may have hundreds left open."""
    scenes = visible_threads(member).filter(kind=ThreadKind.SCENE, closed=False, archived=False).select_related(None)
    wanted = Q(pk__in=lately_played) | Q(pk__in=scenes.order_by("-pk").values("pk")[:newest])
    return scenes.filter(wanted).only("title", "paused").order_by("pk")


@prepared
def _rolls_in(member: Member, post_ids: list[int]) -> QuerySet[Roll]:
    return visible_rolls(member).filter(post_id__in=post_ids).defer("rolled", "character__fields")


def _unanswered(recent: list[Recent], thread_id: int) -> list[int]:
    """The posts that players have made there since a GM last did, newest first."""
    there = (post for post in recent if post.thread_id == thread_id)
    return [post.post_id for post in takewhile(lambda post: not post.by_a_gm, there)]


def with_cards(member: Member, post_ids: set[int], prompts: list[PromptView]) -> list[QueuedPost]:
    if not post_ids:
        return []
    views = show_posts(member, posts_by_id(member, list(post_ids)))
    rolls = _rolls_in(member, list(post_ids))
    cards: dict[int | None, list[CardView]] = defaultdict(list)
    for card in card_views(member, in_post_order(rolls), with_prompts=False):
        cards[card.post_id].append(showing_prompts(card, prompts))
    return [QueuedPost(view, cards[view.id]) for view in views]
