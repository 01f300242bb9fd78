"""Characters for any built-in pack, equipped for all of its moves and close to their next improvement."""

from rulebook.format.pack_files import builtin_pack


def cast_for(pack_id):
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
    cast = {"Ann": pc | {"hx": {"Bo": 3}}, "Bo": dict(pc), "Cy": dict(pc)}
    cast["Foe"] = {"kind": "npc", "armor": 1, "gear": gear}
    if pack.groups:
        cast["Crew"] = {"kind": "gang", "size": "small", "led_by": "Ann", "gear": gear}
        cast["Mob"] = {"kind": "gang", "size": "medium", "gear": gear}
    if pack.vehicles:
        cast |= {"Bike": {"kind": "vehicle", "speed": 2}, "Truck": {"kind": "vehicle", "massive": 2}}
        cast["Ann"]["vehicle"] = "Bike"
        cast["Foe"]["vehicle"] = "Truck"
    return cast
