"""What a member has written and keeps for later. No event is made of it, so nobody else can learn of it."""

import secrets

from django.db import models
from django.utils import timezone

from campaigns.models import Member, Persona
from threads.models.threads import Thread


def new_later_key() -> str:
    """Addresses hold this and not an id, since a gap in a count would betray what someone else has written."""
    return secrets.token_hex(16)


class LaterScene(models.Model):
    """A scene that a GM has prepared. Its opening posts are `LaterPost`s."""

    member = models.ForeignKey(Member, on_delete=models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=64, default=new_later_key)
    title = models.CharField(max_length=160)
    note = models.TextField(blank=True)
    # The keys of characters.
    cast = models.JSONField(default=list, blank=True)
    limited = models.BooleanField(default=False)
    # Set once it is opened, when the row stays only to answer a second press of the button.
    opened = models.ForeignKey(Thread, null=True, blank=True, on_delete=models.CASCADE, related_name="+")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["member", "key"], name="one_later_scene_a_key"),)

    def __str__(self) -> str:
        return self.title


class LaterPost(models.Model):
    """A post that waits for its time or, if it has none, for its writer to play it."""

    member = models.ForeignKey(Member, on_delete=models.CASCADE, related_name="+", db_index=False)
    # It is also the key that it is published with.
    key = models.CharField(max_length=64, default=new_later_key)
    # Where it will go: a thread, a scene that is not open yet, or neither while that is undecided.
    thread = models.ForeignKey(Thread, null=True, blank=True, on_delete=models.SET_NULL, related_name="+")
    scene = models.ForeignKey(LaterScene, null=True, blank=True, on_delete=models.CASCADE, related_name="posts")
    # What its writer knows it by. It is not posted.
    title = models.CharField(max_length=160, blank=True)
    text = models.TextField(blank=True)
    persona = models.ForeignKey(Persona, null=True, blank=True, on_delete=models.SET_NULL, related_name="+")
    # The picked move, as a `threads.later_posts.PickedCommand` record.
    command = models.JSONField(default=dict, blank=True)
    # The keys of the characters who will be up next.
    up_next = models.JSONField(default=list, blank=True)
    # The composer's fields that mean something only on this site, as a `threads.later_posts.Ticks` record.
    ticks = models.JSONField(default=dict, blank=True)
    # For a love letter, a `threads.later_posts.LoveLetter` record.
    letter = models.JSONField(default=dict, blank=True)
    due_at = models.DateTimeField(null=True, blank=True, db_index=True)
    # How many commands it had when it was scheduled. Under other rules, one of them might pass for mere words.
    slot_count = models.PositiveIntegerField(default=0)
    # Why it was not posted when it was due.
    refusal = models.TextField(blank=True)
    saved_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["member", "key"], name="one_later_post_a_key"),)

    def __str__(self) -> str:
        return f"A post that member {self.member_id} keeps for later"
