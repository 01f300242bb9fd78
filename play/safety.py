"""Lines and veils: what the story leaves out, and what it keeps off stage. Nobody's name is kept with one."""

from typing import Literal

from django.http import Http404

from campaigns import form_text
from campaigns.access import require_gm
from campaigns.events import acting
from campaigns.models import Campaign, Member
from rulebook.errors import Refusal

Kind = Literal["lines", "veils"]
# Of each kind.
MOST = 100
MOST_IN_TEXT = 200


def limits(campaign: Campaign, kind: Kind) -> list[str]:
    text: str = getattr(campaign, kind)
    return [entry for entry in text.split("\n") if entry]


def add_limit(*, member: Member, kind: Kind, text: str) -> None:
    text = form_text.line(text, field="text", most=MOST_IN_TEXT)
    if not text:
        raise Refusal("Say in a few words what it is.", field="text")
    if member.is_reader:
        raise Http404
    with acting(member):
        if not member.plays:
            raise Http404
        entries = limits(member.campaign, kind)
        if len(entries) >= MOST:
            raise Refusal(f"There are {MOST} {kind} already. Ask the GM to merge some.", field="text")
        # In alphabetical order, so that the list doesn't show which came with the newest player.
        _save(member.campaign, kind, sorted({*entries, text}, key=str.casefold))


def remove_limit(*, member: Member, kind: Kind, text: str) -> None:
    with acting(member):
        require_gm(member)
        remaining = [entry for entry in limits(member.campaign, kind) if entry != text]
        _save(member.campaign, kind, remaining)


def _save(campaign: Campaign, kind: Kind, entries: list[str]) -> None:
    setattr(campaign, kind, "\n".join(entries))
    campaign.save(update_fields=[kind])
