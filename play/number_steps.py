"""The + and − beside a number. A step counts from the number as it stands, not as the page showed it."""

from campaigns.models import Member
from play.sheets import editing_sheet
from rulebook import fields
from rulebook.engine import hand_edits
from rulebook.errors import Refusal


def step(*, member: Member, character_id: int | None, key: str, by: int) -> None:
    with editing_sheet(member, character_id) as (world, sheet):
        if fields.range_of(world.pack, sheet, key) is None:
            raise Refusal("That is not a number on this sheet.")
        hand_edits.edit(world, sheet, key, f"{by:+d}")
