"""The reference's chapters, made from a pack."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from campaigns.packs import pack_by_digest
from pages.campaign.reference.entries import Chapter, RuleEntry, RuleList, RuleRow
from pages.campaign.reference.harm import harm_entries
from pages.campaign.reference.moves import improvement_list, move_entry
from pages.campaign.reference.playbooks import playbook_entry
from pages.campaign.reference.sections import section_entry
from pages.campaign.sheet_text import signed
from rulebook.format.pack import Pack
from rulebook.format.sheet import Stat, Tag, Tie


@lru_cache(maxsize=16)
def chapters_of(digest: str) -> list[Chapter]:
    return make_chapters(pack_by_digest(digest))


@lru_cache(maxsize=512)
def entry_of_move(digest: str, move_id: str) -> RuleEntry:
    """Kept, since an entry renders its text only once."""
    pack = pack_by_digest(digest)
    return move_entry(pack, pack.move[move_id])


def make_chapters(pack: Pack) -> list[Chapter]:
    """A playbook's moves are folded inside it. Every other move stands under one heading."""
    anchored = {move.id for move in pack.moves if move.basic}
    playbooks = [playbook_entry(pack, playbook, anchored) for playbook in pack.playbooks]
    loose_moves = [move for move in pack.moves if move.basic or move.id not in anchored]

    server_moves = []
    learned_moves = []
    by_group: dict[str, list[RuleEntry]] = defaultdict(list)
    for move in loose_moves:
        entry = move_entry(pack, move)
        group = pack.group_of(move)
        if move.by == "server":
            server_moves.append(entry)
        elif group:
            by_group[group.id].append(entry)
        elif move.basic:
            by_group[""].append(entry)
        else:
            learned_moves.append(entry)

    of_moves = [Chapter(f"group-{group.id}", group.name, by_group[group.id], group.text) for group in pack.move_groups]
    of_moves.append(Chapter("other-moves", "Other moves" if pack.move_groups else "Moves", by_group[""]))
    of_moves = [chapter for chapter in of_moves if chapter.entries]
    if of_moves:
        # Sheets link to "the moves", whatever the first of them are called.
        of_moves[0] = replace(of_moves[0], anchor="moves")
    chapters = [
        *of_moves,
        Chapter("playbooks", "Playbooks", playbooks),
        Chapter("special", "Moves to learn", learned_moves),
        Chapter("sheet", "The sheet", list(_sheet_entries(pack))),
        Chapter("harm", pack.harm.word.capitalize(), list(harm_entries(pack))),
        Chapter("follow-on", "Moves the site makes", server_moves),
        Chapter("gm", pack.worded("The GM"), list(_gm_entries(pack))),
        Chapter("more", "More rules", list(_more_rules(pack))),
        Chapter("about", "Rulings and credit", list(_about(pack))),
    ]
    return _one_for_each_title(chapters)


def _one_for_each_title(chapters: list[Chapter]) -> list[Chapter]:
    """A pack may have a group of moves called "Harm". The rules of harm then join those moves."""
    by_title: dict[str, Chapter] = {}
    for chapter in chapters:
        if chapter.entries:
            first = by_title.get(chapter.title, replace(chapter, entries=[]))
            by_title[chapter.title] = replace(first, entries=[*first.entries, *chapter.entries])
    return list(by_title.values())


def _gm_entries(pack: Pack) -> Iterator[RuleEntry]:
    if pack.gm.principles:
        yield RuleEntry("gm-principles", pack.worded("The GM’s principles"), lists=[RuleList("", pack.gm.principles)])
    if pack.gm.moves:
        lead = pack.worded("On a miss, and whenever everyone looks to see what happens, the GM makes one of these.")
        yield RuleEntry("gm-moves", pack.worded("The GM’s moves"), lead=lead, lists=[RuleList("", pack.gm.moves)])


def _more_rules(pack: Pack) -> Iterator[RuleEntry]:
    for number, section in enumerate(pack.reference, 1):
        yield RuleEntry(f"section-{number}", section.title, text=section.text)
    for rule in pack.optional_rules:
        yield RuleEntry(f"rule-{rule.id}", rule.name, text=rule.text, rule=rule.id)


def _sheet_entries(pack: Pack) -> Iterator[RuleEntry]:
    tables = {
        "Stats": [_stat_row(stat) for stat in pack.stats],
        "Tracks": [RuleRow(track.name, track.text) for track in pack.tracks if track.text],
        "Conditions": [RuleRow(condition.name, condition.text) for condition in pack.conditions],
        "Tags": [_tag_row(tag) for tag in pack.tags],
    }
    for title, rows in tables.items():
        if rows:
            yield RuleEntry(f"sheet-{title.lower()}", title, rows=rows)
    for section in pack.sections:
        yield section_entry(pack, section, f"sheet-section-{section.id}")
    for tie in pack.ties:
        yield RuleEntry(f"tie-{tie.id}", tie.name, text=tie.text, rows=_tie_rows(pack, tie))
    if lists := list(_advancement(pack)):
        yield RuleEntry("sheet-xp", "Experience", lists=lists, aliases=["XP", pack.advancement.word])


def _stat_row(stat: Stat) -> RuleRow:
    limits = f"{signed(stat.min)} to {signed(stat.max)}"
    return RuleRow(stat.name, stat.text or limits)


def _tag_row(tag: Tag) -> RuleRow:
    if tag.kind:
        return RuleRow(tag.name, tag.text, does=f"({tag.kind})")
    return RuleRow(tag.name, tag.text)


def _tie_rows(pack: Pack, tie: Tie) -> list[RuleRow]:
    xp = pack.advancement.word
    rows = []
    for rollover in tie.rollovers:
        text = f"It resets to {signed(rollover.to)}, and you mark {rollover.xp} {xp}."
        rows.append(RuleRow(f"At {signed(rollover.at)}", text))
    if end := tie.at_session_end:
        text = f"When a session ends it resets to {signed(end.to)}. Having any marks {end.xp} {xp}."
        rows.append(RuleRow(f"At {signed(end.at)}", text))
    return rows


def _advancement(pack: Pack) -> Iterator[RuleList]:
    rules = pack.advancement
    facts = []
    if rules.highlights:
        facts.append(f"Rolling a highlighted stat marks 1 {rules.word}.")
    if rules.on_miss:
        facts.append(f"A miss marks {rules.on_miss} {rules.word}.")
    if rules.every:
        facts.append(f"Every {rules.every} {rules.word} earn an improvement.")
    if facts:
        yield RuleList("", facts)
    if rules.levels:
        # Everyone starts at level 1, so the pack lists the levels from 2.
        levels = [f"Level {number} at {level.xp} {rules.word}" for number, level in enumerate(rules.levels, 2)]
        yield RuleList("Levels", levels)
    if rules.improvements:
        yield improvement_list(pack, "Improvements", rules.improvements)


def _about(pack: Pack) -> Iterator[RuleEntry]:
    if pack.rulings:
        lead = "Where the rules are silent or unclear, the site plays them like this."
        yield RuleEntry("rulings", "Rulings", lead=lead, lists=[RuleList("", pack.rulings)])
    if pack.credit or pack.licence:
        yield RuleEntry("credit", "Credit", text=f"{pack.credit}\n\n{pack.licence}")
