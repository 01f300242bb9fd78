"""Where die faces come from. The rules only ever see a `Dice`."""

import secrets
from collections import deque
from collections.abc import Iterable
from typing import Protocol


class Dice(Protocol):
    def roll(self, sides: int) -> int: ...


class SystemDice:
    """The operating system's randomness."""

    def roll(self, sides: int) -> int:
        return secrets.randbelow(sides) + 1


class FixedDice:
    """Always the same face. Checking a post with these tells nobody anything about its roll."""

    def __init__(self, face: int) -> None:
        self.face = face

    def roll(self, sides: int) -> int:
        return min(self.face, sides)


class WrongDice(Exception):
    """The listed dice are not the ones that the rules asked for."""


class ScriptedDice:
    """Listed faces in order, for play scripts, tests and trying out a move."""

    def __init__(self, faces: Iterable[int]) -> None:
        self.left = deque(faces)

    def roll(self, sides: int) -> int:
        if not self.left:
            raise WrongDice(f"a d{sides} was needed after the listed dice ran out")
        face = self.left.popleft()
        if not 1 <= face <= sides:
            raise WrongDice(f"a d{sides} cannot show {face}")
        return face


class CountedDice:
    """Knows whether a die has been cast, which is when a post stops being refusable."""

    def __init__(self, source: Dice) -> None:
        self.source = source
        self.count = 0

    def roll(self, sides: int) -> int:
        self.count += 1
        return self.source.roll(sides)


class RememberedDice:
    """Gives back the faces that a roll's earlier outcome drew for the same purpose, then fresh ones.

    `memory` maps "purpose/sides" to faces and grows as dice are rolled.
    """

    def __init__(self, source: Dice, memory: dict[str, list[int]], drawn: dict[str, int], purpose: str) -> None:
        self.source = source
        self.memory = memory
        self.drawn = drawn
        self.purpose = purpose

    def roll(self, sides: int) -> int:
        key = f"{self.purpose}/{sides}"
        faces = self.memory.setdefault(key, [])
        position = self.drawn.get(key, 0)
        if position == len(faces):
            faces.append(self.source.roll(sides))
        self.drawn[key] = position + 1
        return faces[position]
