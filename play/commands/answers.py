"""Commands that answer prompts: /choose, /answer and /pass."""

import re
from dataclasses import replace

from django.http import Http404

from moves import answers
from moves.access import access_prompt, prompts_of
from moves.models import Prompt, PromptKind, PromptState, RollKind
from moves.prompt_views import can_pass
from play.commands import questions
from play.commands.context import Context
from play.commands.moves import take_call
from rulebook.commands.arguments import Arguments, whole_number
from rulebook.commands.characters import arguments_of, take_roles_and_names
from rulebook.commands.lines import Command
from rulebook.engine.card_text import compose
from rulebook.engine.data import Reply, Result
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.names import fold, join, matching
from rulebook.sheets import Sheet

_LISTS = (PromptKind.PICK, PromptKind.HARM)
_OFFERS = (PromptKind.CALL, PromptKind.STANDING, PromptKind.RULING)
_QUESTIONS = (PromptKind.QUESTION, PromptKind.RULING)
# for=harm, or for="read a sitch".
_FOR = re.compile(r"""(?:^|\s)for\s*=\s*(["“][^"”]*["”]|\S+)""", re.IGNORECASE)
# @Vega or @"Big Dog", at the very start or the very end.
_ABOUT = re.compile(r"""^@(["“][^"”]*["”]|\S+)|\s@(["“][^"”]*["”]|\S+)$""")


def _names_of(prompt: Prompt) -> list[str]:
    """What `for=` can call it."""
    names = [prompt.topic]
    if prompt.roll:
        names += [prompt.roll.title, prompt.roll.move_id]
    if prompt.kind == PromptKind.HARM:
        names.append("harm")
    return names


def _bound_prompt(context: Context) -> Prompt | None:
    """The prompt whose mail or button the command came from."""
    if context.prompt_id is None:
        return None
    try:
        return access_prompt(context.member, context.prompt_id)
    except Http404:
        raise Refusal("That is no longer yours to answer.") from None


def _bind_next_question(context: Context, answered: Prompt) -> None:
    """A roll's questions share one mail, so the reply's next /answer is to the next of them."""
    context.prompt_id = None
    context.prompt_revision = None
    if answered.kind != PromptKind.QUESTION:
        return
    of_the_roll = prompts_of([context.member]).filter(kind=PromptKind.QUESTION, roll_id=answered.roll_id or 0)
    if following := of_the_roll.exclude(pk=answered.pk).first():
        context.prompt_id = following.pk


def _find_prompt(context: Context, kinds: tuple[str, ...], *, topic: str | None, about: list[str], what: str) -> Prompt:
    """The prompt that the mail was about, the one that `for=` or a name picks out, or the only one owed."""
    bound = _bound_prompt(context)
    if bound and bound.kind in kinds and topic is None:
        answers.check_open(bound, context.prompt_revision)
        _bind_next_question(context, bound)
        return bound

    owed = list(prompts_of([context.member]).filter(kind__in=kinds))
    owed = _most_pressing(owed) if topic is None else _on_topic(owed, topic)
    if not owed:
        if topic:
            what += f" for “{topic}”"
        raise Refusal(f"You owe no {what}. Your inbox lists what you owe.")
    named = [prompt for prompt in owed if prompt.offer.get("about") in about]
    if len(owed) > 1 and topic is None and len(named) != 1:
        topics = dict.fromkeys(f"for={prompt.topic}" for prompt in owed)
        listed = join(topics, "or")
        raise Refusal(f"You owe more than one {what}. Say which with {listed}; the oldest of that name is meant.")
    return (named or owed)[0]


def _on_topic(prompts: list[Prompt], topic: str) -> list[Prompt]:
    """Those that `for=` fits best. What is owed comes before what is only offered."""
    wanted = fold(topic)
    by_prefix = []
    for prompt in prompts:
        if any(fold(name).startswith(wanted) for name in _names_of(prompt)):
            by_prefix.append(prompt)
    exact = [prompt for prompt in by_prefix if fold(prompt.topic) == wanted]
    fitting = exact or matching(topic, by_prefix, _names_of) or by_prefix
    owed = [prompt for prompt in fitting if prompt.kind not in _OFFERS]
    return owed or fitting


def _most_pressing(prompts: list[Prompt]) -> list[Prompt]:
    """Those that a command without `for=` can mean. What is owed comes before what is only offered."""
    typeable = [prompt for prompt in prompts if prompt.offer.get("data", {}).get("typed", True)]
    owed = [prompt for prompt in typeable if prompt.kind not in _OFFERS and not prompt.optional]
    usual = [prompt for prompt in typeable if not prompt.offer.get("data", {}).get("aside")]
    return owed or usual or typeable


