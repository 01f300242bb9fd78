"""The `worker` and `beat` commands."""

import argparse
import fcntl
import gc
import logging
import os
import signal
import sys
import threading
import warnings
from contextlib import suppress
from pathlib import Path

import django
from celery import signals
from celery.beat import Service
from celery.exceptions import SecurityWarning
from django.conf import settings
from setproctitle import getproctitle, setproctitle

from accounts.files import locked
from postapoc.celery import app

NICENESS = 5
_USUAL_GC_THRESHOLD = 700


def worker(args: list[str]) -> None:
    parser = argparse.ArgumentParser("postapoc worker", description="Run the Celery worker, which sends the mail.")
    parser.add_argument("--beat", action="store_true", help="run beat in this process too")
    options = parser.parse_args(args)
    _set_up()
    _give_way_to_pages()
    # Celery gives the process a name that says nothing of Postapoc.
    title = getproctitle()
    signals.worker_ready.connect(lambda **_: setproctitle(title), weak=False)
    if options.beat:
        # A process of its own would cost a small server 40 MB.
        signals.worker_ready.connect(_start_beat_thread)
    with locked(settings.DATA_DIR / ".running.lock", fcntl.LOCK_SH):
        # Celery's command line would load 10 MB of an interactive shell.
        celery_worker = app.Worker(
            # Threads, so that a long export doesn't hold up the mail.
            pool_cls="threads",
            concurrency=3,
            quiet=True,
            without_gossip=True,
            without_mingle=True,
            without_heartbeat=True,
        )
        celery_worker.start()
        sys.exit(celery_worker.exitcode)


def beat(args: list[str]) -> None:
    argparse.ArgumentParser("postapoc beat", description="Run Celery beat, which times the tasks.").parse_args(args)
    _set_up()
    app.start(["--quiet", "beat"])


def _set_up() -> None:
    os.environ["CELERY_SKIP_CHECKS"] = "1"
    django.setup()
    # What is loaded by now stays for good. From here on, garbage would cost more memory than looking for it costs time.
    gc.freeze()
    gc.set_threshold(_USUAL_GC_THRESHOLD)
    # Celery's warning about root is for those who accept pickles, and advises an option that this command lacks.
    warnings.filterwarnings("ignore", category=SecurityWarning)
    # With a receiver here, Celery leaves logging as the settings have it.
    signals.setup_logging.connect(lambda **_: None, weak=False)


def _give_way_to_pages() -> None:
    """On a small server, a long mail or an export would otherwise slow every page."""
    niceness = os.nice(NICENESS)
    if os.getsid(0) == os.getpid():
        # Linux may share the processor out by session first, and each of `serve`'s children has its own: sched(7).
        with suppress(OSError):
            Path("/proc/self/autogroup").write_text(str(niceness))


def _start_beat_thread(**_: object) -> None:
    def run() -> None:
        try:
            Service(app, scheduler_cls=app.conf.beat_scheduler).start()
        except Exception:
            logging.getLogger(__name__).exception("Beat failed, so the worker is stopping to be started afresh.")
            os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=run, name="beat", daemon=True).start()
