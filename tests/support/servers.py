"""Throwaway SMTP, Redis and PostgreSQL servers on private ports. Each can be stopped and started again."""

import email
import email.policy
import glob
import os
import shutil
import subprocess
import tempfile
import threading
from asyncio import to_thread

import pytest
from aiosmtpd.controller import Controller

from tests.support.processes import free_port, listening, need, wait_for


class Smtp:
    def __init__(self):
        self.port = free_port()
        self.url = f"smtp://127.0.0.1:{self.port}"
        self.messages = []
        # While this is clear, a message is taken but its sender is left waiting to hear so.
        self.answering = threading.Event()
        self.answering.set()
        self.controller = None

    async def handle_DATA(self, server, session, envelope):
        self.messages.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        await to_thread(self.answering.wait)
        return "250 OK"

    def start(self, **options):
        self.controller = Controller(
            self, "127.0.0.1", self.port, server_hostname="localhost", ready_timeout=60, **options
        )
        self.controller.start()

    def stop(self):
        self.answering.set()
        if self.controller:
            self.controller.stop()
            self.controller = None

    def find(self, to="", containing=""):
        return [
            message
            for message in self.messages
            if to in message["To"] and containing in message.get_body(("plain",)).get_content()
        ]

    def wait_for(self, to="", containing="", timeout=90):
        """The first message to this address with these words in its plain text."""
        return wait_for(lambda: self.find(to, containing), f"mail to {to!r} with {containing!r}", timeout)[0]


class Redis:
    def __init__(self):
        self.program = need("redis-server")
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        command = [self.program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        wait_for(lambda: listening(self.port), "Redis")

    def stop(self):
        self.process.kill()
        self.process.wait()


class Postgres:
    def __init__(self):
        self.program = need("pg_ctl", *sorted(glob.glob("/usr/lib/postgresql/*/bin/pg_ctl"), reverse=True))
        self.port = free_port()
        self.folder = tempfile.mkdtemp(prefix="postapoc-postgres-")
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        # PostgreSQL won't run as root.
        self.user = "nobody" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self._control("init", "-o", "--auth=trust --username=postgres --encoding=UTF8 --no-locale --no-sync")

    def _control(self, *args, check=True):
        command = [self.program, "--silent", "--pgdata", self.folder, *args]
        subprocess.run(command, user=self.user, cwd=self.folder, check=check, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self.folder} -c fsync=off"
        self._control("start", "--log", f"{self.folder}/log", "-o", options)

    def stop(self):
        """As in a crash: nothing is flushed, and no client is told."""
        self._control("stop", "--mode=immediate", check=False)


def _running(server):
    server.start()
    yield server
    server.stop()


@pytest.fixture
def smtp():
    yield from _running(Smtp())


@pytest.fixture
def redis():
    yield from _running(Redis())


@pytest.fixture
def postgres():
    server = Postgres()
    yield from _running(server)
    shutil.rmtree(server.folder)
