"""Taking a member's name out of the cards that speak of them, and not of a character."""

from campaigns.models import Member
from moves.models import Roll, RollKind


def replace_name_on_cards(member: Member, new_name: str) -> None:
    """The cards of /away and /pass start with the name. Call under the lock."""
    old_start = f"{member.name} "
    for card in Roll.objects.filter(event__actor=member, kind=RollKind.NOTE, title__in=("Away", "Pass")):
        for line in card.lines:
            for reader, wording in line["text"].items():
                if wording and wording.startswith(old_start):
                    line["text"][reader] = f"{new_name} {wording.removeprefix(old_start)}"
        card.save(update_fields=["lines"])
