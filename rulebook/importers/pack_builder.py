"""Drafts to the data of a pack that can be played."""

import re
from collections.abc import Collection
from typing import Any

from rulebook.format.checks import RESERVED
from rulebook.format.ids import new_id, new_word
from rulebook.importers.drafts import ASK, BEST, MISS, STRONG, WEAK, DraftPlaybook, DraftSheet, Reading
from rulebook.importers.move_builder import TIES, SheetIds, band_data, move_data
from rulebook.names import fold

Data = dict[str, Any]
MOST_STATS = 30
LONGEST_PROSE = 10_000
_LONGEST_NAME = 200
_USUAL_STAT_LIMIT = 3
_MOST_HARM_SEGMENTS = 24


def build_pack(reading: Reading, name: str) -> Data:
    """The moves are in the order of the drafts. What has no place is added to `reading.unplaced`."""
    data: Data = {"format": 1, "id": new_id(name, (), "game"), "name": name[:_LONGEST_NAME]}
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
        _widen_to_fit(stat, books)
    return data


def _widen_to_fit(stat: Data, books: list[Data]) -> None:
    """Let a stat go past the usual limits if a playbook starts it there."""
    values = [0]
    for book in books:
        for line in book.get("stat_lines", ()):
            values.append(line.get(stat["id"], 0))
    if min(values) < -_USUAL_STAT_LIMIT:
        stat["min"] = min(values)
    if max(values) > _USUAL_STAT_LIMIT:
        stat["max"] = max(values)


def _sheet(reading: Reading, data: Data) -> SheetIds:
    """Put the character sheet into the pack's `data`."""
    draft = reading.sheet
    taken = set(RESERVED)
    sheet = _add_stats_and_ties(reading, data, taken)
    _add_tracks(draft, data, taken)
    conditions = {new_id(name, (), "condition"): name[:_LONGEST_NAME] for name in draft.conditions if name}
    if conditions:
        data["conditions"] = [{"id": key, "name": name} for key, name in conditions.items()]
    if 0 < draft.harm <= _MOST_HARM_SEGMENTS:
        data["harm"] = {"clock": {"segments": [str(number + 1) for number in range(draft.harm)]}}
    elif draft.harm:
        data["harm"] = {"health": {"start": draft.harm}}
    if draft.xp:
        data["advancement"] = {"every": draft.xp}
    return sheet


def _add_stats_and_ties(reading: Reading, data: Data, taken: set[str]) -> SheetIds:
    """Those that the source defines, and then any others that its moves roll."""
    defined = reading.sheet.stats
    keys = list(defined)
    for move in reading.moves:
        if not move.number:
            keys += move.stats or [move.stat]
    sheet = SheetIds()
    for key in dict.fromkeys(keys):
        if key in ("", ASK) or (key in RESERVED and key not in defined):
            continue
        name = (defined.get(key) or key.title())[:_LONGEST_NAME]
        is_tie = key in TIES and key not in defined
        if not is_tie and len(sheet.stats) == MOST_STATS:
            reading.leave_out(name, f"A pack has at most {MOST_STATS} stats.", "")
            continue
        word = new_word(key, taken, "stat")
        taken.add(word)
        if is_tie:
            sheet.ties[key] = word
            data.setdefault("ties", []).append({"id": word, "name": name, "min": -99, "asked_on_joining": True})
        else:
            sheet.stats[key] = word
            data.setdefault("stats", []).append({"id": word, "name": name})
    return sheet


def _add_tracks(draft: DraftSheet, data: Data, taken: set[str]) -> None:
    for name, (most, start) in draft.tracks.items():
        if fold(name) in ("armor", "armour"):
            continue  # Every sheet has it.
        word = new_word(name, taken, "track")
        taken.add(word)
        track: Data = {"id": word, "name": name[:_LONGEST_NAME] or word}
        if most:
            track["max"] = most
        if start:
            track["start"] = min(start, most or start)
        data.setdefault("tracks", []).append(track)


def _bands(reading: Reading) -> list[Data]:
    given = reading.sheet.bands
    if not given:
        return []
    order = [tier for tier in (MISS, WEAK, STRONG, BEST) if tier in given]
    lows = [given[tier][0] for tier in order[1:]]
    written = ", ".join(f"{tier} {given[tier][0] or ''}–{given[tier][1] or ''}" for tier in order)
    highs = [given[tier][1] for tier in order[:-1]]
    each_meets_the_next = highs == [(low or 0) - 1 for low in lows]
    if order[:3] != [MISS, WEAK, STRONG] or not each_meets_the_next:
        reading.leave_out(written, "These results leave a gap or overlap, so the usual ones are used.", "")
        return []
    if lows != sorted(set(filter(None, lows))):
        reading.leave_out(written, "These results are out of order, so the usual ones are used.", "")
        return []
    _, top = given[order[-1]]
    if top is not None:
        reading.leave_out(written, f"No result had totals above {top}, so the highest takes them too.", "")
    return band_data([low for low in lows if low])


def _playbooks(reading: Reading, moves: list[Data], sheet: SheetIds) -> list[Data]:
    drafts = {fold(book.name): book for book in reading.playbooks}
    for move in reading.moves:
        if move.playbook:
            drafts.setdefault(fold(move.playbook), DraftPlaybook(move.playbook))
    books: list[Data] = []
    for draft in drafts.values():
        granted, offered = _moves_of(draft, reading, moves)
        for data in granted + offered:
            data["basic"] = False
        taken = [book["id"] for book in books]
        books.append(_playbook(reading, draft, sheet, taken=taken, granted=granted, offered=offered))
    return books


def _moves_of(book: DraftPlaybook, reading: Reading, moves: list[Data]) -> tuple[list[Data], list[Data]]:
    """The moves that a playbook starts with, and those that it offers."""
    book_name = fold(book.name)
    by_name = {}
    own = []
    for draft, data in zip(reading.moves, moves, strict=True):
        name = fold(draft.name)
        by_name[name] = data
        if fold(draft.playbook) == book_name:
            own.append((name, data))
    # Several playbooks may each have their own move of one name.
    by_name.update(own)
    granted = [by_name[name] for name in map(fold, book.granted) if name in by_name]
    offered = [by_name[name] for name in map(fold, book.offered) if name in by_name]
    unlisted = [data for _, data in own if data not in granted + offered]
    if book.granted or book.offered:
        return granted, offered + unlisted
    return unlisted, []


def _playbook(
    reading: Reading,
    draft: DraftPlaybook,
    sheet: SheetIds,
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
        "name": draft.name[:_LONGEST_NAME],
        "text": draft.text[:LONGEST_PROSE],
        "stat_lines": [line] if line else [],
        "moves": list(dict.fromkeys(move["id"] for move in granted)),
        "later_moves": later,
        "pick_moves": min(draft.choose, len(later)),
        "improvements": [{"text": text[:LONGEST_PROSE]} for text in draft.improvements],
    }
    return {key: value for key, value in book.items() if value}
