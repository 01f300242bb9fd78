"""The themes' colours and files."""

import re
from itertools import product
from typing import get_args

import pytest
from django.conf import settings

from campaigns.themes import PLAIN, THEMES
from rulebook.format.pack import Pack
from threads.markup import COLOURS

STATIC = settings.BASE_DIR / "static"
COLOUR = re.compile(r"--([\w-]+): var\(--light, (#\w{6})\) var\(--dark, (#\w{6})\);")
PAPERS = ("paper", "raised", "sunken")
TINTS = ("accent", "good", "warn", "bad", "secret")
WASHES = tuple(f"{tint}-wash" for tint in TINTS)
TEXT_ON_GROUND = [
    *product(("ink", "muted", "accent"), PAPERS + WASHES),
    *product((*TINTS, *COLOURS), PAPERS),
    *zip(TINTS, WASHES, strict=True),
    ("on-accent", "accent"),
]


def colours(theme, mode):
    css = (STATIC / "css/base.css").read_text()
    if theme != PLAIN:
        themes = (STATIC / "css/themes.css").read_text()
        css += re.search(rf'\[data-look="{theme}"\] {{(.*?)}}', themes, re.DOTALL)[1]
    return {name: light if mode == "light" else dark for name, light, dark in COLOUR.findall(css)}


def luminance(colour):
    channels = [byte / 255 for byte in bytes.fromhex(colour[1:])]
    red, green, blue = (part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in channels)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(one, other):
    darker, lighter = sorted([luminance(one), luminance(other)])
    return (lighter + 0.05) / (darker + 0.05)


def test_contrast_is_worked_out_as_wcag_does():
    assert contrast("#000000", "#ffffff") == pytest.approx(21)
    assert contrast("#777777", "#ffffff") == pytest.approx(4.48, abs=0.01)


@pytest.mark.parametrize("mode", ["light", "dark"])
@pytest.mark.parametrize("theme", THEMES)
def test_text_and_the_edges_of_controls_meet_wcag_aa(theme, mode):
    named = colours(theme, mode)
    wanted = dict.fromkeys(TEXT_ON_GROUND, 4.5) | {("edge", "paper"): 3, ("edge", "raised"): 3}
    if "title-colour" in named:
        wanted["title-colour", "paper"] = 4.5
    found = {pair: contrast(named[pair[0]], named[pair[1]]) for pair in wanted}
    assert {pair: ratio for pair, ratio in found.items() if ratio < wanted[pair]} == {}


def test_a_pack_can_suggest_any_theme_and_no_other():
    assert set(get_args(Pack.model_fields["theme"].annotation)) == set(THEMES)


@pytest.mark.parametrize("theme", THEMES.values(), ids=THEMES)
def test_a_theme_adds_little_to_a_first_visit(theme):
    files = [f"fonts/{font}-latin.woff2" for font in theme.fonts]
    if theme.art:
        files.append(theme.art)
    assert sum((STATIC / name).stat().st_size for name in files) < 60_000
