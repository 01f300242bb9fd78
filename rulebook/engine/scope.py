"""Reading a pack's subjects, numbers, guards and wording against a move in progress."""

from dataclasses import dataclass

from rulebook import expressions
from rulebook.engine.card_text import Text, compose, names, secret_number
from rulebook.engine.data import UNARMED, Frame
from rulebook.engine.world import World
from rulebook.evaluation import COMPARISONS, Evaluation, Face
from rulebook.format.base import COMPARISON, FACTS, Guarded
from rulebook.sheets import Item, Sheet, harm_of, level_of


@dataclass
class Amount:
    value: int
    secret: bool
    faces: list[Face]

    @property
    def dice(self) -> str:
        return ", ".join(str(face.value) for face in self.faces)


@dataclass
class Scope:
    """With `flip`, the mover and the first target have changed places."""

    world: World
    frame: Frame
    flip: bool = False

    @property
    def mover(self) -> Sheet | None:
        return self.world.sheets.get(self.frame.targets[0] if self.flip and self.frame.targets else self.frame.mover)

    @property
    def targets(self) -> list[Sheet]:
        keys = [self.frame.mover] if self.flip else self.frame.targets
        return [self.world.sheets[key] for key in keys if key in self.world.sheets]

    @property
    def target(self) -> Sheet | None:
        return next(iter(self.targets), None)

    @property
    def weapon(self) -> Item | None:
        sheet = self.world.sheets.get(self.frame.proxy or self.frame.mover)
        return sheet.item(self.frame.weapon) if sheet else None

    @property
    def topic(self) -> str:
        return self.frame.topic or self.frame.move

    def all(self, subject: str) -> list[Sheet]:
        if subject == "party":
            return self.world.party
        if subject == "target":
            return self.targets
        found = {
            "mover": self.mover,
            "ally": self.world.sheets.get(self.frame.ally),
            "vehicle": self.vehicle_of(self.mover),
            "target-vehicle": self.vehicle_of(self.target),
        }.get(subject)
        return [found] if found else []

    def one(self, subject: str) -> Sheet | None:
        return next(iter(self.all(subject)), None)

    def acting_for(self, sheet: Sheet) -> Sheet:
        """Who deals and takes this character's harm: their gang or vehicle, if the move was made with one."""
        return self.world.sheets.get(self.frame.proxy, sheet) if sheet.key == self.frame.mover else sheet

    def vehicle_of(self, sheet: Sheet | None) -> Sheet | None:
        if sheet is None:
            return None
        acting = self.acting_for(sheet)
        return acting if acting.kind == "vehicle" else self.world.sheets.get(sheet.fields.get("vehicle", ""))

    def chooser(self, who: str) -> str:
        """The key of the PC whose player decides, or "" for the GM."""
        sheet = self.one(who)
        return sheet.key if sheet and sheet.is_pc else ""

    def amount(self, amount: int | str, purpose: str = "amount") -> Amount:
        read: list[Sheet] = []
        dice = self.world.dice_for(purpose)

        def lookup(name: str) -> int:
            *owners, number = name.split(".")
            sheet = self.one(owners[0]) if owners else self.mover
            sheet = self.vehicle_of(sheet) if "vehicle" in owners[1:] else sheet
            if not owners and (given := self._given(number)) is not None:
                return given
            if number == "shield_die" and sheet:
                return evaluation.total(expressions.parse(str(sheet.fields.get(number, 0))))
            read.extend([sheet] if sheet else [])
            return self._number(sheet, number)

        evaluation = Evaluation(dice, lookup)
        node = expressions.parse(str(amount))
        value = evaluation.total(node)
        secret = any(not s.shown for s in read) or (self.frame.amount_secret and "amount" in expressions.names_in(node))
        return Amount(value, secret, list(evaluation.faces))

    def _given(self, name: str) -> int | None:
        frame = self.frame
        if isinstance(value := frame.inputs.get(name), int):
            return value
        return {"total": frame.total, "spend": frame.spend or 0, "answer": frame.answer, "amount": frame.amount}.get(
            name
        )

    def _number(self, sheet: Sheet | None, name: str) -> int:
        pack = self.world.pack
        if name in pack.track and pack.track[name].shared:
            return self.world.table.number(name)
        if sheet is None:
            return 0
        if name in pack.tie:
            other = (self.target or self.one("ally")) if sheet is self.mover else self.mover
            return sheet.number(f"{name}.{other.key}") if other else 0
        if name == "harm":
            return harm_of(pack, sheet)
        if name == "level":
            return level_of(pack, sheet)
        return sheet.number(f"stats.{name}" if name in pack.stat else name)

    def allows(self, part: Guarded) -> bool:
        return self.holds(part.when) if part.when else not (part.unless and self.holds(part.unless))

    def holds(self, guard: str) -> bool:
        fact, colon, what = guard.partition(":")
        if colon and fact in FACTS:
            return self._fact(fact, what)
        comparison = COMPARISON.fullmatch(guard)
        assert comparison, "a loaded pack has no other kind of guard"
        return COMPARISONS[comparison[2]](self.amount(comparison[1]).value, self.amount(comparison[3]).value)

    def _fact(self, fact: str, what: str) -> bool:
        frame, mover, target = self.frame, self.mover, self.target
        match fact:
            case "target":
                return bool(target and target.kind == what)
            case "target-is":
                return bool(target and target.has(what))
            case "is":
                return bool(mover and mover.has(what))
            case "knows":
                return bool(mover and f"move.{what}" in mover.fields)
            case "weapon":
                return self.weapon.has(what) if self.weapon else what == UNARMED
            case "input":
                name, equals, value = what.partition("=")
                return str(frame.inputs.get(name)) == value if equals else bool(frame.inputs.get(name))
            case "has" if what == "gang":
                return bool(mover and self.acting_for(mover).kind == "gang")
            case "has" if what == "shield-die":
                return bool(mover and mover.fields.get("shield_die"))
            case "has":
                return bool(self.weapon if what == "weapon" else self.all(what))
            case "rule":
                return f"rule.{what}" in self.world.table.fields
        return what in {"picked": frame.picked, "stat": [frame.stat], "paid": [frame.paid]}[fact]

    def worded(self, text: str) -> Text:
        values: dict[str, str | int | Sheet | Text] = {
            **self.frame.inputs,
            "amount": secret_number(self.frame.amount, self.frame.amount_secret),
            "answer": self.frame.answer,
            "mover": self.mover or "the table",
            "target": names(self.targets) if self.targets else "the other side",
            "ally": self.one("ally") or "an ally",
            "weapon": self.weapon.name if self.weapon and self.mover and self.mover.shown else "the weapon",
        }
        return compose(text, **values)
