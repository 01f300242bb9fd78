"""How a campaign is run. Only a GM changes it."""

from collections.abc import Collection
from dataclasses import asdict, dataclass, replace

from campaigns import form_text
from campaigns.access import require_gm
from campaigns.events import acting
from campaigns.models import Member, Session
from characters.sheet_views import table_for
from play.sheets import edit_sheet
from rulebook.errors import Refusal

# The least and the most that each number may be.
RANGES = {"pace_days": (1, 60), "first_session": (1, 9999), "session_days": (1, 365), "session_posts": (1, 10_000)}
MOST_IN_NAME = 120
MOST_BLURB = 2000


@dataclass(frozen=True)
class Settings:
    name: str
    blurb: str
    open_to_readers: bool
    pace_days: int
    confirm_harm: bool
    gm_calls_rolls: bool
    first_session: int
    session_days: int | None
    session_posts: int | None


def change_settings(*, member: Member, settings: Settings, optional_rules: Collection[str] | None = None) -> None:
    """`optional_rules` holds the keys of the rules to have on, and the rest go off. None leaves them as they are."""
    name = form_text.name(settings.name, most=MOST_IN_NAME)
    blurb = form_text.paragraphs(settings.blurb, field="blurb", most=MOST_BLURB)
    values = asdict(replace(settings, name=name, blurb=blurb))
    for field, (least, most) in RANGES.items():
        if values[field] is not None and not least <= values[field] <= most:
            raise Refusal(f"Give a number from {least} to {most:,}.", field=field)
    with acting(member):
        require_gm(member)
        campaign = member.campaign
        if settings.first_session != campaign.first_session and Session.objects.filter(campaign=campaign).exists():
            raise Refusal("The first session has begun, so its number is fixed.", field="first_session")
        for field, value in values.items():
            setattr(campaign, field, value)
        campaign.save(update_fields=list(values))
        if optional_rules is not None:
            _switch_rules(member, optional_rules)


def _switch_rules(member: Member, switched_on: Collection[str]) -> None:
    """Optional rules are fields of the table's own sheet, so they change through the ledger."""
    edits = {}
    for rule in table_for(member).rules:
        edits[rule.key] = "yes" if rule.key in switched_on else "no"
    edit_sheet(member=member, character_id=None, edits=edits)
