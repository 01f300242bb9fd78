"""One move's lines to a draft."""

import re
from dataclasses import replace

from rulebook.importers import counts
from rulebook.importers.bands import BAND, markers
from rulebook.importers.drafts import ASK, STRONG, TIERS, WEAK, DraftMove, DraftPick, Passage
from rulebook.importers.lines import Line
from rulebook.importers.markup import level, word_set
from rulebook.importers.pieces import Piece, pieces_of
from rulebook.importers.results import Results
from rulebook.importers.stats import RollClause, listed_stats, roll_clauses, stand_in, stat_in_title
from rulebook.importers.titles import TRIGGER
from rulebook.names import join

_NUMBER_FIRST = re.compile(
    rf"\b(?:(hold|choose|pick|ask)\ )?(\d|one|two|three)((?:\ questions?|\ options?)?)\ (on\ an?\ (?:{BAND.pattern}))",
    re.I | re.X,
)
_COUNTS = re.compile(r"\b(?:(?:choose|pick)s?\b(?! up| a lock)|holds? \d|\d[ -]hold)", re.I)
_ADJUSTS = re.compile(r"^(?:minus|plus|add|subtract)\b|\b(?:for each|for every) .{0,40}\banswer", re.I)
_JOINERS = word_set("to of or and in into with for on at by about against despite that from")
"""A long trigger is cut to a name before one of these."""

TOO_LONG = "It is too long for one move: over 10,000 characters, 200 lines or 30 results."


def too_long(lines: list[Line]) -> bool:
    text = "\n".join(line.text for line in lines)
    return len(lines) > 200 or len(text) > 10_000 or len(markers(text)) > 30


def read_move(
    name: str, lines: list[Line], source: Passage, known: frozenset[str], *, heading: str = "", rolled: bool = False
) -> DraftMove:
    """`heading` is the stat that a heading above gave, and `rolled` says that the source is sure of a roll."""
    name, titled_stat = stat_in_title(name, known)
    move = DraftMove(name.strip("+*~=:# "), source)
    lines = [replace(line, text=_results_first(line.text)) for line in lines]
    text = "\n".join(line.text for line in lines)
    found = markers(text)
    clauses = roll_clauses(text, known)
    leading = [clause for clause in clauses if not found or clause.start < found[0].start]
    opening = [marker for marker in found if marker.opens_sentence]
    has_results = len({marker.tiers for marker in opening}) > 1 or bool(opening and titled_stat)
    clauses = leading or (clauses[:1] if has_results else [])
    if has_results and not clauses and (listed := listed_stats(text[: found[0].start].split("\n"), known)):
        clauses = [RollClause(0, 0, listed)]
    move.rolled = rolled or has_results or any(c.stats or c.pick or found for c in clauses)
    pieces = pieces_of(lines, rolled=move.rolled)
    if move.rolled:
        _take_stat(move, clauses, titled_stat or stand_in(text), heading)
        results = Results(move, pieces)
        results.fill()
        _take_words(move, pieces, results.used)
        _check(move, pieces)
        if re.search(r"\badvanced: on\b", text, re.I):
            move.doubt("A result is marked “Advanced”. Here anyone who rolls it gets it.")
    else:
        _take_words(move, pieces, _take_lone_pick(move, pieces))
        if found:
            move.doubt("It speaks of a result but calls for no roll, so it is kept as words.")
    if not move.name:
        move.name = _name_from(move.trigger or move.notes or text)
        move.doubt("It had no name, so it is named after its first words.")
    return move


def _results_first(text: str) -> str:
    """Turn "hold 3 on a 10+, or 1 on a 7-9" into the usual order."""
    found = list(_NUMBER_FIRST.finditer(level(text)))
    if not found or not found[0][1] or found[0][4][0] == "O" or markers(text[: found[0].start()]):
        return text
    sentences = " ".join(f"O{match[4][1:]}, {match[1] or found[0][1]} {match[2]}{match[3]}." for match in found)
    return f"{text[: found[0].start()]}{sentences}{text[found[-1].end() :].lstrip('.')}"


