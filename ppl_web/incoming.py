"""Reading a request. A query, a form and a JSON object all come down to fields of text."""

import gc
import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from flask import Flask, Response, request
from werkzeug.datastructures import MultiDict

from ppl_core.errors import InputError, TooLargeError
from ppl_core.reading.grid import SAMPLE_ROWS, is_index
from ppl_core.reading.numbers import is_numeric
from ppl_core.reading.text import decode, excerpt
from ppl_web.bodies import InMemoryRequest
from ppl_web.page import MODES, Page, current_page, show_as

MAX_BODY_MB = 32
MAX_FIELDS = 1000
MAX_FIELD_LENGTH = 1_000_000
MAX_JSON_PARTS = 1_000_000  # Commas and opening brackets: no other thread runs while it is parsed.

# An HTTP client sends a list by repeating its name. Of any other name, the first value counts.
_LISTS = ("probs", "train", "test", "weights")
_WITH_OWN_LIMIT = ("probs", "file", "train", "test")

_page = lru_cache(maxsize=64)(Page)


def set_up(app: Flask) -> None:
    limit = MAX_BODY_MB * 2**20
    app.config.update(
        MAX_CONTENT_LENGTH=limit, MAX_FORM_MEMORY_SIZE=limit, MAX_FORM_PARTS=MAX_FIELDS
    )
    app.request_class = InMemoryRequest
    app.before_request(_choose_page)
    app.after_request(_free_refused)


def _choose_page() -> None:
    query = request.args
    # The cookie is set only by the language switch, and a link that names a language overrules it.
    mode = (query.get("lang") or request.cookies.get("lang", "")).lower()
    show_as(
        _page(mode if mode in MODES else "both", query.get("embed") == "1", request.script_root)
    )


def _free_refused(response: Response) -> Response:
    """A refusal that a page shows is in a cycle with its traceback, and holds all that was sent."""
    if response.status_code >= 400 and (request.content_length or 0) > MAX_FIELD_LENGTH:
        gc.collect()
    return response


def wants_fragment() -> bool:
    return request.environ.get("HTTP_HX_REQUEST") == "true"


def read_fields() -> dict[str, str]:
    fields = _form_fields(request.args)
    if request.method == "POST":
        fields |= _json_fields() if request.is_json else _form_fields(request.form)
        if fields.get("lang") in MODES:
            show_as(replace(current_page(), mode=fields["lang"]))
        for name, text in fields.items():
            if len(text) > MAX_FIELD_LENGTH and name not in _WITH_OWN_LIMIT:
                raise TooLargeError("text-too-long", excerpt(name), limit=MAX_FIELD_LENGTH)
    return fields


def uploaded_text(name: str, fields: Mapping[str, str]) -> str | None:
    """The text of the file sent under this name, which JSON sends as a field."""
    upload = request.files.get(name)
    return decode(upload.read(), name) if upload and upload.filename else fields.get(name) or None


def _form_fields(sent: MultiDict[str, str]) -> dict[str, str]:
    return {
        name: _as_lines(name, each) if name in _LISTS else each[0] for name, each in sent.lists()
    }


def _json_fields() -> dict[str, str]:
    data = request.get_data()
    if sum(map(data.count, b",[{")) > MAX_JSON_PARTS:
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
