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
    "half": lambda value: (value + 1) // 2,  # Halves round up.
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
        value = self.dice.roll(pool.sides)
        if pool.fate:
            # A Fate die shows −1, 0 or +1.
            value -= 2
        return Face(value, pool.sides, fate=pool.fate)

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
            self._reroll_once(pool, faces, comparison, limit)
        if pool.explodes:
            self._explode(pool, faces)
        for rule, count in pool.selections:
            _select(faces, rule, count)
        self.faces += faces
        return sum(face.value for face in faces if face.kept)

    def _reroll_once(self, pool: Pool, faces: list[Face], comparison: str, limit: int) -> None:
        for face in list(faces):
            if COMPARISONS[comparison](face.value, limit) and self._one_more():
                face.kept = False
                faces.append(self._die(pool))

    def _explode(self, pool: Pool, faces: list[Face]) -> None:
        """Each die that shows its highest face adds another, which may do the same."""
        highest = 1 if pool.fate else pool.sides
        position = 0
        while position < len(faces):
            face = faces[position]
            if face.kept and face.value == highest and self._one_more():
                faces.append(self._die(pool))
            position += 1


def _select(faces: list[Face], rule: str, count: int) -> None:
    """Keep ("kh", "kl") or drop ("dh", "dl") so many of the highest or lowest dice."""
    ranked = [face for face in faces if face.kept]
    ranked.sort(key=lambda face: face.value, reverse=rule in ("kh", "dh"))
    if rule in ("kh", "kl"):
        dropped = ranked[count:]
    else:
        dropped = ranked[:count]
    for face in dropped:
        face.kept = False
