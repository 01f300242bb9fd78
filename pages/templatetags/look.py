"""Tags and filters for every page: `{% load look %}`."""

from functools import lru_cache
from typing import Any, NamedTuple

from django import template
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.safestring import SafeString

from campaigns.models import Member
from characters.access import plays
from pages import graphics
from pages.prefetch import PREFETCHED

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
    ("next_unread", "Next", "member", True),
    ("my_sheet", "Sheet", "player", True),
    ("dashboard", "Desk", "gm", True),
    ("world", "World", "reader", True),
    ("cast", "Cast", "reader", True),
    ("rules", "Rules", "reader", True),
    ("search", "Search", "reader", True),
    ("sessions", "Sessions", "reader", False),
    ("roll_log", "Roll log", "reader", False),
    ("members", "The table", "member", False),
    ("later", "Posts for later", "member", False),
    ("notepad", "My notepad", "member", False),
    ("mail_settings", "Notifications", "member", False),
    ("campaign_export", "Download", "member", False),
    ("history", "Import history", "gm", False),
    ("view_as", "View as…", "gm", False),
    ("campaign_pack", "House rules", "gm", False),
    ("campaign_settings", "Settings", "gm", False),
)
# The sections that stand in a phone's bar, each with its drawing in partials/icon.html. The rest go in its menu.
_ICONS = {"campaign": "threads", "next_unread": "next", "my_sheet": "sheet", "dashboard": "desk", "world": "world"}
# Route, label and drawing of what the bar holds outside a campaign.
_SITE_SECTIONS = (
    ("home", "My games", "games"),
    ("inbox", "Inbox", "inbox"),
    ("alert_settings", "Notifications", "settings"),
)
# For a page that is not in the bar, the section that is marked as current.
SECTION_OF = {
    "thread": "campaign",
    "story": "campaign",
    "thread_groups": "campaign",
    "thread_group": "campaign",
    "prep": "dashboard",
    "threat_map": "dashboard",
    "sheet": "cast",
    "character_new": "cast",
    "character_step": "cast",
}
_WIDEST_NUMBER_MENU = 20


class Link(NamedTuple):
    href: str
    label: str
    current: bool
    icon: str = ""
    prefetched: bool = False


@register.simple_tag
@lru_cache(maxsize=64)
def assets(*names: str) -> SafeString:
    """Stylesheets and deferred scripts. Their addresses are worked out once."""
    stylesheets = [static(name) for name in names if name.endswith(".css")]
    scripts = [static(name) for name in names if not name.endswith(".css")]
    return render_to_string("partials/assets.html", {"stylesheets": stylesheets, "scripts": scripts})


@register.filter
def signed(number: int) -> str:
    if not isinstance(number, int):
        return str(number)
    return f"{number:+d}".replace("-", "−")


@register.filter
def repeats(stacks: int, most: int) -> range:
    """One step for each further time that an option can be taken."""
    return range(1, min(stacks, most))


@register.filter
def few_numbers(limits: tuple[int, int]) -> range:
    """The numbers between two limits, if a list of them beats typing: phones' number pads have no minus."""
    least, most = limits
    if most - least > _WIDEST_NUMBER_MENU:
        return range(0)
    return range(least, most + 1)


def _route_of(context: template.Context) -> str:
    match = context["request"].resolver_match
    if match is None:
        return ""
    return match.url_name or ""


@register.simple_tag(takes_context=True)
def site_bar(context: template.Context) -> SafeString:
    return _site_bar(_route_of(context))


@lru_cache(maxsize=32)
def _site_bar(here: str) -> SafeString:
    main = [
        Link(reverse(route), label, route == here, icon, route in PREFETCHED) for route, label, icon in _SITE_SECTIONS
    ]
    return render_to_string("partials/bar.html", {"label": "Site", "main": main})


@register.simple_tag(takes_context=True)
def campaign_nav(context: template.Context, member: Member) -> dict[str, Any]:
    route = _route_of(context)
    here = "world" if route.startswith("world_") else SECTION_OF.get(route, route)
    is_player = member.plays and not member.is_gm
    if route == "sheet" and is_player and "sheet" in context and plays(member, context["sheet"].character):
        here = "my_sheet"
    return _nav(member.campaign_id, here, seated=not member.is_reader, player=is_player, gm=member.is_gm)


@lru_cache(maxsize=256)
def _nav(campaign_id: int, here: str, *, seated: bool, player: bool, gm: bool) -> dict[str, Any]:
    allowed = {"reader": True, "member": seated, "player": player, "gm": gm}
    main: list[Link] = []
    more: list[Link] = []
    for route, label, who, in_bar in SECTIONS:
        if not allowed[who]:
            continue
        link = Link(
            reverse(route, args=[campaign_id]), label, route == here, _ICONS.get(route, ""), route in PREFETCHED
        )
        if in_bar:
            main.append(link)
        else:
            more.append(link)
    if seated:
        main.append(Link(reverse("inbox"), "Inbox", current=False, icon="inbox", prefetched=True))
        more.append(Link(reverse("home"), "My games", current=False, prefetched=True))
    bar = render_to_string("partials/bar.html", {"label": "Campaign", "main": main, "more": more})
    return {"home": main[0].href, "main": main, "more": more, "bar": bar}
