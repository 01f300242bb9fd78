"""Reading the form of `partials/prompt.html`, on whichever page it stood."""

import re
from dataclasses import dataclass

from django.http import QueryDict

from rulebook.engine.data import Reply
from rulebook.errors import Refusal
from rulebook.names import plain

MOST_VALUES = 100


@dataclass(frozen=True)
class Given:
    reply: Reply
    revision: int | None
    stat: str
    passes: bool


def read_answer(form: QueryDict) -> Given:
    def numbers(name: str) -> list[int]:
        return [_number(text) for text in form.getlist(name)[:MOST_VALUES]]

    def one(name: str) -> int | None:
        return _number(form.get(name, "")) if form.get(name, "").strip() else None

    reply = Reply(
        picks=[] if "none" in form else numbers("pick"),
        names=[form.get(role, "") for role in ("ally", "target") if form.get(role)],
        text=form.get("text", "").replace("\r\n", "\n").replace("\0", ""),
        number=one("number"),
        amounts=dict(enumerate(numbers("amount"))),
    )
    return Given(reply, one("revision"), form.get("stat", ""), "pass" in form)


def _number(text: str) -> int:
    typed = plain(text[:40]).replace(" ", "")
    if not re.fullmatch(r"[+-]?[0-9]{1,9}", typed):
        raise Refusal(f"“{typed[:20]}” is not a whole number." if typed else "Give a number in each box.")
    return int(typed)
