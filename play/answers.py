"""Answering a prompt from its card, the home page, the dashboard or a mail."""

from collections.abc import Mapping, Sequence

from django.utils import timezone

from campaigns import form_text
from campaigns.access import require_gm
from campaigns.events import acting
from campaigns.models import Member
from campaigns.packs import pack_of
from characters.access import visible_characters
from moves import answers
from moves.access import access_prompt
from moves.game import Game, Spot
from moves.models import Prompt, PromptKind, PromptState
from moves.prompt_views import can_pass
from play.commands.context import Context
from play.commands.dispatch import Step, run_steps
from play.posts import publish
from rulebook.commands.lines import read_line
from rulebook.dice import Dice, SystemDice
from rulebook.engine.answers import MAX_ANSWER
from rulebook.engine.data import Reply
from rulebook.errors import Refusal
from rulebook.names import quoted
from threads.access import can_post, visible_threads
from threads.post_store import Slot

MAX_PICKS = 100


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
        keys = [key for key in names if key][:2]
        known = {one.key: one.name for one in visible_characters(member)} if keys else {}
        if any(key not in known for key in keys):
            raise Refusal("There is no such character. Choose again.", field="names")
        game = Game(member, dice or SystemDice())
        if prompt.kind == PromptKind.CALL and picks:
            _take_call(game, prompt, [known[key] for key in keys], stat)
        elif prompt.kind in (PromptKind.CALL, PromptKind.TURN):
            answers.drop(game, prompt, PromptState.PASSED)
        else:
            answers.answer(game, prompt, Reply(list(picks[:MAX_PICKS]), keys, text, number, dict(amounts or {})))
        prompt.refresh_from_db()
        return prompt


def _take_call(game: Game, prompt: Prompt, names: list[str], stat: str) -> None:
    """The move is made in a post of its own, which the player can then carry on."""
    member = game.member
    if stat and stat not in pack_of(member.campaign).stat:
        raise Refusal("Choose one of the stats listed.", field="stat")
    threads = visible_threads(member).filter(closed=False, archived=False).order_by("-pk")
    thread_id = prompt.thread_id or next(
        (thread.pk for thread in threads if not thread.is_page and not thread.is_limited and can_post(member, thread)),
        None,
    )
    if thread_id is None:
        raise Refusal("A move is made in a post, and there is no open thread for it.")
    mover = game.roster.characters[prompt.offer["about"]]
    publish(
        member=member,
        thread_id=thread_id,
        persona_id=mover.persona_id,
        text=" ".join(["/choose 1", *(f"@{quoted(name)}" for name in names), *([f"+{stat}"] if stat else [])]),
        audience=prompt.event.audience,
        prompt_id=prompt.pk,
        dice=game.dice,
    )


def answer_in_words(*, member: Member, prompt_id: int, revision: int | None, text: str) -> Prompt:
    """For a reply to the mail of a prompt that has no thread to post in. A bare answer is read as its command."""
    text = form_text.paragraphs(text, field="text", most=MAX_ANSWER)
    with acting(member):
        prompt = access_prompt(member, prompt_id)
        answers.check_open(prompt, revision)
        lines = [line.strip() for line in text.splitlines() if line.strip().startswith("/")]
        lines = lines or [f"/{'choose' if prompt.offer.get('options') else 'answer'} {' '.join(text.split())}"]
        commands = [command for line in lines if (command := read_line(pack_of(member.campaign), line))]
        if not commands or any(command.name not in ("choose", "answer", "pass", "away") for command in commands):
            raise Refusal("Only /choose, /answer, /pass and /away work in a reply to this mail.")
        if prompt.kind in (PromptKind.REMINDER, PromptKind.CORRECTION):
            return answer_prompt(member=member, prompt_id=prompt_id)
        steps = [Step(Slot(number, "", False, ""), command) for number, command in enumerate(commands[:5])]
        run_steps(Context(Game(member), Spot(), None, prompt_id, revision), steps)
        prompt.refresh_from_db()
        return prompt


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
