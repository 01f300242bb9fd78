"""Which rolls and prompts a member may see, and which they owe."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet
from django.http import Http404

from campaigns.access import door
from campaigns.models import Member, Role
from moves.models import Prompt, PromptKind, PromptState, Roll
from rulebook.engine.effects import MAKE_A_MOVE

# That the GM has been reminded of something may itself say too much. A move that they owe does not.
_GMS_OWN = Q(member=None) & (
    Q(kind__in=[PromptKind.STANDING, PromptKind.CORRECTION]) | (Q(kind=PromptKind.REMINDER) & ~Q(topic=MAKE_A_MOVE))
)
_PLAYER_IS_HERE = Q(member__left_at=None, member__role__in=[Role.GM, Role.PLAYER])
_CHARACTER_IS_IN_PLAY = Q(character__persona__shelved_at=None, character__persona__retired_at=None)
# The prompts of a character who is shelved or retired, or whose player has gone, wait unchased until that changes.
NOT_SHELVED = Q(character=None) | Q(member=None) | (_CHARACTER_IS_IN_PLAY & _PLAYER_IS_HERE)
_FOR_VIEWS = ("event__place", "roll", "member", "character__persona", "thread")
# Long columns of those that a view of a prompt never reads.
NOT_IN_VIEWS = ("roll__rolled", "roll__lines", "character__fields")


def visible_rolls(member: Member) -> QuerySet[Roll]:
    return Roll.objects.filter(door(member)).select_related("event", "character__persona")


def access_roll(member: Member, roll_id: int) -> Roll:
    try:
        return visible_rolls(member).select_related("event__place", "outcome").get(pk=roll_id)
    except Roll.DoesNotExist:
        raise Http404 from None


def prompt_door(member: Member) -> Q:
    seen = door(member) & Q(campaign_id=member.campaign_id)
    if member.is_gm:
        return seen
    return seen & ~_GMS_OWN


def visible_prompts(member: Member) -> QuerySet[Prompt]:
    """In any state, oldest first, with what `moves.prompt_views.prompt_views` needs."""
    return Prompt.objects.filter(prompt_door(member)).select_related(*_FOR_VIEWS).order_by("pk")


def open_prompts(member: Member) -> QuerySet[Prompt]:
    """Everyone's. Those that are not `optional` are what the game is waiting on."""
    return visible_prompts(member).filter(NOT_SHELVED, state=PromptState.OPEN)


def addressed_to(member: Member) -> Q:
    if not member.plays:
        return Q(pk__in=[])
    if member.is_gm:
        # A prompt with no member is for any GM.
        return Q(member=member) | Q(member=None)
    return Q(member=member)


def prompts_of(members: Iterable[Member]) -> QuerySet[Prompt]:
    """The open prompts of one person's seats, oldest first."""
    theirs = Q(pk__in=[])
    for member in members:
        theirs |= prompt_door(member) & addressed_to(member)
    return Prompt.objects.filter(theirs, NOT_SHELVED, state=PromptState.OPEN).select_related(*_FOR_VIEWS).order_by("pk")


def owes(member: Member, prompt: Prompt) -> bool:
    if not member.plays:
        return False
    if prompt.member_id is None:
        return member.is_gm
    return prompt.member_id == member.pk


def hears_of(member: Member, prompt: Prompt) -> bool:
    """Whether the member is in the audience of the event that made it, and of that event's thread."""
    place = prompt.event.place
    return member.hears(prompt.event.audience, place.audience if place else "")


def access_prompt(member: Member, prompt_id: int) -> Prompt:
    """One that the member owes, or as a GM can answer for someone. It may have closed."""
    prompt = visible_prompts(member).filter(pk=prompt_id).first()
    if prompt is None or not (member.is_gm or owes(member, prompt)):
        raise Http404
    return prompt
