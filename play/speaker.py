"""Whoever a post is being written as, and which moves are open to them."""

from collections import Counter
from functools import cached_property

from django.db.models import QuerySet

from campaigns.compiled import compiled
from campaigns.models import Member
from characters.access import can_edit
from characters.ledger import Roster
from characters.view_builder import Describer
from moves.access import visible_rolls
from moves.models import Roll, RollKind
from rulebook.engine.obstacles import obstacle
from rulebook.format.moves import Move

# A character's habits are judged by this many of their latest moves.
RECENT_MOVES = 60
# However many moves of their own they have, this many places go to those that they make most.
PLACES_FOR_HABITS = 4


@compiled
def _recent_moves(member: Member, character_id: int) -> QuerySet[Roll, str]:
    made = visible_rolls(member).filter(character_id=character_id, kind=RollKind.MOVE, parent=None, event__voided=False)
    return made.order_by("-pk").values_list("move_id", flat=True)[:RECENT_MOVES]


class Speaker:
    """`character` and `sheet` are None unless the persona has a sheet that the member may play."""

    def __init__(self, member: Member, roster: Roster, persona_id: int | None, *, takes_a_turn: bool = False) -> None:
        self.member = member
        self.roster = roster
        self.describer = Describer(member, roster)
        self.pack = self.describer.pack
        self.world = self.describer.world
        character = roster.of_persona(persona_id)
        self.character = character if character and can_edit(member, character) else None
        self.sheet = self.world.sheets[self.character.key] if self.character else None
        # The post that is being written counts as a turn, which may end a lock on a move.
        if self.sheet and takes_a_turn and self.pack.counts_turns:
            self.sheet.posts += 1

    def is_offered(self, move: Move) -> bool:
        if self.sheet is None:
            is_theirs = move.by == "anyone"
        else:
            is_theirs = move.by != "server" and (move.basic or f"move.{move.id}" in self.sheet.fields)
        if not (is_theirs and move.listed and self.member.plays):
            return False
        if move.rule and f"rule.{move.rule}" not in self.world.table.fields:
            return False
        return bool(move.roll or move.outcome or move.always or move.trigger)

    def offered_moves(self) -> list[Move]:
        return [move for move in self.pack.moves if self.is_offered(move)]

    def obstacle(self, move: Move) -> str:
        """Why a move that is on offer can't be made just now, or ""."""
        if self.sheet is None:
            return ""
        return obstacle(self.world, move, self.sheet)

    @cached_property
    def own_moves(self) -> list[Move]:
        """Those on offer that not everyone has."""
        if self.sheet is None:
            moves = self.pack.moves
        else:
            moves = [self.pack.move[key] for key in sorted(self.sheet.under("move")) if key in self.pack.move]
        return [move for move in moves if not move.basic and self.is_offered(move)]

    def usual_moves(self, most: int) -> list[Move]:
        """Of what can be made now: their own moves, and then the others that they make most."""
        if self.character is None:
            return []
        uses = Counter(_recent_moves(self.member, self.character.pk))
        made = [self.pack.move[move_id] for move_id, _ in uses.most_common() if move_id in self.pack.move]
        habits = [move for move in made if move.basic and self.is_offered(move) and not self.obstacle(move)]
        own = [move for move in self.own_moves if not self.obstacle(move)]
        own.sort(key=lambda move: (-uses[move.id], move.roll is None))
        places_for_own = most - min(len(habits), PLACES_FOR_HABITS)
        return [*own[:places_for_own], *habits][:most]
