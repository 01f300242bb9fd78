"""What a page of the world is joined to: its map, what mentions it, and the names that want a page."""

from typing import Any

from django import template

from campaigns.models import Member
from threads.models import WorldPage
from threads.world import maps, mentions

register = template.Library()

MOST_LISTED = 200
# The rest are folded.
FIRST_LISTED = 6
MOST_WANTED = 30


@register.inclusion_tag("world/_map.html")
def page_map(member: Member, page: WorldPage) -> dict[str, Any]:
    found = maps.map_of(page)
    pins = list(maps.visible_pins(member, page)) if found else []
    return {"member": member, "page": page, "map": found, "pins": pins}


@register.inclusion_tag("world/_mentions.html")
def page_mentions(member: Member, page: WorldPage) -> dict[str, Any]:
    found = mentions.mentions_of(member, page)
    scenes = mentions.scenes_among(found, MOST_LISTED)
    return {
        "member": member,
        "scenes": scenes[:FIRST_LISTED],
        "earlier_scenes": scenes[FIRST_LISTED:],
        "pages": mentions.pages_among(member, found).exclude(pk=page.pk)[:MOST_LISTED],
    }


@register.simple_tag
def wanted_names(member: Member) -> list[mentions.Wanted]:
    return mentions.wanted_names(member, MOST_WANTED) if member.plays else []
