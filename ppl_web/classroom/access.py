"""The cookies that say who is asking."""

from datetime import timedelta

from flask import Response, after_this_request, request

from ppl_web.outgoing import set_cookie

INSTRUCTOR_COOKIE = "hayra-instructor"
STUDENT_COOKIE = "hayra-student"

_PATHS = {INSTRUCTOR_COOKIE: "/teach", STUDENT_COOKIE: "/"}


def has_joined() -> bool:
    """Whether there is a student's cookie at all. It is asked of cached pages, so reads nothing."""
    return f"{STUDENT_COOKIE}=" in request.environ.get("HTTP_COOKIE", "")


def student_token() -> str:
    return request.cookies.get(STUDENT_COOKIE, "")


def keep_cookie(name: str, value: str, lasts: timedelta) -> None:
    @after_this_request
    def keep(response: Response) -> Response:
        set_cookie(response, name, value, lasts, _PATHS[name])
        return response


def drop_cookie(name: str) -> None:
    keep_cookie(name, "", timedelta())
