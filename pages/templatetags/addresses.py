"""`{% address %}`, which every template has."""

from functools import lru_cache

from django import template
from django.urls import reverse

register = template.Library()


@register.simple_tag
@lru_cache(maxsize=2048)
def address(route: str, *args: int | str) -> str:
    """As `{% url %}`, but remembered. A thread's page has two dozen, and working them out took a tenth of its time."""
    return reverse(route, args=args)
