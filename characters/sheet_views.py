"""Sheets and ledgers for one reader. Nothing returned from here holds what that reader may not see."""

from dataclasses import dataclass
from datetime import datetime

from django.db.models import Q

from campaigns.access import door
from campaigns.models import Member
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
    roster: Roster | None = None,
) -> list[LedgerLine]:
    """Newest first: one character's lines, or everyone's. `before` is the id of the last line already shown."""
    describer = Describer(member, roster or Roster(member.campaign))
    readable = {}
    everyone = describer.roster.characters
    for candidate in [everyone[character.key]] if character else everyone.values():
        if describer.numbers_shown(candidate):
            readable[candidate.pk] = candidate
    own = [candidate for candidate in readable.values() if can_edit(member, candidate)]
    private = set(fields.PRIVATE)
    for candidate in readable.values():
        if candidate not in own:
            private.update(fields.private_in_ledgers(describer.pack, describer.world.sheets[candidate.key]))
    own_or_public = Q(character__in=own) | ~_field_among(tuple(sorted(private)))
    rows = Change.objects.filter(door(member), own_or_public, where or Q(), character__in=list(readable.values()))
    if before:
        rows = rows.filter(pk__lt=before)
    rows = rows.exclude(_field_among(fields.BOOKKEEPING))
    lines = []
    for row in rows.select_related("event__actor").order_by("-pk")[:most]:
        if readable[row.character_id] not in own and fields.is_of_a_lost_section(describer.pack, row.field):
            continue
        if describer.may_know(row.before) and describer.may_know(row.after):
            lines.append(_ledger_line(describer, row, readable[row.character_id]))
    return lines


def _field_among(keys: tuple[str, ...]) -> Q:
    """A key that ends with a dot or a hyphen stands for every field that starts with it."""
    condition = Q(field__in=keys)
    for key in keys:
        if key.endswith((".", "-")):
            condition |= Q(field__startswith=key)
    return condition


def _ledger_line(describer: Describer, row: Change, character: Character) -> LedgerLine:
    event = row.event
    if row.field:
        sheet = describer.world.sheets[character.key]
        text = fields.describe_change(describer.pack, row.field, row.before, row.after, describer.name_of, sheet)
        why = event.note
    else:
        # A remark changes no field, and the event's note is all that it says.
        text = event.note
        why = ""
    return LedgerLine(
        id=row.pk,
        character_id=row.character_id,
        character=character.name,
        field=row.field,
        text=text,
        why=why,
        actor=event.actor.name if event.actor else "",
        at=event.at,
        undone=event.voided,
        post_event_id=event.about_id,
    )
