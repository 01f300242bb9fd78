"""The outbox, what people have asked to be sent, and how far they have been told."""

import secrets

from django.db import models
from django.utils import timezone

from accounts.models import User
from campaigns.models import Campaign, Event, Member, Persona
from moves.models import Prompt
from threads.models import Post, Thread


def new_token() -> str:
    """Lower case, since mail servers may fold the case of an address."""
    return secrets.token_hex(16)


class Mode(models.TextChoices):
    AT_ONCE = "at-once", "At once"
    DIGEST = "digest", "In a daily digest"
    OWED = "owed", "Only when I owe something"
    NONE = "none", "Never"


class Preference(models.Model):
    """A member with no row has the defaults."""

    member = models.OneToOneField(Member, primary_key=True, on_delete=models.CASCADE, related_name="mail_preference")
    mode = models.CharField(max_length=10, choices=Mode.choices, default=Mode.AT_ONCE)
    every_scene = models.BooleanField(default=False)
    hour = models.PositiveSmallIntegerField(default=8)
    # The reader's own date at their last digest, and the last event that it covered.
    digest_on = models.DateField(null=True, blank=True)
    digest_seq = models.PositiveBigIntegerField(default=0)


class Kind(models.TextChoices):
    """The kinds of outbox row that mail and Discord send. Another channel names its own, in its own module."""

    NEWS = "news"
    REMINDER = "reminder"
    NUDGE = "nudge"
    RESULT = "result"
    REFUSAL = "refusal"
    DIGEST = "digest"
    RECAP = "recap"
    OVERDUE = "overdue"
    QUIET_GM = "quiet-gm"
    LONG_SESSION = "long-session"
    INVITATION = "invitation"
    JOIN_REQUEST = "join-request"
    JOIN_ANSWER = "join-answer"
    PLAYBOOK_OFFER = "playbook-offer"
    PLAYBOOK_ANSWER = "playbook-answer"
    RECEIPT = "receipt"
    ACCOUNT = "account"
    DISCORD = "discord"


class State(models.TextChoices):
    WAITING = "waiting"
    SENT = "sent"
    NOT_NEEDED = "not-needed"
    FAILED = "failed"


class Mail(models.Model):
    """A row of the outbox, for any channel. It says what to write about; the words are made when it is sent."""

    kind = models.CharField(max_length=20, choices=Kind.choices)
    # Set for a mail that must be queued only once.
    key = models.CharField(max_length=80, null=True, blank=True, unique=True)
    token = models.CharField(max_length=32, unique=True, default=new_token)
    user = models.ForeignKey(User, null=True, blank=True, on_delete=models.CASCADE, related_name="+")
    member = models.ForeignKey(Member, null=True, blank=True, on_delete=models.CASCADE, related_name="+")
    thread = models.ForeignKey(Thread, null=True, blank=True, on_delete=models.CASCADE, related_name="+")
    # It covers the events after the first number, up to and including the second.
    after_seq = models.PositiveBigIntegerField(default=0)
    upto_seq = models.PositiveBigIntegerField(default=0)
    data = models.JSONField(default=dict, blank=True)
    state = models.CharField(max_length=10, choices=State.choices, default=State.WAITING)
    # When it may next be tried. Moving this on is also the lease of whoever is sending it.
    due_at = models.DateTimeField(default=timezone.now)
    attempts = models.PositiveIntegerField(default=0)
    error = models.TextField(blank=True)
    # A digest of the address that it went to, which a bounce is held against.
    sent_to = models.CharField(max_length=64, blank=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        indexes = (models.Index(fields=["state", "due_at"], name="mail_by_state"),)


class Progress(models.Model):
    """The last of a campaign's events that has been turned into outbox rows."""

    campaign = models.OneToOneField(Campaign, primary_key=True, on_delete=models.CASCADE, related_name="mail_progress")
    seq = models.PositiveBigIntegerField(default=0)


class Chase(models.Model):
    """How far the person who owes a prompt has been told of it."""

    prompt = models.OneToOneField(Prompt, primary_key=True, on_delete=models.CASCADE, related_name="chase")
    # The prompt as it was when they were told: its member's id or 0, its revision, and when it was made or nudged.
    owed_by = models.BigIntegerField()
    revision = models.PositiveIntegerField()
    asked_at = models.DateTimeField()
    # Two reminders, then a word to the GM.
    steps = models.PositiveSmallIntegerField(default=0)
    last_at = models.DateTimeField(default=timezone.now)


class ReplyAddress(models.Model):
    """Everything about a reply but its text is fixed here, when the mail goes out."""

    token = models.CharField(max_length=32, unique=True, default=new_token)
    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="+")
    member = models.ForeignKey(Member, on_delete=models.CASCADE, related_name="+")
    thread = models.ForeignKey(Thread, null=True, blank=True, on_delete=models.CASCADE, related_name="+")
    persona = models.ForeignKey(Persona, null=True, blank=True, on_delete=models.CASCADE, related_name="+")
    audience = models.TextField(blank=True)
    prompt = models.ForeignKey(Prompt, null=True, blank=True, on_delete=models.CASCADE, related_name="+")
    revision = models.PositiveIntegerField(null=True, blank=True)


