"""The sheets that the desk shows: the party's, and those of the cast who have been in play lately. For reading only."""

from django.db.models import Case, Q, QuerySet, When

from campaigns.compiled import prepared
from campaigns.models import Member
from characters.models import Change, Character
from characters.page_rosters import OWNER_FIELDS
from pages.desk.recent import Recent
from threads.models import Thread

CAST_SHOWN = 12
# A sheet has changed lately if it was within this many of the campaign's events.
_EVENTS_LATELY = 200
_PARTY_KINDS = ("pc", "table")


def party_and_cast(member: Member, recent: list[Recent]) -> list[Character]:
    """The table's sheet, every PC, and up to `CAST_SHOWN` others. Oldest first, in one query."""
    speaker_ids = sorted({post.persona_id for post in recent if post.persona_id})
    thread_ids = sorted({post.thread_id for post in recent})
    since_seq = member.campaign.last_seq - _EVENTS_LATELY
    return _party_and_cast(member, speaker_ids, thread_ids, since_seq)


@prepared
def _party_and_cast(
    member: Member, speaker_ids: list[int], thread_ids: list[int], since_seq: int
) -> QuerySet[Character]:
    everyone = Character.objects.filter(campaign_id=member.campaign_id)
    in_scenes = Thread.cast.through.objects.filter(thread_id__in=thread_ids).values("persona_id")
    changed = Change.objects.filter(event__campaign_id=member.campaign_id, event__seq__gt=since_seq)
    standing = Case(
        When(Q(persona_id__in=speaker_ids) | Q(pk__in=changed.values("character_id")), then=0),
        When(Q(persona_id__in=in_scenes) | Q(persona__owner__isnull=False), then=1),
        When(fields__has_any_keys=OWNER_FIELDS, then=2),
        default=3,
    )
    cast = everyone.exclude(kind__in=_PARTY_KINDS).filter(persona__retired_at=None).order_by(standing, "-pk")
    wanted = Q(kind__in=_PARTY_KINDS) | Q(pk__in=cast.values("pk")[:CAST_SHOWN])
    return everyone.filter(wanted).select_related("persona__owner").order_by("pk")
