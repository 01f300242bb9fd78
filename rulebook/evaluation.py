"""Working out a parsed expression, under a budget of dice."""

import operator
from collections.abc import Callable
from dataclasses import dataclass, field

from rulebook.dice import Dice
from rulebook.errors import Refusal
from rulebook.expressions import MAX_DICE, Name, Node, Number, Pool

MAX_TOTAL = 2_000_000_000

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "=": operator.eq,
    "==": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_OPERATIONS: dict[str, Callable[..., int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "max": max,
    "min": min,
    "abs": abs,
    "half": lambda value: -(-value // 2),
}


@dataclass
class Face:
    value: int
    sides: int
    kept: bool = True
    fate: bool = False


@dataclass
class Evaluation:
    """One working-out. `spare` is how many dice rerolls and explosions may add."""

    dice: Dice
    lookup: Callable[[str], int]
    spare: int = MAX_DICE
    faces: list[Face] = field(default_factory=list)
    cut_short: bool = False

    def total(self, node: Node) -> int:
        if isinstance(node, Number):
            return node.value
        if isinstance(node, Name):
            return self.lookup(node.name)
        if isinstance(node, Pool):
            return self._pool(node)
        operands = [self.total(operand) for operand in node.operands]
        if node.sign == "/" and operands[1] == 0:
            raise Refusal("That divides by zero, so it has no total.")
        value = _OPERATIONS[node.sign](*operands)
        if abs(value) > MAX_TOTAL:
            raise Refusal(f"That comes to more than {MAX_TOTAL:,}, so it has no total.")
        return value

    def _die(self, pool: Pool) -> Face:
        return Face(self.dice.roll(pool.sides) - (2 if pool.fate else 0), pool.sides, fate=pool.fate)

    def _one_more(self) -> bool:
        if self.spare <= 0:
            self.cut_short = True
            return False
        self.spare -= 1
        return True

    def _pool(self, pool: Pool) -> int:
        faces = [self._die(pool) for _ in range(pool.count)]
        if pool.reroll:
            comparison, limit = pool.reroll
            for face in faces[:]:
                if COMPARISONS[comparison](face.value, limit) and self._one_more():
                    face.kept = False
                    faces.append(self._die(pool))
        if pool.explodes:
            highest = 1 if pool.fate else pool.sides
            position = 0
            while position < len(faces):
                if faces[position].kept and faces[position].value == highest and self._one_more():
                    faces.append(self._die(pool))
                position += 1
        for rule, count in pool.selections:
            ranked = sorted((f for f in faces if f.kept), key=lambda f: f.value, reverse=rule.endswith("h"))
            for face in ranked[count:] if rule.startswith("k") else ranked[:count]:
                face.kept = False
        self.faces += faces
        return sum(face.value for face in faces if face.kept)
