"""The picker's menu: what it leads with, its groups, and what a search finds. Only what is drawn is worked out."""

from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from campaigns.packs import pack_by_digest
from pages.campaign.reference.moves import roll_terms
from pages.scene.picker.actions import Action
from play.speaker import Speaker
from rulebook.format.moves import Move
from rulebook.names import fold

MOST_LEADING = 8
# A speaker with few moves of their own and no habits yet is given the pack's first, up to this many.
FEWEST_LEADING = 5
GROUP_PAGE = 40
MOST_FOUND = 20
LONGEST_SEARCH = 100
OWN_MOVES = "Your own moves"
HOLDS = "Spend hold"


class Item(NamedTuple):
    """Something to press. `id` is that of the `Action` that it chooses."""

    id: str
    name: str
    # Such as "+ Hard".
    adds: str = ""
    why_not: str = ""


class Listing(NamedTuple):
    ready: list[Item]
    put_away: list[Item]
    # Where the next page starts, if there is one.
    next_start: int = 0


@lru_cache(maxsize=16)
def _common_moves(digest: str) -> dict[str, list[Move]]:
    """The moves that need not be on a sheet, under the pack's headings. Two headings may read the same."""
    pack = pack_by_digest(digest)
    grouped: dict[str, list[Move]] = {group.name: [] for group in pack.move_groups}
    otherwise = "Other moves" if pack.move_groups else "Moves"
    for move in pack.moves:
        if move.basic:
            group = pack.group_of(move)
            grouped.setdefault(group.name if group else otherwise, []).append(move)
    return grouped


@lru_cache(maxsize=16)
def _searchable(digest: str) -> list[tuple[Move, str, str]]:
    """Each move with its names, and with its names and trigger."""
    moves = []
    for move in pack_by_digest(digest).moves:
        names = fold(" ".join([move.name, *move.aliases]))
        moves.append((move, names, f"{names} {fold(move.trigger)}"))
    return moves


class Menu:
    """`first` and `last` hold what is not a move, under the headings that stand before and after the moves."""

    def __init__(self, speaker: Speaker, first: dict[str, list[Action]], last: dict[str, list[Action]]) -> None:
        self.speaker = speaker
        self._digest = speaker.member.campaign.pack_digest
        self._first = first
        self._last = last

    @cached_property
    def groups(self) -> dict[str, Sequence[Move | Action]]:
        """A group has something on offer, but may also hold moves that are not."""
        own = {OWN_MOVES: self.speaker.own_moves}
        groups: dict[str, Sequence[Move | Action]] = {}
        for source in (self._first, own, _common_moves(self._digest), self._last):
            for heading, choices in source.items():
                if any(map(self._is_offered, choices)):
                    groups[heading] = [*groups.get(heading, ()), *choices]
        return groups

    def leading(self, chosen: Action | None) -> list[Item]:
        holds = self._first.get(HOLDS, [])[:2]
        usual = self.speaker.usual_moves(MOST_LEADING - len(holds))
        items = [*map(self._item, holds), *map(self._item, usual)]
        for choice in self._stand_ins():
            if len(items) >= FEWEST_LEADING:
                break
            if self._is_offered(choice) and (item := self._item(choice)) not in items and not item.why_not:
                items.append(item)
        if chosen and all(item.id != chosen.id for item in items):
            items.append(self._item(chosen.form.move if chosen.form else chosen))
        return items

    def _stand_ins(self) -> Iterable[Move | Action]:
        """For a character, the pack's first moves. Someone who speaks as nobody has more use for the rest."""
        sources = [_common_moves(self._digest)] if self.speaker.sheet else [self._first, self._last]
        for source in sources:
            for choices in source.values():
                yield from choices[:GROUP_PAGE]

    def offered_in(self, heading: str) -> list[Move | Action]:
        return list(filter(self._is_offered, self.groups.get(heading, ())))

    def group(self, heading: str, start: int) -> Listing:
        offered = self.offered_in(heading)
        end = start + GROUP_PAGE
        return self._listing(offered[start:end], next_start=end if end < len(offered) else 0)

    def find(self, typed: str) -> Listing:
        """What has every word. Those with the words in their name come before those with them in their trigger."""
        words = fold(typed[:LONGEST_SEARCH]).split()
        by_name: list[Move | Action] = []
        by_trigger: list[Move | Action] = []
        for move, names, all_text in _searchable(self._digest):
            if all(word in all_text for word in words) and self.speaker.is_offered(move):
                matches = by_name if all(word in names for word in words) else by_trigger
                matches.append(move)
        for actions in (*self._first.values(), *self._last.values()):
            by_name += [action for action in actions if all(word in fold(action.label) for word in words)]
        found = by_name + by_trigger
        return self._listing(found[:MOST_FOUND], next_start=MOST_FOUND if len(found) > MOST_FOUND else 0)

    def _listing(self, choices: Sequence[Move | Action], next_start: int) -> Listing:
        items = [self._item(choice) for choice in choices]
        ready = [item for item in items if not item.why_not]
        put_away = [item for item in items if item.why_not]
        return Listing(ready, put_away, next_start)

    def _is_offered(self, choice: Move | Action) -> bool:
        return isinstance(choice, Action) or self.speaker.is_offered(choice)

    def _item(self, choice: Move | Action) -> Item:
        if isinstance(choice, Action):
            return Item(choice.id, choice.label)
        pack = self.speaker.pack
        adds = " ".join(roll_terms(pack, choice))
        return Item(f"move:{choice.id}", choice.name, adds, pack.worded(self.speaker.obstacle(choice)))
