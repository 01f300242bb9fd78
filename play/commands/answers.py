"""Commands that answer prompts: /choose, /answer and /pass."""

import re
from dataclasses import replace

from django.http import Http404

from moves import answers
from moves.access import access_prompt, prompts_of
from moves.models import Prompt, PromptKind, PromptState, RollKind
from moves.prompt_views import can_pass
from play.commands.context import Context
from play.commands.moves import take_call
from rulebook.commands.arguments import whole_number
from rulebook.commands.frames import arguments_of, find_character, take_names
from rulebook.commands.lines import Command
from rulebook.engine.card_text import compose
from rulebook.engine.data import Reply, Result
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.names import fold, join, matching

_LISTS = (PromptKind.PICK, PromptKind.HARM)
_OFFERS = (PromptKind.CALL, PromptKind.STANDING, PromptKind.RULING)
_QUESTIONS = (PromptKind.QUESTION, PromptKind.RULING)
_FOR = re.compile(r"""(?:^|\s)for\s*=\s*(["“][^"”]*["”]|\S+)""", re.IGNORECASE)
_ABOUT = re.compile(r"""^@(["“][^"”]*["”]|\S+)|\s@(["“][^"”]*["”]|\S+)$""")


def _names_of(prompt: Prompt) -> list[str]:
    roll = [prompt.roll.title, prompt.roll.move_id] if prompt.roll else []
    return [prompt.topic, *roll, *(["harm"] if prompt.kind == PromptKind.HARM else [])]


def _bound(context: Context) -> Prompt | None:
    if context.prompt_id is None:
        return None
    try:
        return access_prompt(context.member, context.prompt_id)
    except Http404:
        raise Refusal("That is no longer yours to answer.") from None


def _find(context: Context, kinds: tuple[str, ...], topic: str | None, about: list[str], what: str) -> Prompt:
    """The prompt that the mail was about, the one that `for=` or a name picks out, or the only one owed."""
    bound = _bound(context)
    if bound and bound.kind in kinds and topic is None:
        answers.check_open(bound, context.prompt_revision)
        # A roll's questions share one mail, so the reply's next /answer is to the next of them.
        others = prompts_of([context.member]).filter(kind=PromptKind.QUESTION, roll_id=bound.roll_id or 0)
        following = others.exclude(pk=bound.pk).first() if bound.kind == PromptKind.QUESTION else None
        context.prompt_id, context.prompt_revision = following.pk if following else None, None
        return bound
    owed = list(prompts_of([context.member]).filter(kind__in=kinds))
    if topic is not None:
        starts = [prompt for prompt in owed if any(fold(name).startswith(fold(topic)) for name in _names_of(prompt))]
        owed = [p for p in starts if fold(p.topic) == fold(topic)] or matching(topic, starts, _names_of) or starts
        owed = [prompt for prompt in owed if prompt.kind not in _OFFERS] or owed
    else:
        offered = [prompt for prompt in owed if prompt.offer.get("data", {}).get("typed", True)]
        owed = [prompt for prompt in offered if prompt.kind not in _OFFERS and not prompt.optional] or offered
    if not owed:
        raise Refusal(f"You owe no {what}{f' for “{topic}”' if topic else ''}. Your home page lists what you owe.")
    named = [prompt for prompt in owed if prompt.offer.get("about") in about]
    if len(owed) > 1 and topic is None and len(named) != 1:
        listed = join((f"for={name}" for name in dict.fromkeys(prompt.topic for prompt in owed)), "or")
        raise Refusal(f"You owe more than one {what}. Say which with {listed}; the oldest of that name is meant.")
    return (named or owed)[0]


