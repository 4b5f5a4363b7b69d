"""Starting the server. This process is the back, and Granian's workers are the fronts."""

import atexit
import signal
import socket
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from threading import Thread

from granian import Granian
from granian.constants import Interfaces, Loops
from granian.log import LogLevels

from ppl_web.serving import tuning
from ppl_web.serving.back import Back
from ppl_web.serving.front import Front
from ppl_web.serving.greeting import greeting
from ppl_web.serving.loading import load
from ppl_web.settings import Settings

_SECONDS_TO_FINISH = 2
_MAX_WAITING = 4096
_READY = b"!"


def claim_port(settings: Settings) -> Settings:
    """The settings with the port to use. Raises `OSError` if it cannot be had.

    Granian shares a busy port in silence, so it is tried here first.
    """
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    with socket.create_server((settings.host, settings.port), family=family) as probe:
        host, port = probe.getsockname()[:2]
    return replace(settings, host=host, port=port)


def serve(settings: Settings) -> None:
    fronts = tuning.front_count()
    server = Granian(
        "hayra",
        address=settings.host,
        port=settings.port,
        interface=Interfaces.RSGI,
        workers=fronts,
        loop=Loops.asyncio,
        websockets=False,
        backlog=_MAX_WAITING,
        log_level=LogLevels.error,
        workers_kill_timeout=_SECONDS_TO_FINISH,
    )
    if sys.platform != "win32":
        # Granian would answer this signal by starting new fronts, with no lines left for them.
        server.on_startup(partial(signal.signal, signal.SIGHUP, signal.getsignal(signal.SIGHUP)))
    front_ends, back_ends = zip(*(socket.socketpair() for _ in range(fronts)), strict=True)
    # Granian starts all its workers alike, so each learns its number by taking a ticket.
    dispenser, tickets = socket.socketpair()
    with dispenser:
        dispenser.sendall(bytes(range(fronts)))
    Thread(target=_start_back, args=(settings, back_ends), daemon=True).start()
    start_front = partial(_start_front, settings, front_ends, tickets)
    server.serve(target_loader=start_front, wrap_loader=False)


def _start_front(
    settings: Settings, lines: Sequence[socket.socket], tickets: socket.socket
) -> Front:
    app = load(settings, draw_pages=True)
    (number,) = tickets.recv(1)
    tuning.keep_to_own_cores(number, len(lines))
    lines[number].sendall(_READY)
    return Front(app, lines[number])


def _start_back(settings: Settings, lines: Sequence[socket.socket]) -> None:
    app = load(settings, draw_pages=False)
    for line in lines:
        line.recv(len(_READY))
        Thread(target=Back(app, line).run, daemon=True).start()
    classroom = app.extensions["classroom"]
    atexit.register(classroom.database.settle)
    print(greeting(settings, classroom), flush=True)
