"""Where a campaign stands, for its front page and its desk: `{% load desk %}{% table_status member %}`."""

from collections.abc import Hashable
from functools import lru_cache
from typing import Any

from django import template
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaigns.compiled import prepared
from campaigns.models import Member, Session
from characters.threats import Pressing, most_pressing, threats_for
from moves.recap import own_rolls_between_scenes
from pages.desk.absence import away_words
from pages.desk.debts import waiting_on
from pages.desk.spotlight import SpotlightShare
from pages.graphics import ago

register = template.Library()

CLOCKS_FOR_A_GM = 4


@register.inclusion_tag("desk/_status.html")
def table_status(member: Member) -> dict[str, Any]:
    sessions = _last_two_sessions(member.campaign_id)
    session = next((one for one in sessions if not one.ended_at), None)
    last_ended = next((one for one in sessions if one.ended_at), None)
    return {
        "member": member,
        "session": session,
        "own_rolls": own_rolls_between_scenes(member, session) if session and member.plays else [],
        "debtors": waiting_on(member, each=1),
        "absences": _absences(member),
        "clocks": _clocks(member),
        "untold": last_ended if last_ended and not last_ended.summary and member.plays else None,
        "has_story": any(one.summary for one in sessions),
    }


@prepared
def _last_two_sessions(campaign_id: int) -> QuerySet[Session]:
    return Session.objects.filter(campaign_id=campaign_id).defer("summary_html").order_by("-number")[:2]


def _clocks(member: Member) -> Pressing:
    """Players have no other page for what has been shown to them, so only hidden ones are left out."""
    threats = threats_for(member)
    shown = sum(not threat.hidden for threat in threats)
    return most_pressing(threats, max(shown, CLOCKS_FOR_A_GM))


def _absences(member: Member) -> list[tuple[str, str]]:
    # When someone is from home is for their table to know, and not for the visitors of an open campaign.
    if member.is_reader:
        return []
    absences = []
    for seat in _with_away_dates(member.campaign_id):
        if words := away_words(seat):
            absences.append((seat.name, words))
    return absences


@prepared
def _with_away_dates(campaign_id: int) -> QuerySet[Member]:
    return Member.objects.filter(campaign_id=campaign_id, left_at=None).exclude(away_until=None).order_by("seat")


@register.simple_tag
def spotlight_share(share: SpotlightShare) -> SafeString:
    persona = share.character.persona
    assert persona
    return _drawn_share(
        name=persona.name,
        shelved=bool(persona.shelved_at),
        fading=share.fading,
        away=share.away,
        percent=share.percent,
        posts=share.posts,
        last_posted=ago(share.last_post_at),
    )


@lru_cache(maxsize=256)
def _drawn_share(**values: Hashable) -> SafeString:
    """A new post changes few of the lines."""
    return render_to_string("desk/_share.html", values)
