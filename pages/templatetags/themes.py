"""What a campaign's theme and banner add to its pages: `{% load themes %}`."""

from functools import lru_cache
from pathlib import PurePath

from django import template
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import reverse
from django.utils.safestring import SafeString

from campaigns.models import Campaign
from campaigns.themes import PLAIN, THEMES

register = template.Library()


@register.simple_tag
@lru_cache(maxsize=len(THEMES))
def theme_fonts(theme: str = PLAIN) -> SafeString:
    return _preload(*THEMES[theme].fonts)


@register.simple_tag
@lru_cache(maxsize=1)
def book_fonts() -> SafeString:
    return _preload("literata", "literata-italic")


def _preload(*fonts: str) -> SafeString:
    """A font is used only if it is there for the first paint, so it is asked for early."""
    addresses = [static(f"fonts/{font}-latin.woff2") for font in fonts]
    return render_to_string("partials/theme.html#fonts", {"addresses": addresses})


@register.simple_tag
def banner(campaign: Campaign, route: str = "") -> SafeString:
    """The campaign's front page shows it tall, and every other page a strip of it."""
    return _banner(campaign.pk, campaign.theme, campaign.banner.name or "", tall=route == "campaign")


@lru_cache(maxsize=256)
def _banner(campaign_id: int, theme: str, file_name: str, *, tall: bool) -> SafeString:
    if file_name:
        # The file's name is in the address, so that browsers fetch a new banner.
        address = f"{reverse('banner', args=[campaign_id])}?v={PurePath(file_name).stem}"
    elif art := THEMES[theme].art:
        address = static(art)
    else:
        return SafeString("")
    return render_to_string(
        "partials/theme.html#banner", {"address": address, "tall": tall, "is_upload": bool(file_name)}
    )
