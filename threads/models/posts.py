"""Posts, the parts that they are made of, and their earlier texts."""

import threading
import time

from django.db import models

from campaigns.models import Event, Member, Persona
from threads.models.pictures import Picture
from threads.models.threads import Thread

_numbering = threading.Lock()
_last_id = 0


def new_post_id() -> int:
    """The time in microseconds. Ids show in links, where a gap in a count would betray a private post."""
    global _last_id
    with _numbering:
        _last_id = max(_last_id + 1, time.time_ns() // 1000)
        return _last_id


class Post(models.Model):
    """Its event's audience is everyone who has something to read in it."""

    id = models.BigIntegerField(primary_key=True, default=new_post_id, editable=False)
    event = models.OneToOneField(Event, on_delete=models.CASCADE, related_name="post")
    thread = models.ForeignKey(Thread, on_delete=models.CASCADE, related_name="posts", db_index=False)
    # The event's number, copied here to be indexed with the thread. It is never shown.
    position = models.PositiveBigIntegerField()
    author = models.ForeignKey(Member, on_delete=models.CASCADE, related_name="posts")
    persona = models.ForeignKey(
        Persona, null=True, blank=True, on_delete=models.SET_NULL, related_name="posts", db_index=False
    )
    # The widest audience that any of its parts may have. It is narrower than everyone for a reply to private mail.
    cap = models.TextField(blank=True)
    slot_count = models.PositiveIntegerField(default=0)
    # One {"at", "audience", "rolled_for"} an edit, so that a page can mark edits with no query.
    edits = models.JSONField(default=list, blank=True)
    deleted = models.BooleanField(default=False)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["thread", "position"], name="one_post_a_position"),)
        indexes = (models.Index(fields=["persona", "id"], name="posts_of_a_persona"),)

    def __str__(self) -> str:
        return f"Post {self.pk}"

    def audience_of(self, part: "Part") -> str:
        """Whom a part was written for. A body's event won't tell, as it takes in the readers of its secrets."""
        if part.inside is None:
            return self.cap
        return part.event.audience


class PartKind(models.TextChoices):
    BODY = "body"
    PRIVATE = "private"
    NOTE = "note"
    LANGUAGE = "language"
    SECRET_ROLL = "gmroll"
    REVEALED = "revealed"


class Part(models.Model):
    """A piece of a post with one audience.

    A post has one body for each time that it was written or carried on. Secrets are parts that sit
    in holes of a body or of another secret. `html` and `text` show no trace of those holes.
    """

    event = models.ForeignKey(Event, on_delete=models.CASCADE, related_name="+")
    post = models.ForeignKey(Post, on_delete=models.CASCADE, related_name="parts", db_index=False)
    number = models.PositiveSmallIntegerField(default=0)
    # The number of the part that it sits in.
    inside = models.PositiveSmallIntegerField(null=True, blank=True)
    kind = models.CharField(max_length=10, choices=PartKind.choices, default=PartKind.BODY)
    label = models.TextField(blank=True)
    # What was typed, with a marker for each secret and command. `opener` and `closer` are its own tags.
    source = models.TextField(blank=True)
    opener = models.TextField(blank=True)
    closer = models.TextField(blank=True)
    # {slot number: the command as typed}. For the writer alone: commands may name hidden characters.
    commands = models.JSONField(default=dict, blank=True)
    html = models.TextField(blank=True)
    # `html` with its holes open, if it has any.
    frame = models.TextField(blank=True)
    text = models.TextField(blank=True)
    # What the search index holds: `threads.search_words.index_words(text)`.
    words = models.TextField(blank=True)
    # The seats that it mentions, written as an audience is, or "" for none.
    mentions = models.TextField(blank=True)
    pictures = models.ManyToManyField(Picture, blank=True, related_name="parts")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["post", "number"], name="one_part_a_number"),)

    def __str__(self) -> str:
        return f"Part {self.number} of post {self.post_id}"


class Revision(models.Model):
    """A post as it stood before an edit or its deletion, which is the event."""

    event = models.ForeignKey(Event, on_delete=models.CASCADE, related_name="+")
    post = models.ForeignKey(Post, on_delete=models.CASCADE, related_name="revisions")
    # One {"number", "inside", "kind", "label", "frame", "audience"} a part.
    parts = models.JSONField()
    # The audience of the rolls made while this text stood, or null if there were none.
    rolled_for = models.TextField(null=True, blank=True)  # noqa: DJ001 - "" is the audience of everyone

    def __str__(self) -> str:
        return f"Earlier text of post {self.post_id}"


class Submission(models.Model):
    """A form or a mail that has been published, so that sending it again changes nothing."""

    member = models.ForeignKey(Member, on_delete=models.CASCADE, related_name="+", db_index=False)
    key = models.CharField(max_length=64)
    post = models.ForeignKey(Post, on_delete=models.CASCADE, related_name="+")

    class Meta:
        constraints = (models.UniqueConstraint(fields=["member", "key"], name="one_post_a_submission"),)

    def __str__(self) -> str:
        return f"Submission of post {self.post_id}"
