"""Small packs and plain sheets, for testing the engine with no database."""

from rulebook.dice import ScriptedDice
from rulebook.engine import actions, answers
from rulebook.engine.data import Card, Frame, Reply
from rulebook.engine.world import World
from rulebook.format.effects import Inflict
from rulebook.format.moves import Result
from rulebook.format.validation import checked
from rulebook.sheets import TABLE, Sheet

STATS = [{"id": "cool", "name": "Cool"}, {"id": "hard", "name": "Hard"}]


def move(move_id="act", *, does=None, **keys):
    """A move that rolls +cool, or with `does`, one that has those effects and no roll."""
    if does is None:
        return {"id": move_id, "name": move_id.title(), "roll": {"stats": ["cool"]}, **keys}
    return {"id": move_id, "name": move_id.title(), "outcome": {"effects": does}, **keys}


def lines(result, *, gm=True):
    """What a card or a result says, to the GM or to players."""
    if isinstance(result, Card):
        result = result.outcome
    if gm:
        return [line.text.full for line in result.lines]
    return [line.text.open for line in result.lines if line.text.open]


class Game:
    """Two PCs, Rook and Vega, and Dremmer, an NPC whose numbers are secret. A sheet's key is its name in lower case.

    Each action gets a fresh World, as it does on the site, and has only the dice listed for it.
    """

    def __init__(self, *moves, **rules):
        self.pack = checked({"id": "test", "name": "Test", "stats": STATS, "moves": list(moves) or [move()], **rules})
        self.sheets = {}
        self.serial = 0
        # Further arguments for each World.
        self.setting = {"place": "bar"}
        self.rook = self.add("Rook", "pc")
        self.vega = self.add("Vega", "pc")
        self.dremmer = self.add("Dremmer", "npc")
        self.table = self.add("Table", TABLE)

    def add(self, name, kind, **fields):
        sheet = Sheet(name.lower(), name, kind, fields, shown=kind in ("pc", TABLE))
        self.sheets[sheet.key] = sheet
        return sheet

    def arm(self, sheet, name, **item):
        sheet.fields[f"gear.{name}"] = {"name": name, "order": len(sheet.gear()), **item}

    def world(self, dice=()):
        self.serial += 1
        return World(self.pack, self.sheets, ScriptedDice(dice), serial=self.serial, **self.setting)

    def make(self, move_id="act", *, dice=(), mover="rook", **frame):
        return actions.make_move(self.world(dice), Frame(move=move_id, mover=mover, **frame))

    def added(self, move_id="act", **frame):
        """Make a move, and say how much was added to its dice."""
        return self.make(move_id, dice=[3, 3], **frame).total - 6

    def do(self, *effects, dice=(), mover="rook", **frame):
        effects = Result.model_validate({"effects": effects}).effects
        return actions.apply_effects(self.world(dice), Frame(mover=mover, **frame), effects)

    def harm(self, victim, amount=None, *, by="", dice=(), frame=None, **effect):
        frame = Frame(mover=by, targets=[victim.key], **frame or {})
        return actions.inflict(self.world(dice), frame, Inflict(amount=amount, **effect))

    def heal(self, patient, amount, *, by=""):
        return actions.heal(self.world(), Frame(mover=by, targets=[patient.key]), amount)

    def answer(self, offer, *picks, dice=(), **reply):
        # An offer is stored as JSON until it is answered, so it must carry on from that alone.
        stored = type(offer).model_validate(offer.dump())
        return answers.answer(self.world(dice), stored, Reply(picks=list(picks), **reply))
