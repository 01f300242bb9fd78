"""What belongs to one member alone."""

from django.db import models
from django.utils import timezone

from campaigns.models import Member, Persona
from threads.models.threads import Thread


class ReadMark(models.Model):
    """The member has read the thread's events up to and including number `seq`."""

    member = models.ForeignKey(Member, on_delete=models.CASCADE, related_name="+", db_index=False)
    thread = models.ForeignKey(Thread, on_delete=models.CASCADE, related_name="+")
    seq = models.PositiveBigIntegerField(default=0)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["member", "thread"], name="one_read_mark_a_thread"),)

    def __str__(self) -> str:
        return f"Read mark in thread {self.thread_id}"


class Draft(models.Model):
    member = models.ForeignKey(Member, on_delete=models.CASCADE, related_name="+", db_index=False)
    thread = models.ForeignKey(Thread, on_delete=models.CASCADE, related_name="+")
    text = models.TextField(blank=True)
    persona = models.ForeignKey(Persona, null=True, blank=True, on_delete=models.SET_NULL, related_name="+")
    # The move picker's fields, as the composer sent them.
    move = models.JSONField(default=dict, blank=True)
    # For a scheduled post that has come back: why it was not posted.
    refusal = models.TextField(blank=True, default="", db_default="")
    saved_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["member", "thread"], name="one_draft_a_thread"),)

    def __str__(self) -> str:
        return f"Draft in thread {self.thread_id}"


class Notepad(models.Model):
    member = models.OneToOneField(Member, on_delete=models.CASCADE, related_name="+")
    text = models.TextField(blank=True)
    saved_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Notepad of member {self.member_id}"
