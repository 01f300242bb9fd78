"""Every write to the world's pages."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from django.http import Http404
from django.utils.safestring import SafeString

from campaigns import audiences, form_text
from campaigns.access import require_gm
from campaigns.events import acting
from campaigns.models import EventKind, Member, Persona, Role
from campaigns.packs import pack_of
from moves import waiting_gains
from moves.closure import follow_readers
from moves.game import Game
from moves.models import Roll, RollKind
from play.post_limit import count_post
from rulebook.errors import Refusal
from threads import thread_changes
from threads.markup.pieces import NOTE, PRIVATE, SECRET_ROLL
from threads.markup.typed_text import clean_markup, refuse
from threads.models import PageGroup, WorldPage
from threads.models.world import name_key
from threads.post_store import find_submission, record_about, remember_submission, widen
from threads.post_views import VisiblePart, assemble, dress
from threads.prepared_posts import Prepared
from threads.world import differences, entries, versions
from threads.world.access import access_page, can_write, visible_pages, why_not_write
from threads.world.document import Document, read_document
from threads.world.links import Offer, PageLinks
from threads.world.own_text import Tagger, own_text
from threads.world.rewriting import rewrite
from threads.world.veiled_links import unveil, veil

MOST_PAGES = 5000
# One end of a secret.
_SECRET_TAG = re.compile(r"\[ */? *(?:private|note|language)", re.IGNORECASE)


class EditedMeanwhile(Refusal):
    """Two edits need their writer's eye. `text` has both, and `base` is what the page says now."""

    def __init__(self, message: str, *, text: str, base: str) -> None:
        super().__init__(message, field="text")
        self.text = text
        self.base = base


def document_of(page: WorldPage) -> Document:
    dice = Roll.objects.filter(thread_id=page.thread_id or 0, kind=RollKind.DICE, total__isnull=False)
    totals = {(post_id or 0, slot): str(total) for post_id, slot, total in dice.values_list("post", "slot", "total")}
    return read_document(page, totals)


def text_for(member: Member, page: WorldPage) -> str:
    """What the member's editor starts with."""
    return veil(member, own_text(document_of(page), member, Tagger(member)).text).text


def submit_page(
    *,
    member: Member,
    token: str | None,
    text: str,
    base: str | None,
    name: str | None,
    group: str | None,
    hidden: bool,
    key: str,
) -> WorldPage:
    """The editor's form, which counts against the posting limit. With no `token` it makes a page."""
    count_post(member)
    if token:
        return write_page(member=member, token=token, text=text, base=base, name=name, group=group, key=key)
    group = group or PageGroup.LORE
    return create_page(member=member, name=name or "", group=group, text=text, hidden=hidden, key=key)


def create_page(
    *, member: Member, name: str, group: str = PageGroup.LORE, text: str = "", hidden: bool = False, key: str = ""
) -> WorldPage:
    """Only a GM can make a hidden one. The same `key` sent again gives the same page."""
    if not member.plays:
        raise Http404
    name = form_text.name(name, most=thread_changes.MOST_IN_TITLE)
    page = WorldPage(campaign=member.campaign, name=name, key=name_key(name), group=_group(group), made_by=member)
    edit = _prepare(member, page, text)
    with acting(member):
        if hidden:
            require_gm(member)
        if earlier := find_submission(member, key):
            return access_page(member, earlier.thread.world_page.token)
        if visible_pages(member).count() >= MOST_PAGES:
            raise Refusal(f"A campaign can have {MOST_PAGES:,} pages.")
        _check_name_is_free(member, name)
        page.save()
        if hidden:
            entries.set_readers(entries.thread_of(page), audiences.GMS_ONLY)
        remember_submission(member, key, versions.store_version(member, page, *edit))
        return page


