"""Calling the WSGI app for a request that came by Granian's own interface, RSGI."""

import sys
from io import IOBase
from typing import Any, NamedTuple
from wsgiref.types import WSGIApplication, WSGIEnvironment

from granian.rsgi import Scope

_WITHOUT_PREFIX = {"content-type": "CONTENT_TYPE", "content-length": "CONTENT_LENGTH"}


class Reply(NamedTuple):
    status: int
    headers: list[tuple[str, str]]
    body: bytes


def environ_of(scope: Scope) -> WSGIEnvironment:
    """All but its streams, so that it can be sent to another process."""
    headers: dict[str, str] = {}
    for name, value in scope.headers.items():
        key = _WITHOUT_PREFIX.get(name) or f"HTTP_{name.upper().replace('-', '_')}"
        joint = ";" if name == "cookie" else ","
        headers[key] = f"{headers[key]}{joint}{value}" if key in headers else value
    host, _, port = scope.server.rpartition(":")
    return {
        "REQUEST_METHOD": scope.method,
        "SCRIPT_NAME": "",
        "PATH_INFO": _as_sent(scope.path),
        "QUERY_STRING": _as_sent(scope.query_string),
        "SERVER_NAME": host,
        "SERVER_PORT": port,
        "REMOTE_ADDR": scope.client.rpartition(":")[0].strip("[]"),
        "HTTP_HOST": scope.authority or "",  # HTTP/2 has no Host header.
        "wsgi.url_scheme": scope.scheme,
        "wsgi.input_terminated": True,
        **headers,
    }


def _as_sent(text: str) -> str:
    """WSGI wants one character for each byte, and curl sends Arabic without escaping it."""
    return text.encode().decode("latin-1")


def reply_of(app: WSGIApplication, environ: WSGIEnvironment, body: IOBase) -> Reply:
    head: list[Any] = []

    def start_response(status: str, headers: list[tuple[str, str]], _error: Any = None) -> Any:
        head[:] = int(status[:3]), headers

    parts = app({**environ, "wsgi.input": body, "wsgi.errors": sys.stderr}, start_response)
    try:
        return Reply(head[0], head[1], b"".join(parts))
    finally:
        if hasattr(parts, "close"):
            parts.close()
