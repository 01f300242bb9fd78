"""/ask, which puts a question to another character, and /answer when it means such a question."""

import re

from campaigns.models import Event
from moves import table_questions
from moves.models import Prompt, RollKind
from moves.models.prompts import TABLE_QUESTION
from play.commands.context import Context
from rulebook.commands.arguments import Arguments
from rulebook.commands.characters import find_character
from rulebook.commands.lines import Command
from rulebook.engine.card_text import compose
from rulebook.engine.data import Offer
from rulebook.engine.world import World
from rulebook.errors import Refusal
from rulebook.names import fold
from rulebook.sheets import Sheet
from threads.models import Thread, ThreadKind

_HOW = "Write /ask @Name and then the question."
_MOST_WORDS_IN_NAME = 8
# "Big Dog" in quotes, at the very start.
_QUOTED_NAME = re.compile(r'["“]([^"”]+)["”]')
# A word ends at a space, or at the comma or colon after a name.
_WORD = re.compile(r"[^\s,:]+")
# What may stand between the name and the question.
_SEPARATOR = re.compile(r"[\s,:]*(?:[#\u2013\u2014-]\s+)?")


def ask(context: Context, command: Command) -> None:
    world = context.world()
    asked, question = _read(world, command)
    if not question:
        raise Refusal(f"There is no question. {_HOW}")
    if len(question) > table_questions.MOST_CHARACTERS:
        raise Refusal(f"A question can be {table_questions.MOST_CHARACTERS} characters. Put the rest in the post.")
    _check_can_ask(context, asked)
    asker = context.speaker(world) or (context.persona.name if context.persona else context.member.name)
    if context.persona and context.persona.hidden and not isinstance(asker, Sheet):
        asker = "Someone"
    whom = asked or world.pack.worded("the GM")
    text = compose("{who} asks {whom}: {question}", who=asker, whom=whom, question=question)
    key = asked.key if asked else ""
    world.say(text)
    world.offer(
        Offer(kind="question", text=text, owner=key, about=key, topic=TABLE_QUESTION, handler=TABLE_QUESTION, may=True)
    )
    context.record(world, world.result, RollKind.NOTE, "A question")


def _read(world: World, command: Command) -> tuple[Sheet | None, str]:
    """Who is asked, with None for the GM, and what."""
    text = command.rest.removeprefix("@")
    names = {fold(sheet.name) for sheet in world.known}
    for_the_gm = {"gm", fold(world.pack.gm.name)}
    for_the_gm |= {f"the {name}" for name in for_the_gm}
    if quoted := _QUOTED_NAME.match(text):
        name, end = quoted[1], quoted.end()
    else:
        ends = [word.end() for word in _WORD.finditer(text)][:_MOST_WORDS_IN_NAME]
        if not ends:
            raise Refusal(_HOW)
        # The longest run of words that is someone's whole name, or else one word, which may be a first name.
        end = max((end for end in ends if _is_whole_name(text[:end], names | for_the_gm)), default=ends[0])
        name = text[:end]
    question = _SEPARATOR.sub("", text[end:], count=1).strip()
    if fold(name) in for_the_gm - names:
        return None, question
    return find_character(world, Arguments(keys=command.keys), name), question


def _is_whole_name(typed: str, names: set[str]) -> bool:
    # Folding drops punctuation, so a last word of nothing else would seem to be part of the name.
    return fold(typed) in names and bool(fold(typed.split()[-1]))


def _check_can_ask(context: Context, asked: Sheet | None) -> None:
    kinds = (ThreadKind.SCENE, ThreadKind.TALK)
    if not Thread.objects.filter(pk=context.spot.thread_id or 0, kind__in=kinds).exists():
        raise Refusal("Ask in a scene or in table talk, where it can be answered.")
    persona = context.game.roster.characters[asked.key].persona if asked else None
    owner = persona.owner if persona else None
    if owner == context.member or (owner is None and context.member.is_gm):
        raise Refusal("That question would come back to you. Ask another player’s character.")
    if asked is None or persona is None:
        return
    if asked.hidden:
        raise Refusal(f"{asked.name} is hidden, and the question would name them.")
    if not persona.in_play:
        raise Refusal(f"{asked.name} is not in play, and so can’t be asked.")
    if owner and owner.plays and not owner.hears(context.spot.watchers):
        raise Refusal(f"{asked.name} can’t read this, and so can’t be asked here.")


def answer(context: Context, prompt: Prompt, words: str) -> None:
    """The words go on a card of this post, which becomes the answer."""
    if not words:
        raise Refusal("Write an answer.")
    if context.spot.post_event_id is None:
        raise Refusal("That question is answered by a post in its thread.")
    post_event = Event.objects.get(pk=context.spot.post_event_id)
    table_questions.answer_with(context.member, prompt, post_event, context.spot.audience)
    who = context.speaker(context.world()) or context.member.name
    context.note("An answer", compose("{who} answers: {words}", who=who, words=words))
