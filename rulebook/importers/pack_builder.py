"""Drafts to the data of a pack that can be played."""

import re
from collections.abc import Collection
from typing import Any

from rulebook.format.checks import RESERVED
from rulebook.format.ids import new_id, new_word
from rulebook.importers.drafts import ASK, BEST, MISS, STRONG, WEAK, DraftPlaybook, Reading
from rulebook.importers.move_builder import TIES, Sheet, band_data, move_data
from rulebook.names import fold

Data = dict[str, Any]
MOST_STATS = 30
LONGEST_PROSE = 10_000


def build_pack(reading: Reading, name: str) -> Data:
    """The moves are in the order of the drafts. What has no place is added to `reading.unplaced`."""
    data: Data = {"format": 1, "id": new_id(name, (), "game"), "name": name[:200]}
    sheet = _sheet(reading, data)
    if bands := _bands(reading):
        data["bands"] = bands
    moves: list[Data] = []
    for draft in reading.moves:
        moves.append(move_data(draft, sheet, moves, data.get("bands")))
    data["moves"] = moves
    if books := _playbooks(reading, moves, sheet):
        data["playbooks"] = books
    for stat in data.get("stats", ()):
        values = [line.get(stat["id"], 0) for book in books for line in book.get("stat_lines", ())]
        stat |= {
            key: value for key, value in (("min", min([0, *values])), ("max", max([0, *values]))) if abs(value) > 3
        }
    return data


def _sheet(reading: Reading, data: Data) -> Sheet:
    draft, sheet = reading.sheet, Sheet()
    rolled = [stat for move in reading.moves if not move.number for stat in move.stats or [move.stat]]
    taken = set(RESERVED)
    for key in dict.fromkeys([*draft.stats, *rolled]):
        is_tie = key in TIES and key not in draft.stats
        if key in ("", ASK) or (key in RESERVED and key not in draft.stats):
            continue
        name = (draft.stats.get(key) or key.title())[:200]
        if not is_tie and len(sheet.stats) == MOST_STATS:
            reading.leave_out(name, f"A pack has at most {MOST_STATS} stats.", "")
            continue
        word = new_word(key, taken, "stat")
        taken.add(word)
        (sheet.ties if is_tie else sheet.stats)[key] = word
        extra = {"min": -99, "asked_on_joining": True} if is_tie else {}
        data.setdefault("ties" if is_tie else "stats", []).append({"id": word, "name": name} | extra)
    for name, (most, start) in draft.tracks.items():
        if fold(name) in ("armor", "armour"):
            continue  # Every sheet has it.
        word = new_word(name, taken, "track")
        taken.add(word)
        sizes = {key: value for key, value in (("max", most), ("start", min(start, most or start))) if value}
        data.setdefault("tracks", []).append({"id": word, "name": name[:200] or word} | sizes)
    conditions = {new_id(name, (), "condition"): name[:200] for name in draft.conditions if name}
    if conditions:
        data["conditions"] = [{"id": key, "name": name} for key, name in conditions.items()]
    if 0 < draft.harm <= 24:
        data["harm"] = {"clock": {"segments": [str(number + 1) for number in range(draft.harm)]}}
    elif draft.harm:
        data["harm"] = {"health": {"start": draft.harm}}
    if draft.xp:
        data["advancement"] = {"every": draft.xp}
    return sheet


def _bands(reading: Reading) -> list[Data]:
    given = reading.sheet.bands
    if not given:
        return []
    order = [tier for tier in (MISS, WEAK, STRONG, BEST) if tier in given]
    lows = [given[tier][0] for tier in order[1:]]
    written = ", ".join(f"{tier} {given[tier][0] or ''}–{given[tier][1] or ''}" for tier in order)
    if order[:3] != [MISS, WEAK, STRONG] or [given[tier][1] for tier in order[:-1]] != [(low or 0) - 1 for low in lows]:
        reading.leave_out(written, "These results leave a gap or overlap, so the usual ones are used.", "")
        return []
    if lows != sorted(set(filter(None, lows))):
        reading.leave_out(written, "These results are out of order, so the usual ones are used.", "")
        return []
    if (top := given[order[-1]][1]) is not None:
        reading.leave_out(written, f"No result had totals above {top}, so the highest takes them too.", "")
    return band_data([low for low in lows if low])


def _playbooks(reading: Reading, moves: list[Data], sheet: Sheet) -> list[Data]:
    drafts = {fold(book.name): book for book in reading.playbooks}
    for move in reading.moves:
        if move.playbook:
            drafts.setdefault(fold(move.playbook), DraftPlaybook(move.playbook))
    books: list[Data] = []
    for key, draft in drafts.items():
        own = [(fold(m.name), data) for m, data in zip(reading.moves, moves, strict=True) if fold(m.playbook) == key]
        # Several playbooks may each have their own move of one name.
        named = {fold(m.name): data for m, data in zip(reading.moves, moves, strict=True)} | dict(own)
        granted = [named[name] for name in map(fold, draft.granted) if name in named]
        offered = [named[name] for name in map(fold, draft.offered) if name in named]
        unlisted = [data for _, data in own if data not in granted + offered]
        (offered if draft.granted or draft.offered else granted).extend(unlisted)
        for data in granted + offered:
            data["basic"] = False
        books.append(_playbook(reading, draft, sheet, [book["id"] for book in books], granted, offered))
    return books


def _playbook(
    reading: Reading,
    draft: DraftPlaybook,
    sheet: Sheet,
    taken: Collection[str],
    granted: list[Data],
    offered: list[Data],
) -> Data:
    if len(draft.text) > LONGEST_PROSE:
        reading.leave_out(
            draft.text[LONGEST_PROSE:], f"The end of the description of {draft.name}, too long to keep.", ""
        )
    later = list(dict.fromkeys(move["id"] for move in offered))
    line = {sheet.stats[key]: value for key, value in draft.stats.items() if key in sheet.stats}
    book = {
        "id": new_id(re.sub(r"^the ", "", draft.name, flags=re.I), taken, "playbook"),
        "name": draft.name[:200],
        "text": draft.text[:LONGEST_PROSE],
        "stat_lines": [line] if line else [],
        "moves": list(dict.fromkeys(move["id"] for move in granted)),
        "later_moves": later,
        "pick_moves": min(draft.choose, len(later)),
        "improvements": [{"text": text[:LONGEST_PROSE]} for text in draft.improvements],
    }
    return {key: value for key, value in book.items() if value}
