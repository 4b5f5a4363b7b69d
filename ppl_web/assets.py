"""Static files, compressed once and addressed by a hash of their content."""

from functools import cache
from hashlib import sha256

from flask import Blueprint, Response, abort

from ppl_web import paths
from ppl_web.headers import Prepared
from ppl_web.page import current_page

blueprint = Blueprint("assets", __name__)

# Windows takes `mimetypes` from its registry, which may call a script plain text.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}
_JOINED = {"css/all.css": "css/", "js/site.js": "js/site/"}
"""Each of these folders is sent as one file, so that a slow phone waits for only one."""


@cache
def _files() -> dict[str, Prepared]:
    found = sorted(file for file in paths.STATIC.rglob("*") if file.suffix in _TYPES)
    bodies = {file.relative_to(paths.STATIC).as_posix(): file.read_bytes() for file in found}
    for whole, folder in _JOINED.items():
        bodies[whole] = b"\n".join(body for name, body in bodies.items() if name.startswith(folder))
    return {
        name: Prepared.of(body, _TYPES[name[name.rindex(".") :]]) for name, body in bodies.items()
    }


@cache
def _version() -> str:
    """One hash for all, so that the relative addresses in a stylesheet carry it too."""
    return sha256("".join(file.etag for file in _files().values()).encode()).hexdigest()[:10]


def asset(name: str) -> str:
    return f"{current_page().root}/static/{_version()}/{name}"


@blueprint.get("/static/<path:address>")
def static(address: str) -> Response:
    version, _, name = address.partition("/")
    file = _files().get(name) or _files().get(address) or abort(404)
    current = version == _version()
    return file.response("public, max-age=31536000, immutable" if current else "no-cache")
