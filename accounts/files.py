"""Small files in the data directory, which several processes share."""

import fcntl
import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path


@contextmanager
def locked(path: Path, mode: int = fcntl.LOCK_EX) -> Iterator[None]:
    """Hold a lock that the system lets go of when its process dies."""
    descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
    try:
        fcntl.flock(descriptor, mode)
        yield
    finally:
        os.close(descriptor)


@contextmanager
def appearing_whole(path: Path) -> Iterator[Path]:
    """Yield a private file to fill, which then takes the name `path`. Nobody sees it half written."""
    path.parent.mkdir(parents=True, exist_ok=True)
    descriptor, name = tempfile.mkstemp(dir=path.parent, prefix=".", suffix=".partial")
    try:
        yield Path(name)
        os.fsync(descriptor)
        os.replace(name, path)
    finally:
        os.close(descriptor)
        with suppress(FileNotFoundError):
            os.unlink(name)


def kept_secret(path: Path, size: int) -> str:
    """The random text in this file, made on first use."""
    if _is_missing_or_empty(path):
        with locked(path.with_name(".secret.lock")):
            # Another process may have made it while this one waited for the lock.
            if _is_missing_or_empty(path):
                with appearing_whole(path) as partial:
                    partial.write_text(secrets.token_urlsafe(size))
    return path.read_text().strip()


def _is_missing_or_empty(path: Path) -> bool:
    return not path.exists() or path.stat().st_size == 0


def touched_at(path: Path) -> datetime | None:
    try:
        return datetime.fromtimestamp(path.stat().st_mtime, UTC)
    except FileNotFoundError:
        return None
