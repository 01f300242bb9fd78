"""A page's map and its pins, as one reader may see them."""

from collections import defaultdict

from django.db.models import Q, QuerySet

from campaigns.models import Member
from threads.models import Map, Pin, WorldPage
from threads.world.access import page_door


def map_of(page: WorldPage) -> Map | None:
    """Whoever may see a page may see its map."""
    return Map.objects.filter(page=page).select_related("small", "large").first()


def visible_pins(member: Member, page: WorldPage) -> QuerySet[Pin]:
    """Those on a page that the member may see, in the order that they were placed."""
    return _pins(member).filter(page=page)


def all_maps(member: Member) -> list[tuple[Map, list[Pin]]]:
    """By the names of their pages."""
    pins: dict[int, list[Pin]] = defaultdict(list)
    for pin in _pins(member).filter(page_door(member, "page__")):
        pins[pin.page_id].append(pin)
    maps = Map.objects.filter(page_door(member, "page__")).select_related("page", "small", "large")
    return [(each, pins[each.page_id]) for each in maps.order_by("page__key", "page_id")]


def _pins(member: Member) -> QuerySet[Pin]:
    pins = Pin.objects.filter(Q(target=None) | page_door(member, "target__"))
    if not member.is_gm:
        pins = pins.filter(hidden=False)
    return pins.select_related("target__thread__place", "target__persona").order_by("pk")
