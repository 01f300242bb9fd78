"""The form of a post that is kept for later."""

from typing import Any

from django import forms
from django.db.models import Q
from django.http import QueryDict
from django.utils import timezone

from campaigns.access import visible_personas
from campaigns.models import Member
from campaigns.packs import pack_of
from characters.access import visible_characters
from pages.scene.due_times import as_typed, read_due
from play.later_posts import Wording
from play.love_letters import MOST_IN_MOVE_NAME, MOST_IN_OUTCOME
from threads.access import speaking_personas, visible_threads
from threads.drafts import version_of
from threads.later_posts import LoveLetter, command_of
from threads.models import LaterPost, ThreadKind
from threads.thread_changes import MOST_IN_TITLE

LETTERS_MOVE = ("move", "stat", "strong", "weak", "miss")


def _outcome(label: str) -> forms.CharField:
    return forms.CharField(label=label, required=False, max_length=MOST_IN_OUTCOME, widget=forms.Textarea({"rows": 2}))


class LaterPostForm(forms.Form):
    """It has only the fields that this post needs. The template draws `text` with the editor."""

    title = forms.CharField(label="Name", required=False, max_length=MOST_IN_TITLE, help_text="Only you see it.")
    to = forms.ChoiceField(label="To")
    private = forms.BooleanField(label="For their player’s eyes only", required=False)
    persona_id = forms.TypedChoiceField(label="Post as", coerce=int, empty_value=None, required=False)
    text = forms.CharField(required=False, strip=False)
    keeps_move = forms.BooleanField(required=False)
    move = forms.CharField(label="Its name", required=False, max_length=MOST_IN_MOVE_NAME)
    stat = forms.ChoiceField(label="Roll with", required=False)
    strong = _outcome("On a strong hit")
    weak = _outcome("On a weak hit")
    miss = _outcome("On a miss")
    thread_id = forms.TypedChoiceField(label="Where", coerce=int, empty_value=None, required=False)
    due_at = forms.CharField(label="When", required=False, widget=forms.TextInput({"type": "datetime-local"}))
    base = forms.CharField(required=False, widget=forms.HiddenInput)

    def __init__(self, member: Member, later: LaterPost, sent: QueryDict | None, *, is_letter: bool) -> None:
        initial = {
            "title": later.title,
            "persona_id": later.persona_id,
            "text": later.text,
            "keeps_move": True,
            "thread_id": later.thread_id,
            "due_at": as_typed(later.due_at),
            "base": version_of(later.text),
            **later.letter,
        }
        super().__init__(sent, initial=initial)
        self.fields["due_at"].help_text = f"{timezone.get_current_timezone_name()} time. Left empty, it waits for you."
        self._offer("persona_id", [("", member.name), *_voices(member)])
        if is_letter:
            self._offer("to", [("", "Choose…"), *_played_characters(member)])
            stats = [(stat.id, stat.name) for stat in pack_of(member.campaign).stats]
            self._offer("stat", [("", "No stat"), *stats])
        else:
            self._drop("to", "private", *LETTERS_MOVE)
        if later.scene_id:
            self._drop("thread_id", "due_at")
        else:
            self._offer("thread_id", [("", "Decide later"), *_threads(member, later)])
        if command := command_of(later):
            self.fields["keeps_move"].label = f"With its move: {command.line_with_names}"
        else:
            self._drop("keeps_move")
        if not member.is_gm:
            self._drop("title")

    def _offer(self, name: str, choices: list[tuple[Any, str]]) -> None:
        self.fields[name].choices = choices  # type: ignore[attr-defined]

    def _drop(self, *names: str) -> None:
        for name in names:
            del self.fields[name]

    def move_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in LETTERS_MOVE if name in self.fields]

    def wording(self) -> Wording:
        given = self.cleaned_data
        letter = None
        if "to" in given:
            letter = LoveLetter(**{name: given[name] for name in LoveLetter.model_fields})
        return Wording(
            text=given["text"],
            title=given.get("title", ""),
            persona_id=given["persona_id"],
            thread_id=given.get("thread_id"),
            due_at=read_due(given.get("due_at", "")),
            letter=letter,
            keeps_move=given.get("keeps_move", True),
        )


def _voices(member: Member) -> list[tuple[int, str]]:
    personas = visible_personas(member).filter(retired_at=None) if member.is_gm else speaking_personas(member)
    voices = personas.order_by("name").values_list("pk", "name", "hidden")
    return [(pk, f"{name} (hidden)" if hidden else name) for pk, name, hidden in voices]


def _played_characters(member: Member) -> list[tuple[str, str]]:
    played = visible_characters(member).filter(kind="pc", persona__owner__isnull=False, persona__retired_at=None)
    return list(played.values_list("key", "persona__name"))


def _threads(member: Member, later: LaterPost) -> list[tuple[int, str]]:
    running = Q(kind__in=(ThreadKind.SCENE, ThreadKind.TALK), closed=False, archived=False)
    threads = visible_threads(member).filter(running | Q(pk=later.thread_id or 0))
    return list(threads.order_by("kind", "-pk").values_list("pk", "title"))
