"""What stands in the composer, wherever it came from: a draft, or a form that was sent."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from django.http import QueryDict

from pages.common import number_in
from pages.scene.picker import picker_context
from pages.scene.stage import Stage
from threads.drafts import MOST_IN_MOVE_VALUE, MOST_MOVE_VALUES, Move
from threads.live import make_cursor
from threads.post_views import PostView

PICKER = "m-"
THEMSELVES = 0


def new_token() -> str:
    return secrets.token_hex(12)


def submission_key(token: str, text: str) -> str:
    """The same form with the same text is one post. With other text, as after going back, it is another."""
    return hashlib.sha256(f"{token}\n{' '.join(text.split())}".encode(errors="replace")).hexdigest()


@dataclass
class Writing:
    text: str = ""
    # None until the writer has chosen.
    persona_id: int | None = None
    # The move picker's fields.
    move: dict[str, list[str]] = field(default_factory=dict)
    answers: list[int] = field(default_factory=list)
    up_next: list[int] = field(default_factory=list)
    token: str = field(default_factory=new_token)
    # The cursor up to which the writer has seen the thread.
    seen: str = ""

    @property
    def key(self) -> str:
        return submission_key(self.token, f"{self.persona_id} {sorted(self.move.items())} {self.text}")


def from_form(form: QueryDict) -> Writing:
    def ids(name: str) -> list[int]:
        return [number for text in form.getlist(name)[:MOST_MOVE_VALUES] if (number := number_in(text))]

    picked = {
        name.removeprefix(PICKER): [value[:MOST_IN_MOVE_VALUE] for value in form.getlist(name) if value]
        for name in form
        if name.startswith(PICKER)
    }
    return Writing(
        text=form.get("text", ""),
        persona_id=number_in(form.get("persona")) or THEMSELVES,
        move={name: values for name, values in picked.items() if values} if picked.get("do") else {},
        answers=ids("answers"),
        up_next=ids("up_next"),
        token=form.get("token") or new_token(),
        seen=form.get("seen", ""),
    )


def from_draft(text: str, persona_id: int | None, move: Move) -> Writing:
    picked = {name: [value] if isinstance(value, str) else value for name, value in move.items()}
    return Writing(text=text, persona_id=persona_id or THEMSELVES, move=picked)


def composer_context(stage: Stage, writing: Writing, recent: Sequence[PostView] = ()) -> dict[str, Any]:
    if writing.persona_id is None:
        writing.persona_id = _likely_voice(stage, recent)
    writing.seen = writing.seen or make_cursor(stage.member)
    own = [one for one in stage.voices if one.owner_id == stage.member.pk]
    groups = (
        ("Your characters", own),
        ("NPCs", [one for one in stage.voices if one.owner_id is None]),
        ("For a player", [one for one in stage.voices if one.owner_id not in (None, stage.member.pk)]),
    )
    context: dict[str, Any] = {"writing": writing, "voices": [group for group in groups if group[1]]}
    if stage.thread.is_scene:
        context["placeholder"] = "What happens?" if stage.member.is_gm else "What do you do?"
    return context | (picker_context(stage, writing.persona_id, writing.move) if writing.move else {})


def _likely_voice(stage: Stage, recent: Sequence[PostView]) -> int:
    """In a scene, a player goes on as whoever they last were there."""
    if stage.member.is_gm or not stage.thread.is_scene:
        return THEMSELVES
    last = [view.post.persona_id for view in reversed(recent) if view.post.author_id == stage.member.pk]
    known = {one.pk for one in stage.voices}
    likely = sorted(stage.voices, key=lambda one: (not one.in_play, not one.in_cast))
    return next((pk for pk in [*last, *(one.pk for one in likely)] if pk in known), None) or THEMSELVES
