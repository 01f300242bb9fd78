"""The web server, as `serve` starts it: HOST PORT WORKERS."""

import sys
from importlib import import_module

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from postapoc.processes.supervisor import end_with_supervisor


def main(host: str, port: str, workers: str) -> None:
    end_with_supervisor()
    if int(workers) > 1:
        # Loaded before the workers are forked, much of the code is in memory once for all of them.
        import_module("postapoc.wsgi")
    Granian(
        "postapoc.wsgi:application",
        address=host,
        port=int(port),
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        websockets=False,
        workers=int(workers),
        blocking_threads=4,
        blocking_threads_idle_timeout=600,
        # This counts idle keep-alive connections too, and every open tab holds one.
        backpressure=4096,
        backlog=4096,
        workers_kill_timeout=3,
        log_level=LogLevels.error,
    ).serve()


if __name__ == "__main__":
    main(*sys.argv[1:])
