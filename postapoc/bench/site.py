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

from postapoc.environment import NAMES, PACKAGE_DIR
from postapoc.processes.supervisor import python

HOST = "127.0.0.1"
SECONDS_TO_START = 300


@dataclass(frozen=True)
class Site:
    port: int
    pid: int
    # What `postapoc.bench.sample_data.seed` returned.
    seats: dict[str, Any]

    def megabytes(self) -> float | None:
        """The summed PSS of `serve` and all below it, where the system tells."""
        children: dict[int, list[int]] = defaultdict(list)
        for stat in Path("/proc").glob("[0-9]*/stat"):
            with suppress(OSError):
                children[int(stat.read_text().rpartition(")")[2].split()[1])].append(int(stat.parent.name))
        pids = [self.pid]
        for pid in pids:
            pids += children[pid]
        try:
            lines = [line for pid in pids for line in Path(f"/proc/{pid}/smaps_rollup").read_text().splitlines()]
        except OSError:
            return None
        return sum(int(line.split()[1]) for line in lines if line.startswith("Pss:")) * 1024 / 10**6


@contextmanager
def scratch_site(posts: int, others: int, workers: int = 1, *, crowded: bool = False) -> Iterator[Site]:
    with tempfile.TemporaryDirectory(prefix="postapoc-bench-") as folder, _scratch_database() as database:
        env = {name: value for name, value in os.environ.items() if name not in NAMES} | database
        env |= {"POSTAPOC_DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "postapoc.bench.settings"}
        env["PYTHONPATH"] = os.pathsep.join(filter(None, [str(PACKAGE_DIR.parent), env.get("PYTHONPATH")]))
        sizes = map(str, (posts, others, int(crowded)))
        seeding = subprocess.run(python("postapoc.bench", *sizes), env=env, stdout=subprocess.PIPE)
        if seeding.returncode:
            raise CommandError("The scratch site could not be seeded.")
        with socket.create_server((HOST, 0)) as probe:
            port = probe.getsockname()[1]
        with _serving(port, workers, env, Path(folder) / "serve.log") as pid:
            yield Site(port, pid, json.loads(seeding.stdout))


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
            raise CommandError(f"{error} Its log ends:\n{log.read_text()[-3000:]}") from None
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
        yield {"DATABASE_URL": f"{url.scheme}://{url.netloc}/{name}{'?' if url.query else ''}{url.query}"}
    finally:
        _administer(f"DROP DATABASE {name} WITH (FORCE)")


def _administer(statement: str) -> None:
    driver = connection.Database  # type: ignore[attr-defined]
    try:
        with driver.connect(**connection.get_connection_params(), autocommit=True) as direct:
            direct.execute(statement)
    except driver.Error as error:
        raise CommandError(f"The benchmark needs a database of its own, and “{statement}” failed: {error}") from None
