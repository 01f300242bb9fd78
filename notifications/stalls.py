"""Noticing a GM who has gone quiet, and a session that has run its length."""

from datetime import timedelta

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from campaigns.access import visible_events
from campaigns.models import Campaign, Event, EventKind, Member, Role
from campaigns.models.events import IMPORTED_KINDS
from moves.access import visible_prompts
from moves.session_length import running_session
from notifications.models import Kind
from notifications.outbox import queue_once, row_for
from notifications.preferences import is_away, reachable, reachable_by_campaign
from notifications.reminders import MOST_REMINDERS, has_waited, worth_chasing
from threads.models import ThreadKind

# The players are told at the point where a GM would be told about one of them.
QUIET_PACES = MOST_REMINDERS + 1
# After this long the game is taken to be over, and nobody is told.
_ABANDONED = timedelta(days=365)


def gms_events(campaign_id: int | OuterRef) -> QuerySet[Event]:
    events = Event.objects.filter(campaign_id=campaign_id, actor__role=Role.GM)
    return events.exclude(kind__in=(*IMPORTED_KINDS, EventKind.REACTION)).order_by("-seq")


def queue_quiet_gms() -> None:
    now = timezone.now()
    latest = gms_events(OuterRef("pk"))[:1]
    campaigns = Campaign.objects.annotate(gm_seq=Subquery(latest.values("seq")), gm_at=Subquery(latest.values("at")))
    # No campaign's pace is shorter than a day. `has_waited` goes by each one's own.
    quiet = campaigns.filter(deleted_at=None, gm_at__range=(now - _ABANDONED, now - timedelta(days=QUIET_PACES)))
    last_seen = {pk: (gm_seq, gm_at) for pk, gm_seq, gm_at in quiet.values_list("pk", "gm_seq", "gm_at")}
    for campaign_id, members in reachable_by_campaign(last_seen).items():
        gm_seq, gm_at = last_seen[campaign_id]
        gms = [member for member in members if member.is_gm]
        if not all(has_waited(gm, gm_at, QUIET_PACES) for gm in gms):
            continue
        rows = []
        for member in members:
            if member.role == Role.PLAYER and not is_away(member) and _waits_on_gm(member, gm_seq):
                rows.append(row_for(Kind.QUIET_GM, member, about=gm_seq, seq=gm_seq))
        queue_once(rows)


def _waits_on_gm(player: Member, gm_seq: int) -> bool:
    """By what this player can see, so that the mail doesn't betray someone else's secret."""
    long_ago = timezone.now() - timedelta(days=player.campaign.pace_days * QUIET_PACES)
    if worth_chasing(visible_prompts(player)).filter(member=None, created_at__lte=long_ago).exists():
        return True
    in_play = Q(place__thread__kind=ThreadKind.SCENE, place__thread__closed=False, place__thread__archived=False)
    return visible_events(player).filter(in_play, kind=EventKind.POST, seq__gt=gm_seq, at__lte=long_ago).exists()


def queue_long_sessions() -> None:
    limited = Q(campaign__session_days__gt=0) | Q(campaign__session_posts__gt=0)
    rows = []
    for gm in reachable().filter(limited, role=Role.GM):
        if is_away(gm):
            continue
        running = running_session(gm)
        if running and running.reminder:
            rows.append(row_for(Kind.LONG_SESSION, gm, about=running.session.pk, id=running.session.pk))
    queue_once(rows)
