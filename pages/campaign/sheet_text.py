"""How the parts of a sheet are put into words."""

import re
from collections.abc import Mapping

from rulebook.format.base import Gear
from rulebook.format.pack import Pack
from rulebook.format.sheet import Asset

LEADERS = {
    "strong": "Strong leader, present",
    "weak": "Weak leader",
    "absent": "Absent leader",
    "weak-and-absent": "Weak, absent leader",
    "none": "No leader",
}
_BLANK = re.compile(r"(^|[.!?] )?\{(\w+)\}")
_STAND_INS = {"mover": "the character", "ally": "an ally"}


def unfilled(text: str) -> str:
    """A pack's text with plain words where a card would put names and numbers."""

    def stand_in(blank: re.Match[str]) -> str:
        words = _STAND_INS.get(blank[2], f"the {blank[2].replace('_', ' ')}")
        return words if blank[1] is None else blank[1] + words.capitalize()

    return _BLANK.sub(stand_in, text)


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def kind_name(pack: Pack, kind: str) -> str:
    if kind == "gang" and pack.groups:
        return pack.groups.word.capitalize()
    return {"pc": "Player character", "npc": "NPC"}.get(kind, kind.capitalize())


def stat_line(pack: Pack, line: Mapping[str, int]) -> str:
    return ", ".join(f"{stat.name}\u00a0{signed(line.get(stat.id, 0))}" for stat in pack.stats)


def gear_line(pack: Pack, gear: Gear) -> str:
    amount = gear.harm if gear.damage is None else gear.damage
    facts = ([] if amount is None else [f"{amount} {pack.harm.word}"]) + gear.tags
    return f"{gear.name} ({', '.join(facts)})" if facts else gear.name


def asset_line(pack: Pack, asset: Asset) -> str:
    numbers = [f"{pack.track[key].name.lower() if key in pack.track else key} {n}" for key, n in asset.numbers.items()]
    facts = ", ".join([*(gear_line(pack, gear) for gear in asset.gear), *numbers])
    return f"a {kind_name(pack, asset.kind).lower()}{f' with {facts}' if facts else ''}"
