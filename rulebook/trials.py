"""Trying a move on made-up characters with chosen dice. Nothing is stored."""

from dataclasses import dataclass, field

from rulebook.dice import ScriptedDice, WrongDice
from rulebook.engine.actions import make_move
from rulebook.engine.answers import answer
from rulebook.engine.data import Card, Frame, Offer, Reply, Result
from rulebook.engine.plans import stats_for
from rulebook.engine.scope import Scope
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.format.moves import Move
from rulebook.format.pack import Pack
from rulebook.sheets import TABLE, Item, Sheet

MOVER, TARGET, ALLY = "mover", "target", "ally"
STOCK = 3
"""How much of each track the made-up characters have at least."""


@dataclass
class Setup:
    dice: list[int]
    stat: str = ""
    value: int = 0
    """Of every stat and tie."""
    against_pc: bool = False
    inputs: dict[str, int | str] = field(default_factory=dict)
    picks: list[int] = field(default_factory=list)
    """For the first list that the result offers, whoever picks from it."""


@dataclass
class Trial:
    card: Card
    answered: Offer | None
    after: Result | None
    names: dict[str, str]
    spare_dice: list[int]
    """Faces that the rules asked for after the chosen ones."""


class _Dice(ScriptedDice):
    def __init__(self, faces: list[int]) -> None:
        super().__init__(faces)
        self.spare: list[int] = []

    def roll(self, sides: int) -> int:
        if self.left:
            return super().roll(sides)
        self.spare.append((sides + 1) // 2)
        return self.spare[-1]


def try_move(pack: Pack, move: Move, setup: Setup) -> Trial:
    dice = _Dice(setup.dice)
    sheets = _cast(pack, move, setup)

    def world(serial: int) -> World:
        return World(pack, sheets, dice, by_gm=True, serial=serial)

    free = move.model_copy(update={"by": "character", "basic": True, "rule": None, "requires": []})
    frame = Frame(move=move.id, custom=free, mover=MOVER, targets=[TARGET], ally=ALLY, stat=setup.stat)
    frame.inputs = {entry.id: entry.default for entry in move.inputs if entry.default is not None} | setup.inputs
    if ruling := move.roll and move.roll.gm_modifier:
        frame.gm_modifier = max(ruling.min, min(0, ruling.max))
    frame.spend = min((cost.min for cost in move.costs if not cost.when), default=None)
    if not frame.stat and move.roll and (len(move.roll.stats) > 1 or "any" in move.roll.stats):
        frame.stat = next(iter(stats_for(Scope(world(0), frame), move.roll)[0]), "")
    try:
        card = make_move(world(1), frame)
        offer = next((offer for offer in card.outcome.offers if offer.handler == "choose"), None)
        after = answer(world(2), offer, Reply(picks=setup.picks)) if offer and setup.picks else None
    except WrongDice as wrong:
        raise Refusal(f"Those dice don’t fit: {wrong}.", field="dice") from None
    names = {key: sheet.name for key, sheet in sheets.items()}
    return Trial(card, offer if after else None, after, names, dice.spare)


def _cast(pack: Pack, move: Move, setup: Setup) -> dict[str, Sheet]:
    kind = "pc" if setup.against_pc or move.target.pc else "npc"
    sheets = [Sheet(MOVER, "Your character", "pc"), Sheet(TARGET, "The target", kind), Sheet(ALLY, "An ally", "pc")]
    weapon = Item(name="weapon", harm=2, tags=move.weapon.tags if move.weapon else [])
    stock = {track.id: min(max(track.start, STOCK), track.max) for track in pack.tracks}
    for sheet in sheets:
        fields: dict[str, object] = {f"stats.{stat}": setup.value for stat in pack.stat}
        fields |= {f"{tie}.{other.key}": setup.value for tie in pack.tie for other in sheets if other is not sheet}
        fields |= {t.id: stock[t.id] for t in pack.tracks if sheet.kind in t.kinds and not t.shared}
        if pack.harm.health:
            fields |= dict.fromkeys(("health", "health_max"), pack.harm.health.start)
        sheet.fields = {name: value for name, value in fields.items() if value} | {"gear.weapon": weapon.dump()}
    if move.passive:
        sheets[0].fields[f"move.{move.id}"] = True
    pools = {track.id: stock[track.id] for track in pack.tracks if track.shared}
    return {sheet.key: sheet for sheet in [*sheets, Sheet(TABLE, "The table", TABLE, pools)]}