class Received(models.Model):
    """A digest of the Message-ID of a reply that has been dealt with."""

    digest = models.CharField(max_length=64, primary_key=True)
    at = models.DateTimeField(default=timezone.now)


class DeadAddress(models.Model):
    """A digest of an address that bounced for good."""

    digest = models.CharField(max_length=64, primary_key=True)
    at = models.DateTimeField(default=timezone.now)


class MailboxMark(models.Model):
    """How far an IMAP folder has been read. Its "seen" flags won't do, as its owner may read it too."""

    # A digest of the server, the user, the folder and its UIDVALIDITY.
    folder = models.CharField(max_length=64, primary_key=True)
    uid = models.PositiveBigIntegerField(default=0)


class Unfetched(models.Model):
    """A message that the mailbox would not hand over, or that could not be dealt with. Later ones go on without it."""

    # As in `MailboxMark`.
    folder = models.CharField(max_length=64)
    uid = models.PositiveBigIntegerField()
    attempts = models.PositiveIntegerField(default=0)
    due_at = models.DateTimeField(default=timezone.now)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = (models.UniqueConstraint(fields=["folder", "uid"], name="one_row_for_an_unfetched_message"),)


class Reason(models.TextChoices):
    NAMED = "named"
    WHISPERED = "whispered"
    # Something was added to a card on their post.
    ANSWERED = "answered"
    # The post answers their question, or takes the turn that they gave.
    REPLIED = "replied"
    REACTED = "reacted"


class InboxNote(models.Model):
    """A post is meant for this member, because of the event. See `notifications.inbox_notes`."""

    member = models.ForeignKey(Member, on_delete=models.CASCADE, related_name="+")
    reason = models.CharField(max_length=10, choices=Reason.choices)
    event = models.ForeignKey(Event, on_delete=models.CASCADE, related_name="+")
    post = models.ForeignKey(Post, on_delete=models.CASCADE, related_name="+")
    # It has been read once the member's mark in the post's thread has come this far.
    seq = models.PositiveBigIntegerField()


class ServerTrouble(models.Model):
    """What has gone wrong with a server since it last worked. See `notifications.pauses`."""

    server = models.CharField(max_length=64, primary_key=True)
    since = models.DateTimeField(default=timezone.now)
    failures = models.PositiveIntegerField(default=0)
    paused_until = models.DateTimeField(null=True, blank=True)
    reason = models.TextField(blank=True)
    # Digests of a few of the addresses that it has refused mail for.
    refused = models.JSONField(default=list, blank=True)


class Webhook(models.Model):
    campaign = models.OneToOneField(Campaign, primary_key=True, on_delete=models.CASCADE, related_name="webhook")
    # "<id>/<token>". The host is not stored, so no row can point anywhere but at Discord.
    path = models.CharField(max_length=200)
    after_seq = models.PositiveBigIntegerField(default=0)
    broken = models.BooleanField(default=False)
    # Why the latest post was not copied, if it was not.
    refusal = models.TextField(blank=True)
    # In a forum channel, the id of Discord's thread for each of the campaign's, by its id.
    forum_threads = models.JSONField(default=dict, blank=True)


class AlertSettings(models.Model):
    """How one person wants to be pushed and pinged, in all their campaigns. A user with no row has the defaults."""

    user = models.OneToOneField(User, primary_key=True, on_delete=models.CASCADE, related_name="alert_settings")
    # Otherwise only what they owe is pushed.
    pushes_posts = models.BooleanField(default=True)
    # Hours of the day in their own time zone. Both are set, or neither.
    quiet_from = models.PositiveSmallIntegerField(null=True, blank=True)
    quiet_until = models.PositiveSmallIntegerField(null=True, blank=True)
    discord_id = models.CharField(max_length=20, blank=True)


class Device(models.Model):
    """A browser's push subscription. It lasts only as long as the sign-in that made it."""

    user = models.ForeignKey(User, on_delete=models.CASCADE, related_name="+")
    # Such as "Firefox on Android".
    name = models.CharField(max_length=60)
    endpoint = models.CharField(max_length=2000, unique=True)
    # The browser's keys, under the names that it gives them.
    p256dh = models.CharField(max_length=100)
    auth = models.CharField(max_length=30)
    session_key = models.CharField(max_length=40)
    # As in that session. It stops matching when the password changes, or the user is signed out everywhere.
    auth_hash = models.CharField(max_length=64)
    created_at = models.DateTimeField(default=timezone.now)


class PushKey(models.Model):
    """The one key pair that signs the site's pushes. In the database, every process and every backup has it."""

    private_pem = models.TextField()
    public_pem = models.TextField()
    # The public key in the form that a browser subscribes with.
    for_browsers = models.CharField(max_length=100)
