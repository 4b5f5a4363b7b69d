"""Signing in, without which nothing else under /teach answers."""

from typing import Any

from flask import abort, request
from flask.typing import ResponseReturnValue

from ppl_core.errors import InputError
from ppl_web.classroom.access import INSTRUCTOR_COOKIE, drop_cookie, keep_cookie
from ppl_web.classroom.privacy import private_blueprint
from ppl_web.classroom.reading import read_key
from ppl_web.classroom.refusals import status_of
from ppl_web.classroom.secret import SIGN_IN_LASTS
from ppl_web.classroom.service import classroom
from ppl_web.incoming import wants_fragment
from ppl_web.outgoing import go_to
from ppl_web.templating import render

blueprint = private_blueprint("teach")

ID = "int(max=999999999999)"
CLASS = f"/classes/<{ID}:group>"
"""The start of a route whose view is handed that class as `group`."""


@blueprint.before_request
def admit() -> ResponseReturnValue | None:
    if request.endpoint == "teach.sign_in":
        return None
    if not classroom().secret.vouches_for(request.cookies.get(INSTRUCTOR_COOKIE, "")):
        template = "teach/signed_out.html" if wants_fragment() else "teach/sign_in.html"
        return render(template, error=None), 401
    _look_up(request.view_args or {})
    return None


def _look_up(parts: dict[str, Any]) -> None:
    if "group" in parts:
        parts["group"] = classroom().classes.by_id(parts["group"]) or abort(404)
    if "student" in parts:
        student = classroom().students.by_id(parts["group"].id, parts["student"])
        parts["student"] = student or abort(404)


@blueprint.route("/sign-in", methods=["GET", "POST"])
def sign_in() -> ResponseReturnValue:
    """The link holds the secret after its #, and the page posts it, so it is in no request line."""
    if request.method != "POST":
        return render("teach/sign_in.html", error=None)
    if not (cookie := classroom().secret.sign_in(read_key(request.form.get("key", "")))):
        error = InputError("bad-sign-in")
        return render("teach/sign_in.html", error=error), status_of(error)
    keep_cookie(INSTRUCTOR_COOKIE, cookie, SIGN_IN_LASTS)
    return go_to("/teach")


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    drop_cookie(INSTRUCTOR_COOKIE)
    return go_to("/")
