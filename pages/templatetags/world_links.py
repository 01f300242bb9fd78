"""What a page of the world is joined to: its map, what mentions it, and the names that want a page.

The filters are for `[[links]]` outside posts and pages, as in a threat or a scene's note.
"""

from typing import Any

from django import template
from django.utils import timezone
from django.utils.safestring import SafeString, mark_safe

from campaigns.models import Member
from threads.markup import page_links
from threads.models import WorldPage
from threads.world import maps, mentions
from threads.world.links import Offer, PageLinks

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


register.filter(page_links.without_links)


@register.filter
def with_links(text: str) -> SafeString:
    """They are only words, unless this is within `{% filter links_for:member %}`."""
    return mark_safe(page_links.plain_text_html(text))


@register.filter
def links_for(html: str, member: Member) -> str:
    """One query, if there is any link. A name means the page that has it now, or that last had it."""
    if not page_links.has_links(html):
        return html
    now = timezone.now()
    html = page_links.dated(html, lambda _name: now)
    return PageLinks(member, [html]).resolved(html, Offer.ALL if member.is_gm else Offer.NONE)
