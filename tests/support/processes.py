"""Small tools for tests that run real programs."""

import os
import shutil
import signal
import socket
import subprocess
import time
from contextlib import suppress

import pytest


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
        return True
    return False


def wait_for(condition, what="the condition", timeout=90):
    """Return the first true value of `condition()`. `what` may be a function, for words worked out on failure."""
    deadline = time.monotonic() + timeout
    while not (value := condition()):
        if time.monotonic() > deadline:
            if callable(what):
                what = what()
            pytest.fail(f"Gave up waiting for {what}")
        time.sleep(0.05)
    return value


def need(*names):
    """The path of the first of these programs that is installed. Skips the test if none is."""
    for name in names:
        if path := shutil.which(name) or shutil.which(name, path="/usr/sbin"):
            return path
    pytest.skip(f"{names[0]} is not installed")


def descendants(pid):
    """{process id: command line} of everything running below a process."""
    listing = subprocess.run(["ps", "-ww", "-Ao", "pid=,ppid=,args="], capture_output=True, text=True, check=True)
    rows = [line.split(None, 2) for line in listing.stdout.splitlines()]
    found = {}
    parents = {pid}
    while below := {int(row[0]): row[-1] for row in rows if int(row[1]) in parents}:
        found |= below
        parents = set(below)
    return found


def alive(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", str(pid)], capture_output=True, text=True, check=False).stdout
    return bool(state.strip()) and not state.strip().startswith("Z")


def kill(pids):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)
