"""A process that has connections. It answers what is quick, and hands over the rest."""

import asyncio
import os
import pickle
from collections.abc import AsyncIterator
from contextlib import suppress
from io import BytesIO
from itertools import count
from socket import socket
from typing import Any
from wsgiref.types import WSGIApplication, WSGIEnvironment

from granian.rsgi import RSGIReadError, Scope

from ppl_web.handover import HandOver, at_front
from ppl_web.serving.line import LENGTH, Request, packed
from ppl_web.serving.wsgi import Reply, environ_of, reply_of

MAX_QUICK_BYTES = 8_000  # of query and body together
MAX_HANDED_OVER = 1024  # Each holds a thread at the back, even while its upload stalls.
_BLOCK = 1 << 18


class Front:
    """An RSGI application. Granian exports no type for the `protocol` that it is called with."""

    def __init__(self, app: WSGIApplication, line: socket) -> None:
        self._app = app
        self._numbers = count()
        self._inboxes: dict[int, asyncio.Queue[Reply | str]] = {}
        self._room = asyncio.Semaphore(MAX_HANDED_OVER)
        loop = asyncio.get_event_loop()
        reader, self._writer = loop.run_until_complete(asyncio.open_connection(sock=line))
        self._listening = loop.create_task(self._listen(reader))

    async def __call__(self, scope: Scope, protocol: Any) -> None:
        environ, body = environ_of(scope), None
        length = _body_length(environ)
        if length is not None and length + len(environ["QUERY_STRING"]) <= MAX_QUICK_BYTES:
            try:
                body = await protocol.read() if length else b""
            except RSGIReadError:  # Whoever was sending it has gone.
                return
            at_front.set(True)  # for this request's task only
            with suppress(HandOver):
                protocol.write_bytes(*reply_of(self._app, environ, BytesIO(body)))
                return
        async with self._room:
            protocol.write_bytes(*await self._hand_over(Request(environ, body), _blocks(protocol)))

    def __rsgi_del__(self) -> None:
        """Nothing here needs saving, and Granian's threads can panic during Python's own exit."""
        os._exit(0)

    async def _hand_over(self, request: Request, blocks: AsyncIterator[bytes | None]) -> Reply:
        number = next(self._numbers)
        inbox = self._inboxes[number] = asyncio.Queue()
        self._writer.write(packed(number, request))
        while not isinstance(message := await inbox.get(), Reply):
            self._writer.write(packed(number, await anext(blocks, b"")))
        del self._inboxes[number]
        return message

    async def _listen(self, reader: asyncio.StreamReader) -> None:
        try:
            while True:
                (length,) = LENGTH.unpack(await reader.readexactly(LENGTH.size))
                number, message = pickle.loads(await reader.readexactly(length))
                self._inboxes[number].put_nowait(message)
        except (EOFError, OSError):
            os._exit(1)  # The back was killed, and this would otherwise hold the port for ever.


def _body_length(environ: WSGIEnvironment) -> int | None:
    """None if it is not known until the body ends."""
    if "HTTP_TRANSFER_ENCODING" not in environ:
        with suppress(KeyError, ValueError):
            return int(environ["CONTENT_LENGTH"])
    return 0 if environ["REQUEST_METHOD"] in ("GET", "HEAD") else None


async def _blocks(protocol: Any) -> AsyncIterator[bytes | None]:
    """A long body. If it is cut off, the last block is None."""
    block = bytearray()
    try:
        async for piece in protocol.reader():
            block += piece
            if len(block) >= _BLOCK:
                yield bytes(block)
                block.clear()
    except RSGIReadError:
        yield None
    else:
        yield bytes(block)
