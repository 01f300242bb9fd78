"""Keeps child processes running until it is told to stop, and leaves none behind.

Children are forked, so the code that the supervisor has loaded is in memory once for all of them. It must therefore
start no thread and open no database connection.
"""

import multiprocessing
import os
import runpy
import signal
import sys
import threading
import time
from contextlib import suppress
from multiprocessing.process import BaseProcess

from setproctitle import setproctitle

from postapoc.environment import PACKAGE_DIR

GRACE_SECONDS = 8
# A child that dies within this time is started again after a delay, which doubles each time up to the longest.
_EARLY_DEATH_SECONDS = 10
_SHORTEST_DELAY = 0.5
_LONGEST_DELAY = 15


class Child:
    """A process to keep running. `args` are a Python module and its arguments."""

    def __init__(self, name: str, *args: str) -> None:
        self.name = name
        self.args = args
        self.command = python(*args)
        self.process: BaseProcess | None = None
        self.started_at = 0.0
        self.due_at = 0.0
        self.delay = 0.0

    def keep_running(self) -> None:
        now = time.monotonic()
        if self.process and self.process.exitcode is not None:
            code = self.process.exitcode
            # It may have left children of its own.
            self.kill()
            if now - self.started_at < _EARLY_DEATH_SECONDS:
                self.delay = min(max(self.delay * 2, _SHORTEST_DELAY), _LONGEST_DELAY)
            else:
                self.delay = 0
            self.due_at = now + self.delay
            say(f"The {self.name} process ended with status {code}. Starting it again.")
        if self.process is None and now >= self.due_at:
            self.process = multiprocessing.get_context("fork").Process(target=self._run, name=self.name)
            self.process.start()
            self.started_at = now

    def _run(self) -> None:
        """In the new process: become what the command would have started."""
        # A session of its own lets one signal reach its children too.
        os.setsid()
        signal.signal(signal.SIGINT, signal.default_int_handler)
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
        end_with_supervisor()
        # Or `ps` would show every child as the supervisor.
        setproctitle(" ".join(self.command))
        sys.argv = list(self.args)
        runpy.run_module(self.args[0], run_name="__main__")

    def kill(self) -> None:
        if self.process and self.process.pid:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.process.pid, signal.SIGKILL)
            # It may be too young to have its session.
            self.process.kill()
            self.process.join()
            self.process = None


class Supervisor:
    def __init__(self, children: list[Child]) -> None:
        self.children = children
        self.stopping = False

    def __enter__(self) -> "Supervisor":
        signal.signal(signal.SIGINT, self._stop)
        signal.signal(signal.SIGTERM, self._stop)
        # Under nohup a closed terminal is no reason to stop.
        if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
            signal.signal(signal.SIGHUP, self._stop)
        return self

    def _stop(self, signal_number: int, frame: object) -> None:
        self.stopping = True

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
            process.join(max(deadline - time.monotonic(), 0))
        for child in self.children:
            child.kill()


def end_with_supervisor() -> None:
    """In a child: die when the supervisor does, even by `kill -9`."""

    def watch(supervisor: BaseProcess) -> None:
        supervisor.join()
        os.killpg(0, signal.SIGKILL)

    if supervisor := multiprocessing.parent_process():
        threading.Thread(target=watch, args=[supervisor], daemon=True).start()


def python(*args: str) -> list[str]:
    """The command that runs a module. `-P` keeps files in the working directory from being imported."""
    return [sys.executable, "-P", "-m", *args]


def python_path() -> str:
    """A PYTHONPATH under which a child finds this copy of Postapoc first."""
    folders = [str(PACKAGE_DIR.parent)]
    if inherited := os.environ.get("PYTHONPATH"):
        folders.append(inherited)
    return os.pathsep.join(folders)


def say(text: str) -> None:
    # The log may be on a full disk, or a pipe that nobody reads.
    with suppress(OSError):
        print(text, flush=True)
