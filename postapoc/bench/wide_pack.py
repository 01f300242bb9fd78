"""A pack with any number of moves: a core of the wasteland's, and copies of them under new names."""

from itertools import cycle
from typing import Any

from rulebook.format.pack import Pack
from rulebook.format.pack_files import builtin_pack, pack_data
from rulebook.importers.leaving_out import leave_out

PLAYBOOKS = ("warlord", "stitcher", "listener")
_COMMON_GROUPS = ("basic", "hurt", "sessions")
_MOVES_A_GROUP = 12

Data = dict[str, Any]


def pack_with(moves: int) -> Pack:
    """Half of the copies are moves that everyone has, and half belong to new playbooks."""
    whole = builtin_pack("wasteland")
    kept_groups = (*_COMMON_GROUPS, *PLAYBOOKS)
    data = pack_data(whole)
    data["id"] = f"wasteland-{moves}"
    data["playbooks"] = [playbook for playbook in data["playbooks"] if playbook["id"] in PLAYBOOKS]
    data["move_groups"] = [group for group in data["move_groups"] if group["id"] in kept_groups]
    leave_out(data, [move.id for move in whole.moves if not set(move.groups) & set(kept_groups)])
    originals = cycle([move for move in data["moves"] if "basic" in move["groups"]])
    while (wanted := moves - len(data["moves"])) > 0:
        _add_group(data, [next(originals) for _ in range(min(wanted, _MOVES_A_GROUP))])
    return Pack.model_validate(data)


def _add_group(data: Data, originals: list[Data]) -> None:
    number = len(data["move_groups"])
    heading = {"id": f"school-{number}", "name": f"School {number}"}
    data["move_groups"].append(heading)
    for_everyone = number % 2 == 0
    copies = []
    for move in originals:
        names = {"id": f"{move['id']}-{number}", "name": f"{move['name']} {number}", "aliases": []}
        copies.append(move | names | {"groups": [heading["id"]], "basic": for_everyone})
    data["moves"] += copies
    if not for_everyone:
        later_moves = [move["id"] for move in copies]
        data["playbooks"].append(data["playbooks"][0] | heading | {"later_moves": later_moves})
