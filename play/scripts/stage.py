"""Setting a script's table: a campaign, a player for each PC, one scene and an open session."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from accounts.models import User
from campaigns.models import Campaign, Member, Role
from campaigns.packs import store_pack
from characters.models import Character
from play import members, sessions, sheets, threads
from play.characters import create_character
from play.scripts.format import CastMember
from rulebook.engine import hand_edits
from rulebook.engine.conditions import go_down
from rulebook.engine.growth import gain_gear
from rulebook.engine.new_sheets import gain_spell
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.format.base import Gear
from rulebook.format.pack import Pack
from rulebook.format.sheet import Spell
from rulebook.names import slug
from rulebook.sheets import Sheet, advances_earned, has_boxes
from threads.models import Thread

GM = "GM"
# The script format names these whatever the pack, so a pack without one takes it and ignores it.
_ALWAYS_KNOWN = ("hx", "barter", "ammo", "speed", "handling", "massive")


@dataclass
class Stage:
    campaign: Campaign
    scene: Thread
    # By the name that a step uses: "GM", or a PC's.
    members: dict[str, Member]
    characters: dict[str, Character] = field(default_factory=dict)


def _user(name: str) -> User:
    return User.objects.create_user(f"{secrets.token_hex(6)}@example.com", name=name)


def set_stage(pack: Pack, cast: Mapping[str, CastMember | None], *, confirm_harm: bool, builtin: bool = False) -> Stage:
    if GM in cast:
        raise Refusal(f"“{GM}” is how a step posts as the GM, so give that character another name")
    gm = members.create_campaign(
        user=_user("The GM"), name=pack.name[:120], pack_version=store_pack(pack, owner=None, builtin=builtin)
    )
    campaign = gm.campaign
    campaign.confirm_harm = confirm_harm
    campaign.save(update_fields=["confirm_harm"])
    stage = Stage(campaign, threads.create_thread(member=gm, title="The scene"), {GM: gm})
    entries = {name: entry or CastMember() for name, entry in cast.items()}
    for name, entry in entries.items():
        if entry.kind == "pc":
            stage.members[name] = members.add_member(campaign, _user(f"Player {len(stage.members)}"), Role.PLAYER)
        stage.characters[name] = create_character(
            member=gm, name=name, kind=entry.kind, owner=stage.members.get(name), opening=True
        )
    with sheets.editing_sheet(gm, None, "Character made") as (world, _):
        for name, entry in entries.items():
            _fill(world, world.sheets[stage.characters[name].key], entry)
    sessions.start_session(member=gm, quietly=True)
    return stage


def _fill(world: World, sheet: Sheet, entry: CastMember) -> None:
    """A script may start from numbers outside their range, so these are put on the sheet unchecked."""
    pack = world.pack
    for stat, value in entry.stats.items():
        if stat not in pack.stat:
            raise Refusal(f"{sheet.name}: the pack has no stat “{stat}”")
        world.put(sheet, f"stats.{stat}", value)
    for name in ("xp", "armor", "shield_die", "type", "tags", "weak_to"):
        world.put(sheet, name, getattr(entry, name))
    world.put(sheet, "advances", advances_earned(pack, entry.xp))
    if has_boxes(pack, sheet):
        hand_edits.edit(world, sheet, "harm", str(entry.harm))
    else:
        world.put(sheet, "harm", entry.harm)
    for bar, given in (("health", entry.health), ("shield", entry.shield)):
        if given is not None:
            now, most = given if isinstance(given, tuple) else (given, given)
            world.put(sheet, f"{bar}_max", most)
            world.put(sheet, bar, now)
    if pack.harm.health and not sheet.number("health"):
        go_down(world, sheet)
    typed = {name: getattr(entry, name) for name in ("vehicle", "size", "leader", "led_by", "playbook")}
    typed |= {"highlighted": ",".join(entry.highlighted)}
    typed |= {f"move.{move}": "yes" for move in entry.moves} | dict.fromkeys(entry.conditions, "yes")
    for name, text in typed.items():
        if text:
            hand_edits.edit(world, sheet, name, text, opening=True)
    for name, gear in entry.gear.items():
        gain_gear(world, sheet, Gear(name=name, **(gear.model_dump() if gear else {})))
    for name, spell in entry.spells.items():
        gain_spell(world, sheet, Spell(name=name, grade=spell.grade, school=slug(spell.school)))
    _fill_tracks_and_ties(world, sheet, entry.model_extra or {})


def _fill_tracks_and_ties(world: World, sheet: Sheet, given: Mapping[str, Any]) -> None:
    pack = world.pack
    for track in pack.tracks:
        if not track.shared:
            world.put(sheet, track.id, 0)
    for name, value in given.items():
        if name not in (*pack.track, *pack.tie, *_ALWAYS_KNOWN):
            raise Refusal(f"{sheet.name}: unknown key “{name}”")
        is_tie = name in pack.tie or name == "hx"
        numbers = value if is_tie and isinstance(value, dict) else {"": value}
        if is_tie != isinstance(value, dict) or any(type(number) is not int for number in numbers.values()):
            raise Refusal(f"{sheet.name}: “{name}” must be {'a number for each name' if is_tie else 'a whole number'}")
        for other, number in numbers.items():
            holder = world.table if name in pack.track and pack.track[name].shared else sheet
            world.put(holder, f"{name}.{world.find(str(other)).key}" if is_tie else name, number)
