"""What each member wants to hear of."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, datetime
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone

from campaigns import audiences
from campaigns.models import Member
from notifications.models import Kind, Mail, Mode, Preference, Progress
from notifications.outbox import queue
from threads.models import Thread, ThreadKind


def reachable() -> QuerySet[Member]:
    """Members with someone to write to."""
    members = Member.objects.filter(left_at=None, user__is_active=True, campaign__deleted_at=None)
    return members.select_related("user", "campaign", "mail_preference").order_by("pk")


def reachable_by_campaign(campaign_ids: Iterable[int]) -> dict[int, list[Member]]:
    by_campaign = defaultdict(list)
    for member in reachable().filter(campaign_id__in=list(campaign_ids)):
        by_campaign[member.campaign_id].append(member)
    return by_campaign


def recipient_of(row: Mail) -> Member | None:
    """The member whom an outbox row is for, unless they have left, been suspended or given up the seat since."""
    return reachable().filter(pk=row.member_id or 0, user=row.user).first()


def preference_of(member: Member) -> Preference:
    try:
        return member.mail_preference
    except Preference.DoesNotExist:
        return Preference(member_id=member.pk)


def zone_of(member: Member) -> ZoneInfo:
    if member.user is None:
        return ZoneInfo("UTC")
    try:
        return ZoneInfo(member.user.timezone)
    except (ZoneInfoNotFoundError, ValueError):
        return ZoneInfo("UTC")


def local_now(member: Member) -> datetime:
    return timezone.now().astimezone(zone_of(member))


def is_away(member: Member) -> bool:
    if member.away_until is None:
        return False
    first_day = member.away_from or date.min
    return first_day <= local_now(member).date() <= member.away_until


def cast_owners(thread: Thread) -> set[int]:
    """The ids of the members who play someone in the thread's cast."""
    return cast_owners_by_thread([thread.pk])[thread.pk]


def cast_owners_by_thread(thread_ids: Iterable[int]) -> dict[int, set[int]]:
    played = Thread.cast.through.objects.filter(thread_id__in=list(thread_ids), persona__owner__isnull=False)
    owners = defaultdict(set)
    for thread_id, owner_id in played.values_list("thread_id", "persona__owner_id"):
        owners[thread_id].add(owner_id)
    return owners


def follows(member: Member, thread: Thread, cast: set[int]) -> bool:
    """Whether the member hears of every post there. Others hear only of what names them or is meant for them."""
    if thread.is_page:
        return False
    if thread.pair:
        # Other GMs can read a conversation, but it is not meant for them.
        return audiences.includes(thread.pair, member.seat)
    if member.is_gm or member.pk in cast or preference_of(member).every_scene:
        return True
    return thread.kind == ThreadKind.TALK and member.plays


@transaction.atomic
def set_preference(member: Member, *, mode: str, every_scene: bool, hour: int) -> None:
    before = Preference.objects.filter(member=member).first() or Preference()
    values: dict[str, object] = {"mode": mode, "every_scene": every_scene, "hour": hour}
    if mode == Mode.DIGEST and before.mode != Mode.DIGEST:
        # The first digest covers what happens from here on. If today's hour has passed, it comes tomorrow.
        now = local_now(member)
        values["digest_seq"] = _collected_up_to(member)
        values["digest_on"] = now.date() if now.hour >= hour else before.digest_on
    if before.mode == Mode.DIGEST and mode not in (Mode.DIGEST, Mode.NONE):
        # What was gathered for the next digest is sent now.
        queue(Kind.DIGEST, member, after_seq=before.digest_seq, upto_seq=_collected_up_to(member))
    Preference.objects.update_or_create(member=member, defaults=values)


def _collected_up_to(member: Member) -> int:
    """The events after this one have yet to be turned into mail, and so will follow the new settings."""
    return Progress.objects.filter(campaign_id=member.campaign_id).values_list("seq", flat=True).first() or 0


def stop_mail(member: Member) -> None:
    Preference.objects.update_or_create(member=member, defaults={"mode": Mode.NONE})
