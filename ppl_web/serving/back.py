"""The process that answers what a front hands over, each request on a thread."""

import pickle
from collections.abc import Callable
from io import BytesIO, RawIOBase
from queue import SimpleQueue
from socket import socket
from threading import Lock, Semaphore, Thread
from typing import Any
from wsgiref.types import WSGIApplication

from ppl_web.serving.line import LENGTH, MORE, Request, packed
from ppl_web.serving.wsgi import Reply, reply_of


class Back:
    def __init__(self, app: WSGIApplication, line: socket) -> None:
        self._app, self._line = app, line
        self._sending = Lock()
        self._inboxes: dict[int, SimpleQueue[bytes | None]] = {}
        # An executor's threads would keep the server from stopping while an upload stalls.
        self._requests: SimpleQueue[tuple[int, Request]] = SimpleQueue()
        self._idle_threads = Semaphore(0)

    def run(self) -> None:
        with self._line, self._line.makefile("rb") as reader:
            while head := reader.read(LENGTH.size):
                number, message = pickle.loads(reader.read(*LENGTH.unpack(head)))
                if not isinstance(message, Request):
                    self._inboxes[number].put(message)
                    continue
                self._requests.put((number, message))
                if not self._idle_threads.acquire(blocking=False):
                    Thread(target=self._work, daemon=True).start()

    def _work(self) -> None:
        while True:
            self._answer(*self._requests.get())
            self._idle_threads.release()

    def _answer(self, number: int, request: Request) -> None:
        inbox = self._inboxes[number] = SimpleQueue()

        def next_block() -> bytes | None:
            self._send(number, MORE)
            return inbox.get()

        body = _LongBody(next_block) if request.body is None else BytesIO(request.body)
        reply = Reply(500, [], b"")
        try:
            reply = reply_of(self._app, request.environ, body)
        finally:
            del self._inboxes[number]
            self._send(number, reply)

    def _send(self, number: int, message: object) -> None:
        data = packed(number, message)
        with self._sending:
            self._line.sendall(data)


class _LongBody(RawIOBase):
    """Fetched as the app reads it, so one that is refused for its size is never received."""

    def __init__(self, next_block: Callable[[], bytes | None]) -> None:
        self._next_block = next_block
        self._block = BytesIO()

    def readinto(self, buffer: Any) -> int:
        if size := self._block.readinto(buffer):
            return size
        if (block := self._next_block()) is None:
            raise ConnectionError("The body was cut off")
        self._block = BytesIO(block)
        return self._block.readinto(buffer)
