"""How the parts of a sheet are put into words."""

from collections.abc import Mapping

from rulebook.format.base import Gear
from rulebook.format.pack import Pack

LEADERS = {
    "strong": "Strong leader, present",
    "weak": "Weak leader",
    "absent": "Absent leader",
    "weak-and-absent": "Weak, absent leader",
    "none": "No leader",
}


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
