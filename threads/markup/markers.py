"""Marks that stand for a secret (a hole), for a command or dice (a slot), or for a paired tag.

In source and plain text they hold a noncharacter that is removed from all that people type. In HTML
they are elements, which typed text can't make.
"""

import re
from collections.abc import Mapping

from django.utils.safestring import SafeString, mark_safe

SIGN = "\ufdd0"
HOLE = "h"  # a secret
LINE = "l"  # a command on a line of its own
DICE = "d"  # [[dice]] within a line
TAG = "t"  # one end of a pair such as [b]…[/b]

# In text, with § for SIGN: <§h1> is the hole of secret 1, and <§d0> is slot 0.
ANY = re.compile(f"<{SIGN}([hldt])([0-9]+)>")
HOLES = re.compile(f"<{SIGN}h([0-9]+)>")
SLOTS = re.compile(f"<{SIGN}([ld])([0-9]+)>")
# <span data-hole="1">a notice, or nothing</span>
HTML_HOLES = re.compile(r'<span data-hole="([0-9]+)">([^<]*)</span>')
# <div data-slot="0"></div>
HTML_SLOTS = re.compile(r'<(span|div) data-slot="([0-9]+)"></\1>')


def marker(kind: str, number: int | str) -> str:
    return f"<{SIGN}{kind}{number}>"


def html_marker(kind: str, number: int | str) -> str:
    if kind == HOLE:
        return f'<span data-hole="{number}"></span>'
    if kind == LINE:
        return f'<div data-slot="{number}"></div>'
    return f'<span data-slot="{number}"></span>'


def slots_in(html: str) -> list[int]:
    return [int(number) for _, number in HTML_SLOTS.findall(html)]


def fill(html: str, cards: Mapping[int, str]) -> SafeString:
    """Swap each slot for its card, which must be safe HTML. A slot with no card leaves nothing."""
    return mark_safe(HTML_SLOTS.sub(lambda slot: cards.get(int(slot[2]), ""), html))


def fill_text(text: str, cards: Mapping[int, str]) -> str:
    filled = SLOTS.sub(lambda slot: cards.get(int(slot[2]), ""), text)
    return re.sub(r"\n{3,}", "\n\n", filled).strip()