def write_page(
    *,
    member: Member,
    token: str,
    text: str,
    base: str | None = None,
    name: str | None = None,
    group: str | None = None,
    key: str = "",
) -> WorldPage:
    """`text` replaces all that the member can read of the page. A `name` or `group` of None stays as it is.

    `base` is their text as it was when they began. What others have saved since then is merged in.
    """
    page = _access_writable(member, token)
    if find_submission(member, key):
        return page
    edit = _prepare(member, page, text, base)
    with acting(member):
        page = _access_writable(member, token)
        if find_submission(member, key):
            return page
        # The text was prepared outside the lock, and the page may have changed meanwhile.
        if document_of(page) != edit.replaced:
            edit = _prepare(member, page, text, base)
        if name is not None and page.persona is None:
            name = form_text.name(name, most=thread_changes.MOST_IN_TITLE)
            if name_key(name) != page.key:
                _check_name_is_free(member, name)
            entries.rename(page, name)
        if group is not None:
            page.group = _group(group)
            page.save(update_fields=["group"])
        remember_submission(member, key, versions.store_version(member, page, *edit))
        return page


def preview(*, member: Member, name: str, text: str) -> SafeString:
    """How the text would look to its writer."""
    prepared = _prepare(member, WorldPage(name=name), text).prepared
    parts = [VisiblePart(part.number, part.inside, part.piece.kind, part.label, part.frame) for part in prepared.parts]
    html = assemble(parts)
    return dress(PageLinks(member, [html]).resolved(html, Offer.SHOWN_NAMES), member.campaign_id, None)


def _access_writable(member: Member, token: str) -> WorldPage:
    page = access_page(member, token)
    if reason := why_not_write(member, page):
        raise Refusal(pack_of(member.campaign).worded(reason))
    return page


class _Edit(NamedTuple):
    replaced: Document
    prepared: Prepared


def _prepare(member: Member, page: WorldPage, text: str | None, base: str | None = None) -> _Edit:
    """With no text, what is there is prepared again, as one post."""
    document = document_of(page)
    seen = own_text(document, member, Tagger(member))
    shown = veil(member, seen.text)
    text = shown.text if text is None else clean_markup(text)
    if differences.has_clash_marks(text):
        raise refuse("Both versions of a passage are still here. Keep what you want, and delete the lines with ===.")
    if base is not None:
        text = _merged(clean_markup(base), text, shown.text.strip())
    text = unveil(shown, text)
    return _Edit(document, rewrite(member=member, name=page.name, document=document, seen=seen, text=text))


def _merged(base: str, mine: str, theirs: str) -> str:
    if theirs in (base, mine):
        return mine
    if mine == base:
        return theirs
    merged = differences.merge(base, mine, theirs)
    if merged.clashed:
        message = (
            "Someone changed the same words while you were writing. Both versions are between the lines with ===. "
            "Keep what you want, delete those lines, and save again."
        )
        raise EditedMeanwhile(message, text=merged.text, base=theirs)
    # One may have written inside a secret that the other has opened.
    if _alters_a_secrets_tags(base, mine) or _alters_a_secrets_tags(base, theirs):
        message = "Someone saved this page while you were writing, and a secret’s tags have changed. "
        raise EditedMeanwhile(
            f"{message}Both edits are here: check them, and save again.", text=merged.text, base=theirs
        )
    return merged.text


def _alters_a_secrets_tags(old: str, new: str) -> bool:
    return any(_SECRET_TAG.search(old[change.start : change.end]) for change in differences.word_changes(old, new))


def _group(group: str) -> str:
    if group not in PageGroup.values:
        raise Refusal("Choose one of the groups.", field="group")
    return group


def _check_name_is_free(member: Member, name: str) -> None:
    """Only the pages that the member knows of count."""
    if namesake := visible_pages(member).filter(key=name_key(name)).first():
        raise Refusal(f"There is a page called “{namesake.name}”. Write on that one, or add a word.", field="name")


