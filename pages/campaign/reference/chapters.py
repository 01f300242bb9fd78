"""The reference's chapters, made from a pack."""

from collections.abc import Iterator
from functools import lru_cache

from campaigns.packs import pack_by_digest
from pages.campaign.reference.entries import Chapter, Entry, Listing, Row
from pages.campaign.reference.harm import harm_entries
from pages.campaign.reference.moves import move_entry, option_text
from pages.campaign.sheet_text import asset_line, gear_line, signed, stat_line
from rulebook.format.pack import Pack
from rulebook.format.sheet import Playbook, Tie


@lru_cache(maxsize=16)
def chapters_of(digest: str) -> list[Chapter]:
    return make_chapters(pack_by_digest(digest))


def make_chapters(pack: Pack) -> list[Chapter]:
    own = [move for move in pack.moves if move.by != "server"]
    written = [Entry(f"section-{n}", one.title, text=one.text) for n, one in enumerate(pack.reference, 1)]
    written += [Entry(f"rule-{one.id}", one.name, text=one.text, rule=one.id) for one in pack.optional_rules]
    chapters = [
        Chapter("moves", "Moves", [move_entry(pack, move) for move in own if move.basic]),
        Chapter("sheet", "The sheet", list(_sheet_entries(pack))),
        Chapter("harm", pack.harm.word.capitalize(), list(harm_entries(pack))),
        Chapter("follow-on", "Moves the site makes", [move_entry(pack, m) for m in pack.moves if m.by == "server"]),
        Chapter("playbooks", "Playbooks", [_playbook_entry(pack, playbook) for playbook in pack.playbooks]),
        Chapter("special", "Moves to learn", [move_entry(pack, move) for move in own if not move.basic]),
        Chapter("more", "More rules", written),
        Chapter("about", "Rulings and credit", list(_about(pack))),
    ]
    return [chapter for chapter in chapters if chapter.entries]


def _sheet_entries(pack: Pack) -> Iterator[Entry]:
    tables = {
        "Stats": [Row(stat.name, stat.text or f"{signed(stat.min)} to {signed(stat.max)}") for stat in pack.stats],
        "Tracks": [Row(track.name, track.text) for track in pack.tracks if track.text],
        "Conditions": [Row(one.name, one.text) for one in pack.conditions],
        "Tags": [Row(tag.name, tag.text, does=f"({tag.kind})" if tag.kind else "") for tag in pack.tags],
    }
    for title, rows in tables.items():
        if rows:
            yield Entry(f"sheet-{title.lower()}", title, rows=rows)
    for tie in pack.ties:
        yield Entry(f"tie-{tie.id}", tie.name, text=tie.text, rows=_tie_rows(tie))
    if lists := list(_advancement(pack)):
        yield Entry("sheet-xp", "Experience", lists=lists, aliases=["XP"])


def _tie_rows(tie: Tie) -> list[Row]:
    rows = [Row(f"At {signed(r.at)}", f"It resets to {signed(r.to)}, and you mark {r.xp} XP.") for r in tie.rollovers]
    if end := tie.at_session_end:
        text = f"When a session ends it resets to {signed(end.to)}. Having any marks {end.xp} XP."
        rows.append(Row(f"At {signed(end.at)}", text))
    return rows


def _advancement(pack: Pack) -> Iterator[Listing]:
    rules = pack.advancement
    facts = [
        rules.highlights and "Rolling a highlighted stat marks 1 XP.",
        rules.on_miss and f"A miss marks {rules.on_miss} XP.",
        rules.every and f"Every {rules.every} XP earn an improvement.",
    ]
    if stated := [fact for fact in facts if isinstance(fact, str)]:
        yield Listing("", stated)
    if rules.levels:
        yield Listing("Levels", [f"Level {n} at {level.xp} XP" for n, level in enumerate(rules.levels, 2)])
    if rules.improvements:
        yield Listing("Improvements", [option_text(pack, one) for one in rules.improvements], numbered=True)


def _playbook_entry(pack: Pack, playbook: Playbook) -> Entry:
    lists = [
        Listing("Stats: pick a line", [stat_line(pack, line) for line in playbook.stat_lines]),
        Listing("Gear", [gear_line(pack, gear) for gear in playbook.gear]),
        *(Listing(one.text, [gear_line(pack, gear) for gear in one.options]) for one in playbook.gear_choices),
        Listing("Spells", [f"{spell.name} (grade {spell.grade}, {spell.school})" for spell in playbook.spells]),
        Listing("Starts with", [asset_line(pack, asset) for asset in playbook.assets]),
        Listing("Tags", playbook.tags),
        Listing("Weak to", playbook.weak_to),
        Listing("Moves", [pack.move[move].name for move in playbook.moves]),
        Listing("Moves to pick from", [pack.move[move].name for move in playbook.later_moves]),
        Listing("Improvements", [option_text(pack, one) for one in playbook.improvements], numbered=True),
    ]
    kept = [listing for listing in lists if listing.items]
    return Entry(f"playbook-{playbook.id}", playbook.name, "Playbook", text=playbook.text, lists=kept)


def _about(pack: Pack) -> Iterator[Entry]:
    if pack.rulings:
        lead = "Where the rules are silent or unclear, the site plays them like this."
        yield Entry("rulings", "Rulings", lead=lead, lists=[Listing("", pack.rulings)])
    if pack.credit or pack.licence:
        yield Entry("credit", "Credit", text=f"{pack.credit}\n\n{pack.licence}")
