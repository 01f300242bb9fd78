"""Answering a prompt from its card, the inbox, the dashboard or a mail."""

from collections.abc import Mapping, Sequence

from django.utils import timezone

from campaigns import form_text
from campaigns.access import require_gm
from campaigns.events import acting
from campaigns.models import Member
from campaigns.packs import pack_of
from characters.access import visible_characters
from characters.models import Character
from moves import answers, table_questions
from moves.access import access_prompt
from moves.game import Game, Spot
from moves.models import Prompt, PromptKind, PromptState
from moves.prompt_views import can_pass
from play.commands.context import Context
from play.commands.dispatch import run_without_post
from play.forms import Given
from play.post_limit import count_post
from play.posts import publish
from rulebook.commands.buttons import ButtonCommand, Mention, Word
from rulebook.commands.lines import Command, read_line
from rulebook.dice import Dice, SystemDice
from rulebook.engine.answers import MAX_ANSWER
from rulebook.engine.data import Reply
from rulebook.errors import Refusal
from threads.access import can_post, visible_threads
from threads.markup import slips
from threads.models import Thread
from threads.prepared_posts import people_known_to

MAX_PICKS = 100
# An ally and a target.
_MOST_NAMED = 2
_COMMANDS_IN_A_REPLY = ("choose", "answer", "pass", "away")
_MOST_COMMANDS_IN_A_REPLY = 5


def answer_prompt(
    *,
    member: Member,
    prompt_id: int,
    revision: int | None = None,
    picks: Sequence[int] = (),
    names: Sequence[str] = (),
    text: str = "",
    number: int | None = None,
    amounts: Mapping[int, int] | None = None,
    stat: str = "",
    dice: Dice | None = None,
) -> Prompt:
    """`names` are character keys, an ally before a target. A GM may answer for anyone, which the card shows."""
    text = form_text.paragraphs(text, field="text", most=MAX_ANSWER)
    with acting(member):
        prompt = access_prompt(member, prompt_id)
        answers.check_open(prompt, revision)
        if prompt.is_table_question:
            _post_answer(member, prompt, text, dice)
            return prompt
        _refuse_secrets(member, text)
        keys = [key for key in names if key][:_MOST_NAMED]
        named = _characters_with(member, keys)
        game = Game(member, dice or SystemDice())
        if prompt.kind == PromptKind.CALL and picks:
            _take_call(game, prompt, named, stat)
        elif prompt.kind in (PromptKind.CALL, PromptKind.TURN):
            answers.drop(game, prompt, PromptState.PASSED)
        else:
            reply = Reply(
                picks=list(picks[:MAX_PICKS]), names=keys, text=text, number=number, amounts=dict(amounts or {})
            )
            answers.answer(game, prompt, reply)
        prompt.refresh_from_db()
        return prompt


def answer_from_form(*, member: Member, prompt_id: int, given: Given) -> Prompt:
    """Pass or answer, as the prompt's form says. `play.forms.read_answer` reads the form."""
    if given.passes:
        return pass_prompt(member=member, prompt_id=prompt_id)
    # Taking a called move makes a post.
    if given.reply.picks and access_prompt(member, prompt_id).kind == PromptKind.CALL:
        count_post(member)
    return answer_prompt(
        member=member,
        prompt_id=prompt_id,
        revision=given.revision,
        picks=given.reply.picks,
        names=given.reply.names,
        text=given.reply.text,
        number=given.reply.number,
        amounts=given.reply.amounts,
        stat=given.stat,
    )


def _post_answer(member: Member, question: Prompt, text: str, dice: Dice | None) -> None:
    """In a post by the character who was asked, for those who saw the question."""
    if not text:
        raise Refusal("Write an answer.", field="text")
    count_post(member)
    persona = question.character.persona if question.character else None
    post = publish(
        member=member,
        thread_id=question.thread_id or 0,
        persona_id=persona.pk if persona and not persona.retired_at else None,
        text=text,
        # With a key, the post leaves its writer's draft alone.
        key=f"answer {question.pk} {question.revision}",
        audience=question.event.audience,
        prompt_id=question.pk,
        dice=dice,
    )
    # A command in the text may have settled it.
    question.refresh_from_db(fields=["state", "closed_by"])
    if post and question.is_open:
        table_questions.answer_with(member, question, post.event, post.event.audience)


def _refuse_secrets(member: Member, text: str) -> None:
    """An answer is plain text on a card, so what would be a secret in a post would be published."""
    people = people_known_to(member)
    try:
        slips.check_tags(text, people)
        slips.check_whispers(text, people)
    except Refusal:
        raise Refusal(
            "An answer can’t hold a secret: everyone who sees the question reads it. Put the secret in a post.",
            field="text",
        ) from None


