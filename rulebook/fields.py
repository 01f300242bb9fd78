"""What each field of a sheet is called, what range it keeps to, and how a change to it reads."""

from collections.abc import Callable
from typing import Any

from rulebook.format.pack import Pack
from rulebook.sheets import TABLE, Sheet, has_boxes

MOST = 9999
_LABELS = {
    "xp": "XP",
    "health_max": "most health",
    "shield_max": "most shield",
    "shield_die": "shield die",
    "highlighted": "highlighted stats",
    "led_by": "led by",
    "weak_to": "weak to",
    "chances": "chances left",
    "advances": "improvements earned",
    "kept_turns": "turns kept",
    "battle.tick": "battle clock",
    "battle.enemy": "enemy in the battle",
}
_COUNTS = {"harm", "armor", "xp", "health_max", "shield_max", "chances", "advances", "kept_turns", "battle.tick"}
# Holds and bonuses are between a player and the GM; anyone who can see a sheet sees the rest.
PRIVATE = ("hold.", "mod.", "text.notes")
BOOKKEEPING = ("advances", "kept_turns", "taken.")

NameOf = Callable[[str], str]


def is_bookkeeping(name: str) -> bool:
    return name.startswith(BOOKKEEPING)


def range_of(pack: Pack, sheet: Sheet, name: str) -> tuple[int, int] | None:
    """The least and most that a field may hold, or None if it is not a number."""
    head, _, rest = name.partition(".")
    if head == "stats" and rest in pack.stat:
        return pack.stat[rest].min, pack.stat[rest].max
    if name in pack.track:
        return pack.track[name].min, pack.track[name].max
    if head in pack.tie and rest:
        return pack.tie[head].min, pack.tie[head].max
    if name in ("health", "shield"):
        return 0, sheet.number(f"{name}_max")
    if name == "harm" and pack.harm.clock and sheet.is_pc:
        return 0, len(pack.harm.clock.segments)
    if head == "injuries" and pack.harm.boxes:
        return next(((0, tier.boxes) for tier in pack.harm.boxes.tiers if tier.id == rest), None)
    return (0, MOST) if name in _COUNTS or head == "taken" else None


def numbers_on(pack: Pack, sheet: Sheet) -> list[str]:
    """The number fields that this kind of sheet shows, but for stats and ties."""
    if sheet.kind == TABLE:
        return [track.id for track in pack.tracks if track.shared]
    names = []
    if pack.harm.health:
        names += ["health", "health_max", *(["shield", "shield_max"] if pack.harm.health.shields else [])]
    elif pack.harm.boxes and has_boxes(pack, sheet):
        names += [f"injuries.{tier.id}" for tier in pack.harm.boxes.tiers]
    elif sheet.kind != "building":
        names.append("harm")
    names += ["armor", *(["xp"] if sheet.is_pc else [])]
    return names + [track.id for track in pack.tracks if sheet.kind in track.kinds and not track.shared]


def parts_of(pack: Pack) -> dict[str, list[Any]]:
    """What the second half of each dotted field may name."""
    boxes = pack.harm.boxes
    return {
        "stats": pack.stats,
        "is": list(pack.condition.values()),
        "text": pack.texts,
        "move": pack.moves,
        "rule": pack.optional_rules,
        "scar": boxes.scars if boxes else [],
        "injury": boxes.tiers if boxes else [],
    }


def label_of(pack: Pack, name: str, name_of: NameOf) -> str:
    head, _, rest = name.partition(".")
    if head in pack.tie and rest:
        return f"{pack.tie[head].name} with {name_of(rest)}"
    named = parts_of(pack)
    named["injuries"] = named["injury"]
    if head in named:
        label = next((str(thing.name) for thing in named[head] if thing.id == rest), rest)
        return {"injuries": f"{label} harm", "injury": f"{label} injuries", "scar": f"{label} scar"}.get(head, label)
    return pack.track[name].name if name in pack.track else _LABELS.get(name, name)


def describe_change(pack: Pack, name: str, before: Any, after: Any, name_of: NameOf) -> str:
    """One line of a ledger, without the character's name."""
    head = name.partition(".")[0]
    label = label_of(pack, name, name_of)
    if head == "hold":
        held = after or before
        return f"{held['name']} hold {(before or {}).get('amount', 0)} → {(after or {}).get('amount', 0)}"
    if head == "mod":
        what = (after or before)["label"]
        return (
            f"{what}: {after.get('uses', 0)} left" if before and after else f"{what}: {'gained' if after else 'gone'}"
        )
    if head in ("gear", "spell"):
        return _describe_item(before, after)
    if head == "is":
        return f"{'now' if after else 'no longer'} {label.lower()}"
    if head in ("move", "scar"):
        return f"{'gains' if after else 'loses'} {label}"
    if head == "rule":
        return f"{label} switched {'on' if after else 'off'}"
    if head in ("text", "injury"):
        return f"{label}: {_shortened(after) if after else 'cleared'}"
    blank = 0 if isinstance(before or after, int) else "none"
    return f"{label} {_value(pack, name, before, name_of) or blank} → {_value(pack, name, after, name_of) or blank}"


def _describe_item(before: Any, after: Any) -> str:
    if not (before and after):
        return f"{'gains' if after else 'loses'} {(after or before)['name']}"
    if before.get("empty") != after.get("empty"):
        return f"{after['name']} is {'empty' if after.get('empty') else 'loaded'}"
    if before.get("spell") != after.get("spell"):
        return f"{after['name']} now carries {after.get('spell') or 'no spell'}"
    return f"{after['name']} changed"


def _shortened(text: str) -> str:
    return text if len(text) <= 120 else text[:119] + "…"


def _value(pack: Pack, name: str, value: Any, name_of: NameOf) -> str:
    if not value:
        return ""
    if name in ("vehicle", "led_by", "battle.enemy"):
        return name_of(value)
    if name == "playbook" and value in pack.playbook:
        return pack.playbook[value].name
    if isinstance(value, dict):
        return ", ".join(f"{tag} ({how})" for tag, how in value.items())
    return ", ".join(value) if isinstance(value, list) else str(value).replace("-", "−", isinstance(value, int))
