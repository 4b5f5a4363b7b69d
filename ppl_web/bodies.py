"""Request bodies, which stay in memory and are decoded without holding up other requests."""

import time
from codecs import iterdecode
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
        most = self.max_form_parts or -1
        items = stream.read().split(b"&", most)
        if 0 < most < len(items):
            raise RequestEntityTooLarge
        pairs = (item.partition(b"=") for item in items if item)
        fields = [(_unquoted(name), _unquoted(value)) for name, _, value in pairs]
        return stream, MultiDict(fields), MultiDict()


def _unquoted(data: bytes) -> str:
    if len(data) <= _BLOCK:
        return _unescaped(data).decode(errors="replace")
    return "".join(iterdecode(map(_unescaped, _blocks(data)), "utf-8", errors="replace"))


def _blocks(data: bytes) -> Iterator[bytes]:
    """Pieces that never end inside an escape."""
    start = 0
    while start < len(data):
        stop = start + _BLOCK
        stop = cut if (cut := data.find(b"%", stop - 2, stop)) > 0 else stop
        yield data[start:stop]
        start = stop
        time.sleep(0)  # Any request that is waiting for the interpreter goes first.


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
