"""Posts with their cards, as HTML. Each is cached under a digest of all that its reader is shown of it."""

import hashlib
import secrets
from collections import defaultdict
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.core.cache import caches
from django.http import HttpRequest
from django.middleware.csrf import get_token
from django.template.loader import get_template
from django.utils import timezone
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from campaigns.models import Member
from moves.cards import CardView, cards_for
from moves.models import RollKind
from pages.scene.stage import Stage
from threads import access
from threads.history import Version, as_rolled
from threads.markup import fill
from threads.markup.markers import DICE, LINE, html_marker
from threads.post_views import PostView

KEEP_SECONDS = 3600
# Stands for the CSRF token in cached HTML. It never leaves this process, so no post can hold it.
_TOKEN = secrets.token_hex(16)


class Helper(NamedTuple):
    """One of the reader's characters, who might aid a roll."""

    pk: int
    name: str
    sheet_id: int


class Rights(NamedTuple):
    quote: bool = False
    edit: bool = False
    delete: bool = False
    reveal: bool = False
    carry_on: bool = False
    void: bool = False


def render_posts(request: HttpRequest, stage: Stage, views: Sequence[PostView], *, live: bool = True) -> list[str]:
    """Without `live` there is nothing on them to press."""
    member = stage.member
    cards = stage.cards([view.id for view in views if view.post.slot_count])
    rolled_on = as_rolled(member, views) if any(view.post.edits for view in views) else {}
    reader = (member.campaign_id, member.role, live, timezone.get_current_timezone_name(), timezone.localtime().year)
    wanted = {}
    for view in views:
        own = cards.get(view.id, [])
        can_help = live and not stage.why_not_post and any(card.aid_command or card.interfere_command for card in own)
        helpers = [Helper(one.pk, one.name, one.sheet_id) for one in stage.own_characters] if can_help else []
        facts = (own, _rights(stage, view, own) if live else Rights(), helpers, rolled_on.get(view.id, []))
        seen = repr((reader, view.version, view.mentions_reader, view.post.author.role, facts))
        wanted[f"post:{hashlib.blake2b(seen.encode(), digest_size=16).hexdigest()}"] = (view, *facts)
    cache = caches["template_fragments"]
    drawn = cache.get_many(wanted)
    fresh = {key: _draw(stage, *facts, live=live) for key, facts in wanted.items() if key not in drawn}
    cache.set_many(fresh, KEEP_SECONDS)
    drawn |= fresh
    token = get_token(request) if member.plays and any(_TOKEN in html for html in drawn.values()) else ""
    return [mark_safe(drawn[key].replace(_TOKEN, token)) for key in wanted]


def _rights(stage: Stage, view: PostView, cards: list[CardView]) -> Rights:
    member, post = stage.member, view.post
    can_post = not stage.why_not_post and not post.deleted
    return Rights(
        quote=can_post,
        edit=access.can_edit(member, post),
        delete=access.can_delete(member, post),
        reveal=access.can_reveal(member, post) and bool(view.secrets),
        carry_on=can_post and post.author_id == member.pk and any(card.kind != RollKind.NOTE for card in cards),
        void=any(card.can_void for card in cards),
    )


def _draw(
    stage: Stage,
    view: PostView,
    cards: list[CardView],
    rights: Rights,
    helpers: list[Helper],
    rolled_on: list[Version],
    *,
    live: bool,
) -> str:
    context: dict[str, Any] = {"member": stage.member, "csrf_token": _TOKEN, "still": not live}
    in_text: dict[int, str] = defaultdict(str)
    adrift = ""
    for card in cards:
        if _is_inline(view, card):
            in_text[card.slot] += _inline_roll(card)
            continue
        others = [one for one in helpers if one.sheet_id != card.character_id]
        html = get_template("partials/roll.html").render(context | {"card": card, "helpers": others})
        if card.slot in view.slots and html_marker(DICE, card.slot) not in view.html:
            in_text[card.slot] += html
        else:
            adrift += html
    context |= {"view": view, "can": rights, "rolled_on": rolled_on, "body": fill(view.html, in_text)}
    context |= {"adrift": mark_safe(adrift), "ends_on_a_card": _ends_on_a_card(view)}
    return str(get_template("scene/_post.html").render(context))


def _is_inline(view: PostView, card: CardView) -> bool:
    return card.kind == RollKind.DICE and html_marker(DICE, card.slot) in view.html


def _ends_on_a_card(view: PostView) -> bool:
    return any(view.html.rstrip().endswith(html_marker(LINE, slot)) for slot in view.slots)


def _inline_roll(card: CardView) -> SafeString:
    return format_html(
        '<span class="inline-roll{}" title="{}"><span class="visually-hidden">{}</span>'
        '<span aria-hidden="true" dir="ltr">{} = <b>{}</b></span></span>',
        " voided" if card.voided else "",
        card.sentence,
        card.sentence,
        card.expression,
        card.total,
    )


def inline_totals(member: Member, views: Sequence[PostView]) -> dict[int, dict[int, str]]:
    """By post and slot, the bare number of dice that stand in a sentence, which would not read without it."""
    inline = [view for view in views if "<span data-slot" in view.html]
    cards = cards_for(member, [view.id for view in inline])
    return {
        view.id: {card.slot: escape(card.total) for card in cards.get(view.id, []) if _is_inline(view, card)}
        for view in inline
    }
