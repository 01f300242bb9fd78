"""The TOML sheet definition of Foundry VTT's PbtA system."""

import re
import tomllib
from typing import Any

from rulebook.errors import Refusal
from rulebook.format.yaml_text import MOST_DEPTH
from rulebook.importers.drafts import BEST, MISS, STRONG, WEAK, DraftSheet, Reading
from rulebook.importers.file_text import tidy

MOST_CHARACTERS = 200_000
# tomllib takes memory by the square of the number of parts in a dotted key.
_DEEP_KEY = re.compile(
    rf"""(?<![\w\\-])(?:(?:[\w-]++|"(?>(?:[^"\\\n]|\\.)*)"|'[^'\n]*+')[ \t]*+\.[ \t]*+){{{MOST_DEPTH}}}"""
)
_RESULTS = {"failure": MISS, "partial": WEAK, "success": STRONG, "critical": BEST}
_GROUPS = ("attributes", "attributesTop", "attributesLeft")


def looks_like_sheet(text: str) -> bool:
    return bool(re.search(r"^[ \t]*(?:rollFormula ?=|\[character\.stats\]|\[rollResults)", text, re.M))


def read_sheet(text: str, file: str, reading: Reading) -> None:
    config = _parsed(text, file)
    sheet, character = reading.sheet, _table(config.pop("character", None))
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
    kind, label = attribute.get("type"), _label(attribute, key)
    most, start = _whole(attribute.get("max")), _whole(attribute.get("default")) or 0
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
        listed = options if isinstance(options, list) else _table(options).values()
        sheet.conditions += [name for option in listed if (name := _label(option, ""))]
    else:
        return False
    return True


def _band(written: Any) -> tuple[int | None, int | None] | None:
    match = re.fullmatch(r"(\d\d?)(?:(\+)|(-)|-(\d\d?))?", str(written).replace(" ", ""))
    if not match:
        return None
    number = int(match[1])
    return (None, number) if match[3] else (number, None if match[2] else int(match[4] or number))


def _label(value: Any, key: str) -> str:
    label = value.get("label") if isinstance(value, dict) else value
    return " ".join(tidy(label if isinstance(label, str) and label else key.title()).split())


def _table(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _whole(value: Any) -> int | None:
    return int(value) if re.fullmatch(r"[0-9]{1,3}", str(value)) else None
