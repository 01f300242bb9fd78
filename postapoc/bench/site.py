"""A scratch site under the real `serve`, on loopback. It leaves no file, database or process behind."""

import json
import os
import secrets
import socket
import subprocess
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.core.management import CommandError
from django.db import connection

from postapoc.environment import NAMES
from postapoc.processes.supervisor import python, python_path

HOST = "127.0.0.1"
SECONDS_TO_START = 300
_LOG_CHARACTERS_SHOWN = 3000


@dataclass(frozen=True)
class Site:
    port: int
    pid: int
    # What `postapoc.bench.sample_data.seed` returned.
    seats: dict[str, Any]

    def megabytes(self) -> float | None:
        """The memory of `serve` and all below it, or None where the system doesn't tell.

        It sums their PSS, which divides each shared page among the processes that share it.
        """
        kilobytes = 0
        for pid in _process_tree(self.pid):
            try:
                rollup = Path(f"/proc/{pid}/smaps_rollup").read_text()
            except OSError:
                return None
            for line in rollup.splitlines():
                if line.startswith("Pss:"):
                    kilobytes += int(line.split()[1])
        return kilobytes * 1024 / 10**6

    def cpu_seconds(self) -> float:
        """The processor time that `serve` and all below it have used, or 0 where the system doesn't tell."""
        ticks = 0
        for pid in _process_tree(self.pid):
            with suppress(OSError):
                after_name = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
                # In user code and in the kernel, for itself and for its children that have ended.
                ticks += sum(map(int, after_name[11:15]))
        return ticks / os.sysconf("SC_CLK_TCK")


def _process_tree(root: int) -> list[int]:
    """The ids of a process and of all its descendants."""
    children: dict[int, list[int]] = defaultdict(list)
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            # It reads "PID (NAME) STATE PARENT …", and the name may hold spaces and brackets.
            after_name = stat.read_text().rpartition(")")[2]
            parent = int(after_name.split()[1])
            children[parent].append(int(stat.parent.name))
    pids = [root]
    # The loop goes on through what it adds.
    for pid in pids:
        pids += children[pid]
    return pids


@contextmanager
def _scratch_environment() -> Iterator[dict[str, str]]:
    with tempfile.TemporaryDirectory(prefix="postapoc-bench-") as folder, _scratch_database() as database:
        env = {name: value for name, value in os.environ.items() if name not in NAMES}
        env.update(database)
        env["POSTAPOC_DATA_DIR"] = folder
        env["DJANGO_SETTINGS_MODULE"] = "postapoc.bench.settings"
        env["PYTHONPATH"] = python_path()
        yield env


def time_worst_cases(runs: int) -> str:
    """The report of `postapoc.bench.worst_cases`, from a database of its own."""
    with _scratch_environment() as env:
        timing = subprocess.run(python("postapoc.bench", "lock", str(runs)), env=env, stdout=subprocess.PIPE, text=True)
    if timing.returncode:
        raise CommandError("The worst cases could not be timed.")
    return timing.stdout.rstrip()


@contextmanager
def scratch_site(
    posts: int, others: int, workers: int = 1, *, crowded: bool = False, wide: bool = False
) -> Iterator[Site]:
    with _scratch_environment() as env:
        sizes = [str(posts), str(others), str(int(crowded)), str(int(wide))]
        seeding = subprocess.run(python("postapoc.bench", *sizes), env=env, stdout=subprocess.PIPE)
        if seeding.returncode:
            raise CommandError("The scratch site could not be seeded.")
        # Port 0 asks the system for a free one.
        with socket.create_server((HOST, 0)) as probe:
            port = probe.getsockname()[1]
        with _serving(port, workers, env, Path(env["POSTAPOC_DATA_DIR"]) / "serve.log") as pid:
            yield Site(port=port, pid=pid, seats=json.loads(seeding.stdout))


@contextmanager
def _serving(port: int, workers: int, env: dict[str, str], log: Path) -> Iterator[int]:
    command = python("postapoc", "serve", "--host", HOST, "--port", str(port), "--workers", str(workers))
    with (
        log.open("w") as out,
        subprocess.Popen(command, env=env, stdin=subprocess.DEVNULL, stdout=out, stderr=out) as server,
    ):
        try:
            deadline = time.monotonic() + SECONDS_TO_START
            while "Postapoc is at" not in log.read_text():
                if server.poll() is not None or time.monotonic() > deadline:
                    raise CommandError("The scratch site did not start.")
                time.sleep(0.1)
            yield server.pid
        except CommandError as error:
            log_end = log.read_text()[-_LOG_CHARACTERS_SHOWN:]
            raise CommandError(f"{error} Its log ends:\n{log_end}") from None
        finally:
            server.terminate()


@contextmanager
def _scratch_database() -> Iterator[dict[str, str]]:
    """On PostgreSQL, a new database beside the one that DATABASE_URL names, which is never written to."""
    if connection.vendor != "postgresql":
        yield {}
        return
    name = f"postapoc_bench_{secrets.token_hex(4)}"
    _administer(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING 'UTF8'")
    try:
        url = urlsplit(os.environ["DATABASE_URL"].strip())
        scratch_url = f"{url.scheme}://{url.netloc}/{name}"
        if url.query:
            scratch_url += f"?{url.query}"
        yield {"DATABASE_URL": scratch_url}
    finally:
        _administer(f"DROP DATABASE {name} WITH (FORCE)")


def _administer(statement: str) -> None:
    driver = connection.Database  # type: ignore[attr-defined]
    try:
        with driver.connect(**connection.get_connection_params(), autocommit=True) as direct:
            direct.execute(statement)
    except driver.Error as error:
        raise CommandError(f"The benchmark needs a database of its own, and “{statement}” failed: {error}") from None