def show_page(*, member: Member, token: str, to: Iterable[int] | None = None) -> WorldPage:
    """Show it to everyone or, with `to`, only to the players of those personas, who are told."""
    with acting(member):
        require_gm(member)
        page = access_page(member, token)
        if page.persona:
            raise Refusal(f"This page is hidden and shown with {page.name}.")
        thread = entries.thread_of(page)
        holders: list[Persona] = []
        audience = audiences.EVERYONE
        if to is not None:
            holders = thread_changes.find_personas(member, to, field="to")
            audience = audiences.of_seats(holder.owner.seat for holder in holders if holder.owner)
        before = thread.place.audience
        thread.cast.set(holders)
        entries.set_readers(thread, audience)
        if not audiences.covers(before, audience):
            if audience == audiences.EVERYONE:
                entries.join_namesakes(page)
            _check_no_namesake(page, audience)
        follow_readers(thread.place, before)
        thread_changes.record_change(member, thread)
        if audience == audiences.EVERYONE:
            waiting_gains.mark_revealed(Game(member))
        elif before and (handed_to := audiences.seats_in(audience) - audiences.seats_in(before)):
            _tell(member, page, audiences.of_seats(handed_to))
        return page


def hide_page(*, member: Member, token: str) -> WorldPage:
    return show_page(member=member, token=token, to=())


def _tell(member: Member, page: WorldPage, audience: str) -> None:
    post = versions.store_version(member, page, *_prepare(member, page, None))
    widen(post.event, audience)
    record_about(member, post, EventKind.REVEAL, audience)


def _check_no_namesake(page: WorldPage, audience: str) -> None:
    """A player, who could not know of this page, may have taken its name meanwhile."""
    others = WorldPage.objects.filter(campaign_id=page.campaign_id, key=page.key, deleted=False).exclude(pk=page.pk)
    for other in others.select_related("thread__place", "persona"):
        if audiences.intersection(other.audience, audience) != audiences.GMS_ONLY:
            raise Refusal(f"The players know of another page called “{page.name}”. Rename one of the two first.")


def lock_page(*, member: Member, token: str, locked: bool) -> WorldPage:
    with acting(member):
        require_gm(member)
        page = access_page(member, token)
        page.locked = locked
        page.save(update_fields=["locked"])
        return page


def can_delete(member: Member, page: WorldPage) -> bool:
    """A player may delete a page of their own making on which, as far as they know, nobody else has written."""
    if page.persona:
        return False
    if member.is_gm:
        return True
    return can_write(member, page) and page.made_by_id == member.pk and versions.editors(member, page) <= {member.pk}


def delete_page(*, member: Member, token: str) -> WorldPage:
    """It is kept, with its secrets and history, where only GMs can bring it back."""
    with acting(member):
        page = access_page(member, token)
        if not can_delete(member, page):
            raise Http404
        thread = entries.thread_of(page)
        thread.cast.clear()
        entries.set_readers(thread, audiences.GMS_ONLY)
        page.deleted = True
        page.save(update_fields=["deleted"])
        return page


def bring_back(*, member: Member, token: str) -> WorldPage:
    """It comes back hidden."""
    with acting(member):
        require_gm(member)
        if page := WorldPage.objects.filter(campaign_id=member.campaign_id, token=token, deleted=True).first():
            page.deleted = False
            page.save(update_fields=["deleted"])
        return access_page(member, token)


def copy_text(*, member: Member, original: Persona, to: Persona) -> None:
    """Give the copy of a character the original's page and its lock, without the secrets that players share in."""
    pages = {page.persona_id: page for page in visible_pages(member).filter(persona__in=[original, to])}
    if original.pk not in pages or to.pk not in pages or pages[to.pk].thread:
        return
    if pages[original.pk].locked:
        lock_page(member=member, token=pages[to.pk].token, locked=True)
    document = _without_players_secrets(member, document_of(pages[original.pk]))
    if text := own_text(document, member, Tagger(member)).text:
        write_page(member=member, token=pages[to.pk].token, text=text)


def _without_players_secrets(member: Member, document: Document) -> Document:
    """What is in a language stays, as it is for whoever speaks that."""
    gms = Member.objects.filter(campaign_id=member.campaign_id, role=Role.GM)
    gm_seats = set(gms.values_list("seat", flat=True))
    kept = dict(document)
    for number, passage in document.items():
        if passage.kind in (PRIVATE, NOTE, SECRET_ROLL) and audiences.seats_in(passage.audience) - gm_seats:
            kept[number] = replace(passage, source="")
    return kept
