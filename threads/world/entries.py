"""Entering threads and characters in the world, and keeping their pages' names in step. The lock is held."""

from campaigns import audiences
from campaigns.models import Campaign, Persona, Place
from rulebook.errors import Refusal
from rulebook.sheets import THINGS
from threads.models import FormerName, PageGroup, Pin, Thread, ThreadKind, WorldPage
from threads.models.world import name_key
from threads.world.withdrawn import close_post_history

_GROUPS_OF_CHARACTERS = (PageGroup.PEOPLE, PageGroup.FACTIONS, PageGroup.THINGS)


def _of_thread(thread: Thread) -> WorldPage:
    """A reference page was for GMs alone to write, and so it is locked."""
    return WorldPage(
        campaign_id=thread.campaign_id,
        thread=thread,
        name=thread.title,
        key=name_key(thread.title),
        locked=True,
        made_by_id=thread.opened_by_id,
    )


def _of_character(persona: Persona, kind: str) -> WorldPage:
    group = PageGroup.PEOPLE
    if kind == "gang":
        group = PageGroup.FACTIONS
    elif kind in THINGS:
        group = PageGroup.THINGS
    key = name_key(persona.name)
    return WorldPage(campaign_id=persona.campaign_id, persona=persona, name=persona.name, key=key, group=group)


def enter_thread(thread: Thread) -> None:
    _of_thread(thread).save()


def enter_character(persona: Persona, kind: str) -> None:
    """Give a new character a page. One that the GMs run takes over a page that was written about them beforehand."""
    page = _of_character(persona, kind)
    if earlier := other_page_about(page):
        page = earlier
        page.persona = persona
    page.save()


def other_page_about(own: WorldPage) -> WorldPage | None:
    """For the page of a character that the GMs run, another with its name and readers that could be theirs."""
    if own.persona is None or own.persona.owner_id:
        return None
    about_them = WorldPage.objects.filter(
        campaign_id=own.campaign_id,
        key=own.key,
        group__in=_GROUPS_OF_CHARACTERS,
        persona=None,
        deleted=False,
        thread__place__audience=own.audience,
    )
    return about_them.order_by("pk").first()


def join_namesakes(page: WorldPage) -> None:
    """After a page has got a new name or readers: a character of that name gives up a blank page for a written one."""
    blank = WorldPage.objects.filter(campaign_id=page.campaign_id, key=page.key, thread=None, map=None, pins=None)
    for own in blank.select_related("persona"):
        if written := other_page_about(own):
            written.persona = own.persona
            written.name = own.name
            written.locked |= own.locked
            Pin.objects.filter(target=own).update(target=written)
            own.former_names.update(page=written)
            own.delete()
            written.save(update_fields=["persona", "name", "locked"])


def enter_the_rest(campaign: Campaign) -> None:
    """Give a page to each reference thread and character that has none, as in an archive of an earlier version."""
    threads = Thread.objects.filter(campaign=campaign, kind=ThreadKind.REFERENCE, world_page=None)
    pages = [_of_thread(thread) for thread in threads.order_by("pk")]
    personas = Persona.objects.filter(campaign=campaign, world_page=None).exclude(character=None)
    for persona in personas.select_related("character").order_by("pk"):
        pages.append(_of_character(persona, persona.character.kind))
    WorldPage.objects.bulk_create(pages, batch_size=300)


def thread_of(page: WorldPage) -> Thread:
    """The page's thread, which is made now if it has none. It has no opener, who could rename a locked page by it."""
    if page.thread is None:
        place = Place.objects.create(campaign_id=page.campaign_id, audience=page.audience)
        page.thread = Thread.objects.create(
            place=place, campaign_id=page.campaign_id, kind=ThreadKind.REFERENCE, title=page.name
        )
        page.save(update_fields=["thread"])
    return page.thread


def rename(page: WorldPage, name: str) -> None:
    if name == page.name:
        return
    if name_key(name) != page.key:
        former = FormerName.objects.create(
            page=page, name=page.name, key=page.key, audience=page.audience, since=page.named_at
        )
        page.named_at = former.until
    page.name = name
    page.key = name_key(name)
    page.save(update_fields=["name", "key", "named_at"])
    if page.thread:
        page.thread.title = name
        page.thread.save(update_fields=["title"])


def follow_character(persona: Persona) -> None:
    """After a character has been renamed, hidden or revealed."""
    page = WorldPage.objects.filter(persona=persona).select_related("thread__place", "persona").first()
    if page is None:
        return
    rename(page, persona.name)
    if page.thread:
        set_readers(page.thread, audiences.GMS_ONLY if persona.hidden else audiences.EVERYONE)
    join_namesakes(page)


def check_has_one_page(persona: Persona) -> None:
    """After a character has been revealed. A player, who could not know of their page, may have begun another."""
    own = WorldPage.objects.filter(persona=persona).select_related("thread__place", "persona").first()
    if own and other_page_about(own):
        raise Refusal(f"The players know of another page called “{own.name}”. Rename or delete it in the world first.")


def follow_thread(thread: Thread, old_readers: str) -> None:
    """After a page's thread has been given a title or readers as any other thread is."""
    page = WorldPage.objects.select_related("thread__place", "persona").get(thread=thread)
    if page.persona or page.deleted:
        raise Refusal("Change that on the character, or in the world.")
    readers = thread.place.audience
    # The old name and the history belong to those who could read it until now.
    page.thread = thread
    thread.place.audience = old_readers
    rename(page, thread.title)
    set_readers(thread, readers)


def set_readers(thread: Thread, audience: str) -> None:
    if not audiences.covers(thread.place.audience, audience):
        close_post_history(thread)
    thread.place.audience = audience
    thread.place.save(update_fields=["audience"])
