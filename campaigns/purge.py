"""Erasing the campaigns whose grace has run out, with their files."""

import math
import time
from collections.abc import Iterator

from django.apps import apps
from django.db import models
from django.db.models.functions import Length

from campaigns.batches import one_batch
from campaigns.deletion import past_their_grace
from campaigns.models import Campaign, Event

BATCH = 200
# A part with more than this in the search index is slow to take out of it, and is erased in a batch of its own.
_MOST_INDEXED_IN_A_BATCHED_PART = 2500
# The worker sends mail too, so a long campaign is erased over several runs.
SECONDS_A_RUN = 20


def file_fields() -> Iterator[tuple[type[models.Model], str]]:
    """Every column that names an upload. Its model is the campaign or has a `campaign`, which a test checks."""
    for model in apps.get_models():
        for field in model._meta.get_fields():
            if isinstance(field, models.FileField):
                yield model, field.name


def purge_deleted() -> int:
    """Erase what is due, and return how many campaigns went. A run that is cut short is finished by the next."""
    stop_at = time.monotonic() + SECONDS_A_RUN
    erased = 0
    for campaign in past_their_grace().order_by("pk"):
        if erase(campaign, stop_at):
            erased += 1
    return erased


def erase(campaign: Campaign, stop_at: float = math.inf) -> bool:
    """Erase a campaign and return True, or stop part-way and return False once `time.monotonic` passes `stop_at`."""
    # Files first: once the rows are gone, nothing says which files were theirs.
    for model, field in file_fields():
        owner = "pk" if model is Campaign else "campaign"
        for row in model._base_manager.filter(**{owner: campaign.pk}).exclude(**{field: ""}).iterator():
            getattr(row, field).delete(save=False)
    # Newest first and in batches, because on SQLite each batch holds up the whole site.
    events = Event.objects.filter(campaign=campaign)
    while batch := list(events.order_by("-seq").values_list("pk", flat=True)[:BATCH]):
        _erase_long_parts(batch)
        with one_batch():
            events.filter(pk__in=batch).delete()
        if time.monotonic() > stop_at:
            return False
    with one_batch():
        campaign.delete()
    return True


def _erase_long_parts(event_ids: list[int]) -> None:
    # By name, since posts are in a layer above this one.
    parts = apps.get_model("threads", "Part")._base_manager
    of_events = parts.filter(event_id__in=event_ids).alias(length=Length("words"))
    for part_id in list(of_events.filter(length__gt=_MOST_INDEXED_IN_A_BATCHED_PART).values_list("pk", flat=True)):
        with one_batch():
            parts.filter(pk=part_id).delete()
