"""A query, a form and a JSON object all come down to fields of text."""

import json
from contextlib import suppress
from itertools import islice
from typing import IO

from werkzeug.datastructures import MultiDict

from ppl_core.errors import InputError, TooLargeError
from ppl_core.reading.grid import SAMPLE_ROWS, is_index
from ppl_core.reading.numbers import is_numeric
from ppl_web.bodies import arriving

MAX_FIELDS = 1000
MAX_JSON_PARTS = 1_000_000  # Commas and opening brackets: no other thread runs while it is parsed.

# An HTTP client sends a list by repeating its name. Of any other name, the first value counts.
_LISTS = ("probs", "train", "test", "weights")


def form_fields(sent: MultiDict[str, str]) -> dict[str, str]:
    return {
        name: _as_lines(name, each) if name in _LISTS else each[0] for name, each in sent.lists()
    }


def json_fields(stream: IO[bytes]) -> dict[str, str]:
    data, parts = bytearray(), 0
    for block in arriving(stream):
        data += block
        if (parts := parts + sum(map(block.count, b",[{"))) > MAX_JSON_PARTS:
            raise TooLargeError("too-many-parts", limit=MAX_JSON_PARTS)
    try:
        # Numbers stay as they were written: a float would turn 1e-400 into 0.
        body = json.loads(data, parse_float=str, parse_int=str, parse_constant=str)
        given = islice(body.items(), MAX_FIELDS)
        fields = {name: _as_text(name, value) for name, value in given if value is not None}
    except (ValueError, RecursionError, AttributeError) as error:
        raise InputError("http-400") from error
    if len(body) > MAX_FIELDS:
        raise TooLargeError("too-many-parts", limit=MAX_FIELDS)
    return fields


def _as_lines(name: str, items: list[str]) -> str:
    """A blank line means nothing, so a missing probability is marked as a CSV file marks it."""
    if name == "probs" and len(items) > 1:
        items = [item or '""' for item in items]
    return "\n".join(items)


def _is_nested_list(rows: list[object]) -> bool:
    """Rows of numbers with no tokens or index keep their brackets, which make them one list."""
    lists = [row for row in rows if isinstance(row, list) and row]
    numbers = all(is_numeric(cell) for row in lists for cell in row[:SAMPLE_ROWS])
    return bool(lists) and numbers and not is_index([row[0] for row in lists])


def _as_text(name: str, value: object) -> str:
    """A list has an item a line. An item that is a list too, such as a sentence, is a row."""
    if isinstance(value, list):
        with suppress(TypeError):
            rows = ["\t".join(row) if isinstance(row, list) else row for row in value]
            if name != "probs" or not _is_nested_list(value[:SAMPLE_ROWS]):
                value = _as_lines(name, rows)
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    return text if text.isascii() else text.encode(errors="replace").decode()
