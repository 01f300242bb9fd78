"""The worker's side of exports and imports. One runs at a time, which leaves the other threads to the mail."""

import fcntl
import logging
import shutil
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from django.db import DatabaseError
from django.db.models import F
from django.utils import timezone

from accounts.files import appearing_whole, locked
from archives.book.html import write_html
from archives.book.markdown import write_markdown
from archives.exporter import write_archive
from archives.importer import import_archive
from archives.models import Kind, State, Transfer, transfers_dir
from archives.snapshots import Progress
from archives.transfers import KEPT, UNDER_WAY
from campaigns.access import memberships
from campaigns.models import Member
from campaigns.purge import erase
from rulebook.errors import Refusal

MOST_ATTEMPTS = 3
# An upload's folder is there before its row is.
SECONDS_TO_UPLOAD = 600
WRITERS = {Kind.ARCHIVE: write_archive, Kind.HTML: write_html, Kind.MARKDOWN: write_markdown}

log = logging.getLogger(__name__)


def export_to(target: Path, member: Member, kind: str, progress: Progress) -> None:
    zone = member.user.timezone if member.user else ""
    with timezone.override(zone or "UTC"), appearing_whole(target) as partial, partial.open("wb") as out:
        WRITERS[Kind(kind)](member, out, progress)


def run_waiting() -> int:
    """The lock dies with its process, so a row that is "running" when we hold the lock was cut short."""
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
        _tidy()
        return count


def _run(transfer: Transfer) -> None:
    error = ""
    try:
        if transfer.kind == Kind.IMPORT:
            _import(transfer)
        else:
            _export(transfer)
    except Refusal as refusal:
        error = refusal.message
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


def _export(transfer: Transfer) -> None:
    _check_attempts(transfer)
    member = memberships(transfer.user).filter(campaign=transfer.campaign, role=transfer.role).first()
    if member is None:
        raise Refusal("Your seat in the campaign has changed since you asked.")
    transfer.file.parent.mkdir(exist_ok=True)
    export_to(transfer.file, member, transfer.kind, _reporter(transfer))


def _import(transfer: Transfer) -> None:
    if earlier := transfer.campaign:
        if earlier.members.exclude(user=None).exists():
            return
        erase(earlier)
    _check_attempts(transfer)
    if not transfer.file.exists():
        # A backup holds the row, but not the upload.
        raise Refusal("The site no longer has the archive that you sent. Send it again.")
    row = Transfer.objects.filter(pk=transfer.pk)
    import_archive(transfer.user, transfer.file, _reporter(transfer), begun=lambda made: row.update(campaign=made))


def _reporter(transfer: Transfer) -> Progress:
    shown = -1

    def report(done: int, total: int) -> None:
        nonlocal shown
        if (percent := 100 * done // max(total, 1)) != shown:
            shown = percent
            fresh = transfer.progress_file.with_suffix(".new")
            fresh.write_text(str(percent))
            fresh.replace(transfer.progress_file)

    return report


def _tidy() -> None:
    """This runs every few seconds, so it writes only when there is something to drop."""
    old = Transfer.objects.filter(finished_at__lt=timezone.now() - KEPT)
    if old.exists():
        old.delete()
    folders = [folder for folder in transfers_dir().iterdir() if folder.is_dir()]
    kept = set(Transfer.objects.values_list("key", flat=True)) if folders else set()
    for folder in folders:
        with suppress(OSError):
            if folder.name not in kept and folder.stat().st_mtime < time.time() - SECONDS_TO_UPLOAD:
                shutil.rmtree(folder)
