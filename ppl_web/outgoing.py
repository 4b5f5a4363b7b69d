"""Redirects and cookies, which keep to the site's path prefix."""

from datetime import timedelta

from flask import Response, redirect, request
from flask.typing import ResponseReturnValue

from ppl_web.addresses import public_url
from ppl_web.page import current_page


def go_to(path: str, /, **fields: object) -> ResponseReturnValue:
    """After a form, so that a reload does not send it again."""
    return redirect(current_page().href(path, **fields), 303)


def set_cookie(response: Response, name: str, value: str, lasts: timedelta, path: str) -> None:
    """No script can read it, and no other site's form carries it."""
    path = request.script_root + path
    secure = request.is_secure or public_url().startswith("https:")
    response.set_cookie(name, value, lasts, path=path, secure=secure, httponly=True, samesite="Lax")
