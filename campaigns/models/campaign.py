"""A campaign, and the versions of packs that campaigns play."""

from typing import Any

from django.db import models
from django.utils import timezone

from accounts.models import User
from campaigns.themes import PLAIN
from rulebook.format.pack import Pack


class PackVersion(models.Model):
    """A game's rules as they stood at one save. A row is never changed."""

    slug = models.CharField(max_length=80)
    name = models.CharField(max_length=200)
    number = models.PositiveIntegerField(default=1)
    builtin = models.BooleanField(default=False)
    owner = models.ForeignKey(User, null=True, blank=True, on_delete=models.SET_NULL, related_name="+")
    digest = models.CharField(max_length=64, db_index=True)
    # Text, because PostgreSQL's JSON type does not keep the order of keys.
    data = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.name}, version {self.number}"


class Campaign(models.Model):
    # The rules of a stand-in, which is never saved and serves to draw a sample sheet.
    unsaved_pack: Pack | None = None

    name = models.CharField(max_length=120)
    blurb = models.TextField(blank=True)
    pack_version = models.ForeignKey(PackVersion, on_delete=models.PROTECT, related_name="campaigns")
    # A copy of the version's digest, kept by save(), so that finding the parsed rules takes no query.
    pack_digest = models.CharField(max_length=64, editable=False)
    open_to_readers = models.BooleanField(default=False)
    pace_days = models.PositiveSmallIntegerField(default=2)
    confirm_harm = models.BooleanField(default=True)
    gm_calls_rolls = models.BooleanField(default=False)
    lines = models.TextField(blank=True)
    veils = models.TextField(blank=True)
    first_session = models.PositiveIntegerField(default=1)
    session_days = models.PositiveSmallIntegerField(null=True, blank=True)
    session_posts = models.PositiveIntegerField(null=True, blank=True)
    # A key of campaigns.themes.THEMES.
    theme = models.CharField(max_length=20, default=PLAIN, db_default=PLAIN)
    banner = models.FileField(upload_to="banners", blank=True, default="", db_default="")
    last_seq = models.PositiveBigIntegerField(default=0, editable=False)
    created_at = models.DateTimeField(default=timezone.now)
    deleted_at = models.DateTimeField(null=True, blank=True)
    # The newer version of its rules that the desk no longer speaks of.
    declined_digest = models.CharField(max_length=64, blank=True, default="", db_default="", editable=False)

    def __str__(self) -> str:
        return self.name

    def save(self, **options: Any) -> None:
        fields = options.get("update_fields")
        if fields is None or "pack_version" in fields:
            self.pack_digest = self.pack_version.digest
            if fields:
                options["update_fields"] = [*fields, "pack_digest"]
        super().save(**options)
