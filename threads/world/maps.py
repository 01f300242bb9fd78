"""A page's map and its pins, as one reader may see them."""

from django.db.models import Q, QuerySet

from campaigns.models import Member
from threads.models import Map, Pin, WorldPage
from threads.world.access import page_door


def map_of(page: WorldPage) -> Map | None:
    """Whoever may see a page may see its map."""
    return Map.objects.filter(page=page).select_related("small", "large").first()


def visible_pins(member: Member, page: WorldPage) -> QuerySet[Pin]:
    """Those on a page that the member may see, in the order that they were placed."""
    pins = Pin.objects.filter(Q(target=None) | page_door(member, "target__"), page=page)
    if not member.is_gm:
        pins = pins.filter(hidden=False)
    return pins.select_related("target__thread__place", "target__persona").order_by("pk")
