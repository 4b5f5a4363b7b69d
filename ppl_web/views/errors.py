"""Refusals and failures, in both languages, as JSON, a fragment or a page."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from ppl_core.errors import InputError
from ppl_web.classroom.refusals import status_of
from ppl_web.incoming import MAX_BODY_MB, wants_fragment
from ppl_web.templating import render
from ppl_web.wording import catalogue, error_json

blueprint = Blueprint("errors", __name__)


@blueprint.app_errorhandler(InputError)
def refused(error: InputError) -> ResponseReturnValue:
    return _explained(error), status_of(error)


@blueprint.app_errorhandler(HTTPException)
def failed(error: HTTPException) -> ResponseReturnValue:
    status = error.code or 500
    code = f"http-{status}" if f"http-{status}" in catalogue("errors") else "http-400"
    headers = [header for header in error.get_headers() if header[0] != "Content-Type"]
    return _explained(InputError(code, megabytes=MAX_BODY_MB)), status, headers


def _explained(error: InputError) -> dict[str, object] | str:
    if request.path.startswith("/api/"):
        return error_json(error)
    return render("error_reply.html" if wants_fragment() else "error.html", error=error)
