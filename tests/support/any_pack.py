"""What random play needs in any built-in pack: a cast, and the words that fill in a move's form."""

from rulebook.format.pack_files import builtin_pack
from rulebook.names import quoted


def cast_for(pack_id, other_pcs=("Bo",)):
    """They are equipped for all of its moves, and close to their next improvement."""
    pack = builtin_pack(pack_id)
    rating = {"damage": "d8"} if pack.harm.health else {"harm": 3}
    gear = {"blade": rating | {"tags": ["fast", "magical"]}, "gun": rating | {"tags": ["gun", "ranged", "hyperion"]}}
    pc = {
        "stats": {stat.id: 1 for stat in pack.stats},
        "gear": gear,
        "moves": [move.id for move in pack.moves if not move.basic and move.listed],
        "xp": 4,
        **{track.id: 6 for track in pack.tracks if "pc" in track.kinds},
    }
    if pack.advancement.highlights:
        pc["highlighted"] = ["cool", "hard"]
    if pack.harm.health:
        pc.update(health=9, shield=2, shield_die="d4")
    cast = {"Ann": pc | {"hx": {"Bo": 3}}}
    for name in other_pcs:
        cast[name] = dict(pc)
    cast["Foe"] = {"kind": "npc", "armor": 1, "gear": gear}
    if pack.groups:
        cast["Crew"] = {"kind": "gang", "size": "small", "led_by": "Ann", "gear": gear}
        cast["Mob"] = {"kind": "gang", "size": "medium", "gear": gear}
    if pack.vehicles:
        cast |= {"Bike": {"kind": "vehicle", "speed": 2}, "Truck": {"kind": "vehicle", "massive": 2}}
        cast["Ann"]["vehicle"] = "Bike"
        cast["Foe"]["vehicle"] = "Truck"
    return cast


def details_of(form, pick):
    words = []
    if form.stats:
        words.append(f"+{pick(form.stats).value}")
    if form.weapons:
        words.append(f"with={quoted(pick(form.weapons).value)}")
    if form.bonuses:
        words.append(f"use={form.bonuses[0].value}")
    if form.spend:
        words.append(f"spend={form.spend[1]}")
    for asked in form.inputs:
        if asked.required or asked.id == "hit":
            value = pick(asked.choices) if asked.choices else 2
            words.append(f"{asked.id}={value}")
    return words
