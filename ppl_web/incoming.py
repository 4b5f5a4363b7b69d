"""Reading a request. A query, a form and a JSON object all come down to fields of text."""

import json
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from flask import Flask, request

from ppl_core.errors import InputError
from ppl_core.reading.text import decode
from ppl_web.bodies import InMemoryRequest
from ppl_web.page import MODES, Page, current_page, show_as

MAX_BODY_MB = 32

_page = lru_cache(maxsize=64)(Page)


def set_up(app: Flask) -> None:
    limit = MAX_BODY_MB * 2**20
    app.config.update(MAX_CONTENT_LENGTH=limit, MAX_FORM_MEMORY_SIZE=limit)
    app.request_class = InMemoryRequest
    app.before_request(_choose_page)


def _choose_page() -> None:
    query = request.args
    # The cookie is set only by the language switch, and a link that names a language overrules it.
    mode = (query.get("lang") or request.cookies.get("lang", "")).lower()
    show_as(
        _page(mode if mode in MODES else "both", query.get("embed") == "1", request.script_root)
    )


def wants_fragment() -> bool:
    return request.environ.get("HTTP_HX_REQUEST") == "true"


def read_fields() -> dict[str, str]:
    fields = request.args.to_dict()
    if request.method == "POST":
        fields |= _json_fields() if request.is_json else request.form.to_dict()
        if fields.get("lang") in MODES:
            show_as(replace(current_page(), mode=fields["lang"]))
    return fields


def uploaded_text(name: str, fields: Mapping[str, str]) -> str | None:
    """The text of the file sent under this name, which JSON sends as a field."""
    upload = request.files.get(name)
    return decode(upload.read(), name) if upload and upload.filename else fields.get(name) or None


def _json_fields() -> dict[str, str]:
    try:
        # Numbers stay as they were written: a float would turn 1e-400 into 0.
        body = json.loads(request.get_data(), parse_float=str, parse_int=str, parse_constant=str)
        return {name: _as_text(value) for name, value in body.items() if value is not None}
    except (ValueError, RecursionError, AttributeError) as error:
        raise InputError("http-400") from error


def _as_text(value: object) -> str:
    if isinstance(value, list) and all(isinstance(item, str) for item in value):
        value = "\n".join(value)
    text = value if isinstance(value, str) else json.dumps(value)
    return text if text.isascii() else text.encode(errors="replace").decode()
