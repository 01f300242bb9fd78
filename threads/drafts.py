"""Drafts and notepads. Never pass a member whom a GM is only viewing as: these are their writer's alone."""

import zlib
from collections.abc import Mapping, Sequence

from django.http import Http404
from django.utils import timezone

from accounts.models import User
from campaigns.access import visible_personas
from campaigns.events import acting
from campaigns.models import Member
from rulebook.errors import Refusal
from threads.access import speaking_personas
from threads.markup.typed_text import MOST_CHARACTERS, clean
from threads.models import Draft, Notepad, Thread

# A draft that is too long to post must still be kept while its writer trims it.
MOST_IN_DRAFT = 2 * MOST_CHARACTERS
MOST_MOVE_VALUES = 100
MOST_IN_MOVE_VALUE = 500

Move = Mapping[str, str | list[str]]


# The versions of a text that a form has shown or sent, and so may replace. None, if it doesn't say, means any.
Base = Sequence[str] | None


class ChangedElsewhere(Refusal):
    def __init__(self) -> None:
        super().__init__("This was changed in another tab or device.")


def version_of(text: str) -> str:
    """static/js/drafts.js works out the same number."""
    return str(zlib.crc32(text.encode(errors="replace")))


def may_replace(stored: str, text: str, base: Base) -> bool:
    """Whether `text` can take the place of `stored` without losing words that its writer hasn't seen."""
    if base is None or version_of(stored) in base:
        return True
    return not stored.strip() or text.split() == stored.split()


def with_unsent(stored: str, unsent: str) -> str:
    """A saved text together with one that was sent while its writer was signed out, and may be older or newer."""
    unsent = unsent.replace("\r\n", "\n")
    if not unsent:
        return stored
    if stored.strip() in unsent:
        return unsent
    return f"{stored.rstrip()}\n\n{unsent}"


def get_draft(member: Member, thread: Thread) -> Draft | None:
    if member.is_reader:
        return None
    return Draft.objects.filter(member=member, thread=thread).first()


def save_draft(
    member: Member, thread: Thread, *, text: str, persona_id: int | None = None, move: Move | None = None
) -> None:
    """Saving nothing discards the draft."""
    if member.is_reader:
        raise Http404
    text = clean(text, MOST_IN_DRAFT)
    picked = _tidy_move(move or {})
    if not text.strip() and not picked:
        discard_draft(member, thread)
        return
    persona = None
    if persona_id:
        # A GM can also post for a player's character.
        voices = visible_personas(member) if member.is_gm else speaking_personas(member)
        persona = voices.filter(pk=persona_id).first()
    # One statement that inserts or updates, so that two tabs saving at once can't collide.
    Draft.objects.bulk_create(
        [Draft(member=member, thread=thread, text=text, persona=persona, move=picked)],
        update_conflicts=True,
        unique_fields=["member", "thread"],
        update_fields=["text", "persona", "move", "saved_at"],
    )


def discard_draft(member: Member, thread: Thread) -> None:
    Draft.objects.filter(member=member, thread=thread).delete()


def discard_draft_of(user: User, thread_id: int) -> None:
    """Even in a thread that they can no longer enter."""
    Draft.objects.filter(member__user=user, thread_id=thread_id).delete()


def discard_posted_draft(member: Member, thread: Thread, *, text: str, base: Base) -> None:
    """Words that another device saved meanwhile stay. The move goes either way, or it would be rolled again."""
    drafts = Draft.objects.filter(member=member, thread=thread)
    stored = drafts.values_list("text", flat=True).first()
    if stored is None:
        return
    if may_replace(stored, text, base):
        drafts.filter(text=stored).delete()
    else:
        drafts.update(move={})


def _tidy_move(move: Move) -> dict[str, str | list[str]]:
    if sum(map(_count_of, move.values())) > MOST_MOVE_VALUES:
        raise Refusal("That move has too many choices to save.")
    tidied: dict[str, str | list[str]] = {}
    for name, value in move.items():
        if not value:
            continue
        name = clean(name, MOST_IN_MOVE_VALUE)
        if isinstance(value, str):
            tidied[name] = clean(value, MOST_IN_MOVE_VALUE)
        else:
            tidied[name] = [clean(choice, MOST_IN_MOVE_VALUE) for choice in value]
    return tidied


def _count_of(value: str | list[str]) -> int:
    return 1 if isinstance(value, str) else len(value)


def get_notepad(member: Member) -> str:
    if member.is_reader:
        raise Http404
    return Notepad.objects.filter(member=member).values_list("text", flat=True).first() or ""


def save_notepad(member: Member, text: str, base: Base = None) -> None:
    if member.is_reader:
        raise Http404
    text = clean(text)
    with acting(member):
        if not may_replace(get_notepad(member), text, base):
            raise ChangedElsewhere
        Notepad.objects.update_or_create(member=member, defaults={"text": text, "saved_at": timezone.now()})
