"""Posts with their cards, as HTML. Each is cached under a digest of all that its reader is shown of it."""

import hashlib
import secrets
from collections.abc import Sequence
from typing import NamedTuple

from django.core.cache import caches
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.html import escape
from django.utils.safestring import mark_safe

from campaigns.models import Member
from campaigns.packs import pack_of
from moves.card_folds import folded_html, is_settled
from moves.card_html import card_html, is_inline, place_cards
from moves.cards import CardView, cards_for
from moves.models import RollKind
from pages.scene.post_foot import foot_context
from pages.scene.stage import ThreadStage
from play.conversations import can_message
from play.moving_posts import MOVABLE_KINDS
from play.roll_readers import loose_secret_rolls
from threads import access
from threads.history import Version, as_rolled
from threads.markup.markers import DICE, LINE, html_marker
from threads.post_views import PostView
from threads.reactions import can_react

KEEP_SECONDS = 3600
# Stands for the CSRF token in cached HTML. It never leaves this process, so no post can hold it.
_TOKEN = secrets.token_hex(16)


class Helper(NamedTuple):
    """One of the reader's characters, who might aid a roll."""

    pk: int
    name: str
    sheet_id: int
    sheet_key: str = ""
    can_aid: bool = False
    can_interfere: bool = False


class Rights(NamedTuple):
    quote: bool = False
    edit: bool = False
    delete: bool = False
    reveal: bool = False
    carry_on: bool = False
    void: bool = False
    move: bool = False
    message: bool = False
    react: bool = False


class _Extras(NamedTuple):
    """All that is drawn with a post besides the post itself."""

    cards: list[CardView]
    rights: Rights
    helpers: list[Helper]
    # What it said when the dice fell, if that has changed.
    rolled_on: list[Version]


def render_posts(
    request: HttpRequest,
    stage: ThreadStage,
    views: Sequence[PostView],
    *,
    live: bool = True,
    reacting: bool = False,
    token: str = "",
) -> list[str]:
    """Without `live` no card is folded and there is nothing to press, unless `reacting` keeps folds and reactions.

    `token` stands in their forms in place of the reader's CSRF token.
    """
    member = stage.member
    cards = stage.cards([view.id for view in views if view.post.slot_count])
    rolled_on = {}
    if any(view.post.edits for view in views):
        rolled_on = as_rolled(member, views)
    # A time is drawn in the reader's zone, and with its year unless that is this one.
    campaign = (member.campaign_id, pack_of(member.campaign).gm.name)
    reader = (campaign, member.role, live, timezone.get_current_timezone_name(), timezone.localtime().year)
    wanted = {}
    for view in views:
        own_cards = cards.get(view.id, [])
        rights = _rights(stage, view, own_cards) if live else Rights(react=reacting and can_react(member, view.post))
        helpers = _helpers(stage, own_cards) if live else []
        extras = _Extras(own_cards, rights, helpers, rolled_on.get(view.id, []))
        wanted[_cache_key(reader, view, extras)] = (view, extras)

    cache = caches["template_fragments"]
    drawn = cache.get_many(wanted)
    fresh = {}
    for key, (view, extras) in wanted.items():
        if key not in drawn:
            fresh[key] = _draw(member, view, extras, live=live)
    cache.set_many(fresh, KEEP_SECONDS)
    drawn |= fresh

    if not (token or member.is_reader) and any(_TOKEN in html for html in drawn.values()):
        token = get_token(request)
    return [mark_safe(drawn[key].replace(_TOKEN, token)) for key in wanted]


def _cache_key(reader: tuple[object, ...], view: PostView, extras: _Extras) -> str:
    # The reader's seat tells which reactions are theirs.
    foot = (view.foot, view.reader.seat if view.foot.reactions else None)
    shown = repr((reader, view.version, foot, view.mentions_reader, view.post.author.role, extras))
    digest = hashlib.blake2b(shown.encode(), digest_size=16).hexdigest()
    return f"post:{digest}"


def _helpers(stage: ThreadStage, cards: list[CardView]) -> list[Helper]:
    if stage.why_not_post or not any(card.can_be_helped for card in cards):
        return []
    return [Helper(persona.pk, persona.name, persona.sheet_id, persona.sheet_key) for persona in stage.own_characters]


def _helpers_for(card: CardView, helpers: list[Helper]) -> list[Helper]:
    """Those who have a button on the card. Nobody aids their own roll, or tries the same side twice."""
    offered = []
    for helper in helpers:
        can_aid = bool(card.aid_command) and ("aid", helper.sheet_key) not in card.tries
        can_interfere = bool(card.interfere_command) and ("interfere", helper.sheet_key) not in card.tries
        if helper.sheet_id != card.character_id and (can_aid or can_interfere):
            offered.append(helper._replace(can_aid=can_aid, can_interfere=can_interfere))
    return offered


def _rights(stage: ThreadStage, view: PostView, cards: list[CardView]) -> Rights:
    member = stage.member
    post = view.post
    can_post = not stage.why_not_post and not post.deleted
    return Rights(
        quote=can_post,
        edit=access.can_edit(member, post),
        delete=access.can_delete(member, post),
        reveal=access.can_reveal(member, post) and bool(view.secrets or loose_secret_rolls(view, cards)),
        carry_on=can_post and post.author_id == member.pk and any(card.kind != RollKind.NOTE for card in cards),
        void=any(card.can_void for card in cards),
        move=member.is_gm and post.thread.kind in MOVABLE_KINDS,
        message=can_message(member, post.author) and not post.thread.pair,
        react=can_react(member, post),
    )


def _draw(member: Member, view: PostView, extras: _Extras, *, live: bool) -> str:
    def draw_card(card: CardView) -> str:
        if (live or extras.rights.react) and is_settled(card):
            return folded_html(card)
        helpers = _helpers_for(card, extras.helpers)
        return card_html(card, still=not live, member=member, csrf_token=_TOKEN, helpers=helpers)

    placed = place_cards(view.html, extras.cards, draw_card)
    context = {
        "member": member,
        "csrf_token": _TOKEN,
        "still": not live,
        "view": view,
        "can": extras.rights,
        "rolled_on": extras.rolled_on,
        "body": placed.body,
        "adrift": placed.adrift,
        "ends_on_a_card": _ends_on_a_card(view),
    }
    return render_to_string("scene/_post.html", context | foot_context(view, still=not extras.rights.react))


def _ends_on_a_card(view: PostView) -> bool:
    return any(view.html.rstrip().endswith(html_marker(LINE, slot)) for slot in view.slots)


def inline_totals(member: Member, views: Sequence[PostView]) -> dict[int, dict[int, str]]:
    """By post and slot, the bare number of dice that stand in a sentence, which would not read without it."""
    with_inline_dice = [view for view in views if _has_inline_dice(view)]
    cards = cards_for(member, [view.id for view in with_inline_dice])
    totals: dict[int, dict[int, str]] = {}
    for view in with_inline_dice:
        totals[view.id] = {}
        for card in cards.get(view.id, []):
            if is_inline(card, view.html):
                totals[view.id][card.slot] = escape(card.total)
    return totals


def _has_inline_dice(view: PostView) -> bool:
    return any(html_marker(DICE, slot) in view.html for slot in view.slots)
