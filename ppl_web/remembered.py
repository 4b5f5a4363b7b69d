"""Pages that depend on nothing but their address and the lesson files are drawn only once."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import lru_cache, wraps
from threading import Lock
from typing import TypeAlias

from flask import Response, current_app, g, request

from ppl_web.classroom.access import has_joined
from ppl_web.course.library import Course
from ppl_web.headers import Prepared
from ppl_web.incoming import wants_fragment
from ppl_web.page import current_page

CourseView: TypeAlias = Callable[..., tuple[str, int]]

_MAX_QUERY = 300
_MAX_REMEMBERED = 512


@dataclass
class _Slot:
    lock: Lock = field(default_factory=Lock)
    prepared: Prepared | None = None


def current_course() -> Course:
    """The instructor's folder is looked at once a request."""
    if "course" not in g:
        g.course = current_app.extensions["library"].course()
    course: Course = g.course
    return course


def remembered(view: CourseView) -> Callable[..., Response | tuple[str, int]]:
    """Decorate a view that takes the course and returns HTML with a status.

    To a GET it may tell whether the reader has joined a class, but never who they are.
    """

    # Apart, so that a slider's many replies never push a whole lesson out.
    pages, fragments = (lru_cache(_MAX_REMEMBERED)(lambda _request: _Slot()) for _ in range(2))

    @wraps(view)
    def respond(**parts: str) -> Response | tuple[str, int]:
        course = current_course()
        if request.method == "POST" or len(request.query_string) > _MAX_QUERY:
            return view(course, **parts)
        asked = course, request.path, request.query_string, current_page(), has_joined()
        slot = (fragments if wants_fragment() else pages)(asked)
        # A class opens a lesson all at once: one draws it, and the rest wait for that.
        with slot.lock:
            if slot.prepared is None:
                html, status = view(course, **parts)
                slot.prepared = Prepared.of(html.encode(), "text/html; charset=utf-8", status)
        return slot.prepared.response()

    return respond
