"""Forgetting what the outbox no longer needs."""

from contextlib import suppress
from datetime import timedelta
from pathlib import Path

from django.conf import settings
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone

from accounts.files import touched_at
from moves.access import NOT_SHELVED
from moves.models import Prompt, PromptState
from notifications.addresses import mail_tokens_in
from notifications.inbox_notes import forget_spent_notes
from notifications.models import Chase, Kind, Mail, Mode, Preference, ServerTrouble, State, Unfetched
from notifications.push.devices import forget_signed_out_devices

# Long enough for the slowest bounce to find its row.
KEEP = timedelta(days=30)
# A message that can't be fetched is given up after this long, and a server that is no longer tried is forgotten.
KEEP_TROUBLE = timedelta(days=7)
# On a site with no mail server. It is shorter than a deleted campaign's grace, so no file outlives its campaign.
KEEP_FILES = timedelta(days=7)
_MOST_AT_A_TIME = 500
_MOST_HEADER_BYTES = 8000


def tidy() -> None:
    """Rows with a key stay, since they are what stops that mail from being queued again."""
    # An invitation has expired by then, so its row is not needed to stop it.
    spent = Mail.objects.filter(Q(key=None) | Q(kind=Kind.INVITATION), created_at__lt=timezone.now() - KEEP)
    # For those who are mailed only when they owe, the last mail about a scene says where the next one starts.
    sent_news = Q(kind=Kind.NEWS, state=State.SENT, thread__isnull=False)
    later = Mail.objects.filter(sent_news, member=OuterRef("member"), thread=OuterRef("thread"), pk__gt=OuterRef("pk"))
    only_when_owing = Preference.objects.filter(member=OuterRef("member"), mode=Mode.OWED)
    spent = spent.filter(~sent_news | Exists(later) | ~Exists(only_when_owing))
    ids = list(spent.exclude(state=State.WAITING).values_list("pk", flat=True)[:_MOST_AT_A_TIME])
    if ids:
        Mail.objects.filter(pk__in=ids).delete()
    # A prompt that comes back, after an undo or off the shelf, is then told and chased afresh.
    idle = Chase.objects.exclude(prompt__in=Prompt.objects.filter(NOT_SHELVED, state=PromptState.OPEN))
    if idle.exists():
        idle.delete()
    forget_spent_notes()
    forget_signed_out_devices()
    _forget_old_trouble()
    _delete_spent_files()


def _forget_old_trouble() -> None:
    long_ago = timezone.now() - KEEP_TROUBLE
    unfetched = Unfetched.objects.filter(created_at__lt=long_ago)
    servers = ServerTrouble.objects.filter(since__lt=long_ago).exclude(paused_until__gt=long_ago)
    for rows in (unfetched, servers):
        if rows.exists():
            rows.delete()


def _delete_spent_files() -> None:
    """The files hold private text. They are looked for even once a mail server has been set up."""
    for path in settings.EMAIL_FILE_PATH.glob("*.eml"):
        # Another worker may have deleted it.
        with suppress(FileNotFoundError):
            if _is_spent(path):
                path.unlink()


def _is_spent(path: Path) -> bool:
    written_at = touched_at(path)
    if written_at is None or timezone.now() - written_at > KEEP_FILES:
        return True
    with path.open("rb") as file:
        headers, _, _ = file.read(_MOST_HEADER_BYTES).partition(b"\n\n")
    tokens = mail_tokens_in(headers)
    # A row goes when its reader's account or its campaign does.
    return bool(tokens) and not Mail.objects.filter(token__in=tokens).exists()
