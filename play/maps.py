"""Giving a page a map, and placing pins on it. Whoever may write on the page may do both."""

import re

from django.http import Http404

from campaigns.events import acting
from campaigns.models import Member
from play.pictures import add_picture
from rulebook.errors import Refusal
from threads.markup.page_links import without_links
from threads.markup.typed_text import clean, excerpt
from threads.models import Map, Pin, WorldPage
from threads.models.links import LONGEST_LABEL, WHOLE_MAP
from threads.picture_files import Upload
from threads.pictures import MAP_SIDE, PICTURE_SIDE
from threads.world.access import access_page, page_named, why_not_write
from threads.world.maps import map_of, visible_pins

MOST_PINS = 200


def _page_to_change(member: Member, token: str) -> WorldPage:
    page = access_page(member, token)
    if reason := why_not_write(member, page):
        raise Refusal(reason)
    return page


def set_map(*, member: Member, token: str, upload: Upload) -> Map:
    """The pins of an earlier map stay where they were."""
    _page_to_change(member, token)
    # Redrawing takes a while, so it comes before the lock.
    small = large = add_picture(member, upload, side=MAP_SIDE)
    if max(large.width, large.height) > PICTURE_SIDE:
        small = add_picture(member, upload, flat=True)
    with acting(member):
        page = _page_to_change(member, token)
        # The pictures of an earlier map are erased in time, as any unused upload is.
        page_map, _ = Map.objects.update_or_create(page=page, defaults={"small": small, "large": large})
        return page_map


def remove_map(*, member: Member, token: str) -> None:
    """Its pins are kept for the next map, since some may be hidden from this member."""
    with acting(member):
        Map.objects.filter(page=_page_to_change(member, token)).delete()


def save_pin(
    *,
    member: Member,
    token: str,
    pin_token: str,
    across: float,
    down: float,
    label: str = "",
    leads_to: str = "",
    hidden: bool = False,
) -> Pin:
    """Place a pin, or change the one that has `pin_token`. A form brings a new token, so it can be sent twice.

    `across` and `down` are percentages, and `leads_to` is the name of a page.
    """
    label = " ".join(without_links(clean(label)).split())
    leads_to = clean(leads_to).strip().removeprefix("[[").removesuffix("]]")
    if len(label) > LONGEST_LABEL:
        raise Refusal(f"A pin’s label can be {LONGEST_LABEL} characters long.", field="label")
    if not label and not leads_to:
        raise Refusal("Give the pin a page to lead to, or a label.", field="leads_to")
    with acting(member):
        page = _page_to_change(member, token)
        if map_of(page) is None:
            raise Refusal("This page has no map now. Add one first.")
        pin = visible_pins(member, page).filter(token=pin_token).first() or _new_pin(member, page, pin_token)
        pin.across = _on_the_map(across, "across")
        pin.down = _on_the_map(down, "down")
        pin.label = label
        # A name that is left alone keeps its page, even if another page has that name too.
        if pin.target is None or pin.target.name != leads_to:
            pin.target = _target(member, leads_to)
        pin.hidden = hidden and member.is_gm
        pin.save()
        return pin


def _new_pin(member: Member, page: WorldPage, pin_token: str) -> Pin:
    if not re.fullmatch("[0-9a-f]{12}", pin_token) or page.pins.filter(token=pin_token).exists():
        raise Http404
    # Counting hidden pins would betray them.
    if visible_pins(member, page).count() >= MOST_PINS:
        raise Refusal(f"A map can have {MOST_PINS} pins. Give a part of it a page and a map of its own.")
    return Pin(page=page, token=pin_token)


def _on_the_map(percent: float, field: str) -> int:
    if not 0 <= percent <= 100:
        raise Refusal("That is off the map. Give a number from 0 to 100.", field=field)
    return round(percent * WHOLE_MAP / 100)


def _target(member: Member, name: str) -> WorldPage | None:
    if not name:
        return None
    if target := page_named(member, name):
        return target
    raise Refusal(
        f"No page is called “{excerpt(name)}”. Make it first, or give the pin only a label.", field="leads_to"
    )


def remove_pin(*, member: Member, token: str, pin_token: str) -> None:
    """One that has gone already is no fault."""
    with acting(member):
        visible_pins(member, _page_to_change(member, token)).filter(token=pin_token).delete()
