"""Reading what a member keeps for later. Never pass a member whom a GM is only viewing as: it is its writer's alone."""

from typing import Any

from django.db.models import F, QuerySet
from django.http import Http404

from campaigns.models import Member
from rulebook.commands.buttons import ButtonCommand, Mention, Word
from rulebook.sheets import Record
from threads.markup.page_links import without_links
from threads.models import LaterPost, LaterScene, Thread

_MOST_LISTED = 8
_MOST_IN_EXCERPT = 70


class PickedCommand(Record):
    """A `ButtonCommand`, as it is stored. A character is its key, its name and what stands before that, such as "@"."""

    words: list[str | tuple[str, str, str]] = []
    secret: bool = False
    in_whisper: bool = False


class Ticks(Record):
    # The move picker's fields, for when the post goes back to the composer.
    move: dict[str, list[str]] = {}
    # The ids of the prompts that it answers, and what was typed in the boxes of those that are questions.
    answers: list[int] = []
    typed_answers: dict[int, str] = {}


class LoveLetter(Record):
    # The key of the character that it is for.
    to: str = ""
    private: bool = False
    # Its one-off move, if it has one.
    move: str = ""
    stat: str = ""
    strong: str = ""
    weak: str = ""
    miss: str = ""


def stored_command(button: ButtonCommand | None) -> dict[str, Any]:
    if button is None:
        return {}
    words: list[str | tuple[str, str, str]] = []
    for word in button.words:
        if isinstance(word, Mention):
            words.append((word.key, word.name, word.pattern.removesuffix("{}")))
        else:
            words.append(word)
    return PickedCommand(words=words, secret=button.secret, in_whisper=button.in_whisper).model_dump(mode="json")


def command_of(later: LaterPost) -> ButtonCommand | None:
    picked = PickedCommand.model_validate(later.command)
    words: list[Word] = []
    for word in picked.words:
        if isinstance(word, str):
            words.append(word)
        else:
            key, name, lead = word
            words.append(Mention(key, name, lead.replace("{", "{{").replace("}", "}}") + "{}"))
    if not words:
        return None
    return ButtonCommand(words, secret=picked.secret, in_whisper=picked.in_whisper)


def name_of(later: LaterPost) -> str:
    """Its title, or else how it begins."""
    if later.title:
        return later.title
    command = command_of(later)
    opening = without_links(later.text[: 4 * _MOST_IN_EXCERPT])
    words = " ".join(opening.split()) or (command.line_with_names if command else "")
    if len(words) > _MOST_IN_EXCERPT:
        return f"{words[:_MOST_IN_EXCERPT].rstrip()}…"
    return words or "Untitled"


def own_later_posts(member: Member) -> QuerySet[LaterPost]:
    """Those with a time come first, the soonest first. The rest are in the order in which they were made."""
    if member.is_reader or member.left_at:
        return LaterPost.objects.none()
    return LaterPost.objects.filter(member=member).order_by(F("due_at").asc(nulls_last=True), "pk")


def kept_in(member: Member, thread: Thread) -> QuerySet[LaterPost]:
    """The first few that are meant for a thread."""
    return own_later_posts(member).filter(thread=thread)[:_MOST_LISTED]


def own_later_scenes(member: Member) -> QuerySet[LaterScene]:
    if member.is_reader or member.left_at:
        return LaterScene.objects.none()
    return LaterScene.objects.filter(member=member, opened=None).order_by("pk")


def access_later_post(member: Member, key: str) -> LaterPost:
    later = own_later_posts(member).filter(key=key).select_related("scene").first()
    if later is None:
        raise Http404
    return later


def access_later_scene(member: Member, key: str) -> LaterScene:
    """It may have been opened."""
    # A key from a query string may hold what the database can't take.
    if member.left_at or not key.isalnum():
        raise Http404
    scene = LaterScene.objects.filter(member_id=member.pk or 0, key=key).first()
    if scene is None:
        raise Http404
    return scene
