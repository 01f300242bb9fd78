"""The small pieces that a sheet repeats. Each is drawn from its arguments alone, so the drawing can be kept."""

from collections.abc import Hashable
from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaigns.packs import pack_by_digest
from characters.view_types import BoxView, NumberView, SectionView, SwitchView
from pages.campaign.reference.chapters import entry_of_move
from pages.campaign.sheet.layout import Layout
from pages.campaign.sheet.moves import MoveRow
from pages.campaign.sheet.opened import opening
from pages.campaign.sheet.panel import Drawer
from pages.campaign.sheet.tallies import Tally

register = template.Library()
register.filter(opening)


@lru_cache(maxsize=1024)
def _drawn(name: str, /, **values: Hashable) -> SafeString:
    return render_to_string(f"campaign/sheet/_{name}.html", values)


def _control(context: template.Context, name: str, **values: Hashable) -> SafeString:
    """`sheet` is a `SheetView`, or the `Rights` to the table's sheet. For `at`, see _quick.html."""
    return _drawn(name, at=context["at"], can_edit=context["sheet"].can_edit, **values)


@register.simple_tag(takes_context=True)
def stepper(context: template.Context, number: NumberView) -> SafeString:
    return _control(context, "stepper", number=number)


@register.simple_tag(takes_context=True)
def tie_row(context: template.Context, number: NumberView, tie: str) -> SafeString:
    return _control(context, "tie_row", number=number, tie=tie, campaign_id=context["member"].campaign_id)


@register.simple_tag(takes_context=True)
def marks(context: template.Context, tally: Tally) -> SafeString:
    """Boxes or a clock to tap, or failing that a stepper."""
    if not tally.marks:
        return stepper(context, tally.number)
    return _control(context, "marks", tally=tally._replace(marks=tuple(tally.marks)))


@register.simple_tag(takes_context=True)
def switch(context: template.Context, view: SwitchView) -> SafeString:
    return _control(context, "switch", switch=view)


@register.simple_tag(takes_context=True)
def tick_box(context: template.Context, section: SectionView, box: BoxView, note: str) -> SafeString:
    is_locked = bool(box.locked) and not box.ticked
    return _control(
        context,
        "box",
        key=box.key,
        text=box.text,
        note=note,
        ticked=box.ticked,
        lock=box.locked if is_locked and box.locked != section.locked else "",
        asks_first=box.ticked and (section.picks_left is not None or box.start),
        disabled=is_locked and not context["member"].is_gm,
    )


@register.simple_tag
def improvement_list(layout: Layout) -> SafeString:
    return _drawn("improvement_list", rows=tuple((view, tuple(boxes)) for view, boxes in layout.improvements))


@register.simple_tag
def stat_line(stats: list[NumberView]) -> SafeString:
    return _drawn("stat_line", stats=tuple(stats))


@register.simple_tag
def stat_block(stats: list[NumberView]) -> SafeString:
    return _drawn("stat_block", stats=tuple(stats))


@register.simple_tag
def who(layout: Layout) -> SafeString:
    character = layout.sheet.character
    owner = character.persona.owner if character.persona else None
    return _drawn(
        "who",
        at=layout.anchor,
        campaign_id=character.campaign_id,
        character_id=character.pk,
        persona_id=character.persona_id,
        name=character.name,
        kind=layout.kind if layout.sheet.playbook or not character.is_pc else "",
        player=owner.name if owner else "",
        still_plays=bool(owner and owner.plays),
    )


@register.simple_tag(takes_context=True)
def sheet_move(context: template.Context, row: MoveRow, known: bool = False) -> SafeString:
    digest = context["member"].campaign.pack_digest
    can_remove = known and context["sheet"].can_edit
    return _move(digest, row.move.id, row.can_start, row.can_take, known=known, can_remove=can_remove)


@lru_cache(maxsize=512)
def _move(digest: str, move_id: str, can_start: bool, can_take: bool, **flags: bool) -> SafeString:
    row = MoveRow(pack_by_digest(digest).move[move_id], entry_of_move(digest, move_id), can_start, can_take)
    return render_to_string("campaign/sheet/_move.html", {"row": row, **flags})


@register.simple_tag(takes_context=True)
def drawer(context: template.Context, form: Drawer | None, of: str = "", first: bool = False) -> SafeString:
    """The form, if it is one of those that are `opened` or has come back. Otherwise the link that fetches it."""
    if not form or not form.is_offered:
        return SafeString()
    if not (form.is_bound or form.starts_open or form.slug in context["opened"]):
        return _drawn("closed_panel", slug=form.slug, title=form.title, of=of, page_url=context["page_url"])
    assert context.template
    with context.push(form=form, of=of, first=first):
        return context.template.engine.get_template("campaign/sheet/_panel.html").render(context)
