"""Keeping other sites away from the classroom's pages and forms."""

from dataclasses import replace
from urllib.parse import urlsplit

from flask import Blueprint, Response, request

from ppl_core.errors import InputError
from ppl_web.addresses import public_url
from ppl_web.page import current_page, show_as


def check_same_origin() -> None:
    """A browser names the page that sent a form, and no page can forge that.

    `Sec-Fetch-Site` is not sent over a classroom's plain HTTP, where `Origin` is.
    """
    headers = request.headers
    if site := headers.get("Sec-Fetch-Site"):
        ours = site in ("same-origin", "none")
    else:
        sender = headers.get("Origin") or headers.get("Referer")
        hosts = {request.host, urlsplit(public_url()).netloc.lower()} - {""}
        ours = sender is None or sender.partition("://")[2].partition("/")[0] in hosts
    if not ours:
        raise InputError("cross-site")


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

    return blueprint
