"""News of the moves that stand on no post, such as those that open a session. No scene's mail would tell of them."""

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from campaigns.access import visible_events
from campaigns.models import Campaign, Event, EventKind, Member
from moves.access import visible_rolls
from moves.models import Prompt, Roll, RollKind

_OWNER = "character__persona__owner"


def own_rolls_with_news(member: Member, after_seq: int, upto_seq: int) -> QuerySet[Roll]:
    """Those of the member's characters that were rolled for them, or that someone else has answered on. Oldest first.

    A roll that asks the member something is left to the mail of that prompt, which gives its result.
    """
    own = visible_rolls(member).filter(character__persona__owner=member)
    return _with_news(own, visible_events(member), after_seq, upto_seq).order_by("pk")


def owners_with_news(campaign: Campaign, after_seq: int, upto_seq: int) -> set[int]:
    """The ids of the members who may have such rolls. What each may see is checked when the mail is written."""
    rolls = Roll.objects.filter(character__campaign=campaign, character__persona__owner__isnull=False)
    with_news = _with_news(rolls, Event.objects.filter(campaign=campaign), after_seq, upto_seq)
    return set(with_news.values_list(_OWNER, flat=True))


def _with_news(rolls: QuerySet[Roll], events: QuerySet[Event], after_seq: int, upto_seq: int) -> QuerySet[Roll]:
    prompts = Prompt.objects.filter(roll=OuterRef("pk"))
    by_its_owner = Q(event__actor__isnull=False, event__actor=F(_OWNER))
    was_rolled = Q(event__seq__gt=after_seq, event__seq__lte=upto_seq) & ~Q(tier="") & ~by_its_owner
    asks_them = Exists(prompts.filter(member=OuterRef(_OWNER)))
    answers = events.filter(kind=EventKind.ANSWER, seq__gt=after_seq, seq__lte=upto_seq)
    was_answered = Exists(prompts.filter(closed_by__in=answers).exclude(closed_by__actor=OuterRef(_OWNER)))
    between_scenes = rolls.filter(kind__in=[RollKind.MOVE, RollKind.RULE], post=None, event__voided=False)
    return between_scenes.filter((was_rolled & ~asks_them) | was_answered)
