"""Taking an import back, because the GM asks or because it was cut short. Play that has followed it stays."""

import fcntl
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import Http404

from accounts import files
from archives.models import History, ImportedPost, ImportedSpeaker, ImportedThread, transfers_dir
from campaigns import audiences
from campaigns.access import require_gm
from campaigns.batches import in_batches, one_batch
from campaigns.events import acting, locked, record_event
from campaigns.models import Campaign, Event, EventKind, Invitation, Member, Persona, Place
from characters.models import Change, Character
from characters.models.sheets import CHARACTER_MADE
from moves.models import Prompt, Roll
from threads.models import Draft, LaterPost, Picture, Post

BATCH = 100
# What can happen to a post without anything being built on it.
_ONLY_ALTERED = (
    EventKind.OLD_PART,
    EventKind.EDIT,
    EventKind.REVEAL,
    EventKind.MOVED_OUT,
    EventKind.MOVED_IN,
    EventKind.REACTION,
)
_CHARACTER_KEY = re.compile("[0-9a-z]{8}")


@contextmanager
def working_on(campaign_id: int, mode: int = fcntl.LOCK_EX) -> Iterator[None]:
    """One process at a time adds to a campaign's history or takes from it. The lock dies with its process."""
    transfers_dir().mkdir(parents=True, exist_ok=True)
    with files.locked(transfers_dir() / f".history-{campaign_id}.lock", mode):
        yield


def ask_to_take_back(gm: Member, history_id: int) -> None:
    """The worker does it. Asking twice changes nothing."""
    with acting(gm):
        require_gm(gm)
        History.objects.filter(campaign_id=gm.campaign_id, pk=history_id).update(stands=False)


def clear_away_everywhere() -> None:
    fallen = History.objects.filter(stands=False, campaign__deleted_at=None)
    for campaign_id in set(fallen.values_list("campaign_id", flat=True)):
        # The import may still be running, in another process, or the campaign may have just been erased.
        with suppress(BlockingIOError, Http404), working_on(campaign_id, fcntl.LOCK_EX | fcntl.LOCK_NB):
            clear_away(campaign_id)


def clear_away(campaign_id: int) -> None:
    """Call while `working_on` the campaign. If it is cut short, the next call finishes it."""
    for history in History.objects.filter(campaign_id=campaign_id, stands=False).select_related("campaign"):
        campaign = history.campaign
        while _remove_some_posts(history):
            pass
        in_batches(campaign, history.threads.values_list("pk", flat=True), _remove_thread)
        _remove_speakers(history)
        with locked(campaign):
            history.delete()
            # An archive finds the campaign's count of events from its last one, which may just have gone.
            record_event(campaign, EventKind.IMPORT, actor=None, audience=audiences.GMS_ONLY)


def _remove_some_posts(history: History) -> bool:
    with one_batch(), locked(history.campaign):
        event_ids = list(history.posts.values_list("post__event_id", flat=True)[:BATCH])
        if not event_ids:
            return False
        carried_on = Event.objects.filter(about_id__in=event_ids).exclude(kind__in=_ONLY_ALTERED)
        kept = set(carried_on.values_list("about_id", flat=True))
        kept.update(Event.objects.filter(cause_id__in=event_ids).values_list("cause_id", flat=True))
        ImportedPost.objects.filter(post__event_id__in=kept).update(history=None)
        going = set(event_ids) - kept
        picture_ids = list(Picture.objects.filter(parts__post__event_id__in=going).values_list("pk", flat=True))
        Event.objects.filter(pk__in=going).delete()
        # A later post may have quoted a picture.
        pictures = list(Picture.objects.filter(pk__in=picture_ids, parts=None))
        Picture.objects.filter(pk__in=[picture.pk for picture in pictures]).delete()
    for picture in pictures:
        picture.file.delete(save=False)
    return True


def _remove_thread(row_id: int) -> None:
    row = ImportedThread.objects.filter(pk=row_id).first()
    # A thread has two rows if it is a channel's last scene.
    if row is None:
        return
    in_use = (
        Event.objects.filter(place_id=row.thread_id).exclude(kind=EventKind.THREAD),
        Draft.objects.filter(thread_id=row.thread_id).exclude(text=""),
        LaterPost.objects.filter(thread_id=row.thread_id),
        ImportedThread.objects.filter(thread_id=row.thread_id).exclude(history_id=row.history_id),
    )
    if not any(rows.exists() for rows in in_use):
        Place.objects.filter(pk=row.thread_id).delete()


def _remove_speakers(history: History) -> None:
    """The seats and NPCs that imports made go with the last import that used them, unless play has used them too."""
    campaign = history.campaign
    others = ImportedSpeaker.objects.filter(history__campaign=campaign).exclude(history=history)
    made = history.speakers.filter(made=True)
    made = made.exclude(Exists(others.filter(Q(seat=OuterRef("seat")) | Q(persona=OuterRef("persona")))))

    persona_ids = set(made.exclude(persona=None).values_list("persona_id", flat=True))
    seq_read = Campaign.objects.get(pk=campaign.pk).last_seq
    named = _keys_named_in_play(campaign, 0) if persona_ids else set()

    def remove_npc(persona_id: int) -> None:
        # Play goes on while the NPCs are removed.
        named.update(_keys_named_in_play(campaign, seq_read))
        character = Character.objects.filter(persona_id=persona_id, persona__owner=None).first()
        if character and character.key not in named and not Post.objects.filter(persona_id=persona_id).exists():
            written_for = LaterPost.objects.filter(persona=OuterRef("pk"))
            Persona.objects.filter(
                ~Exists(written_for), pk=persona_id, portrait="", world_page__thread=None, world_page__map=None
            ).delete()

    in_batches(campaign, persona_ids, remove_npc)
    in_batches(campaign, set(made.exclude(seat=None).values_list("seat_id", flat=True)), _remove_seat)


def _keys_named_in_play(campaign: Campaign, after_seq: int) -> set[str]:
    """Every word in rolls, prompts and ledger lines that may be a character's key. They name characters in JSON too."""
    since = Q(event__campaign=campaign, event__seq__gt=after_seq)
    changes = Change.objects.filter(since)
    making = Q(event__note=CHARACTER_MADE)
    stored = (
        Roll.objects.filter(since).values_list("character__key", "rolled", "shown", "lines"),
        Prompt.objects.filter(since).values_list("character__key", "offer"),
        changes.exclude(making).values_list("character__key", "field", "after"),
        changes.filter(making).values_list("field", "after"),
    )
    keys: set[str] = set()
    for rows in stored:
        for row in rows.iterator():
            keys.update(_CHARACTER_KEY.findall(repr(row)))
    return keys


def _remove_seat(member_id: int) -> None:
    seat = Member.objects.filter(pk=member_id, user=None, left_at=None).first()
    if seat is None:
        return
    # The next seat might take its number, and with that whatever was whispered to it.
    addressed = Q(campaign_id=seat.campaign_id, audience__contains=f",{seat.seat},")
    in_use: tuple[QuerySet[Event] | QuerySet[Place] | QuerySet[Persona] | QuerySet[Invitation], ...] = (
        Event.objects.filter(actor=seat),
        Event.objects.filter(addressed),
        Place.objects.filter(addressed),
        Persona.objects.filter(owner=seat),
        Invitation.objects.filter(seat=seat, closed_at=None),
    )
    if not any(rows.exists() for rows in in_use):
        seat.delete()
