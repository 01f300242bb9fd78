"""A pack with any number of moves: a core of the wasteland's, and copies of them under new names."""

from itertools import cycle
from typing import Any

from rulebook.format.pack import Pack
from rulebook.format.pack_files import builtin_pack, pack_data
from rulebook.format.validation import checked
from rulebook.importers.leaving_out import leave_out

PLAYBOOKS = ("warlord", "stitcher", "listener")
_COMMON_GROUPS = ("basic", "hurt", "sessions")
_NAMED_BY_PLAYBOOKS = ("cat", "ice-water")
_MOVES_A_GROUP = 12
# Six hundred of the longer ones would be over the size that a pack may have.
_MOVES_COPIED = 6

Data = dict[str, Any]


def pack_with(moves: int) -> Pack:
    """Half of the copies are moves that everyone has, and half belong to new playbooks."""
    whole = builtin_pack("wasteland")
    kept_groups = (*_COMMON_GROUPS, *PLAYBOOKS)
    data = pack_data(whole)
    data["id"] = f"wasteland-{moves}"
    data["playbooks"] = [playbook for playbook in data["playbooks"] if playbook["id"] in PLAYBOOKS]
    in_other_groups = [move.id for move in whole.moves if not set(move.groups) & set(kept_groups)]
    leave_out(data, [move_id for move_id in in_other_groups if move_id not in _NAMED_BY_PLAYBOOKS])
    basic_moves = [move for move in data["moves"] if "basic" in move["groups"]]
    for move in basic_moves:
        # What it does for those who know an advanced move, and most of those are gone.
        move.pop("always", None)
    originals = cycle(sorted(basic_moves, key=lambda move: len(str(move)))[:_MOVES_COPIED])
    while (wanted := moves - len(data["moves"])) > 0:
        _add_group(data, [next(originals) for _ in range(min(wanted, _MOVES_A_GROUP))])
    return checked(data)


def _add_group(data: Data, originals: list[Data]) -> None:
    number = len(data["move_groups"])
    heading = {"id": f"school-{number}", "name": f"School {number}"}
    data["move_groups"].append(heading)
    for_everyone = number % 2 == 0
    copies = []
    for place, move in enumerate(originals, len(data["moves"])):
        names = {"id": f"{move['id']}-{place}", "name": f"{move['name']} {place}", "aliases": []}
        copies.append(move | names | {"groups": [heading["id"]], "basic": for_everyone})
    data["moves"] += copies
    if not for_everyone:
        later_moves = [move["id"] for move in copies]
        stat_lines = data["playbooks"][0]["stat_lines"]
        data["playbooks"].append(heading | {"stat_lines": stat_lines, "later_moves": later_moves})
