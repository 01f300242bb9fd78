"""Real `postapoc` processes."""

import os
import re
import signal
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote

import pytest
from django.conf import settings
from django.db import connection

from postapoc.environment import NAMES
from tests.support.processes import descendants, free_port, kill, wait_for

ROOT = Path(__file__).resolve().parents[2]
COMMAND = [sys.executable, str(ROOT / "manage.py")]


def source_files():
    """Every Python file of every package but the tests."""
    paths = []
    for init in ROOT.glob("*/__init__.py"):
        if init.parent.name != "tests":
            paths += init.parent.rglob("*.py")
    return paths


def environment(data_dir, **variables):
    kept = {name: value for name, value in os.environ.items() if name not in NAMES and not name.startswith("DJANGO_")}
    return kept | {"POSTAPOC_DATA_DIR": str(data_dir), "POSTAPOC_MAIL_DELAY": "0"} | variables


def postapoc(*args, data_dir, stdin="", seconds=180, **variables):
    """Run one command to its end."""
    return subprocess.run(
        [*COMMAND, *map(str, args)],
        env=environment(data_dir, **variables),
        input=stdin,
        capture_output=True,
        text=True,
        timeout=seconds,
        check=False,
    )


def sharing_the_test_database():
    """The variables under which another process sees this test's rows and honours its sessions."""
    db = connection.settings_dict
    if connection.vendor == "sqlite":
        url = f"sqlite:///{db['NAME']}"
    else:
        host = quote(db["HOST"], safe="")
        user = quote(db["USER"])
        password = quote(db["PASSWORD"], safe="")
        port = db["PORT"] or 5432
        url = f"postgres://{user}:{password}@{host}:{port}/{db['NAME']}"
    return {"DATABASE_URL": url, "POSTAPOC_SECRET_KEY": settings.SECRET_KEY}


class Process:
    def __init__(self, args, data_dir, variables, command=COMMAND):
        self.data_dir = data_dir
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.serves = args[0] in ("serve", "demo")
        self.command = [*command, *args]
        if self.serves:
            self.command += ["--port", str(self.port)]
        self.env = environment(data_dir, **variables)
        self.log_file = data_dir / f"{args[0]}-{self.port}.log"

    def start(self):
        self.data_dir.mkdir(exist_ok=True)
        with self.log_file.open("w") as log:
            self.process = subprocess.Popen(
                self.command, env=self.env, cwd=self.data_dir, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        return self

    def wait_until_up(self):
        if self.serves:
            wait_for(lambda: "Postapoc is at" in self.log or self.process.poll() is not None, lambda: self.log, 180)
            assert self.process.poll() is None, self.log
        return self

    @property
    def log(self):
        return self.log_file.read_text()

    @property
    def first_account_link(self):
        return re.search(r"http\S+/accounts/first/\S+", self.log)[0]

    def pids(self, name=""):
        """The children of `serve`: "web", "worker" or all."""
        words = {"web": "postapoc.processes.web", "worker": "postapoc worker", "": ""}[name]
        return [pid for pid, line in descendants(self.process.pid).items() if words in line]

    def stop(self):
        """Ctrl-C. Returns the exit status."""
        self.process.send_signal(signal.SIGINT)
        return self.process.wait(60)

    def kill(self):
        if self.process.poll() is None:
            kill([self.process.pid, *self.pids()])
            self.process.wait()


@pytest.fixture
def launch(tmp_path):
    """`launch("serve", EMAIL_URL=…)` starts a command on the data in `tmp_path`, without waiting for it."""
    started = []

    def start(*args, data_dir=tmp_path, command=COMMAND, **variables):
        started.append(Process(args, data_dir, variables, command).start())
        return started[-1]

    yield start
    for process in started:
        process.kill()
        print(process.log)


@pytest.fixture
def site(transactional_db, launch):
    """`site(EMAIL_URL=smtp.url)` runs `postapoc serve`, with its worker, on this test's database and uploads."""

    def start(*args, **variables):
        return launch("serve", *args, **sharing_the_test_database() | variables).wait_until_up()

    return start
