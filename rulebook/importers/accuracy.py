"""Scoring the reader against labelled text: `python -m rulebook.importers.accuracy KEY.jsonl…`.

Each line of a key is an object with the move's `text`, or a `file` (relative to the key) and a `line` inside the move;
the right `stat`; and the right `counts`: picks or holds on 10+, the same on 7-9, and options. A list of stats, or of
counts, accepts any of them.
"""

import json
import sys
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from rulebook.importers.drafts import STRONG, WEAK, DraftMove
from rulebook.importers.files import read_files


@dataclass
class Score:
    moves: int = 0
    stats: int = 0
    counts: int = 0
    misses: list[str] = field(default_factory=list)


def score(key: Path) -> Score:
    result = Score()
    for label in map(json.loads, filter(str.strip, key.read_text(encoding="utf-8").split("\n"))):
        move = _draft(label, key.parent)
        stats = label["stat"] if isinstance(label["stat"], list) else [label["stat"]]
        counts = label["counts"] if isinstance(label["counts"][0], list) else [label["counts"]]
        right_stat = move is not None and move.rolled and move.stat in stats
        right = move is not None and right_stat and [move.count(STRONG), move.count(WEAK), len(move.options)] in counts
        result.moves += 1
        result.stats += right_stat
        result.counts += right
        if not right:
            result.misses.append(f"{label.get('name', '')}: wanted {stats} {counts}, got {move and move.summary()!r}")
    return result


def _draft(label: dict[str, Any], folder: Path) -> DraftMove | None:
    if "text" in label:
        moves = read_files([("text", f"{label.get('name', '')}\n{label['text']}".encode())]).moves
        return next((move for move in moves if move.rolled), None)
    moves = read_files([(label["file"], (folder / label["file"]).read_bytes())]).moves
    return next((move for move in moves if move.source.first <= label["line"] <= move.source.last), None)


def main(paths: list[str]) -> None:
    for path in paths:
        found = score(Path(path))
        print(
            f"{path}: {found.moves} moves, {found.stats} with the right stat, {found.counts} with the right counts too"
        )
        for miss in found.misses:
            print(f"  {miss}")


if __name__ == "__main__":
    main(sys.argv[1:])
