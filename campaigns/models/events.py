"""Events, the places where they happen, and the sessions that they fall in."""

import secrets

from django.db import models
from django.utils import timezone

from campaigns.models.campaign import Campaign
from campaigns.models.people import Member


def new_place_key() -> str:
    return secrets.token_hex(6)


class Place(models.Model):
    """Where events happen: the side of a thread that decides who may enter.

    Its audience is tested at reading, so someone let into a limited scene can read its past.
    """

    campaign = models.ForeignKey(Campaign, on_delete=models.CASCADE, related_name="places")
    # What sheets remember a scene by, since database ids don't survive an export.
    key = models.CharField(max_length=12, default=new_place_key, editable=False)
    audience = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"Place {self.pk}"


class EventKind(models.TextChoices):
    """What an event is. The values are stored in databases and archives, so they never change."""

    # Writing.
    POST = "post"
    PART = "part"  # A private part of a post, or text carried on under it.
    EDIT = "edit"  # A post was edited or deleted.
    REVEAL = "reveal"
    REACTION = "reaction"  # Its note is the mark. One that was taken back is void.
    REPLY = "reply"  # The post of its `cause` answers a question, or takes a turn, from the post that it is `about`.
    MOVED_OUT = "moved-out"  # A post was moved from this event's thread to another.
    MOVED_IN = "moved-in"
    PAGE = "page"  # A page of the world was written on. Its post and its secrets have this kind too.

    # Writing that was imported from another site. A post's event has the old site's time, and its speaker in `note`.
    OLD_POST = "old-post"
    UNDATED_POST = "undated-post"  # The old site gave no time, so the event has that of a post near it.
    OLD_PART = "old-part"

    # Threads.
    THREAD = "thread"  # A thread was opened, or its title, note, cast or state changed.
    PAUSE = "pause"
    RESUME = "resume"

    # Cards.
    ROLL = "roll"  # The dice and the costs of a move.
    OUTCOME = "outcome"  # What its result did. Late aid voids this event and makes another.
    NOTE = "note"  # A card with no dice, such as that of /set.
    ANSWER = "answer"  # A prompt was closed, and that added to its card or changed a sheet.
    CLEARED = "cleared"  # A prompt was closed, and nothing came of it.
    CARD = "card"  # A card looks different for some other reason, so open pages must draw it again.
    NUDGE = "nudge"
    VOID = "void"
    UNDO = "undo"  # The ledger lines that take back a voided event.
    CORRECTION = "correction"  # What an undo could not take back, and left to the GM.

    # The campaign.
    SHEET = "sheet"  # A character was made, or a sheet was changed by hand.
    SHELVE = "shelve"
    UNSHELVE = "unshelve"
    CLOCK = "clock"
    THREAT = "threat"  # A threat's words changed, and its clock did not.
    SESSION_START = "session-start"
    SESSION_END = "session-end"
    RULES = "rules"  # The campaign switched to another pack version.
    IMPORT = "import"


IMPORTED_KINDS = (EventKind.OLD_POST.value, EventKind.UNDATED_POST.value, EventKind.OLD_PART.value)


class Event(models.Model):
    """One thing that happened. Whatever points to an event has that event's audience."""

    campaign = models.ForeignKey(Campaign, on_delete=models.CASCADE, related_name="events", db_index=False)
    seq = models.PositiveBigIntegerField()
    # An EventKind.
    kind = models.CharField(max_length=30)
    actor = models.ForeignKey(Member, null=True, blank=True, on_delete=models.SET_NULL, related_name="+")
    place = models.ForeignKey(Place, null=True, blank=True, on_delete=models.CASCADE, related_name="+", db_index=False)
    audience = models.TextField(blank=True)
    # Undo follows `cause` downwards.
    cause = models.ForeignKey("self", null=True, blank=True, on_delete=models.CASCADE, related_name="+")
    # The event of the post that now looks different. Live pages follow this.
    about = models.ForeignKey("self", null=True, blank=True, on_delete=models.CASCADE, related_name="+")
    voided = models.BooleanField(default=False)
    note = models.TextField(blank=True)
    at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["campaign", "seq"], name="one_event_a_number"),)
        indexes = (models.Index(fields=["place", "seq"], name="events_of_a_place"),)

    def __str__(self) -> str:
        return f"{self.kind} {self.seq}"


class Session(models.Model):
    """The events from `start_seq` to `end_seq` are the session's record."""

    campaign = models.ForeignKey(Campaign, on_delete=models.CASCADE, related_name="sessions")
    number = models.PositiveIntegerField()
    start_seq = models.PositiveBigIntegerField()
    end_seq = models.PositiveBigIntegerField(null=True, blank=True)
    started_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True, blank=True)
    # What happened, in markup. Everyone reads it, so it holds no secret.
    summary = models.TextField(blank=True, default="", db_default="")
    summary_html = models.TextField(blank=True, default="", db_default="")
    # Whoever saved it last.
    summary_by = models.ForeignKey(Member, null=True, blank=True, on_delete=models.SET_NULL, related_name="+")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["campaign", "number"], name="one_session_a_number"),)
        indexes = (models.Index(fields=["campaign", "started_at", "number"], name="sessions_by_start"),)

    def __str__(self) -> str:
        return f"Session {self.number}"
