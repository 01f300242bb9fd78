"""The TOML sheet definition of Foundry VTT's PbtA system."""

import re
import tomllib
from typing import Any

from rulebook.errors import Refusal
from rulebook.format.yaml_text import MOST_DEPTH
from rulebook.importers.drafts import BEST, MISS, STRONG, WEAK, DraftSheet, Reading
from rulebook.importers.file_text import tidy

MOST_CHARACTERS = 200_000
# tomllib takes memory by the square of the number of parts in a dotted key. This matches "a.b.c.…" with too many.
_DEEP_KEY = re.compile(
    rf"""(?<![\w\\-])(?:(?:[\w-]++|"(?>(?:[^"\\\n]|\\.)*)"|'[^'\n]*+')[ \t]*+\.[ \t]*+){{{MOST_DEPTH}}}"""
)
# A line that only a sheet definition has: 'rollFormula = "2d6"', "[character.stats]".
_SHEET_LINE = re.compile(r"^[ \t]*(?:rollFormula ?=|\[character\.stats\]|\[rollResults)", re.M)
# "10+", "6-", "7-9", "12"
_RANGE = re.compile(r"(?P<number>\d\d?)(?:(?P<or_more>\+)|(?P<or_less>-)|-(?P<top>\d\d?))?")
_RESULTS = {"failure": MISS, "partial": WEAK, "success": STRONG, "critical": BEST}
_GROUPS = ("attributes", "attributesTop", "attributesLeft")


def looks_like_sheet(text: str) -> bool:
    return bool(_SHEET_LINE.search(text))


def read_sheet(text: str, file: str, reading: Reading) -> None:
    config = _parsed(text, file)
    sheet = reading.sheet
    # Each part is popped as it is read, so that the rest can be reported at the end.
    character = _table(config.pop("character", None))
    for key, label in _table(character.pop("stats", None)).items():
        sheet.stats[tidy(key).lower()] = _label(label, key)
    for group in _GROUPS:
        for key, attribute in _table(character.pop(group, None)).items():
            described = attribute if isinstance(attribute, dict) else {"type": attribute}
            if not _take_attribute(sheet, key, described):
                reason = f"A sheet field of type {described.get('type')}, which a pack has no place for."
                reading.leave_out(_label(described, key), tidy(reason), file)
    for key, result in _table(config.pop("rollResults", None)).items():
        written = _table(result).get("range")
        if key in _RESULTS and (band := _band(written)):
            sheet.bands[_RESULTS[key]] = band
        elif written:
            reading.leave_out(tidy(f"{key}: {written}"), "A result that is none of the usual four.", file)
    formula = config.pop("rollFormula", "2d6")
    if formula != "2d6":
        reading.leave_out(tidy(f"rollFormula = {formula}"), "Moves here roll 2d6.", file)
    for key in [*config, *(f"character.{key}" for key in character)]:
        reading.leave_out(tidy(key), "A part of the sheet definition that a pack has no place for.", file)


def _parsed(text: str, file: str) -> dict[str, Any]:
    if len(text) > MOST_CHARACTERS:
        raise Refusal(f"{file} is over {MOST_CHARACTERS:,} characters, which is too long for a sheet definition.")
    too_deep = Refusal(f"{file} is nested more than {MOST_DEPTH} deep.")
    if _DEEP_KEY.search(text):
        raise too_deep
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise Refusal(f"{file} is not valid TOML: {error}") from None


def _take_attribute(sheet: DraftSheet, key: str, attribute: dict[str, Any]) -> bool:
    """Put a field on the sheet, and say whether there was a place for it."""
    kind = attribute.get("type")
    label = _label(attribute, key)
    most = _whole(attribute.get("max"))
    start = _whole(attribute.get("default")) or 0
    if kind == "Xp" and most and not sheet.xp:
        sheet.xp = most
    elif kind in ("Clock", "Resource") and most and "harm" in (key.lower(), label.lower()):
        sheet.harm = most
    elif kind in ("Number", "Clock", "Resource", "Xp"):
        sheet.tracks[label] = (most, start)
    elif kind == "Checkbox":
        sheet.conditions.append(label)
    elif kind == "ListMany" and (attribute.get("condition") or re.search("condition|debilit", key + label, re.I)):
        options = attribute.get("options")
        if not isinstance(options, list):
            options = list(_table(options).values())
        for option in options:
            if name := _label(option, ""):
                sheet.conditions.append(name)
    else:
        return False
    return True


def _band(written: Any) -> tuple[int | None, int | None] | None:
    """The lowest and the highest total, with None for an open end."""
    match = _RANGE.fullmatch(str(written).replace(" ", ""))
    if not match:
        return None
    number = int(match["number"])
    if match["or_less"]:
        return None, number
    if match["or_more"]:
        return number, None
    return number, int(match["top"] or number)


def _label(value: Any, key: str) -> str:
    label = value.get("label") if isinstance(value, dict) else value
    if not label or not isinstance(label, str):
        label = key.title()
    return " ".join(tidy(label).split())


def _table(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _whole(value: Any) -> int | None:
    return int(value) if re.fullmatch(r"[0-9]{1,3}", str(value)) else None
