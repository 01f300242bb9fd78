"""The moves of a sheet: its own, those of its playbook that it has not learnt, and those that everyone has."""

from dataclasses import dataclass
from typing import NamedTuple

from campaigns.models import Member
from campaigns.packs import pack_of
from characters.ledger import Roster
from characters.near_roster import near_roster
from characters.view_types import SheetView
from pages.campaign.reference.chapters import entry_of_move
from pages.campaign.reference.entries import RuleEntry
from pages.campaign.reference.moves import move_entry, roll_terms
from play.picker import speaker_for
from play.speaker import Speaker
from rulebook.format.moves import Move
from rulebook.format.pack import Pack


class MoveRow(NamedTuple):
    move: Move
    entry: RuleEntry
    can_start: bool = False
    # It would make up a pick that was left open when the character was made.
    can_take: bool = False


class BasicMove(NamedTuple):
    move: Move
    # Such as "+ Hard".
    adds: str


@dataclass(frozen=True)
class SheetMoves:
    known: list[MoveRow]
    unlearnt: list[MoveRow]
    # Under their headings. Only someone who can start them is given these.
    basic: dict[str, list[BasicMove]]
    picks_left: int = 0
    # There are some, even if `basic` was not asked for.
    has_basic: bool = False


def moves_of(member: Member, sheet: SheetView, *, with_basic: bool = True, roster: Roster | None = None) -> SheetMoves:
    pack = pack_of(member.campaign)
    speaker = _speaker(member, sheet, roster)
    startable_ids = {move.id for move in sheet.moves if speaker and speaker.is_offered(move)}
    labels = _labels_of_boxes(sheet)
    known_moves = [move for move in sheet.moves if move.id not in labels]
    known = [MoveRow(move, _entry(member, move), move.id in startable_ids) for move in known_moves]
    picks_left = 0
    to_take: list[str] = []
    if sheet.playbook and sheet.can_edit:
        picks_left = sheet.move_picks_left
        to_take = sheet.playbook.later_moves if picks_left else []
    unlearnt = [MoveRow(move, _entry(member, move), can_take=move.id in to_take) for move in _unlearnt(pack, sheet)]
    basic_moves = (move for move in pack.moves if move.basic and speaker and speaker.is_offered(move))
    if not with_basic:
        return SheetMoves(known, unlearnt, {}, picks_left, has_basic=any(basic_moves))
    basic = _under_headings(pack, list(basic_moves))
    return SheetMoves(known, unlearnt, basic, picks_left, has_basic=bool(basic))


def _speaker(member: Member, sheet: SheetView, roster: Roster | None) -> Speaker | None:
    """None if the member can start no move for this character."""
    persona = sheet.character.persona
    if not sheet.private_shown or not persona or persona.retired_at:
        return None
    roster = roster or near_roster(member, persona_id=persona.pk)
    return speaker_for(member=member, persona_id=persona.pk, roster=roster)


def _entry(member: Member, move: Move) -> RuleEntry:
    if member.campaign.unsaved_pack:
        return move_entry(member.campaign.unsaved_pack, move)
    return entry_of_move(member.campaign.pack_digest, move.id)


def _labels_of_boxes(sheet: SheetView) -> set[str]:
    """The moves that are only a name, which the box that gives them shows already."""
    moves = [move for section in sheet.sections for box in section.boxes for move in box.moves]
    return {move.id for move in moves if not (move.trigger or move.text or move.listed)}


def _unlearnt(pack: Pack, sheet: SheetView) -> list[Move]:
    """The playbook's, and those that ticking a box would give."""
    listed = [*sheet.playbook.moves, *sheet.playbook.later_moves] if sheet.playbook else []
    for section in sheet.sections:
        for box in section.boxes:
            listed += [move.id for move in box.moves]
    known = {move.id for move in sheet.moves} | _labels_of_boxes(sheet)
    return [pack.move[move_id] for move_id in dict.fromkeys(listed) if move_id not in known]


def _under_headings(pack: Pack, moves: list[Move]) -> dict[str, list[BasicMove]]:
    """A move stands under the first heading that fits it. Those that fit none come last."""
    headed: dict[str, list[BasicMove]] = {group.name: [] for group in pack.move_groups}
    otherwise = "Other moves" if pack.move_groups else ""
    for move in moves:
        group = pack.group_of(move)
        heading = group.name if group else otherwise
        adds = "".join(roll_terms(pack, move)[:1])
        headed.setdefault(heading, []).append(BasicMove(move, adds))
    return {heading: rows for heading, rows in headed.items() if rows}
