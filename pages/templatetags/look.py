"""Tags and filters for every page: `{% load look %}`."""

from functools import lru_cache
from typing import Any, NamedTuple

from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString

from campaigns.models import Member
from pages import graphics

register = template.Library()
register.simple_tag(graphics.avatar)
register.simple_tag(graphics.clock)
register.simple_tag(graphics.dice)
register.simple_tag(graphics.odds_bar)
register.filter("tint", graphics.tint)
register.filter("tone", graphics.tone)
register.filter("when", graphics.when)
register.filter("ago", graphics.ago)

# Route, label, who it is for, and whether it stands in the bar or in its menu.
SECTIONS = (
    ("campaign", "Threads", "reader", True),
    ("dashboard", "Desk", "gm", True),
    ("cast", "Cast", "reader", True),
    ("rules", "Rules", "reader", True),
    ("search", "Search", "reader", True),
    ("sessions", "Sessions", "reader", False),
    ("roll_log", "Roll log", "reader", False),
    ("members", "The table", "member", False),
    ("notepad", "My notepad", "member", False),
    ("mail_settings", "My mail", "member", False),
    ("campaign_export", "Download", "member", False),
    ("view_as", "View as…", "gm", False),
    ("campaign_pack", "House rules", "gm", False),
    ("campaign_settings", "Settings", "gm", False),
)
SECTION_OF = {"thread": "campaign", "story": "campaign", "sheet": "cast", "character_new": "cast"}


class Link(NamedTuple):
    href: str
    label: str
    current: bool


@register.simple_tag
@lru_cache(maxsize=64)
def assets(*names: str) -> SafeString:
    """Stylesheets and deferred scripts. Their addresses are worked out once."""
    link, script = '<link rel="stylesheet" href="{}">', '<script src="{}" defer></script>'
    return SafeString("".join(format_html(link if name.endswith(".css") else script, static(name)) for name in names))


@register.filter
def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if isinstance(number, int) else str(number)


@register.filter
def repeats(stacks: int, most: int) -> range:
    return range(1, min(stacks, most))


@register.filter
def few_numbers(limits: tuple[int, int]) -> range:
    """The numbers between two limits, if a list of them beats typing: phones' number pads have no minus."""
    return range(limits[0], limits[1] + 1) if limits[1] - limits[0] <= 20 else range(0)


@register.simple_tag(takes_context=True)
def campaign_nav(context: template.Context, member: Member) -> dict[str, Any]:
    match = context["request"].resolver_match
    here = SECTION_OF.get(match.url_name, match.url_name) if match else ""
    return _nav(member.campaign_id, here, seated=not member.is_reader, gm=member.is_gm)


@lru_cache(maxsize=512)
def _nav(campaign_id: int, here: str, *, seated: bool, gm: bool) -> dict[str, Any]:
    allowed = {"reader": True, "member": seated, "gm": gm}
    main: list[Link] = []
    more: list[Link] = []
    for route, label, who, in_bar in SECTIONS:
        if allowed[who]:
            (main if in_bar else more).append(Link(reverse(route, args=[campaign_id]), label, route == here))
    return {"home": main[0].href, "main": main, "more": more}
