"""Scenes that a GM writes ahead and opens with one press, and previews of all that is kept for later."""

from collections.abc import Iterable
from typing import NamedTuple

from django.db import transaction

from campaigns import form_text
from campaigns.access import require_gm
from campaigns.events import acting
from campaigns.models import Member
from characters.access import visible_characters
from play import later_posts
from play.post_limit import count_post
from play.previews import Preview
from play.threads import create_thread
from rulebook.errors import Refusal
from threads import thread_changes
from threads.access import access_thread
from threads.groups import current_chapter
from threads.later_posts import access_later_scene, name_of, own_later_scenes
from threads.models import LaterPost, LaterScene, Thread

MOST_SCENES = 200


class Tried(NamedTuple):
    """How a kept post would look, if that can be told, and why it would be refused now, if it would."""

    later: LaterPost
    preview: Preview | None
    obstacle: str


def save_scene(
    *, member: Member, key: str, title: str, note: str = "", cast: Iterable[int] = (), limited: bool = False
) -> LaterScene:
    """Make the scene with this key, or change it. `cast` holds persona ids."""
    title = form_text.name(title, field="title", most=thread_changes.MOST_IN_TITLE)
    note = thread_changes.checked_note(member, note)
    with acting(member):
        require_gm(member)
        personas = thread_changes.find_personas(member, cast, field="cast")
        keys = visible_characters(member).filter(persona__in=personas).order_by("pk").values_list("key", flat=True)
        fields = {"title": title, "note": note, "cast": list(keys), "limited": limited}
        scene, is_new = LaterScene.objects.update_or_create(member=member, key=key, defaults=fields)
        if scene.opened_id:
            raise Refusal("That scene has been opened. Change it in its own settings.")
        if is_new and own_later_scenes(member).count() > MOST_SCENES:
            raise Refusal(f"You can keep {MOST_SCENES} scenes for later. Open or discard some first.")
        return scene


def cast_of(member: Member, scene: LaterScene) -> list[int]:
    """As persona ids."""
    characters = visible_characters(member).filter(key__in=scene.cast).exclude(persona=None)
    return list(characters.values_list("persona_id", flat=True))


def discard_scene(*, member: Member, key: str) -> None:
    with acting(member):
        access_later_scene(member, key).delete()


def open_scene(*, member: Member, key: str, told: bool = True) -> Thread:
    """All of it is posted, or none of it. A second press gives the same thread."""
    count_post(member)
    # With fixed dice first, so that no real die falls for a post that a later one then takes back.
    with later_posts.on_trial(member):
        _open(member, key, told=told, trial=True)
    with acting(member):
        return _open(member, key, told=told, trial=False)


def _open(member: Member, key: str, *, told: bool, trial: bool) -> Thread:
    require_gm(member)
    scene = access_later_scene(member, key)
    if scene.opened_id:
        return access_thread(member, scene.opened_id)
    thread = _thread_for(member, scene)
    for later in scene.posts.order_by("pk"):
        try:
            later_posts.publish_kept(member, later, thread, told=told, trial=trial)
        except Refusal as refusal:
            refusal.message = f"“{name_of(later)}”: {refusal.message}"
            raise
    scene.posts.all().delete()
    scene.opened = thread
    scene.save(update_fields=["opened"])
    return thread


def _thread_for(member: Member, scene: LaterScene) -> Thread:
    cast = cast_of(member, scene)
    return create_thread(
        member=member,
        title=scene.title,
        cast=cast,
        limited=scene.limited,
        note=scene.note,
        chapter=current_chapter(member),
    )


def try_scene(*, member: Member, scene: LaterScene) -> list[Tried]:
    """Each opening post, as it would be after those before it. Nothing is rolled or kept."""
    tried = []
    with later_posts.on_trial(member):
        thread = _thread_for(member, scene)
        for later in scene.posts.select_related("persona").order_by("pk"):
            tried.append(_try(member, later, thread))
    return tried


def try_post(*, member: Member, later: LaterPost) -> Tried:
    """One with no thread yet is tried in a scene that is open to all. Nothing is rolled or kept."""
    with later_posts.on_trial(member):
        if later.thread_id:
            thread = later_posts.thread_of(member, later)
        else:
            thread = _thread_for(member, later.scene or LaterScene(title="A scene"))
        tried = _try(member, later, thread)
    return tried


def _try(member: Member, later: LaterPost, thread: Thread) -> Tried:
    preview = None
    try:
        preview = later_posts.preview_kept(member, later, thread)
        with transaction.atomic():
            later_posts.publish_kept(member, later, thread, trial=True)
    except Refusal as refusal:
        return Tried(later, preview, refusal.message)
    return Tried(later, preview, "")
