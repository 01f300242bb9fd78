"""Whose turn it is: up next, what a post answers, being away, and shelving a character."""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from django.db.models import Q
from django.utils import timezone

from campaigns import audiences
from campaigns.access import require_gm
from campaigns.events import acting, record_event
from campaigns.models import Event, EventKind, Member, Persona
from characters.access import access_character
from moves.access import prompts_of
from moves.closure import close_prompts, close_rolls
from moves.game import Game, Spot
from moves.models import Prompt, PromptKind, PromptState
from moves.recorder import Recorder
from rulebook.engine.card_text import compose
from rulebook.engine.data import Offer
from rulebook.errors import Refusal
from rulebook.names import fold, plain

MOST_DAYS_AWAY = 366
ANSWERED_BY_A_POST = (PromptKind.REMINDER, PromptKind.QUESTION, PromptKind.CORRECTION, PromptKind.TURN)
_DATE_FORMS = ("%Y %m %d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")


def answered_by_a_post(prompt: Prompt) -> bool:
    """Whether words in a post can settle it. A list, a number or an answer that the sheet keeps needs its own form."""
    offer = prompt.offer
    plain_words = not (offer.get("number") or offer.get("rest") or offer.get("data", {}).get("store"))
    return prompt.kind in ANSWERED_BY_A_POST and plain_words


def close_turns(member: Member, event: Event, persona: Persona | None, prompts: Sequence[Prompt]) -> None:
    """A post closes its writer's turn in that thread, if all who know of the turn can see the post."""
    done = [
        turn
        for turn in prompts
        if (turn.kind, turn.thread_id, turn.member_id) == (PromptKind.TURN, event.place_id, member.pk)
        if audiences.covers(event.audience, turn.event.audience)
        if persona is None or turn.character is None or turn.character.persona_id == persona.pk
    ]
    close_prompts(done, PromptState.ANSWERED, event)


def close_ticked(member: Member, event: Event, prompt_ids: Sequence[int]) -> None:
    """The prompts that the writer says the post answers."""
    ids = [one for one in prompt_ids if 0 < one < 2**63]
    done = list(filter(answered_by_a_post, prompts_of([member]).filter(pk__in=ids))) if ids else []
    close_prompts(done, PromptState.ANSWERED, event)
    if built_on := [one.roll_id for one in done if one.roll and one.roll.character_id != one.character_id]:
        close_rolls(Q(pk__in=built_on), event)


def ask_for_posts(game: Game, spot: Spot, event: Event, character_ids: Sequence[int]) -> None:
    if not game.member.is_gm:
        raise Refusal("Only a GM can say who is up next.", field="up_next")
    world = game.world(spot)
    waiting = Prompt.objects.filter(thread_id=spot.thread_id, kind=PromptKind.TURN, state=PromptState.OPEN)
    asked = set(waiting.values_list("character_id", flat=True))
    by_id = {character.pk: character for character in game.roster.characters.values()}
    for character_id in dict.fromkeys(character_ids):
        character = by_id.get(character_id)
        owner = character.persona.owner if character and character.persona else None
        if character is None or owner is None:
            raise Refusal("Only a player’s character can be up next.", field="up_next")
        if not owner.hears(spot.watchers):
            raise Refusal(f"{character.name} can’t read this post, and so can’t be up next.", field="up_next")
        if character_id not in asked and world.sheets[character.key].in_play and owner.user_id:
            text = compose("{who} is up next.", who=character.name)
            world.offer(Offer(kind="turn", text=text, owner=character.key, about=character.key, topic="turn"))
    recorder = Recorder(game, world, spot)
    recorder.result(world.result, event, None)
    recorder.save()


def today_for(member: Member) -> date:
    return timezone.localdate(timezone=ZoneInfo(member.user.timezone) if member.user and member.user.timezone else None)


def read_date(text: str, *, today: date) -> date | None:
    """The last day away, or None for "off". A date without a year is the next such day."""
    words = re.sub(r"^(until|till|til|to|through|for) ", "", fold(text))
    if words in ("off", "no", "none", "back"):
        return None
    if span := re.fullmatch(r"([0-9]{1,3}) ?(day|week)s?", words):
        return today + timedelta(days=int(span[1]) * (7 if span[2] == "week" else 1))
    for ahead in range(1, 8):
        day = today + timedelta(days=ahead)
        if words in (f"{day:%A}".lower(), f"{day:%a}".lower()) or (words, ahead) == ("tomorrow", 1):
            return day
    words = re.sub(r"(?<=[0-9])(st|nd|rd|th)\b", "", words).replace(" of ", " ")
    for form in _DATE_FORMS:
        for year in ("", f" {today.year}", f" {today.year + 1}"):
            try:
                day = datetime.strptime(words + year, form).date()
            except ValueError:
                continue
            if not year or day >= today:
                return day
    raise Refusal(
        f"“{plain(text)[:40]}” could be read more than one way. Write /away 2031-03-14, /away 14 March or /away off."
    )


def set_away(*, member: Member, start: date | None, until: date | None) -> None:
    """Both days count as away. With no start it is today, and with no end the member is back."""
    today = today_for(member)
    start = (start or today) if until else None
    if start and until and until < max(start, today):
        raise Refusal("The last day away is before the first, or has passed.", field="until")
    if until and (until - today).days > MOST_DAYS_AWAY:
        raise Refusal(
            "You can be away for a year at most. For longer, ask the GM to shelve your character.", field="until"
        )
    with acting(member):
        Member.objects.filter(pk=member.pk).update(away_from=start, away_until=until)


def shelve(*, member: Member, character_id: int, shelved: bool = True) -> None:
    """A shelved character is asked for nothing, and what they owed waits until they are back."""
    with acting(member):
        require_gm(member)
        character = access_character(member, character_id)
        Persona.objects.filter(pk=character.persona_id or 0).update(shelved_at=timezone.now() if shelved else None)
        record_event(member.campaign, EventKind.SHELVE if shelved else EventKind.UNSHELVE, actor=member)
