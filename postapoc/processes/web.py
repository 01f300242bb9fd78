"""The web server, as `serve` starts it: HOST PORT WORKERS."""

import sys

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels
from setproctitle import getproctitle


def main(host: str, port: str, workers: str) -> None:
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
        process_name=getproctitle(),
    ).serve()


if __name__ == "__main__":
    main(*sys.argv[1:])
