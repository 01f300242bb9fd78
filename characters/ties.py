"""What binds characters to each other, for a GM: the numbers of ties, and the entries that name someone."""

from collections.abc import Iterator
from typing import NamedTuple

from campaigns.access import require_gm
from campaigns.models import Member
from campaigns.packs import pack_of
from characters.ledger import Roster
from rulebook.format.pack import Pack
from rulebook.sections import entries_of, sections_on
from rulebook.sheets import Sheet


class TieBetween(NamedTuple):
    # The ids of two personas: whose sheet it is on, and whom it is with.
    own_id: int
    other_id: int
    # 0 for an entry, such as a bond or a debt.
    value: int
    words: str


def ties_among(member: Member, persona_ids: set[int]) -> list[TieBetween]:
    require_gm(member)
    pack = pack_of(member.campaign)
    roster = Roster(member.campaign)
    sheets = roster.sheets()
    ids = {key: one.persona_id for key, one in roster.characters.items() if one.persona_id in persona_ids}
    ties = []
    for key, own_id in ids.items():
        for other_key, value, what in _ties_on(pack, sheets[key]):
            other_id = ids.get(other_key)
            if own_id and other_id and other_id != own_id:
                words = f"{sheets[key].name} → {sheets[other_key].name}: {what}"
                ties.append(TieBetween(own_id, other_id, value, words))
    return ties


def _ties_on(pack: Pack, sheet: Sheet) -> Iterator[tuple[str, int, str]]:
    """The other character's key, the number, and what it is in words."""
    for tie in pack.ties:
        for other_key, value in sorted(sheet.under(tie.id).items()):
            yield other_key, value, f"{tie.name} {value:+d}".replace("-", "−")
    for section in sections_on(pack, sheet).values():
        if section.kind == "entries":
            for entry in entries_of(sheet, section).values():
                yield entry.about, 0, f"{section.name}, “{entry.text}”" if entry.text else section.name
