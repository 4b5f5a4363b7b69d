"""A real server on loopback, and a lean client for it."""

import re
import selectors
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

ROOT = Path(__file__).parent.parent
FRAGMENT = {"HX-Request": "true"}

CONTENT_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


class Server(NamedTuple):
    port: int
    process: subprocess.Popen[str]
    data: Path


@contextmanager
def running_server() -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "app.py", "--port", "0", "--data", data]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
            try:
                address = re.search(r":(\d+)/", process.stdout.readline() if process.stdout else "")
                if address is None:
                    raise RuntimeError("The server did not start")
                time.sleep(0.5)  # It listens just after it has said where.
                yield Server(int(address[1]), process, Path(data))
            finally:
                process.terminate()


def http_request(
    path: str, form: Mapping[str, str] | None = None, headers: Mapping[str, str] | None = None
) -> bytes:
    """The bytes of a GET, or with a form a POST, as a browser would send it."""
    body = urlencode(form or {}).encode()
    lines = {"Host": "127.0.0.1", "Accept-Encoding": "gzip", **(headers or {})}
    if form is not None:
        lines["Content-Type"] = "application/x-www-form-urlencoded"
        lines["Content-Length"] = str(len(body))
    head = "".join(f"{name}: {value}\r\n" for name, value in lines.items())
    return f"{'GET' if form is None else 'POST'} {path} HTTP/1.1\r\n{head}\r\n".encode() + body


def _read_response(connection: socket.socket) -> None:
    received = b""
    while b"\r\n\r\n" not in received:
        received += connection.recv(65536) or b"closed\r\n\r\n"
    head, _, body = received.partition(b"\r\n\r\n")
    length = CONTENT_LENGTH.search(head)
    if not head.startswith(b"HTTP/1.1 200") or length is None:
        raise RuntimeError(f"Not a success: {received[:200]!r}")
    missing = int(length[1]) - len(body)
    while missing > 0:
        missing -= len(connection.recv(missing)) or missing


def seconds_each(port: int, requests: Sequence[bytes], connections: int = 4) -> float:
    """Send every request once over kept-alive connections, and give the time for each."""
    waiting = iter(requests)
    with selectors.DefaultSelector() as selector:
        start = time.perf_counter()
        for _, request in zip(range(connections), waiting, strict=False):
            connection = socket.create_connection(("127.0.0.1", port), timeout=120)
            selector.register(connection, selectors.EVENT_READ, connection)
            connection.sendall(request)
        while selector.get_map():
            for key, _ in selector.select():
                _read_response(key.data)
                if following := next(waiting, None):
                    key.data.sendall(following)
                else:
                    selector.unregister(key.data)
                    key.data.close()
        return (time.perf_counter() - start) / len(requests)
