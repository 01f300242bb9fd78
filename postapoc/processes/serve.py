"""The `serve` and `demo` commands."""

import argparse
import ctypes
import errno
import fcntl
import os
import platform
import resource
import socket
import subprocess
import sys
from contextlib import suppress

from accounts.files import locked
from postapoc.environment import IN_CHECKOUT, LOOPBACK, SERVING, SettingsError, read_environment
from postapoc.processes.shared_code import load_shared_code
from postapoc.processes.supervisor import Child, Supervisor, python, python_path, say

# The addresses that mean "listen everywhere", each with one at which this machine can reach itself.
EVERYWHERE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
_OPEN_FILES_WANTED = 8192
# From malloc.h.
_M_ARENA_MAX = -8


def serve(args: list[str]) -> None:
    parser = _parser("serve", "Migrate, then serve the site with a worker and beat beside it.")
    parser.add_argument("--workers", type=int, choices=range(1, 65), default=1, metavar="N", help="web processes (1)")
    parser.add_argument("--web-only", action="store_true", help="leave the worker and beat to be run elsewhere")
    options = parser.parse_args(args)
    address = _set_up(options.host, options.port)
    notes = _manage("prepare")
    _run(address, options.port, notes, workers=options.workers, web_only=options.web_only)


def demo(args: list[str]) -> None:
    parser = _parser("demo", "Serve a sample campaign. Its data is thrown away when you stop it.")
    options = parser.parse_args(args)
    address = _set_up(options.host, options.port)
    say("Setting up a sample campaign. It is thrown away when you stop.")
    notes = _manage("prepare", "--demo")
    _run(address, options.port, notes)


def _parser(command: str, description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(f"postapoc {command}", description=description)
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (127.0.0.1)")
    parser.add_argument("--port", type=_port, default=8000, help="the port to listen on (8000)")
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or not 0 < int(text) < 65536:
        raise argparse.ArgumentTypeError("must be a number from 1 to 65535")
    return int(text)


def _set_up(host: str, port: int) -> str:
    """Fill in the environment that the children inherit, and return the address to listen on."""
    address = _claim_address(host, port)
    if not os.environ.get("SITE_URL", "").strip():
        os.environ["SITE_URL"] = _local_url(host, port)
        if host not in LOOPBACK:
            os.environ.setdefault("POSTAPOC_ALLOWED_HOSTS", "*")
            say(f"SITE_URL is not set, so links in mail and invitations will point to {os.environ['SITE_URL']}.")
    env = read_environment()
    if env.https and not env.trusted_proxies:
        raise SettingsError(
            "SITE_URL starts with https, which takes a proxy such as Caddy in front of the site. "
            "Set POSTAPOC_TRUSTED_PROXIES=1 so that the site believes what the proxy says of each request."
        )
    os.environ[SERVING] = "1"
    _share_heaps_between_threads()
    if IN_CHECKOUT:
        os.environ["PYTHONPATH"] = python_path()
    _allow_more_open_files()
    return address


def _share_heaps_between_threads() -> None:
    """glibc, and Granian's jemalloc, otherwise keep a heap for each thread."""
    os.environ.setdefault("_RJEM_MALLOC_CONF", "narenas:1,tcache:false,dirty_decay_ms:0,muzzy_decay_ms:0")
    # glibc reads MALLOC_ARENA_MAX only as a program starts, and the children are forked.
    if platform.libc_ver()[0] == "glibc" and "MALLOC_ARENA_MAX" not in os.environ:
        ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 2)


def _local_url(host: str, port: int) -> str:
    name = EVERYWHERE.get(host, host)
    # A URL puts an IPv6 address in brackets.
    if ":" in name:
        name = f"[{name}]"
    return f"http://{name}:{port}"


def _allow_more_open_files() -> None:
    """Each open tab holds a connection, and the usual limit is 1,024 files."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = _OPEN_FILES_WANTED
    # On Linux, a hard limit of -1 means that there is none.
    if hard > 0:
        wanted = min(wanted, hard)
    with suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def _claim_address(host: str, port: int) -> str:
    """Granian would share a port with another Granian without a word, and it starts to listen only seconds from now.

    So the UDP port of the same number stands for the claim. Only one process can hold that, and it ends with it.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.socket(family, socket.SOCK_DGRAM) as claim:
            claim.bind((host, port))
            with socket.create_server((host, port), family=family) as probe:
                address = str(probe.getsockname()[0])
            # This leaves it open.
            claim.detach()
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SettingsError(f"Port {port} is in use. Stop what is using it, or pick another with --port.") from None
        raise SettingsError(f"It can't listen on {host}, port {port}: {error.strerror}.") from None
    return address


def _manage(*args: str) -> str:
    """Run a command in a process of its own, and return what it has to tell the host once the site is up."""
    finished = subprocess.run(python("postapoc", *args), stdout=subprocess.PIPE, encoding="utf-8", check=False)
    if finished.returncode:
        sys.exit(1)
    return finished.stdout.rstrip()


def _run(address: str, port: int, notes: str, *, workers: int = 1, web_only: bool = False) -> None:
    env = read_environment()
    load_shared_code()
    children = [Child("web", "postapoc.processes.web", address, str(port), str(workers))]
    if not web_only:
        children.append(Child("worker", "postapoc", "worker", "--beat"))
    with locked(env.data_dir / ".running.lock", fcntl.LOCK_SH), Supervisor(children) as supervisor:
        announced = False
        while supervisor.tend():
            if not announced and _answers(EVERYWHERE.get(address, address), port):
                say(f"\nPostapoc is at {env.site_url}/ (Ctrl-C stops it)\n{notes}\n")
                announced = True


def _answers(address: str, port: int) -> bool:
    with suppress(OSError), socket.create_connection((address, port), timeout=1) as connection:
        connection.sendall(b"GET /healthz HTTP/1.0\r\nHost: localhost\r\n\r\n")
        return bool(connection.recv(1024))
    return False