def _take_stat(move: DraftMove, clauses: list[RollClause], titled: str, heading: str) -> None:
    stats = list(dict.fromkeys(stat for clause in clauses for stat in clause.stats))
    first = next((clause for clause in clauses if clause.stats or clause.pick), clauses[0] if clauses else None)
    if first:
        move.modifier, move.subtracts, move.number = first.modifier, first.subtracts, first.number
    if len(stats) > 1 or (first and first.pick):
        move.stat, move.stats = ASK, stats if len(stats) > 1 else []
        move.number = "" if move.stats else move.number
    else:
        move.stat = stats[0] if stats else titled or ("" if clauses else heading)
    if move.number:
        move.doubt(f"“{move.number}” doesn't look like a stat, so the player is asked for that number.")
    elif first and first.unread:
        move.doubt(f"The roll also adds “{first.unread[1:]}”, which the player must add as a modifier.")
    elif move.stat and not clauses and not titled:
        move.doubt(f"Its text names no stat. {move.stat.title()} comes from the heading above it.")
    elif not move.stat and not clauses:
        move.doubt("It has results but names no stat, so it adds nothing to the dice.")


def _take_lone_pick(move: DraftMove, pieces: list[Piece]) -> set[int]:
    for index, piece in enumerate(pieces):
        for count in counts.picks_in(piece.text)[-1:] if piece.options else []:
            move.pick = DraftPick(count.of(piece.options), list(piece.options), count.chooser, count.optional)
            return {index}
    return set()


def _take_words(move: DraftMove, pieces: list[Piece], used: set[int]) -> None:
    """All that is under no result goes into the trigger or the notes."""
    words: list[str] = []
    for index, piece in enumerate(pieces):
        if piece.text and not piece.marker:
            words.append(piece.text)
        if index not in used:
            words += [f"• {option}" for option in piece.options]
    place = next((n for n, line in enumerate(words) if TRIGGER.match(line)), 0 if move.rolled else None)
    if words and place is not None:
        first, *rest = re.split(r"(?<=[a-z)]{2}[.!?]) (?=[A-Z])", words[place], maxsplit=1)
        move.trigger = first
        words[place : place + 1] = rest
    move.notes = "\n".join(words)


def _check(move: DraftMove, pieces: list[Piece]) -> None:
    marked = [piece.marker for piece in pieces if piece.marker]
    missing = [TIERS[name] for name in (STRONG, WEAK) if not any(name in marker.tiers for marker in marked)]
    if missing:
        move.doubt(f"It is rolled, but nothing was found for {join(missing)}.")
    own = list({id(marker): marker.tiers for marker in marked if len(marker.tiers) == 1}.values())
    for name in TIERS:
        if own.count((name,)) > 1:
            move.doubt(f"{TIERS[name]} is given more than once, and the texts were joined. This may be two moves.")
    for marker in marked:
        if not marker.usual:
            taken = join(TIERS[name] for name in marker.tiers)
            move.doubt(f"“{marker.band}” is not one of the usual results. It was taken as {taken}.")
    for name, tier in move.tiers.items():
        if not (tier.picks or tier.hold) and _COUNTS.search(counts.OTHERS_HOLD.sub("", tier.text)):
            move.doubt(f"{TIERS[name]} speaks of a choice or of hold, but gives no list or number that could be read.")
        if counts.OTHERS_HOLD.search(tier.text):
            move.doubt(f"{TIERS[name]} gives someone else hold, which is kept as words.")
    if any(_ADJUSTS.search(piece.text) for piece in pieces if not piece.marker):
        move.doubt("Its text adjusts the roll in a way that the player must add as a modifier.")


def _name_from(text: str) -> str:
    words = re.sub(r"^(?:when(?:ever)?|if|to) (?:you(?:['’]re| are)? )?", "", text, flags=re.I)
    phrase = re.split(r"[,;:(\n]|\.(?: |$)| roll\b", words)[0].split()
    breaks = [place for place, word in enumerate(phrase[:8]) if place > 1 and word in _JOINERS]
    kept = phrase[: breaks[-1]] if len(phrase) > 7 and breaks else phrase[:7]
    while kept and kept[-1] in _JOINERS | {"a", "an", "the", "your"}:
        kept.pop()
    name = " ".join(kept)[:60]
    return name[:1].upper() + name[1:] or "Unnamed move"
