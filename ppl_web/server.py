"""The production server."""

import os
import socket
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from multiprocessing import parent_process
from multiprocessing.process import BaseProcess
from threading import Thread

from flask import Flask
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from ppl_core import calculate
from ppl_web import tuning
from ppl_web.addresses import configured_origin
from ppl_web.classroom.service import Classroom
from ppl_web.classroom.store.file import StoreError, explaining
from ppl_web.factory import create_app
from ppl_web.settings import Settings

_SECONDS_TO_FINISH = 2
_MAX_WAITING = 4096
# Threads start only as they are needed, and an upload that stalls holds one.
_MAX_THREADS = 1024
_TOOLS = ("/", "/calculator", "/compare", "/lab", "/practice", "/glossary")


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
        interface=Interfaces.WSGI,
        websockets=False,
        backlog=_MAX_WAITING,
        blocking_threads=_MAX_THREADS,
        log_level=LogLevels.error,
        workers_kill_timeout=_SECONDS_TO_FINISH,
    )
    server.serve(target_loader=partial(_start, settings), wrap_loader=False)


def _stop_with(parent: BaseProcess) -> None:
    """A worker whose parent was killed would otherwise hold the port for ever."""
    parent.join()
    os._exit(1)


def _start(settings: Settings) -> Flask:
    if parent := parent_process():
        Thread(target=_stop_with, args=[parent], daemon=True).start()
    tuning.before_loading()
    app = create_app(settings)
    _warm_up(app)
    tuning.after_loading()
    lines = [*_greeting(settings), *_open_classroom(app.extensions["classroom"], settings)]
    print("\n".join(lines), flush=True)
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
