"""The GM's threats, each with its notes and clock, and the fronts that they belong to."""

from django.db import models
from django.utils import timezone

from campaigns.models import Campaign, Event, Persona
from threads.models import Thread


class Front(models.Model):
    """Threats that belong together. Only GMs know of it."""

    campaign = models.ForeignKey(Campaign, on_delete=models.CASCADE, related_name="fronts")
    name = models.CharField(max_length=120)
    notes = models.TextField(blank=True)

    def __str__(self) -> str:
        return self.name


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
    # A line for each segment. Once the threat is shown, players read those of the filled segments.
    labels = models.TextField(blank=True, default="", db_default="")

    # All that follows is the GMs' alone. A kind is kept by its name, so it outlasts a change of rules.
    front = models.ForeignKey(Front, null=True, blank=True, on_delete=models.SET_NULL, related_name="threats")
    kind = models.CharField(max_length=200, blank=True, default="", db_default="")
    impulse = models.CharField(max_length=200, blank=True, default="", db_default="")
    # These three have one to a line.
    stakes = models.TextField(blank=True, default="", db_default="")
    moves = models.TextField(blank=True, default="", db_default="")
    # Moves that players roll, each as it would follow /custom.
    custom_moves = models.TextField(blank=True, default="", db_default="")
    cast = models.ManyToManyField(Persona, blank=True, related_name="threats")
    scenes = models.ManyToManyField(Thread, blank=True, related_name="threats")
    # The ticks that posts have made since the clock was last set by hand. Deleting such a post takes its tick back.
    ticks = models.ManyToManyField(Event, blank=True, related_name="+")

    def __str__(self) -> str:
        return self.name
