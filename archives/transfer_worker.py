"""The worker's side of exports and imports. One runs at a time, which leaves the other threads to the mail."""

import fcntl
import logging
import shutil
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path

from django.db import DatabaseError
from django.db.models import F
from django.http import Http404
from django.utils import timezone
from django.utils.module_loading import import_string

from accounts.files import appearing_whole, locked
from archives.book.html import write_html
from archives.exporter import write_archive
from archives.history import uploads
from archives.history.taking_back import clear_away_everywhere
from archives.importer import import_archive
from archives.models import Kind, State, Transfer, transfers_dir
from archives.snapshots import Progress
from archives.transfers import KEPT, UNDER_WAY
from campaigns.access import memberships
from campaigns.models import Campaign, Member
from campaigns.purge import erase
from rulebook.errors import Refusal

MOST_ATTEMPTS = 3
# An upload's folder is made before its row is saved, so a folder with no row is left alone for this long.
SECONDS_TO_UPLOAD = 600
WRITERS: dict[Kind, Callable[..., object]] = {
    Kind.ARCHIVE: write_archive,
    Kind.HTML: write_html,
    # The libraries of these two take 5 MB, so they are loaded when first used.
    Kind.MARKDOWN: lambda *args: import_string("archives.book.markdown.write_markdown")(*args),
    Kind.EPUB: lambda *args: import_string("archives.book.epub.writer.write_epub")(*args),
}
SEAT_CHANGED = "Your seat in the campaign has changed since you asked."

log = logging.getLogger(__name__)


def export_to(target: Path, member: Member, kind: str, progress: Progress) -> None:
    zone = member.user.timezone if member.user else ""
    with timezone.override(zone or "UTC"), appearing_whole(target) as partial, partial.open("wb") as out:
        WRITERS[Kind(kind)](member, out, progress)


def run_waiting() -> int:
    """Run each transfer that is under way, and return how many. Do nothing if another worker is running them.

    The lock dies with its process. So a row that is "running" when we get the lock was cut short, and is run again.
    """
    transfers_dir().mkdir(parents=True, exist_ok=True)
    with ExitStack() as stack:
        try:
            stack.enter_context(locked(transfers_dir() / ".lock", fcntl.LOCK_EX | fcntl.LOCK_NB))
        except BlockingIOError:
            return 0
        count = 0
        while transfer := Transfer.objects.filter(state__in=UNDER_WAY).order_by("pk").first():
            unclaimed = Transfer.objects.filter(pk=transfer.pk, attempts=transfer.attempts)
            if unclaimed.update(state=State.RUNNING, attempts=F("attempts") + 1):
                _run(transfer)
                count += 1
        clear_away_everywhere()
        _tidy()
        return count


def _run(transfer: Transfer) -> None:
    error = ""
    try:
        if transfer.kind == Kind.IMPORT:
            _import(transfer)
        elif transfer.kind == Kind.HISTORY:
            # It sets its own next state.
            uploads.work_on(transfer, _member_who_asked(transfer), _reporter(transfer))
            return
        else:
            _export(transfer)
    except Refusal as refusal:
        error = refusal.message
    except Http404:
        error = SEAT_CHANGED
    except OSError as trouble:
        error = f"The site could not read or write a file ({trouble.strerror}). Tell its administrator."
    except DatabaseError:
        raise  # The row stays "running", and is tried again.
    except Exception:
        log.exception("Transfer %s failed.", transfer.pk)
        error = "Something went wrong on the site. Its administrator will find the cause in the log."
    state = State.FAILED if error else State.DONE
    Transfer.objects.filter(pk=transfer.pk).update(state=state, error=error, finished_at=timezone.now())
    if error or transfer.kind == Kind.IMPORT:
        shutil.rmtree(transfer.file.parent, ignore_errors=True)


def _check_attempts(transfer: Transfer) -> None:
    if transfer.attempts >= MOST_ATTEMPTS:
        raise Refusal(f"It was cut short {MOST_ATTEMPTS} times. Ask the site’s administrator to look at the log.")


def _member_who_asked(transfer: Transfer) -> Member:
    _check_attempts(transfer)
    member = memberships(transfer.user).filter(campaign=transfer.campaign, role=transfer.role).first()
    if member is None:
        raise Refusal(SEAT_CHANGED)
    return member


def _export(transfer: Transfer) -> None:
    member = _member_who_asked(transfer)
    transfer.file.parent.mkdir(exist_ok=True)
    export_to(transfer.file, member, transfer.kind, _reporter(transfer))


def _import(transfer: Transfer) -> None:
    earlier_attempt = transfer.campaign
    if earlier_attempt:
        # Seating the importer is the last step, so a campaign with a user in it was imported whole.
        if earlier_attempt.members.exclude(user=None).exists():
            return
        erase(earlier_attempt)
    _check_attempts(transfer)
    if not transfer.file.exists():
        # A backup holds the row, but not the upload.
        raise Refusal("The site no longer has the archive that you sent. Send it again.")

    def remember(campaign: Campaign) -> None:
        Transfer.objects.filter(pk=transfer.pk).update(campaign=campaign)

    import_archive(transfer.user, transfer.file, _reporter(transfer), begun=remember)


def _reporter(transfer: Transfer) -> Progress:
    shown = -1

    def report(done: int, total: int) -> None:
        nonlocal shown
        percent = 100 * done // max(total, 1)
        if percent == shown:
            return
        shown = percent
        # Written beside it and renamed, so that a page never reads an empty file.
        fresh = transfer.progress_file.with_suffix(".new")
        fresh.write_text(str(percent))
        fresh.replace(transfer.progress_file)

    return report


def _tidy() -> None:
    """Drop old transfers and their folders. This runs every few seconds, so it writes only when it must."""
    old = Transfer.objects.filter(finished_at__lt=timezone.now() - KEPT)
    if old.exists():
        old.delete()
    folders = [folder for folder in transfers_dir().iterdir() if folder.is_dir()]
    if not folders:
        return
    keys_in_use = set(Transfer.objects.values_list("key", flat=True))
    for folder in folders:
        with suppress(OSError):
            if folder.name not in keys_in_use and folder.stat().st_mtime < time.time() - SECONDS_TO_UPLOAD:
                shutil.rmtree(folder)
