"""Making characters."""

from collections.abc import Mapping, Sequence

from campaigns import form_text
from campaigns.access import visible_personas
from campaigns.events import acting
from campaigns.models import EventKind, Member, Persona
from characters.models import Character
from moves.game import Game, Spot
from moves.recorder import Recorder
from rulebook.engine import actions
from rulebook.engine import new_sheets as opening_sheets
from rulebook.engine.growth import gain_gear
from rulebook.engine.hand_edits import absolute
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.format.base import Gear
from rulebook.format.sheet import Asset
from rulebook.names import fold, join
from rulebook.sheets import TABLE

MOST_CHARACTERS = 1000


def check_name(member: Member, name: str, persona: Persona | None = None) -> str:
    """The tidied name, if commands could tell it from the others that this member knows of."""
    name = form_text.name(name)
    taken = visible_personas(member).exclude(pk=persona.pk if persona else 0).values_list("name", flat=True)
    if fold(name) in ("gm", "unarmed", "none") or fold(name) in map(fold, taken):
        raise Refusal(f"The name “{name}” is taken. Add a word to tell them apart.", field="name")
    return name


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
) -> Character:
    """A PC is its maker's unless a GM names an `owner`. With `opening`, nobody is asked for their Hx.

    Each of the playbook's gangs and vehicles is made if `asset_names` has a name in its place.
    """
    with acting(member):
        game = Game(member)
        pack = game.rules()
        owner = owner or (member if kind == "pc" else None)
        if not member.plays or not (member.is_gm or (kind == "pc" and owner and owner.pk == member.pk)):
            raise Refusal("Players make their own characters, and the GM makes all others.")
        if owner and (owner.campaign_id != member.campaign_id or not owner.plays):
            raise Refusal("Choose a player of this campaign.", field="owner")
        if kind not in pack.kinds:
            raise Refusal(f"These rules have {join(pack.kinds, 'and')}.", field="kind")
        if playbook and playbook not in pack.playbook:
            raise Refusal("Choose one of the playbooks listed.", field="playbook")
        if Character.objects.filter(campaign=member.campaign).count() >= MOST_CHARACTERS:
            raise Refusal(f"A campaign can have {MOST_CHARACTERS:,} characters.")
        name = check_name(member, name)
        persona = Persona.objects.create(
            campaign=member.campaign, owner=owner, name=name, hidden=hidden and owner is None
        )
        character = Character.objects.create(campaign=member.campaign, kind=kind, persona=persona)
        offered = zip(pack.playbook[playbook].assets if playbook else (), asset_names, strict=False)
        assets = [(one, _add_asset(member, one, called, n)) for n, (one, called) in enumerate(offered) if called]
        world = game.world(Spot())
        sheet = world.sheets[character.key]
        _open_pools(game, world)
        opening_sheets.open_sheet(world, sheet)
        if playbook:
            opening_sheets.take_playbook(world, sheet, pack.playbook[playbook], stat_line, gear_picks or {}, move_picks)
        opening_sheets.set_opening(
            world, sheet, {key: absolute(pack, sheet, key, value) for key, value in (edits or {}).items()}
        )
        for item in gear:
            gain_gear(world, sheet, item)
        for asset, made in assets:
            opening_sheets.open_asset(world, world.sheets[made.key], asset, sheet)
        if sheet.is_pc and not opening:
            actions.greet(world, sheet)
        recorder = Recorder(game, world, Spot())
        recorder.result(world.result, game.event(EventKind.SHEET, Spot(), note="Character made"), None)
        recorder.save()
        return game.roster.characters[character.key]


def _add_asset(member: Member, asset: Asset, name: str, place: int) -> Character:
    try:
        persona = Persona.objects.create(campaign=member.campaign, name=check_name(member, name))
    except Refusal as refusal:
        raise Refusal(refusal.message, field=f"asset_{place}") from None
    return Character.objects.create(campaign=member.campaign, kind=asset.kind, persona=persona)


def _open_pools(game: Game, world: World) -> None:
    if TABLE not in game.roster.characters:
        for track in world.pack.tracks:
            if track.shared:
                world.put(world.table, track.id, track.start)
