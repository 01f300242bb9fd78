"""What stands in the composer, wherever it came from: a draft, or a form that was sent."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from django.http import QueryDict
from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from campaigns.models import Persona
from pages.common import ids_in, number_in
from pages.scene.picker import picker_context
from pages.scene.stage import ThreadStage
from threads.drafts import MOST_IN_MOVE_VALUE, MOST_MOVE_VALUES, Base, Move, version_of
from threads.live import make_cursor
from threads.post_views import PostView

# The names of the move picker's fields start with this.
PICKER = "m-"
# In place of a persona's id, for someone who posts under their own name.
THEMSELVES = 0

# Under each heading, its personas: their ids, their names and whether they are hidden.
_VoiceGroups = tuple[tuple[str, tuple[tuple[int, str, bool], ...]], ...]


def new_token() -> str:
    return secrets.token_hex(12)


def submission_key(token: str, text: str) -> str:
    """The same form with the same text is one post. With other text, as after going back, it is another."""
    words = " ".join(text.split())
    return hashlib.sha256(f"{token}\n{words}".encode(errors="replace")).hexdigest()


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
    base: Base = ()
    typed_answers: dict[int, str] = field(default_factory=dict)
    # The time for which it is to be scheduled, as typed.
    due: str = ""
    # Why it was not posted, if it was scheduled and has come back.
    refusal: str = ""

    @property
    def key(self) -> str:
        move = sorted(self.move.items())
        return submission_key(self.token, f"{self.persona_id} {move} {self.text}")


def from_form(form: QueryDict) -> Writing:
    return Writing(
        text=form.get("text", ""),
        persona_id=number_in(form.get("persona")) or THEMSELVES,
        move=_picked_move(form),
        answers=ids_in(form, "answers", most=MOST_MOVE_VALUES),
        up_next=ids_in(form, "up_next", most=MOST_MOVE_VALUES),
        token=form.get("token") or new_token(),
        seen=form.get("seen", ""),
        base=base_in(form),
        due=form.get("due", ""),
        typed_answers=typed_answers_in(form),
    )


def base_in(form: QueryDict) -> Base:
    if "base" not in form:
        return None
    return form.get("base", "").split()


def typed_answers_in(form: QueryDict) -> dict[int, str]:
    """What drafts.js found in the boxes of the ticked questions."""
    typed = {}
    for prompt_id in ids_in(form, "answers", most=MOST_MOVE_VALUES):
        if answer := form.get(f"answer-{prompt_id}", "").strip():
            typed[prompt_id] = answer
    return typed


def _picked_move(form: QueryDict) -> dict[str, list[str]]:
    """The picker's fields that have a value. They count only once its field "do" says what is to be done."""
    move = {}
    for name in form:
        if not name.startswith(PICKER):
            continue
        values = [value[:MOST_IN_MOVE_VALUE] for value in form.getlist(name) if value]
        if values:
            move[name.removeprefix(PICKER)] = values
    if "do" not in move:
        return {}
    return move


def from_draft(text: str, persona_id: int | None, move: Move) -> Writing:
    picked = {}
    for name, value in move.items():
        picked[name] = [value] if isinstance(value, str) else value
    return Writing(text=text, persona_id=persona_id or THEMSELVES, move=picked, base=[version_of(text)])


def composer_context(stage: ThreadStage, writing: Writing, recent: Sequence[PostView] = ()) -> dict[str, Any]:
    if writing.persona_id is None:
        writing.persona_id = _likely_voice(stage, recent)
    writing.seen = writing.seen or make_cursor(stage.member)
    voices = _grouped_voices(stage)
    options = _voice_options(voices, writing.persona_id)
    context: dict[str, Any] = {"writing": writing, "voices": voices, "voice_options": options}
    if stage.thread.is_scene:
        context["placeholder"] = "What happens?" if stage.member.is_gm else "What do you do?"
    if writing.move:
        context |= picker_context(stage, writing.persona_id, writing.move)
    return context


@lru_cache(maxsize=64)
def _voice_options(groups: _VoiceGroups, chosen: int) -> SafeString:
    """Kept, since a GM may have hundreds of NPCs to speak as."""
    return render_to_string("scene/_voice_options.html", {"groups": groups, "chosen": chosen})


def _grouped_voices(stage: ThreadStage) -> _VoiceGroups:
    """Whom the member can post as, under headings. An empty group is left out."""
    own, npcs, other_players = [], [], []
    for voice in stage.voices:
        shown = (voice.pk, voice.name, voice.hidden)
        if voice.owner_id == stage.member.pk:
            own.append(shown)
        elif voice.owner_id is None:
            npcs.append(shown)
        else:
            other_players.append(shown)
    groups = [("Your characters", own), ("NPCs", npcs), ("For a player", other_players)]
    return tuple((heading, tuple(voices)) for heading, voices in groups if voices)


def _likely_voice(stage: ThreadStage, recent: Sequence[PostView]) -> int:
    """In a scene, a player goes on as whoever they last were there, or else as a character in play and in its cast."""
    if stage.member.is_gm or not stage.thread.is_scene or not stage.voices:
        return THEMSELVES
    voice_ids = {voice.pk for voice in stage.voices}
    for view in reversed(recent):
        persona_id = view.post.persona_id
        if view.post.author_id == stage.member.pk and persona_id and persona_id in voice_ids:
            return persona_id
    likeliest: Persona = max(stage.voices, key=lambda voice: (voice.in_play, voice.in_cast))
    return likeliest.pk
