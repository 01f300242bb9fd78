"""The `postapoc` command. Modules load on demand, so that each command loads only what it needs."""

import gc
import io
import os
import signal
import sys
import tempfile
from importlib import import_module

from postapoc import __version__
from postapoc.environment import NAMES, SettingsError

USAGE = """\
usage: postapoc [COMMAND] [--help]

Running a site
  serve              serve the site, with its worker (the default)
  demo               serve a sample campaign, on data of its own
  worker, beat       run the task worker or its clock alone
  backup, restore    save and bring back a SQLite site with its uploads
  move-to-postgres   copy a SQLite site into an empty PostgreSQL database
  export-campaign    save one campaign as an archive, or as HTML or Markdown
  import-campaign    bring in a campaign's archive
  import-history     bring a game's posts from Discord or a forum into a campaign
  sendtestemail      try the mail settings
  receive-mail       post a reply read from standard input
  changepassword     set an account's password
  make-admin         let an account look after the site

Working with rules
  check-pack         report the errors in a pack
  import-moves       draft a pack from text or Foundry files
  play               run a play script
  bench              measure speed on a scratch site

Every manage.py command works too: `postapoc help --commands` lists them.
"""
# These commands are not Django's. Each is a function of the same name, in this module of `postapoc.processes`.
PROCESSES = {"serve": "serve", "demo": "serve", "worker": "worker", "beat": "worker"}
NEED_NO_SITE = ("play", "check_pack", "import_moves", "bench", "help")
# A shell reports an end by signal as 128 plus the signal's number.
_INTERRUPTED = 128 + signal.SIGINT
_TERMINATED = 128 + signal.SIGTERM


def main() -> None:
    # At Python's own threshold, a fifth of starting up goes on looking for garbage.
    gc.set_threshold(20_000)
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "postapoc.settings")
    for stream in (sys.stdout, sys.stderr):
        # Names and packs hold any character, whatever the locale says.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    args = sys.argv[1:]
    if args in (["help"], ["-h"], ["--help"]):
        print(USAGE, end="")
        return
    if args in (["--version"], ["version"]):
        print(__version__)
        return
    if args[:1] == ["help"] and not args[1].startswith("-"):
        args = [args[1], "--help"]
    if not args or args[0].startswith("-"):
        args = ["serve", *args]
    try:
        _run(args[0].replace("-", "_"), args[1:])
    except SettingsError as error:
        sys.exit(f"Postapoc can't start.\n{error}")
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


def _run(command: str, args: list[str]) -> None:
    if _uses_scratch_data(command, args):
        _run_on_scratch_data(command, args)
    else:
        _dispatch(command, args)


def _uses_scratch_data(command: str, args: list[str]) -> bool:
    if command in ("receive_mail", "import_history"):
        return "--dry-run" in args
    return command == "demo" or command in NEED_NO_SITE


def _run_on_scratch_data(command: str, args: list[str]) -> None:
    """Run it without the site's settings, in a data directory that is removed afterwards."""
    # Python's own answer to SIGTERM would leave the directory behind.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(_TERMINATED))
    with tempfile.TemporaryDirectory(prefix="postapoc-") as scratch:
        for name in NAMES:
            # The benchmark makes a database of its own on the server that this names.
            if (command, name) != ("bench", "DATABASE_URL"):
                os.environ.pop(name, None)
        os.environ["POSTAPOC_DATA_DIR"] = scratch
        _dispatch(command, args)


def _dispatch(command: str, args: list[str]) -> None:
    if command in PROCESSES:
        module = import_module(f"postapoc.processes.{PROCESSES[command]}")
        run_command = getattr(module, command)
        run_command(args)
    else:
        import_module("postapoc.django_commands").manage(command, args, others=PROCESSES)