def _characters_with(member: Member, keys: list[str]) -> list[Character]:
    if not keys:
        return []
    by_key = {character.key: character for character in visible_characters(member)}
    if any(key not in by_key for key in keys):
        raise Refusal("There is no such character. Choose again.", field="names")
    return [by_key[key] for key in keys]


def _take_call(game: Game, prompt: Prompt, named: list[Character], stat: str) -> None:
    """The move is made in a post of its own, which the player can then carry on."""
    member = game.member
    if stat and stat not in pack_of(member.campaign).stat:
        raise Refusal("Choose one of the stats listed.", field="stat")
    thread_id = prompt.thread_id or _newest_open_thread(member).pk
    mover = game.roster.characters[prompt.offer["about"]]
    words: list[Word] = ["/choose 1"]
    for character in named:
        words.append(Mention(character.key, character.name))
    if stat:
        words.append(f"+{stat}")
    command = ButtonCommand(words)
    publish(
        member=member,
        thread_id=thread_id,
        persona_id=mover.persona_id,
        text=command.text,
        button=command,
        audience=prompt.event.audience,
        prompt_id=prompt.pk,
        dice=game.dice,
    )


def _newest_open_thread(member: Member) -> Thread:
    for thread in visible_threads(member).filter(closed=False, archived=False).order_by("-pk"):
        if not thread.is_page and not thread.is_limited and can_post(member, thread):
            return thread
    raise Refusal("A move is made in a post, and there is no open thread for it.")


def answer_in_words(*, member: Member, prompt_id: int, revision: int | None, text: str) -> Prompt:
    """For a reply to the mail of a prompt that has no thread to post in. A bare answer is read as its command."""
    text = form_text.paragraphs(text, field="text", most=MAX_ANSWER)
    _refuse_secrets(member, text)
    with acting(member):
        prompt = access_prompt(member, prompt_id)
        answers.check_open(prompt, revision)
        commands = _commands_in_reply(member, prompt, text)
        if prompt.kind in (PromptKind.REMINDER, PromptKind.CORRECTION):
            return answer_prompt(member=member, prompt_id=prompt_id)
        context = Context(Game(member), Spot(), prompt_id=prompt_id, prompt_revision=revision)
        run_without_post(context, commands[:_MOST_COMMANDS_IN_A_REPLY])
        prompt.refresh_from_db()
        return prompt


def _commands_in_reply(member: Member, prompt: Prompt, text: str) -> list[Command]:
    takes_words = prompt.kind == PromptKind.QUESTION and not prompt.offer.get("number")
    lines: list[str] = []
    for line in map(str.strip, text.splitlines()):
        if takes_words and prompt.offer.get("options") and line.lower().startswith("/choose"):
            # A question that has options takes its number and its words in one command.
            lines.append("/answer" + line[len("/choose") :])
        elif line.startswith("/"):
            lines.append(line)
        elif line and takes_words and lines and lines[-1].lower().startswith("/answer"):
            # There is no post for these words to be in.
            lines[-1] += f" {line}"
    if not lines:
        verb = "/choose" if prompt.offer.get("options") and not takes_words else "/answer"
        words = " ".join(text.split())
        lines = [f"{verb} {words}"]
    commands = []
    for line in lines:
        if command := read_line(pack_of(member.campaign), line):
            commands.append(command)
    if not commands or any(command.name not in _COMMANDS_IN_A_REPLY for command in commands):
        raise Refusal("Only /choose, /answer, /pass and /away work in a reply to this mail.")
    return commands


def pass_prompt(*, member: Member, prompt_id: int) -> Prompt:
    """Nothing to add, or no thanks. Passing twice passes once."""
    with acting(member):
        prompt = access_prompt(member, prompt_id)
        if prompt.state == PromptState.PASSED:
            return prompt
        answers.check_open(prompt, None)
        if not can_pass(prompt):
            raise Refusal("That one needs an answer. The GM can dismiss it.")
        if prompt.kind == PromptKind.PICK:
            answers.answer(Game(member), prompt, Reply())
        else:
            answers.drop(Game(member), prompt, PromptState.PASSED)
        return prompt


def dismiss_prompt(*, member: Member, prompt_id: int, dice: Dice | None = None) -> Prompt:
    with acting(member):
        require_gm(member)
        prompt = access_prompt(member, prompt_id)
        if prompt.is_open:
            answers.drop(Game(member, dice or SystemDice()), prompt, PromptState.DISMISSED)
        return prompt


def nudge_prompt(*, member: Member, prompt_id: int) -> Prompt:
    """Have whoever owes it reminded now."""
    with acting(member):
        require_gm(member)
        prompt = access_prompt(member, prompt_id)
        answers.check_open(prompt, None)
        prompt.nudged_at = timezone.now()
        prompt.save(update_fields=["nudged_at"])
        return prompt
