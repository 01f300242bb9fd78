"""The reference's chapters, made from a pack."""

from collections.abc import Iterator
from functools import lru_cache

from campaigns.packs import pack_by_digest
from pages.campaign.reference.entries import Chapter, RuleEntry, RuleList, RuleRow
from pages.campaign.reference.harm import harm_entries
from pages.campaign.reference.moves import move_entry, option_list
from pages.campaign.sheet_text import asset_line, gear_line, signed, stat_line
from rulebook.format.pack import Pack
from rulebook.format.sheet import Playbook, Stat, Tag, Tie


@lru_cache(maxsize=16)
def chapters_of(digest: str) -> list[Chapter]:
    return make_chapters(pack_by_digest(digest))


def make_chapters(pack: Pack) -> list[Chapter]:
    basic_moves = []
    server_moves = []
    learned_moves = []
    for move in pack.moves:
        entry = move_entry(pack, move)
        if move.by == "server":
            server_moves.append(entry)
        elif move.basic:
            basic_moves.append(entry)
        else:
            learned_moves.append(entry)
    chapters = [
        Chapter("moves", "Moves", basic_moves),
        Chapter("sheet", "The sheet", list(_sheet_entries(pack))),
        Chapter("harm", pack.harm.word.capitalize(), list(harm_entries(pack))),
        Chapter("follow-on", "Moves the site makes", server_moves),
        Chapter("playbooks", "Playbooks", [_playbook_entry(pack, playbook) for playbook in pack.playbooks]),
        Chapter("special", "Moves to learn", learned_moves),
        Chapter("more", "More rules", list(_more_rules(pack))),
        Chapter("about", "Rulings and credit", list(_about(pack))),
    ]
    return [chapter for chapter in chapters if chapter.entries]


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
    for tie in pack.ties:
        yield RuleEntry(f"tie-{tie.id}", tie.name, text=tie.text, rows=_tie_rows(tie))
    if lists := list(_advancement(pack)):
        yield RuleEntry("sheet-xp", "Experience", lists=lists, aliases=["XP"])


def _stat_row(stat: Stat) -> RuleRow:
    limits = f"{signed(stat.min)} to {signed(stat.max)}"
    return RuleRow(stat.name, stat.text or limits)


def _tag_row(tag: Tag) -> RuleRow:
    if tag.kind:
        return RuleRow(tag.name, tag.text, does=f"({tag.kind})")
    return RuleRow(tag.name, tag.text)


def _tie_rows(tie: Tie) -> list[RuleRow]:
    rows = []
    for rollover in tie.rollovers:
        text = f"It resets to {signed(rollover.to)}, and you mark {rollover.xp} XP."
        rows.append(RuleRow(f"At {signed(rollover.at)}", text))
    if end := tie.at_session_end:
        text = f"When a session ends it resets to {signed(end.to)}. Having any marks {end.xp} XP."
        rows.append(RuleRow(f"At {signed(end.at)}", text))
    return rows


def _advancement(pack: Pack) -> Iterator[RuleList]:
    rules = pack.advancement
    facts = []
    if rules.highlights:
        facts.append("Rolling a highlighted stat marks 1 XP.")
    if rules.on_miss:
        facts.append(f"A miss marks {rules.on_miss} XP.")
    if rules.every:
        facts.append(f"Every {rules.every} XP earn an improvement.")
    if facts:
        yield RuleList("", facts)
    if rules.levels:
        # Everyone starts at level 1, so the pack lists the levels from 2.
        yield RuleList("Levels", [f"Level {number} at {level.xp} XP" for number, level in enumerate(rules.levels, 2)])
    if rules.improvements:
        yield option_list(pack, "Improvements", rules.improvements)


def _playbook_entry(pack: Pack, playbook: Playbook) -> RuleEntry:
    lists = [listing for listing in _playbook_lists(pack, playbook) if listing.items]
    return RuleEntry(f"playbook-{playbook.id}", playbook.name, aside="Playbook", text=playbook.text, lists=lists)


def _playbook_lists(pack: Pack, playbook: Playbook) -> Iterator[RuleList]:
    yield RuleList("Stats: pick a line", [stat_line(pack, line) for line in playbook.stat_lines])
    yield RuleList("Gear", [gear_line(pack, gear) for gear in playbook.gear])
    for choice in playbook.gear_choices:
        yield RuleList(choice.text, [gear_line(pack, gear) for gear in choice.options])
    yield RuleList("Spells", [f"{spell.name} (grade {spell.grade}, {spell.school})" for spell in playbook.spells])
    yield RuleList("Starts with", [asset_line(pack, asset) for asset in playbook.assets])
    yield RuleList("Tags", playbook.tags)
    yield RuleList("Weak to", playbook.weak_to)
    yield RuleList("Moves", [pack.move[move].name for move in playbook.moves])
    yield RuleList("Moves to pick from", [pack.move[move].name for move in playbook.later_moves])
    yield option_list(pack, "Improvements", playbook.improvements)


def _about(pack: Pack) -> Iterator[RuleEntry]:
    if pack.rulings:
        lead = "Where the rules are silent or unclear, the site plays them like this."
        yield RuleEntry("rulings", "Rulings", lead=lead, lists=[RuleList("", pack.rulings)])
    if pack.credit or pack.licence:
        yield RuleEntry("credit", "Credit", text=f"{pack.credit}\n\n{pack.licence}")
