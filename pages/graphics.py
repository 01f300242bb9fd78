"""Small pictures made of HTML and SVG: faces, clocks, times and dice."""

import math
import zlib
from collections.abc import Sequence
from datetime import datetime
from functools import lru_cache
from itertools import accumulate, pairwise
from pathlib import PurePath

from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString

from campaigns.models import Member, Persona
from moves.cards import FaceView
from play.previews import Chance
from threads.markup import COLOURS

COUNTDOWN_HOURS = (0, 3, 6, 9, 10, 11, 12)
MOST_DICE_DRAWN = 30
_MIDDLE, _CORNERS, _OTHER_CORNERS = [(10, 10)], [(5.3, 14.7), (14.7, 5.3)], [(5.3, 5.3), (14.7, 14.7)]
PIPS: dict[int, Sequence[tuple[float, float]]] = {
    1: _MIDDLE,
    2: _CORNERS,
    3: [*_CORNERS, *_MIDDLE],
    4: [*_CORNERS, *_OTHER_CORNERS],
    5: [*_CORNERS, *_OTHER_CORNERS, *_MIDDLE],
    6: [*_CORNERS, *_OTHER_CORNERS, (5.3, 10), (14.7, 10)],
}


def tone(who: Persona | Member | str) -> str:
    """The class that sets `--tone`: a persona's own colour, or one that follows from the name."""
    colour = who.colour if isinstance(who, Persona) else ""
    return f"colour-{colour if colour in COLOURS else COLOURS[zlib.crc32(str(who).encode()) % len(COLOURS)]}"


def avatar(who: Persona | Member | str, size: str = "") -> SafeString:
    """A portrait, or initials. It is decoration: put the name beside it."""
    if isinstance(who, Persona) and who.portrait:
        return format_html(
            '<img class="avatar {}" src="{}?v={}" alt="" loading="lazy">',
            size,
            reverse("portrait", args=[who.campaign_id, who.pk]),
            PurePath(who.portrait.name or "").stem[-12:],
        )
    initials = "".join(word[0] for word in str(who).split()[:2]).upper()
    return format_html('<span class="avatar {} {}" aria-hidden="true">{}</span>', tone(who), size, initials)


def clock(filled: int, segments: int = 6, label: str = "", size: str = "", countdown: bool = False) -> SafeString:
    """A clock face. With `countdown`, six segments end at 3, 6, 9, 10, 11 and 12 o'clock."""
    return format_html(
        '<svg class="clock {}" viewBox="-24 -24 48 48" role="img" aria-label="{}{} of {}">{}'
        '<circle class="rim" r="22"/></svg>',
        size,
        f"{label}: " if label else "",
        filled,
        segments,
        _wedges(filled, max(1, min(segments, 60)), countdown),
    )


@lru_cache(maxsize=256)
def _wedges(filled: int, segments: int, countdown: bool) -> SafeString:
    if segments == 1:
        return format_html('<circle class="{}" r="22"/>', "filled" if filled else "")
    uneven = countdown and segments == len(COUNTDOWN_HOURS) - 1
    turns = [hour / 12 for hour in COUNTDOWN_HOURS] if uneven else [n / segments for n in range(segments + 1)]
    points = [f"{22 * math.sin(turn * math.tau):.1f} {-22 * math.cos(turn * math.tau):.1f}" for turn in turns]
    return format_html_join(
        "",
        '<path class="{}" d="M0 0L{}A22 22 0 0 1 {}Z"/>',
        (("filled" if n < filled else "", start, end) for n, (start, end) in enumerate(pairwise(points))),
    )


def when(moment: datetime | None) -> SafeString:
    """A time in the reader's zone, with the year only if it is not this one."""
    if moment is None:
        return SafeString("")
    local = timezone.localtime(moment)
    year = "" if local.year == timezone.localtime().year else f" {local.year}"
    return SafeString(
        f'<time datetime="{local.isoformat(timespec="seconds")}">{local.day} {local:%b}{year}, {local:%H:%M}</time>'
    )


def ago(moment: datetime | None) -> SafeString:
    if moment is None:
        return SafeString("")
    seconds = (timezone.now() - moment).total_seconds()
    words = "just now"
    for unit, length in (("minute", 60), ("hour", 3600), ("day", 86400)):
        if (count := int(seconds // length)) > 0:
            words = f"{count} {unit}{'s' if count > 1 else ''} ago"
    local = timezone.localtime(moment)
    stamp = local.isoformat(timespec="seconds")
    return SafeString(f'<time datetime="{stamp}" title="{local.day} {local:%b %Y, %H:%M}">{words}</time>')


def dice(faces: Sequence[FaceView]) -> SafeString:
    more = f"<span>and {len(faces) - MOST_DICE_DRAWN} more</span>" if len(faces) > MOST_DICE_DRAWN else ""
    return SafeString(f'<span class="dice">{"".join(map(_die, faces[:MOST_DICE_DRAWN]))}{more}</span>')


def odds_bar(chances: Sequence[Chance]) -> SafeString:
    """It is decoration: put the figures beside it."""
    starts = accumulate((chance.percent for chance in chances), initial=0)
    bands = ((tint(one.tone), start, one.percent) for one, start in zip(chances, starts, strict=False))
    rects = format_html_join("", '<rect class="{}" x="{}%" width="{}%" height="100%"/>', bands)
    return format_html('<svg aria-hidden="true">{}</svg>', rects)


def tint(tone: str) -> str:
    """The class that colours a result."""
    return {"strong": "good", "weak": "warn", "miss": "bad"}.get(tone, "")


def _die(face: FaceView) -> str:
    if face.sides == 6 and not face.fate:
        mark = f'<path d="{"".join(f"M{x} {y}h0" for x, y in PIPS[face.value])}"/>'
    else:
        figure = "−0+"[face.value + 1] if face.fate else str(face.value)
        squeezed = ' textLength="17" lengthAdjust="spacingAndGlyphs"' if len(figure) > 3 else ""
        mark = f'<text x="10" y="14.2"{squeezed}>{figure}</text>'
    dropped = "" if face.kept else " dropped"
    return f'<svg class="die{dropped}" viewBox="0 0 20 20"><rect width="20" height="20" rx="4"/>{mark}</svg>'
