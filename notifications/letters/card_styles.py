"""A card's look in mail. Mail programs drop style sheets, so the rules of `mail/card.css` go on each element."""

import re
from functools import cache
from typing import NamedTuple

from django.template.loader import render_to_string

_COMMENT = re.compile(r"/\*.*?\*/", re.DOTALL)
# ".roll-tier { font-weight: 700; }" or ".good .roll-tier { color: #2b6333; }"
_RULE = re.compile(r"(?:\.(?P<card>[\w-]+) )?\.(?P<element>[\w-]+) \{(?P<style>[^}]*)\}")
# Text can't match this, because the template escapes the quotation marks in it.
_CLASS_ATTRIBUTE = re.compile(r'class="([^"]*)"')


class _Rule(NamedTuple):
    # A class that the card's outermost element must have, or None.
    card_class: str | None
    element_class: str
    style: str


def with_inline_styles(card_html: str) -> str:
    """Swap each element's classes for the styles that they stand for."""
    card_classes = _CLASS_ATTRIBUTE.findall(card_html)[0]
    styled = _CLASS_ATTRIBUTE.sub(lambda attribute: _style_attribute(card_classes, attribute[1]), card_html)
    # The template's indentation would only bring a long mail nearer to the size at which Gmail cuts it short.
    return re.sub(r"\n\s+", "\n", styled).strip()


@cache
def _style_attribute(card_classes: str, element_classes: str) -> str:
    styles = []
    for rule in _rules():
        fits_the_card = rule.card_class is None or rule.card_class in card_classes.split()
        if fits_the_card and rule.element_class in element_classes.split():
            styles.append(rule.style)
    if not styles:
        return ""
    return f'style="{" ".join(styles)}"'


@cache
def _rules() -> list[_Rule]:
    sheet = _COMMENT.sub("", render_to_string("mail/card.css"))
    rules = []
    for rule in _RULE.finditer(sheet):
        style = " ".join(rule["style"].split())
        rules.append(_Rule(rule["card"], rule["element"], style))
    return rules
