"""The stored cards."""

from django.db import models

from campaigns.models import Event, PackVersion
from characters.models import Character
from threads.models import Post, Thread


class RollKind(models.TextChoices):
    MOVE = "move"
    DICE = "dice"
    HARM = "harm"
    HEAL = "heal"
    SPEND = "spend"
    # A step of a session's start or end.
    RULE = "rule"
    # What any other command did: an answer, an edit, a call, a skipped command.
    NOTE = "note"


class Roll(models.Model):
    """A card: what one command or follow-on move did, worded as it was on the day. Not all have dice."""

    event = models.OneToOneField(Event, on_delete=models.CASCADE, related_name="roll")
    # The event that holds the present tier's effects. It is voided and made again if the tier changes.
    outcome = models.ForeignKey(Event, null=True, blank=True, on_delete=models.CASCADE, related_name="+")
    kind = models.CharField(max_length=10, choices=RollKind.choices)
    thread = models.ForeignKey(Thread, null=True, blank=True, on_delete=models.CASCADE, related_name="rolls")
    post = models.ForeignKey(Post, null=True, blank=True, on_delete=models.CASCADE, related_name="rolls")
    slot = models.PositiveIntegerField(default=0)
    parent = models.ForeignKey("self", null=True, blank=True, on_delete=models.CASCADE, related_name="+")
    # The roll that this one's aid or interference landed on.
    helped = models.ForeignKey("self", null=True, blank=True, on_delete=models.SET_NULL, related_name="helpers")
    character = models.ForeignKey(Character, null=True, blank=True, on_delete=models.CASCADE, related_name="rolls")
    pack_version = models.ForeignKey(PackVersion, on_delete=models.PROTECT, related_name="+", db_index=False)
    move_id = models.CharField(max_length=80, blank=True)
    title = models.CharField(max_length=200)
    label = models.TextField(blank=True)
    total = models.BigIntegerField(null=True, blank=True)
    tier = models.CharField(max_length=80, blank=True)
    # For the reader: faces, terms, the tier's name, tone and text, and targets. See moves.stored_results.
    shown = models.JSONField(default=dict, blank=True)
    # rulebook.engine.data.Line records, each with the number of the event that said it.
    lines = models.JSONField(default=list, blank=True)
    # For the engine: a rulebook.engine.data.Rolled record.
    rolled = models.JSONField(default=dict, blank=True)
    is_open = models.BooleanField(default=False)
    takes_aid = models.BooleanField(default=False)
    revision = models.PositiveIntegerField(default=1)

    class Meta:
        indexes = (
            models.Index(fields=["thread"], condition=models.Q(is_open=True), name="open_rolls"),
            models.Index(
                fields=["post", "character"],
                condition=models.Q(post=None, kind="move") & ~models.Q(tier=""),
                name="rolls_between_scenes",
            ),
        )

    def __str__(self) -> str:
        return self.title
