"""The draft of a pack that someone is editing."""

from django.db import models
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign, PackVersion


class PackDraft(models.Model):
    """Someone's edits to a pack, until they save them as a version. It may still refer to things that it lacks."""

    owner = models.ForeignKey(User, on_delete=models.CASCADE, related_name="+")
    name = models.CharField(max_length=200)
    base = models.ForeignKey(PackVersion, null=True, blank=True, on_delete=models.SET_NULL, related_name="+")
    # The campaign that will be offered the saved version.
    campaign = models.ForeignKey(Campaign, null=True, blank=True, on_delete=models.SET_NULL, related_name="+")
    # JSON as text, to keep the order of keys. `review` is what the importer noted, if the rules were imported.
    data = models.TextField()
    review = models.TextField(blank=True)
    # Set once it is saved, when the row stays only to answer a second click on Save.
    saved = models.ForeignKey(PackVersion, null=True, blank=True, on_delete=models.CASCADE, related_name="+")
    changed_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name
