"""Whose turn it is: up next, what a post answers, being away, and shelving a character."""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

from django.db.models import Q, QuerySet
from django.utils import timezone

from campaigns import audiences
from campaigns.access import require_gm
from campaigns.events import acting, record_event
from campaigns.models import Event, EventKind, Member, Persona
from characters.access import access_character
from moves import table_questions
from moves.access import prompts_of
from moves.closure import close_prompts, close_rolls
from moves.game import Game, Spot
from moves.models import Prompt, PromptKind, PromptState
from moves.recorder import Recorder
from rulebook.engine.card_text import compose
from rulebook.engine.data import Offer
from rulebook.engine.wounds import INJURY
from rulebook.errors import Refusal
from rulebook.names import fold, plain

MOST_DAYS_AWAY = 366
ANSWERED_BY_A_POST = (PromptKind.REMINDER, PromptKind.QUESTION, PromptKind.CORRECTION, PromptKind.TURN)
_LARGEST_ID = 2**63 - 1

# These match text from `fold`, which is in lower case and has no punctuation: "2031-03-14" is "2031 03 14".
_LEADING_WORD = re.compile(r"^(until|till|til|to|through|for) ")
# "3 days" or "2weeks".
_SPAN = re.compile(r"(?P<count>[0-9]{1,3}) ?(?P<unit>day|week)s?")
# The "th" of "14th".
_ORDINAL_ENDING = re.compile(r"(?<=[0-9])(st|nd|rd|th)\b")
_DATE_FORMS = ("%Y %m %d", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")


def answered_by_a_post(prompt: Prompt) -> bool:
    """Whether words in a post can settle it. A list, a number or an answer that the sheet keeps needs its own form."""
    offer = prompt.offer
    is_kept = offer.get("data", {}).get("store") or offer.get("handler") == INJURY
    needs_a_form = offer.get("number") or offer.get("rest") or is_kept
    return prompt.kind in ANSWERED_BY_A_POST and not needs_a_form


def close_turns(member: Member, event: Event, persona: Persona | None, prompts: Sequence[Prompt]) -> None:
    """A post closes its writer's turn in that thread, if all who know of the turn can see the post."""
    taken = [prompt for prompt in prompts if _is_turn_taken(prompt, member, event, persona)]
    close_prompts(taken, PromptState.ANSWERED, event)
    table_questions.link_posts(member, taken, event, event.audience)


def _is_turn_taken(prompt: Prompt, writer: Member, event: Event, persona: Persona | None) -> bool:
    if prompt.kind != PromptKind.TURN or prompt.thread_id != event.place_id or prompt.member_id != writer.pk:
        return False
    if not audiences.covers(event.audience, prompt.event.audience):
        return False
    # A post as one character leaves the turns of the writer's other characters open.
    return persona is None or prompt.character is None or prompt.character.persona_id == persona.pk


def close_ticked(member: Member, event: Event, prompt_ids: Sequence[int]) -> None:
    """Close the prompts that the writer says the post answers."""
    ids = [prompt_id for prompt_id in prompt_ids if 0 < prompt_id <= _LARGEST_ID]
    if not ids:
        return
    answered = []
    for prompt in prompts_of([member]).filter(pk__in=ids):
        if prompt.is_table_question:
            table_questions.answer_with(member, prompt, event, event.audience)
        elif answered_by_a_post(prompt):
            answered.append(prompt)
    close_prompts(answered, PromptState.ANSWERED, event)
    # To answer a prompt from another character's roll is to build on that roll, which fixes its total.
    built_on = []
    for prompt in answered:
        if prompt.roll and prompt.roll.character_id != prompt.character_id:
            built_on.append(prompt.roll_id)
    if built_on:
        close_rolls(Q(pk__in=built_on), event)


def ask_for_posts(game: Game, spot: Spot, event: Event, character_ids: Sequence[int]) -> None:
    """Give each of these characters a turn in the thread, unless they have one there already."""
    if not game.member.is_gm:
        raise Refusal("Only a GM can say who is up next.", field="up_next")
    world = game.world(spot)
    open_turns = Prompt.objects.filter(thread_id=spot.thread_id, kind=PromptKind.TURN, state=PromptState.OPEN)
    already_asked = set(open_turns.values_list("character_id", flat=True))
    by_id = {character.pk: character for character in game.roster.characters.values()}
    for character_id in dict.fromkeys(character_ids):
        character = by_id.get(character_id)
        if character is None or character.persona is None or character.persona.owner is None:
            raise Refusal("Only a player’s character can be up next.", field="up_next")
        owner = character.persona.owner
        if not owner.hears(spot.watchers):
            raise Refusal(f"{character.name} can’t read this post, and so can’t be up next.", field="up_next")
        sheet = world.sheets[character.key]
        # The dead are passed over and not refused, since this very post's dice may have killed them.
        can_act = sheet.in_play and not sheet.has("dead")
        if character_id not in already_asked and can_act and owner.user_id:
            text = compose("{who} is up next.", who=character.name)
            world.offer(Offer(kind="turn", text=text, owner=character.key, about=character.key, topic="turn"))
    recorder = Recorder(game, world, spot)
    recorder.result(world.result, event, None)
    recorder.save()


def today_for(member: Member) -> date:
    if member.user and member.user.timezone:
        return timezone.localdate(timezone=ZoneInfo(member.user.timezone))
    return timezone.localdate()


def read_date(text: str, *, today: date) -> date | None:
    """The last day away, or None for "off". A date without a year is the next such day."""
    words = _LEADING_WORD.sub("", fold(text))
    if words in ("off", "no", "none", "back"):
        return None
    day = _after_a_span(words, today) or _named_day(words, today) or _calendar_date(words, today)
    if day is None:
        typed = plain(text)[:40]
        raise Refusal(
            f"“{typed}” could be read more than one way. Write /away 2031-03-14, /away 14 March or /away off."
        )
    return day


def _after_a_span(words: str, today: date) -> date | None:
    span = _SPAN.fullmatch(words)
    if span is None:
        return None
    if span["unit"] == "week":
        return today + timedelta(weeks=int(span["count"]))
    return today + timedelta(days=int(span["count"]))


def _named_day(words: str, today: date) -> date | None:
    """Tomorrow, or a day of the coming week, as in "friday" or "fri"."""
    if words == "tomorrow":
        return today + timedelta(days=1)
    for days_ahead in range(1, 8):
        day = today + timedelta(days=days_ahead)
        if words in (f"{day:%A}".lower(), f"{day:%a}".lower()):
            return day
    return None


def _calendar_date(words: str, today: date) -> date | None:
    words = _ORDINAL_ENDING.sub("", words).replace(" of ", " ")
    for form in _DATE_FORMS:
        if day := _parsed(words, form):
            return day
        for year in (today.year, today.year + 1):
            day = _parsed(f"{words} {year}", form)
            if day and day >= today:
                return day
    return None


def _parsed(words: str, form: str) -> date | None:
    try:
        return datetime.strptime(words, form).date()
    except ValueError:
        return None


def set_away(*, member: Member, start: date | None, until: date | None) -> None:
    """Both days count as away. With no start it is today, and with no end the member is back."""
    today = today_for(member)
    if until is not None:
        start = start or today
        if until < max(start, today):
            raise Refusal("The last day away is before the first, or has passed.", field="until")
        if (until - today).days > MOST_DAYS_AWAY:
            raise Refusal(
                "You can be away for a year at most. For longer, ask the GM to shelve your character.", field="until"
            )
    with acting(member):
        seat = Member.objects.filter(pk=member.pk)
        if until is None:
            _end_absence(seat, today)
        else:
            seat.update(away_from=start, away_until=until)


def _end_absence(seat: QuerySet[Member], today: date) -> None:
    """One that has begun is kept, as ending yesterday, because reminders count their days from the return."""
    yesterday = today - timedelta(days=1)
    seat.filter(away_from__gt=today).update(away_from=None, away_until=None)
    seat.filter(away_until__gte=today).update(away_from=None, away_until=yesterday)


def shelve(*, member: Member, character_id: int, shelved: bool = True) -> None:
    """A shelved character is asked for nothing, and what they owed waits until they are back."""
    with acting(member):
        require_gm(member)
        character = access_character(member, character_id)
        persona = Persona.objects.filter(pk=character.persona_id or 0)
        if shelved:
            persona.update(shelved_at=timezone.now())
            record_event(member.campaign, EventKind.SHELVE, actor=member)
        else:
            persona.update(shelved_at=None)
            record_event(member.campaign, EventKind.UNSHELVE, actor=member)
