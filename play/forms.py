"""Reading the form of `partials/prompt.html`, on whichever page it stood."""

import re
from dataclasses import dataclass

from django.http import QueryDict

from rulebook.engine.data import Reply
from rulebook.errors import Refusal
from rulebook.names import plain

MOST_VALUES = 100
_WHOLE_NUMBER = re.compile(r"[+-]?[0-9]{1,9}")


@dataclass(frozen=True)
class Given:
    """What someone sent in answer to a prompt."""

    reply: Reply
    # The prompt's revision when the form was drawn.
    revision: int | None
    # For a called move that leaves the stat to the player.
    stat: str
    passes: bool


def read_answer(form: QueryDict) -> Given:
    picks = [] if "none" in form else _numbers(form, "pick")
    reply = Reply(
        picks=picks,
        names=[form.get(role, "") for role in ("ally", "target") if form.get(role)],
        text=form.get("text", "").replace("\r\n", "\n").replace("\0", ""),
        number=_optional_number(form, "number"),
        amounts=dict(enumerate(_numbers(form, "amount"))),
    )
    revision = _optional_number(form, "revision")
    return Given(reply=reply, revision=revision, stat=form.get("stat", ""), passes="pass" in form)


def _numbers(form: QueryDict, name: str) -> list[int]:
    return [_number(text) for text in form.getlist(name)[:MOST_VALUES]]


def _optional_number(form: QueryDict, name: str) -> int | None:
    text = form.get(name, "")
    if not text.strip():
        return None
    return _number(text)


def _number(text: str) -> int:
    typed = plain(text[:40]).replace(" ", "")
    if not typed:
        raise Refusal("Give a number in each box.")
    if not _WHOLE_NUMBER.fullmatch(typed):
        raise Refusal(f"“{typed[:20]}” is not a whole number.")
    return int(typed)