def choose(context: Context, command: Command) -> None:
    world = context.world()
    args = arguments_of(world, command.rest, command.keys)
    topic = args.take("for")
    declines = args.take_word("none", "nothing", "no")
    # As in "/choose 1 and 3".
    args.take_word("and")
    picks = args.take_numbers()
    if not picks and not declines:
        raise Refusal("Say which options by number, as in /choose 1 3, or /choose none.")
    if picks and declines:
        raise Refusal("Give numbers or “none”, not both.")
    keys = [sheet.key for sheet in take_roles_and_names(world, args)]
    prompt = _find_prompt(context, (*_LISTS, *_OFFERS), topic=topic, about=keys, what="choice")
    if prompt.kind == PromptKind.CALL:
        _answer_call(context, prompt, picks, keys, args)
        return

    reply = Reply(picks=picks, names=keys)
    if prompt.kind == PromptKind.RULING and args.signed:
        reply.number = args.signed.pop()
    if prompt.kind == PromptKind.HARM:
        reply.amounts = _take_harm_amounts(args)
    args.refuse_leftovers("Write /choose 1 3, with @Name where an option needs someone.")
    _answer(context, world, prompt, reply)


def _answer_call(context: Context, call: Prompt, picks: list[int], keys: list[str], args: Arguments) -> None:
    if not picks:
        answers.drop(context.game, call, PromptState.PASSED)
        return
    if picks != [1]:
        raise Refusal("Write /choose 1 to make the move, or /pass.")
    if context.spot.post_id is None:
        raise Refusal("A move is made in a post. Make it in a scene.")
    if call.event.audience and not context.spot.audience:
        raise Refusal(
            "That call was private, and everyone would see this roll. Answer it on its card or in reply to its own "
            "mail. To roll in the open, write the move’s own command."
        )
    # The characters were taken out to find the call. The move needs them too, and gets them by key.
    args.names = list(keys)
    args.keys = (*args.keys, *keys)
    take_call(context, call, args)


def _take_harm_amounts(args: Arguments) -> dict[int, int]:
    """`harm=2,1` gives new amounts for the waiting harm, in the order listed."""
    typed = args.take("harm")
    if typed is None:
        return {}
    return {index: whole_number(amount, "harm=") for index, amount in enumerate(typed.split(","))}


def answer(context: Context, command: Command) -> None:
    world = context.world()
    topic = None
    if typed_topic := _FOR.search(command.rest):
        topic = typed_topic[1].strip('"“”')
    text = _FOR.sub("", command.rest, count=1).strip()
    keys = [sheet.key for sheet in _named_at_either_end(world, text)]
    prompt = _find_prompt(context, _QUESTIONS, topic=topic, about=keys, what="answer")
    if prompt.is_table_question:
        questions.answer(context, prompt, text)
        return
    # In an answer in words, the name stays as part of it.
    if keys and prompt.offer.get("number"):
        text = _ABOUT.sub("", text, count=1).strip()
    _answer(context, world, prompt, Reply(text=text))


def _named_at_either_end(world: World, text: str) -> list[Sheet]:
    named = _ABOUT.search(text)
    if named is None:
        return []
    return matching(named[1] or named[2], world.known, lambda sheet: [sheet.name])


def _answer(context: Context, world: World, prompt: Prompt, reply: Reply) -> None:
    """Unless the prompt's card is in this same post, this post gets a copy of what came of the answer."""
    event, result = answers.answer(context.game, prompt, reply)
    context.forget_calls()
    spot = context.spot
    if spot.post_id is None or (prompt.roll and prompt.roll.post_id == spot.post_id):
        return

    # The copy is only for those who could see the prompt, where it was asked.
    spot = spot.within(prompt.event.audience)
    if prompt.event.place:
        spot = spot.within(prompt.event.place.audience)
    for card in result.cards:
        if card.total is not None and not any(term.secret for term in card.rolled.terms):
            world.say(compose("{move} was rolled, for {total}.", move=card.move.name, total=card.total))
    title = prompt.topic.replace("-", " ").capitalize()
    if prompt.roll:
        title = prompt.roll.title
    copy = Result(lines=[*result.all_lines, *world.result.lines])
    replace(context, spot=spot).record(world, copy, RollKind.NOTE, title, cause_id=event.pk)


def pass_turn(context: Context, command: Command) -> None:
    """Nothing to add. Publishing closes whatever turn was owed here; this also declines a called move."""
    bound = _bound_prompt(context)
    if bound and bound.is_open and not can_pass(bound) and context.spot.post_id is None:
        raise Refusal("That one needs an answer, and can’t be passed.")
    if bound and bound.is_open and can_pass(bound):
        passed = [bound]
    else:
        passed = list(prompts_of([context.member]).filter(kind=PromptKind.CALL, thread_id=context.spot.thread_id))
    for prompt in passed:
        answers.drop(context.game, prompt, PromptState.PASSED)
    context.forget_calls()
    if context.spot.post_id is not None:
        speaker = context.speaker(context.world())
        context.note("Pass", compose("{who} has nothing to add this turn.", who=speaker or context.member.name))
