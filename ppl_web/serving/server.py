"""Starting the server. This process is the back, and Granian's one worker is the front."""

import signal
import socket
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from threading import Thread

from flask import Flask
from granian import Granian
from granian.constants import Interfaces, Loops
from granian.log import LogLevels

from ppl_core import calculate
from ppl_web.addresses import configured_origin
from ppl_web.classroom.service import Classroom
from ppl_web.classroom.store.file import StoreError, explaining
from ppl_web.factory import create_app
from ppl_web.serving import tuning
from ppl_web.serving.back import Back
from ppl_web.serving.front import Front
from ppl_web.settings import Settings

_SECONDS_TO_FINISH = 2
_MAX_WAITING = 4096
_TOOLS = ("/", "/calculator", "/compare", "/lab", "/practice", "/glossary")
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
    server = Granian(
        "hayra",
        address=settings.host,
        port=settings.port,
        interface=Interfaces.RSGI,
        loop=Loops.asyncio,
        websockets=False,
        backlog=_MAX_WAITING,
        log_level=LogLevels.error,
        workers_kill_timeout=_SECONDS_TO_FINISH,
    )
    if sys.platform != "win32":
        # Granian would answer this signal with a second front, on the same line.
        server.on_startup(partial(signal.signal, signal.SIGHUP, signal.getsignal(signal.SIGHUP)))
    front_end, back_end = socket.socketpair()
    Thread(target=_run_back, args=(settings, back_end), daemon=True).start()
    server.serve(target_loader=partial(_start_front, settings, front_end), wrap_loader=False)


def _start_front(settings: Settings, line: socket.socket) -> Front:
    app = _load(settings)
    line.sendall(_READY)
    return Front(app, line)


def _run_back(settings: Settings, line: socket.socket) -> None:
    with line:
        app = _load(settings)
        line.recv(len(_READY))
        lines = [*_greeting(settings), *_open_classroom(app.extensions["classroom"], settings)]
        print("\n".join(lines), flush=True)
        Back(app, line).run()


def _load(settings: Settings) -> Flask:
    tuning.before_loading()
    app = create_app(settings)
    _warm_up(app)
    tuning.after_loading()
    return app


def _warm_up(app: Flask) -> None:
    """A class would otherwise wait, all together, for each first import, template and lesson."""
    calculate(total="sqrt(1/4)", n=2)
    for name in app.jinja_env.list_templates():
        app.jinja_env.get_template(name)
    lessons = app.extensions["library"].course().lessons.values()
    for path in (*_TOOLS, *(lesson.path for lesson in lessons)):
        app.test_client().get(path)


def _open_classroom(classroom: Classroom, settings: Settings) -> Iterator[str]:
    try:
        classroom.database.open()
        with explaining(classroom.database.file.parent):
            link = settings.sign_in_link(classroom.secret.current())
    except StoreError as error:
        yield f"The classroom is off, but the lessons work. {error.message}"
    else:
        yield f"Classes are kept in {classroom.database.file.parent}"
        yield f"The instructor signs in at {link} (keep this link to yourself)"


def _greeting(settings: Settings) -> Iterator[str]:
    yield f"Hayra is at {settings.own_address}/ (Ctrl-C stops it)"
    origin = configured_origin(settings)
    if origin.reachable:
        yield f"Students open {origin.url}{settings.prefix}/"
    else:
        yield "Only this computer can open it. On a network, --host 0.0.0.0 lets a class in."
