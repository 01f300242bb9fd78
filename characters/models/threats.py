"""The GM's threats, each with its notes and clock."""

from django.db import models
from django.utils import timezone

from campaigns.models import Campaign


class Threat(models.Model):
    """Something coming: a countdown clock, a note, or both. Read it through `characters.threats`."""

    campaign = models.ForeignKey(Campaign, on_delete=models.CASCADE, related_name="threats")
    name = models.CharField(max_length=120)
    # What the players read once it is shown.
    text = models.TextField(blank=True)
    # The GMs' alone, shown or not.
    notes = models.TextField(blank=True)
    # With 0 it has no clock.
    segments = models.PositiveSmallIntegerField(default=6)
    filled = models.PositiveSmallIntegerField(default=0)
    hidden = models.BooleanField(default=True)
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name
