"""The production server."""

import gc
import socket
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from flask import Flask
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from ppl_core import calculate
from ppl_web.addresses import configured_origin, http_origin
from ppl_web.factory import create_app
from ppl_web.settings import Settings

_SECONDS_TO_FINISH = 2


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
        log_level=LogLevels.error,
        workers_kill_timeout=_SECONDS_TO_FINISH,
    )
    server.serve(target_loader=partial(_start, settings), wrap_loader=False)


def _start(settings: Settings) -> Flask:
    app = create_app(settings)
    # The first student should not be the one who waits for imports and lesson files.
    calculate(total="sqrt(1/4)", n=2)
    app.test_client().get("/")
    # What is loaded by now lives for good, and a request frees its own objects by counting.
    gc.freeze()
    gc.set_threshold(50_000)
    print("\n".join(_greeting(settings)), flush=True)
    return app


def _greeting(settings: Settings) -> Iterator[str]:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(settings.host, settings.host)
    yield f"Hayra is at {http_origin(host, settings.port)}{settings.prefix}/ (Ctrl-C stops it)"
    origin = configured_origin(settings)
    if origin.reachable:
        yield f"Students open {origin.url}{settings.prefix}/"
    else:
        yield "Only this computer can open it. On a network, --host 0.0.0.0 lets a class in."
