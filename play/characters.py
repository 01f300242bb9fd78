"""Making characters."""

from collections.abc import Mapping, Sequence

from campaigns import form_text
from campaigns.access import visible_personas
from campaigns.events import acting
from campaigns.models import EventKind, Member, Persona
from characters.models import Character
from characters.models.sheets import CHARACTER_MADE
from moves.game import Game, Spot
from moves.recorder import Recorder
from rulebook.engine import actions, new_sheets
from rulebook.engine.boxes import open_sections
from rulebook.engine.growth import gain_gear
from rulebook.engine.hand_edits import absolute
from rulebook.engine.opening_values import open_sheet
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.format.base import Gear
from rulebook.format.sheet import Asset, Playbook
from rulebook.names import fold, join
from rulebook.sections import Entry
from rulebook.sheets import TABLE
from threads.world.entries import enter_character

MOST_CHARACTERS = 1000
# The end of a session asks each of them about all the others, under the lock.
MOST_PCS = 50
# Commands give these words a meaning of their own.
_RESERVED_NAMES = ("gm", "unarmed", "none")


def check_name(member: Member, name: str, persona: Persona | None = None) -> str:
    """The tidied name, if commands could tell it from the others that this member knows of."""
    name = form_text.name(name)
    others = visible_personas(member)
    if persona:
        others = others.exclude(pk=persona.pk)
    taken = others.values_list("name", flat=True)
    if fold(name) in _RESERVED_NAMES or fold(name) in map(fold, taken):
        raise Refusal(f"The name “{name}” is taken. Add a word to tell them apart.", field="name")
    return name


def check_room_for_a_pc(member: Member) -> None:
    active = Character.objects.filter(campaign=member.campaign, kind="pc", persona__retired_at=None)
    if active.count() >= MOST_PCS:
        raise Refusal(f"A campaign can have {MOST_PCS} player characters who have not retired. Retire one first.")


def create_character(
    *,
    member: Member,
    name: str,
    kind: str = "pc",
    owner: Member | None = None,
    playbook: str = "",
    stat_line: int = 0,
    gear_picks: Mapping[int, Sequence[int]] | None = None,
    move_picks: Sequence[str] = (),
    asset_names: Sequence[str] = (),
    edits: Mapping[str, str] | None = None,
    gear: Sequence[Gear] = (),
    hidden: bool = False,
    opening: bool = False,
    box_asset_names: Mapping[str, str] | None = None,
    entries: Mapping[str, Sequence[Entry]] | None = None,
) -> Character:
    """A PC is its maker's unless a GM names an `owner`. With `opening`, nobody is asked for their Hx.

    Each of the playbook's gangs and vehicles is made if `asset_names` has a name in its place. Those that a box
    gives are named by `box_asset_names`, under "list.box". `entries` are by the id of their section.
    """
    with acting(member):
        game = Game(member)
        pack = game.rules()
        if owner is None and kind == "pc":
            owner = member
        _check_maker(member, kind, owner)
        if kind not in pack.kinds:
            raise Refusal(f"These rules have {join(pack.kinds, 'and')}.", field="kind")
        if playbook and playbook not in pack.playbook:
            raise Refusal("Choose one of the playbooks listed.", field="playbook")
        if Character.objects.filter(campaign=member.campaign).count() >= MOST_CHARACTERS:
            raise Refusal(f"A campaign can have {MOST_CHARACTERS:,} characters.")
        if kind == "pc":
            check_room_for_a_pc(member)
        name = check_name(member, name)
        persona = Persona.objects.create(
            campaign=member.campaign, owner=owner, name=name, hidden=hidden and owner is None
        )
        character = Character.objects.create(campaign=member.campaign, kind=kind, persona=persona)
        enter_character(persona, kind)
        assets = []
        if playbook:
            assets = _add_assets(member, pack.playbook[playbook], asset_names)

        world = game.world(Spot())
        sheet = world.sheets[character.key]
        _open_pools(game, world)
        open_sheet(world, sheet)
        if playbook:
            new_sheets.take_playbook(world, sheet, pack.playbook[playbook], stat_line, gear_picks or {}, move_picks)
        for asset, asset_character in assets:
            new_sheets.open_asset(world, world.sheets[asset_character.key], asset, sheet)
        world.asset_names = _checked_asset_names(member, box_asset_names or {})
        opening_edits = {key: absolute(pack, sheet, key, value) for key, value in (edits or {}).items()}
        new_sheets.fill_in(world, sheet, opening_edits)
        new_sheets.write_entries(world, sheet, entries or {})
        for item in gear:
            gain_gear(world, sheet, item)
        if sheet.is_pc and not opening:
            actions.greet(world, sheet)
        recorder = Recorder(game, world, Spot())
        recorder.result(world.result, game.event(EventKind.SHEET, Spot(), note=CHARACTER_MADE), None)
        recorder.save()
        return game.roster.characters[character.key]


def _check_maker(member: Member, kind: str, owner: Member | None) -> None:
    is_own_pc = kind == "pc" and owner is not None and owner.pk == member.pk
    if not member.plays or not (member.is_gm or is_own_pc):
        raise Refusal("Players make their own characters, and the GM makes all others.")
    if owner and (owner.campaign_id != member.campaign_id or not owner.plays):
        raise Refusal("Choose a player of this campaign.", field="owner")


def _add_assets(member: Member, playbook: Playbook, names: Sequence[str]) -> list[tuple[Asset, Character]]:
    added = []
    for index, (asset, name) in enumerate(zip(playbook.assets, names, strict=False)):
        if not name:
            continue
        try:
            persona = Persona.objects.create(campaign=member.campaign, name=check_name(member, name))
        except Refusal as refusal:
            raise Refusal(refusal.message, field=f"asset_{index}") from None
        character = Character.objects.create(campaign=member.campaign, kind=asset.kind, persona=persona)
        enter_character(persona, asset.kind)
        added.append((asset, character))
    return added


def _checked_asset_names(member: Member, names: Mapping[str, str]) -> dict[str, str]:
    checked = {}
    for box, name in names.items():
        try:
            if name.strip():
                checked[box] = check_name(member, name)
        except Refusal as refusal:
            raise Refusal(refusal.message, field=f"asset_{box}") from None
    return checked


def _open_pools(game: Game, world: World) -> None:
    """Give the shared tracks and sections their opening values, unless the table has a sheet already."""
    if TABLE not in game.roster.characters:
        for track in world.pack.tracks:
            if track.shared:
                world.put(world.table, track.id, track.start)
        open_sections(world, world.table)
