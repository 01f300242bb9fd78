"""What a reply to one of the site's mails does in the game. Each counts against the posting limit."""

from collections.abc import Callable

from campaigns import audiences
from campaigns.events import acting
from campaigns.models import Member
from moves.models import Prompt, PromptKind
from play.answers import answer_in_words
from play.post_limit import count_post
from play.posts import publish
from threads.models import Post


def post_reply(
    *,
    member: Member,
    thread_id: int,
    text: str,
    key: str,
    persona_id: int | None,
    audience: str,
    prompt: Prompt | None,
    revision: int | None,
) -> Post | None:
    """Post the reply in its thread. `prompt` is what the mail asked about, at `revision`. The X-card gives None."""
    count_post(member)
    prompt_id = None
    answers = []
    if prompt:
        prompt_id = prompt.pk
        if _answers_in_prose(prompt, text, audience):
            answers.append(prompt.pk)
    return publish(
        member=member,
        thread_id=thread_id,
        text=text,
        persona_id=persona_id,
        key=key,
        answers=answers,
        audience=audience,
        prompt_id=prompt_id,
        prompt_revision=revision,
    )


def _answers_in_prose(prompt: Prompt, text: str, audience: str) -> bool:
    """Narration answers a reminder or another character's question, if those who wait for it can read it."""
    takes_prose = prompt.kind == PromptKind.REMINDER or prompt.is_table_question
    if not takes_prose or not audiences.covers(audience, prompt.event.audience):
        return False
    return any(line.strip() and not line.lstrip().startswith("/") for line in text.splitlines())


def answer_by_reply(
    *, member: Member, prompt_id: int, revision: int | None, text: str, acknowledge: Callable[[int], None]
) -> None:
    """Answer a prompt and post nothing.

    `acknowledge` runs in the same transaction, so that the answer and the mail that confirms it are stored together or
    not at all. It is given the number of the last event before the answer.
    """
    count_post(member)
    with acting(member):
        before = member.campaign.last_seq
        answer_in_words(member=member, prompt_id=prompt_id, revision=revision, text=text)
        acknowledge(before)
