"""Pages that depend on nothing but their address and the lesson files are drawn only once."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import TypeAlias

from flask import Response, current_app, request

from ppl_web.classroom.access import has_joined
from ppl_web.course.library import Course, Library
from ppl_web.headers import Prepared
from ppl_web.incoming import wants_fragment
from ppl_web.page import current_page

CourseView: TypeAlias = Callable[..., tuple[str, int]]

_MAX_QUERY = 300
_MAX_PAGES = 512


def current_course() -> Course:
    library: Library = current_app.extensions["library"]
    return library.course()


def remembered(view: CourseView) -> Callable[..., Response | tuple[str, int]]:
    """Decorate a view that takes the course and returns HTML with a status.

    To a GET it may tell whether the reader has joined a class, but never who they are.
    """

    @lru_cache(maxsize=_MAX_PAGES)
    def prepared(course: Course, _request: object, /, **parts: str) -> Prepared:
        html, status = view(course, **parts)
        return Prepared.of(html.encode(), "text/html; charset=utf-8", status)

    @wraps(view)
    def respond(**parts: str) -> Response | tuple[str, int]:
        if request.method == "POST" or len(request.query_string) > _MAX_QUERY:
            return view(current_course(), **parts)
        asked = request.query_string, wants_fragment(), current_page(), has_joined()
        return prepared(current_course(), asked, **parts).response()

    return respond
