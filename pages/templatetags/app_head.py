"""The lines in every page's head that let it be installed: `{% load app_head %}`."""

from functools import lru_cache

from django import template
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

register = template.Library()


@register.simple_tag(takes_context=True)
def app_head(context: template.Context) -> SafeString:
    # The page for a fault is drawn without a request, and doesn't know who is reading.
    return _head(knows_reader="request" in context)


@lru_cache(maxsize=2)
def _head(*, knows_reader: bool) -> SafeString:
    return render_to_string("app/_head.html", {"knows_reader": knows_reader})
