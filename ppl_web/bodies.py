"""Request bodies, which stay in memory and are decoded without holding up other requests."""

import math
import time
from collections.abc import Iterator
from io import BytesIO
from typing import IO, Any
from urllib.parse import unquote_to_bytes

from flask import Request
from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.exceptions import RequestEntityTooLarge
from werkzeug.formparser import FormDataParser

_BLOCK = 1 << 16
_PLUS_AS_SPACE = bytes.maketrans(b"+", b" ")


class _FormParser(FormDataParser):
    """The standard decoder makes an object of every escape: seconds and a gigabyte for a book."""

    def parse(
        self,
        stream: IO[bytes],
        mimetype: str,
        content_length: int | None,
        options: dict[str, str] | None = None,
    ) -> tuple[IO[bytes], MultiDict[str, str], MultiDict[str, FileStorage]]:
        if mimetype != "application/x-www-form-urlencoded":
            return super().parse(stream, mimetype, content_length, options)
        return stream, MultiDict(_fields(stream, self.max_form_parts or math.inf)), MultiDict()


def _fields(stream: IO[bytes], most: float) -> list[tuple[str, str]]:
    """Decoded as it arrives, so that a book is never copied whole while other requests wait."""
    fields: list[tuple[list[bytes], list[bytes]]] = [([], [])]
    for block in _with_whole_escapes(arriving(stream)):
        items = block.split(b"&")
        if len(fields) + len(items) - 1 > most:
            raise RequestEntityTooLarge
        fields += [([], []) for _ in items[1:]]
        # The first item goes on from the block before.
        for (name, value), item in zip(fields[-len(items) :], items, strict=True):
            if value:
                value.append(_unescaped(item))
            elif item:
                before, equals, after = item.partition(b"=")
                name.append(_unescaped(before))
                value += [_unescaped(after)] if equals else []
    return [(_text(name), _text(value)) for name, value in fields if name]


def arriving(stream: IO[bytes]) -> Iterator[bytes]:
    """A body in blocks. Between them, any request that waits for the interpreter goes first."""
    while block := stream.read(_BLOCK):
        yield block
        if len(block) == _BLOCK:
            time.sleep(0)


def _with_whole_escapes(blocks: Iterator[bytes]) -> Iterator[bytes]:
    rest = b""
    for read in blocks:
        block = rest + read
        cut = block.find(b"%", -2)
        block, rest = (block, b"") if cut < 0 else (block[:cut], block[cut:])
        yield block
    if rest:
        yield rest


def _text(pieces: list[bytes]) -> str:
    return b"".join(pieces).decode(errors="replace")


def _unescaped(block: bytes) -> bytes:
    block = block.translate(_PLUS_AS_SPACE)
    try:
        # %D8 is Python's own \xD8, which a codec reads at the speed of C.
        as_literal = block.replace(b"\\", b"\\\\").replace(b"%", b"\\x")
        return as_literal.decode("unicode_escape").encode("latin-1")
    except UnicodeDecodeError:
        return unquote_to_bytes(block)  # A stray % stands for itself.


class InMemoryRequest(Request):
    form_data_parser_class = _FormParser

    def _get_file_stream(self, *args: Any, **kwargs: Any) -> IO[bytes]:
        # Werkzeug would spool a large upload to a temporary file.
        return BytesIO()
