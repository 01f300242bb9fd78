"""What people owe or are offered."""

from django.db import models
from django.utils import timezone

from campaigns.models import Campaign, Event, Member, PackVersion
from characters.models import Character
from moves.models.rolls import Roll
from threads.models import Thread

# The topic and the handler of a question that one character puts to another. It is stored, so it never changes.
TABLE_QUESTION = "question"


class PromptKind(models.TextChoices):
    PICK = "pick"
    HARM = "harm", "Harm to confirm"
    QUESTION = "question"
    RULING = "ruling", "The GM’s modifier"
    CALL = "call", "A called move"
    STANDING = "standing", "A standing offer"
    REMINDER = "reminder"
    CORRECTION = "correction"
    TURN = "turn", "Up next"


class PromptState(models.TextChoices):
    OPEN = "open"
    ANSWERED = "answered"
    PASSED = "passed"
    DISMISSED = "dismissed"
    # Overtaken by play, and brought back if what overtook it is undone.
    LAPSED = "lapsed"
    CANCELLED = "cancelled"


class Prompt(models.Model):
    """Something that one person owes or, if `optional`, may do."""

    campaign = models.ForeignKey(Campaign, on_delete=models.CASCADE, related_name="prompts")
    event = models.ForeignKey(Event, on_delete=models.CASCADE, related_name="+")
    roll = models.ForeignKey(Roll, null=True, blank=True, on_delete=models.CASCADE, related_name="prompts")
    thread = models.ForeignKey(Thread, null=True, blank=True, on_delete=models.CASCADE, related_name="+")
    # Who owes it. With nobody, any GM does.
    member = models.ForeignKey(Member, null=True, blank=True, on_delete=models.CASCADE, related_name="prompts")
    # The PC for whom it is answered.
    character = models.ForeignKey(Character, null=True, blank=True, on_delete=models.CASCADE, related_name="prompts")
    pack_version = models.ForeignKey(PackVersion, on_delete=models.PROTECT, related_name="+", db_index=False)
    kind = models.CharField(max_length=10, choices=PromptKind.choices)
    # What `for=` finds it by: a move's id, or a word such as "harm" or "scar".
    topic = models.CharField(max_length=200, blank=True)
    optional = models.BooleanField(default=False)
    # A rulebook.engine.data.Offer record.
    offer = models.JSONField()
    revision = models.PositiveIntegerField(default=1)
    state = models.CharField(max_length=10, choices=PromptState.choices, default=PromptState.OPEN)
    picks = models.JSONField(default=list, blank=True)
    closed_by = models.ForeignKey(Event, null=True, blank=True, on_delete=models.SET_NULL, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, blank=True)
    nudged_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        indexes = (models.Index(fields=["campaign"], condition=models.Q(state="open"), name="open_prompts"),)

    def __str__(self) -> str:
        return f"{self.kind} for {self.topic}"

    @property
    def is_open(self) -> bool:
        return self.state == PromptState.OPEN

    @property
    def is_table_question(self) -> bool:
        return self.kind == PromptKind.QUESTION and self.offer.get("handler") == TABLE_QUESTION
