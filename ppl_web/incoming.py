"""Reading the current request: its limits, its language and its fields."""

import gc
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache

from flask import Flask, Response, request

from ppl_core.errors import TooLargeError
from ppl_core.reading.text import decode, excerpt
from ppl_web.bodies import InMemoryRequest
from ppl_web.fields import MAX_FIELDS, form_fields, json_fields
from ppl_web.page import MODES, Page, current_page, show_as

MAX_BODY_MB = 32
MAX_FIELD_LENGTH = 1_000_000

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
    """Called once for a request, since a JSON body is not kept."""
    fields = form_fields(request.args)
    if request.method == "POST":
        fields |= json_fields(request.stream) if request.is_json else form_fields(request.form)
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
