"""Who is asking, and from which site: cookies, and what every classroom page has in common."""

import secrets
from base64 import urlsafe_b64encode
from dataclasses import replace
from datetime import timedelta
from hashlib import sha256
from urllib.parse import urlsplit

from flask import Blueprint, Response, after_this_request, current_app, redirect, request
from flask.typing import ResponseReturnValue

from ppl_core.errors import InputError
from ppl_web.classroom.refusals import status_of
from ppl_web.incoming import wants_fragment
from ppl_web.page import current_page, show_as
from ppl_web.templating import render

INSTRUCTOR_COOKIE = "hayra-instructor"
STUDENT_COOKIE = "hayra-student"

_PATHS = {INSTRUCTOR_COOKIE: "/teach", STUDENT_COOKIE: "/"}
_LEAST_NONCE = 22


def has_joined() -> bool:
    """Whether there is a student's cookie at all. It is asked of cached pages, so reads nothing."""
    return f"{STUDENT_COOKIE}=" in request.environ.get("HTTP_COOKIE", "")


def student_token() -> str:
    return request.cookies.get(STUDENT_COOKIE, "")


def over_https() -> bool:
    return request.is_secure or _public_url().startswith("https:")


def keep_cookie(name: str, value: str, lasts: timedelta) -> None:
    path, secure = request.script_root + _PATHS[name], over_https()

    @after_this_request
    def keep(response: Response) -> Response:
        response.set_cookie(
            name, value, lasts, path=path, secure=secure, httponly=True, samesite="Lax"
        )
        return response


def drop_cookie(name: str) -> None:
    keep_cookie(name, "", timedelta())


def new_nonce() -> str:
    return secrets.token_urlsafe(16)


def token_from(nonce: str, *values: object) -> str:
    """An unguessable token that is the same if a form is sent twice, given that form's nonce."""
    seed = nonce if len(nonce) >= _LEAST_NONCE else new_nonce()
    return urlsafe_b64encode(sha256(repr((seed, values)).encode()).digest()[:18]).decode()


def check_same_origin() -> None:
    """A browser names the page that sent a form, and no page can forge that.

    `Sec-Fetch-Site` is not sent over a classroom's plain HTTP, where `Origin` is.
    """
    headers = request.headers
    if site := headers.get("Sec-Fetch-Site"):
        ours = site in ("same-origin", "none")
    else:
        sender = headers.get("Origin") or headers.get("Referer")
        hosts = {request.host, urlsplit(_public_url()).netloc.lower()} - {""}
        ours = sender is None or sender.partition("://")[2].partition("/")[0] in hosts
    if not ours:
        raise InputError("cross-site")


def _public_url() -> str:
    return current_app.extensions["settings"].public_url or ""


def go_to(path: str, /, **fields: object) -> ResponseReturnValue:
    return redirect(current_page().href(path, **fields), 303)


def private_blueprint(name: str) -> Blueprint:
    """Its pages are never framed or cached, and no other site can post to them."""
    blueprint = Blueprint(name, __name__, url_prefix=f"/{name}")

    @blueprint.before_request
    def guard() -> None:
        show_as(replace(current_page(), embed=False))
        if request.method == "POST":
            check_same_origin()

    @blueprint.after_request
    def keep_private(response: Response) -> Response:
        response.headers["Cache-Control"] = "no-store"
        if response.status_code == 401:
            response.headers["WWW-Authenticate"] = f'Cookie realm="{name}"'
        return response

    @blueprint.errorhandler(InputError)
    def refused(error: InputError) -> ResponseReturnValue:
        template = "error_reply.html" if wants_fragment() else "error.html"
        return render(template, error=error), status_of(error)

    return blueprint
