"""A real server on loopback, a lean client for it, and a table of ratios."""

import re
import selectors
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import cycle
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

ROOT = Path(__file__).parent.parent
ROUNDS = 7
FRAGMENT = {"HX-Request": "true"}

CONTENT_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


class Server(NamedTuple):
    port: int
    process: subprocess.Popen[str]
    data: Path


@contextmanager
def running_server(*options: str) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as data:
        command = [sys.executable, "app.py", "--port", "0", "--data", data, *options]
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as process:
            try:
                address = re.search(r":(\d+)/", process.stdout.readline() if process.stdout else "")
                if address is None:
                    raise RuntimeError("The server did not start")
                time.sleep(0.5)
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


def repeated(requests: Iterable[bytes], count: int) -> list[bytes]:
    return [request for _, request in zip(range(count), cycle(requests), strict=False)]


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


class Comparison(NamedTuple):
    """Two ways to get a time in seconds. Each is called afresh for every round."""

    name: str
    ours: Callable[[], float]
    reference_name: str
    reference: Callable[[], float]
    most: float | None = None
    """The goal: the greatest ratio of our time to the reference's."""


def report(comparisons: Iterable[Comparison], rounds: int = ROUNDS) -> bool:
    """Print a Markdown table of medians over alternating rounds. True if every goal is met."""
    print("| Work | Time | Reference | Its time | Ratio | Goal |\n|---|---|---|---|---|---|")
    all_met = True
    for each in comparisons:
        times = [(each.ours(), each.reference()) for _ in range(rounds)]
        ours, reference = (statistics.median(column) * 1000 for column in zip(*times, strict=True))
        ratio = statistics.median(mine / theirs for mine, theirs in times)
        met = each.most is None or ratio <= each.most
        all_met &= met
        goal = "" if each.most is None else f"≤ {each.most:.3g}{'' if met else ' MISSED'}"
        cells = each.name, f"{ours:.3g} ms", each.reference_name, f"{reference:.3g} ms"
        print(f"| {' | '.join(cells)} | {ratio:.3g} | {goal} |", flush=True)
    return all_met


def against_healthz(
    name: str, port: int, requests: Callable[[], Sequence[bytes]], most: float | None = 10
) -> Comparison:
    def healthz() -> float:
        return seconds_each(port, [http_request("/healthz")] * 2000)

    return Comparison(name, lambda: seconds_each(port, requests()), "`/healthz`", healthz, most)
