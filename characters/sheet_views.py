"""Sheets and ledgers through the door: nothing here holds what its reader may not see."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q

from campaigns.access import door
from campaigns.models import Member
from campaigns.packs import pack_of
from characters import view_types
from characters.access import can_edit
from characters.ledger import Roster
from characters.models import Change, Character
from characters.view_builder import Describer
from rulebook import fields

LEDGER_PAGE = 50


def sheets_for(member: Member, roster: Roster | None = None) -> list[view_types.SheetView]:
    """Every sheet that the member may know of, oldest first, in one query."""
    roster = roster or Roster(member.campaign)
    describer = Describer(member, roster)
    return [describer.sheet(character) for character in describer.known]


def sheet_for(member: Member, character: Character) -> view_types.SheetView:
    """For a character from `access_character`."""
    roster = Roster(member.campaign)
    return Describer(member, roster).sheet(roster.characters[character.key])


def table_for(member: Member, roster: Roster | None = None) -> view_types.TableView:
    """Pass the roster that `sheets_for` was given, to share its query."""
    return Describer(member, roster or Roster(member.campaign)).table()


@dataclass(frozen=True)
class LedgerLine:
    id: int
    character_id: int
    character: str
    field: str
    text: str
    why: str
    actor: str
    at: datetime
    undone: bool
    # The event of the post that it came from, if any.
    post_event_id: int | None


def ledger_for(
    member: Member,
    character: Character | None,
    *,
    before: int | None = None,
    where: Q | None = None,
    most: int = LEDGER_PAGE,
) -> list[LedgerLine]:
    """Newest first: one character's lines, or everyone's. `before` is the id of the last line already shown."""
    describer = Describer(member, Roster(member.campaign))
    everyone = describer.roster.characters.values()
    readable = [one for one in everyone if describer.numbers_shown(one) and character in (None, one)]
    own = [one for one in readable if can_edit(member, one)]
    private = Q(*(Q(field__startswith=start) for start in fields.PRIVATE), _connector=Q.OR)
    bookkeeping = Q(*(Q(field__startswith=start) for start in fields.BOOKKEEPING), _connector=Q.OR)
    rows = Change.objects.filter(door(member), Q(character__in=own) | ~private, where or Q(), character__in=readable)
    rows = rows.filter(pk__lt=before) if before else rows
    by_id = {one.pk: one for one in readable}
    pack = pack_of(member.campaign)
    return [
        LedgerLine(
            id=row.pk,
            character_id=row.character_id,
            character=by_id[row.character_id].name,
            field=row.field,
            text=fields.describe_change(pack, row.field, row.before, row.after, describer.name_of)
            if row.field
            else row.event.note,
            why=row.event.note if row.field else "",
            actor=row.event.actor.name if row.event.actor else "",
            at=row.event.at,
            undone=row.event.voided,
            post_event_id=row.event.about_id,
        )
        for row in rows.exclude(bookkeeping).select_related("event__actor").order_by("-pk")[:most]
        if describer.may_know(row.before) and describer.may_know(row.after)
    ]
