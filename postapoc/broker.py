"""Celery's queue on a site without Redis: a folder of files.

kombu's own filesystem transport lets a reader take a half-written file, which kills the worker.
Here a message is written aside and renamed into place, and a reader claims it by removing it.
"""

import logging
import time
import uuid
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import virtual
from kombu.utils.json import dumps, loads

log = logging.getLogger(__name__)


class Channel(virtual.Channel):
    def _folder(self, queue: str) -> Path:
        folder = Path(self.connection.client.transport_options["folder"]) / queue
        folder.mkdir(parents=True, exist_ok=True)
        return folder

    def _waiting(self, queue: str) -> list[Path]:
        return sorted(self._folder(queue).glob("*.msg"))

    def _put(self, queue: str, message: Any, **kwargs: Any) -> None:
        partial = self._folder(queue) / f"{time.time_ns()}-{uuid.uuid4().hex}.partial"
        try:
            partial.write_text(dumps(message))
            partial.rename(partial.with_suffix(".msg"))
        finally:
            partial.unlink(missing_ok=True)

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        for path in self._waiting(queue):
            try:
                content = path.read_bytes()
                path.unlink()
                return loads(content)
            except FileNotFoundError:
                continue  # Another worker took it.
            except ValueError:
                log.warning("Dropped an unreadable task. The work is still in the database, and will be found there.")
        raise Empty

    def _size(self, queue: str) -> int:
        return len(self._waiting(queue))

    def _purge(self, queue: str) -> int:
        waiting = self._waiting(queue)
        for path in waiting:
            path.unlink(missing_ok=True)
        return len(waiting)


class Transport(virtual.Transport):
    Channel = Channel
    driver_type = driver_name = "filesystem"
    polling_interval = 0.25
