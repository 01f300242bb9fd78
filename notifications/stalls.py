"""Noticing a GM who has gone quiet, and a session that has run its length."""

from collections import defaultdict
from datetime import timedelta

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.utils import timezone

from campaigns.access import visible_events
from campaigns.models import Campaign, Event, EventKind, Member, Role
from moves.access import visible_prompts
from moves.session_length import running_session
from notifications.models import Kind
from notifications.outbox import queue_once, row_for
from notifications.preferences import is_away, reachable
from notifications.reminders import MOST_REMINDERS, has_waited, worth_chasing
from threads.models import ThreadKind

# The players are told at the point where a GM would be told about one of them.
QUIET_PACES = MOST_REMINDERS + 1
_ABANDONED = timedelta(days=365)


def gms_events(campaign_id: int | OuterRef) -> QuerySet[Event]:
    return Event.objects.filter(campaign_id=campaign_id, actor__role=Role.GM).order_by("-seq")


def queue_quiet_gms() -> None:
    now, latest = timezone.now(), gms_events(OuterRef("pk"))[:1]
    campaigns = Campaign.objects.annotate(gm_seq=Subquery(latest.values("seq")), gm_at=Subquery(latest.values("at")))
    quiet = campaigns.filter(deleted_at=None, gm_at__range=(now - _ABANDONED, now - timedelta(days=QUIET_PACES)))
    last_seen = {pk: (seq, at) for pk, seq, at in quiet.values_list("pk", "gm_seq", "gm_at")}
    tables = defaultdict(list)
    for member in reachable().filter(campaign_id__in=list(last_seen)):
        tables[member.campaign_id].append(member)
    for campaign_id, table in tables.items():
        (seq, at), gms = last_seen[campaign_id], [member for member in table if member.is_gm]
        if not all(has_waited(gm, at, QUIET_PACES) for gm in gms):
            continue
        players = [member for member in table if member.role == Role.PLAYER and not is_away(member)]
        queue_once(row_for(Kind.QUIET_GM, player, seq, seq=seq) for player in players if _waits_on_gm(player, seq))


def _waits_on_gm(player: Member, gm_seq: int) -> bool:
    """By what this player can see, so that the mail doesn't betray someone else's secret."""
    long_ago = timezone.now() - timedelta(days=player.campaign.pace_days * QUIET_PACES)
    if worth_chasing(visible_prompts(player)).filter(member=None, created_at__lte=long_ago).exists():
        return True
    in_play = Q(place__thread__kind=ThreadKind.SCENE, place__thread__closed=False, place__thread__archived=False)
    return visible_events(player).filter(in_play, kind=EventKind.POST, seq__gt=gm_seq, at__lte=long_ago).exists()


def queue_long_sessions() -> None:
    limited = Q(campaign__session_days__gt=0) | Q(campaign__session_posts__gt=0)
    running = [(gm, running_session(gm)) for gm in reachable().filter(limited, role=Role.GM) if not is_away(gm)]
    queue_once(
        row_for(Kind.LONG_SESSION, gm, one.session.pk, id=one.session.pk) for gm, one in running if one and one.reminder
    )
