"""Threads and their kinds."""

from django.db import models
from django.utils import timezone

from campaigns.models import Campaign, Member, Persona, Place


class ThreadKind(models.TextChoices):
    SCENE = "scene", "Scene"
    TALK = "talk", "Table talk"
    REFERENCE = "reference", "Reference page"
    ARCHIVE = "archive", "Archive page"


class Thread(models.Model):
    """It keeps no count and no time of the last post, since either would betray a whisper."""

    place = models.OneToOneField(Place, primary_key=True, on_delete=models.CASCADE, related_name="thread")
    campaign = models.ForeignKey(Campaign, on_delete=models.CASCADE, related_name="threads")
    kind = models.CharField(max_length=10, choices=ThreadKind.choices, default=ThreadKind.SCENE)
    title = models.CharField(max_length=160)
    # The heading that it is listed under. Without one, that is the session in which it was opened.
    chapter = models.CharField(max_length=80, blank=True, default="", db_default="")
    cast = models.ManyToManyField(Persona, blank=True, related_name="threads")
    pinned = models.BooleanField(default=False)
    closed = models.BooleanField(default=False)
    archived = models.BooleanField(default=False)
    paused = models.BooleanField(default=False)
    note = models.TextField("where we are", blank=True)
    note_html = models.TextField(blank=True)
    opened_by = models.ForeignKey(Member, null=True, blank=True, on_delete=models.SET_NULL, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    # For a conversation, the two seats that it is between, written as an audience is.
    pair = models.TextField(blank=True, default="", db_default="")

    def __str__(self) -> str:
        return self.title

    @property
    def is_scene(self) -> bool:
        return self.kind == ThreadKind.SCENE

    @property
    def is_page(self) -> bool:
        return self.kind in (ThreadKind.REFERENCE, ThreadKind.ARCHIVE)

    @property
    def is_limited(self) -> bool:
        return bool(self.place.audience)

    @property
    def runs_commands(self) -> bool:
        return self.kind != ThreadKind.ARCHIVE
