"""Keeps child processes running until it is told to stop, and leaves none behind."""

import os
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress

from postapoc.environment import SERVING

GRACE_SECONDS = 8


class Child:
    def __init__(self, name: str, *args: str) -> None:
        self.name = name
        self.command = python(*args)
        self.process: subprocess.Popen[bytes] | None = None
        self.started_at = self.due_at = self.delay = 0.0

    def keep_running(self) -> None:
        now = time.monotonic()
        if self.process and (code := self.process.poll()) is not None:
            self.kill()
            # One that dies straight away is tried less and less often.
            self.delay = min(max(self.delay * 2, 0.5), 15) if now - self.started_at < 10 else 0
            self.due_at = now + self.delay
            say(f"The {self.name} process ended with status {code}. Starting it again.")
        if self.process is None and now >= self.due_at:
            # A session of its own lets one signal reach its children too. For the pipe, see `end_with_supervisor`.
            self.process = subprocess.Popen(self.command, stdin=subprocess.PIPE, start_new_session=True)
            self.started_at = now

    def kill(self) -> None:
        if self.process:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.communicate()
            self.process = None


class Supervisor:
    def __init__(self, children: list[Child]) -> None:
        self.children = children
        self.stopping = False

    def __enter__(self) -> "Supervisor":
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            # Under nohup a closed terminal is no reason to stop.
            if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:
                signal.signal(number, lambda *_: setattr(self, "stopping", True))
        return self

    def tend(self) -> bool:
        """Start whichever child is not running. False once it is time to stop."""
        if not self.stopping:
            for child in self.children:
                child.keep_running()
            time.sleep(0.1)
        return not self.stopping

    def __exit__(self, *exception: object) -> None:
        running = [child.process for child in self.children if child.process]
        for process in running:
            process.terminate()
        deadline = time.monotonic() + GRACE_SECONDS
        for process in running:
            with suppress(subprocess.TimeoutExpired):
                process.wait(max(deadline - time.monotonic(), 0))
        for child in self.children:
            child.kill()


def end_with_supervisor() -> None:
    """In a child: die when the supervisor does, even by `kill -9`, which closes our standard input."""

    def watch() -> None:
        os.read(0, 1)
        os.killpg(0, signal.SIGKILL)

    if SERVING in os.environ and os.getsid(0) == os.getpid():
        threading.Thread(target=watch, daemon=True).start()


def python(*args: str) -> list[str]:
    return [sys.executable, "-P", "-m", *args]


def say(text: str) -> None:
    # The log may be on a full disk, or a pipe that nobody reads.
    with suppress(OSError):
        print(text, flush=True)
