"""The glossary, searched as one types."""

from functools import lru_cache

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from ppl_core.errors import InputError
from ppl_web.course.library import Course
from ppl_web.incoming import read_fields, wants_fragment
from ppl_web.page import Page, current_page
from ppl_web.refusals import status_of
from ppl_web.remembered import current_course, remembered
from ppl_web.study.glossary import Term, search
from ppl_web.templating import render

blueprint = Blueprint("glossary", __name__)


@blueprint.get("/glossary")
@remembered
def glossary(course: Course) -> tuple[str, int]:
    return _found(request.args.get("q", ""), course)


@blueprint.post("/glossary")
def look_up() -> ResponseReturnValue:
    typed = read_fields().get("q", "")
    if not wants_fragment() and (link := _link(typed)):
        return redirect(link, 303)
    return _found(typed, current_course())


def _link(typed: str) -> str | None:
    return current_page().link("/glossary", {"q": typed} if typed else {})


def _found(typed: str, course: Course) -> tuple[str, int]:
    page = current_page()
    entries, error = [], None
    try:
        entries = [_entry(term, course, page) for term in search(typed, page.language)]
    except InputError as refusal:
        error = refusal
    template = "glossary/reply.html" if wants_fragment() else "glossary/page.html"
    html = render(template, typed=typed, link=_link(typed), entries=entries, error=error)
    return html, status_of(error) if error else 200


@lru_cache(maxsize=1024)
def _entry(term: Term, course: Course, page: Page) -> Markup:
    """Drawn once, as every keystroke lists many of them."""
    lesson = course.lessons.get(term.lesson)
    return Markup(render("glossary/entry.html", term=term, lesson=lesson, page=page))