def choose(context: Context, command: Command) -> None:
    world = context.world()
    args = arguments_of(world, command.rest, command.keys)
    topic, none = args.take("for"), args.take_word("none", "nothing", "no")
    args.take_word("and")
    picks, args.numbers = args.numbers, []
    if not picks and not none:
        raise Refusal("Say which options by number, as in /choose 1 3, or /choose none.")
    if picks and none:
        raise Refusal("Give numbers or “none”, not both.")
    roles = [args.take(role) for role in ("ally", "target")]
    named = [*(find_character(world, args, name.removeprefix("@")) for name in roles if name), *take_names(world, args)]
    prompt = _find(context, (*_LISTS, *_OFFERS), topic, [sheet.key for sheet in named], "choice")
    if prompt.kind == PromptKind.CALL:
        if picks not in ([], [1]):
            raise Refusal("Write /choose 1 to make the move, or /pass.")
        if none:
            answers.drop(context.game, prompt, PromptState.PASSED)
        elif context.spot.post_id is None:
            raise Refusal("A move is made in a post. Make it in a scene.")
        else:
            args.names = [sheet.key for sheet in named]
            args.keys = (*args.keys, *args.names)
            take_call(context, prompt, args)
        return
    reply = Reply(picks=picks, names=[sheet.key for sheet in named])
    if prompt.kind == PromptKind.RULING and args.signed:
        reply.number = args.signed.pop()
    if prompt.kind == PromptKind.HARM and (amounts := args.take("harm")):
        reply.amounts = {index: whole_number(one, "harm=") for index, one in enumerate(amounts.split(","))}
    args.refuse_leftovers("Write /choose 1 3, with @Name where an option needs someone.")
    _answer(context, world, prompt, reply)


def answer(context: Context, command: Command) -> None:
    world, text = context.world(), command.rest
    topic = _FOR.search(text)
    text = _FOR.sub("", text, count=1).strip()
    named = _ABOUT.search(text)
    about = matching((named[1] or named[2]) if named else "", world.known, lambda sheet: [sheet.name]) if named else []
    prompt = _find(
        context, _QUESTIONS, topic[1].strip('"“”') if topic else None, [sheet.key for sheet in about], "answer"
    )
    if about and prompt.offer.get("number"):
        text = _ABOUT.sub("", text, count=1).strip()
    _answer(context, world, prompt, Reply(text=text))


def _answer(context: Context, world: World, prompt: Prompt, reply: Reply) -> None:
    """Unless the prompt's card is in this same post, this post gets a copy of what came of the answer."""
    event, result = answers.answer(context.game, prompt, reply)
    context.forget_calls()
    spot = context.spot
    if spot.post_id is None or (prompt.roll and prompt.roll.post_id == spot.post_id):
        return
    watchers = prompt.event.place.audience if prompt.event.place else ""
    echo = replace(context, spot=spot.within(prompt.event.audience).within(watchers))
    lines = [*result.lines]
    for card in result.cards:
        if card.total is not None and not any(term.secret for term in card.rolled.terms):
            world.say(compose("{move} was rolled, for {total}.", move=card.move.name, total=card.total))
    title = prompt.roll.title if prompt.roll else prompt.topic.replace("-", " ").capitalize()
    echo.record(world, Result(lines=lines + world.result.lines), RollKind.NOTE, title, cause_id=event.pk)


def pass_turn(context: Context, command: Command) -> None:
    """Nothing to add. Publishing closes whatever turn was owed here; this also declines a called move."""
    bound = _bound(context)
    if bound and bound.is_open and not can_pass(bound) and context.spot.post_id is None:
        raise Refusal("That one needs an answer, and can’t be passed.")
    calls = prompts_of([context.member]).filter(kind=PromptKind.CALL, thread_id=context.spot.thread_id)
    for prompt in [bound] if bound and bound.is_open and can_pass(bound) else list(calls):
        answers.drop(context.game, prompt, PromptState.PASSED)
    context.forget_calls()
    if context.spot.post_id is not None:
        speaker = context.speaker(context.world())
        context.note("Pass", compose("{who} has nothing to add this turn.", who=speaker or context.member.name))
