"""Practice: the skills, one problem, and the mock exam."""

from collections.abc import Mapping
from datetime import timedelta

from flask import Blueprint, Response, g, redirect, request
from flask.typing import ResponseReturnValue

from ppl_core.calculator import read_choice
from ppl_core.errors import InputError
from ppl_core.marking.stepwise import ROUTES, has_steps
from ppl_core.problems.families import (
    FAMILIES,
    LEVELS,
    Problem,
    read_level,
    read_problem,
    read_seed,
)
from ppl_core.problems.sets import fresh_seed
from ppl_core.reading.numbers import read_count
from ppl_web.classroom.access import has_joined
from ppl_web.classroom.recording import record_in_practice
from ppl_web.handover import only_at_back
from ppl_web.incoming import read_fields, wants_fragment
from ppl_web.outgoing import go_to, set_cookie
from ppl_web.page import current_page
from ppl_web.practice.attempt import Attempt, route_of, step_label
from ppl_web.practice.exam import Exam
from ppl_web.practice.feedback import describe
from ppl_web.practice.progress import KEPT, Progress, Try
from ppl_web.practice.solution import solution
from ppl_web.practice.statement import family_name, state
from ppl_web.refusals import status_of
from ppl_web.templating import render

blueprint = Blueprint("practice", __name__)

for _function in (describe, family_name, solution, state, step_label):
    blueprint.add_app_template_global(_function)

COOKIE = "practice"
_MOST_HINTS = 20


@blueprint.route("/practice", methods=["GET", "POST"])
def practice() -> ResponseReturnValue:
    if request.method == "POST" and has_joined():
        only_at_back()  # Saving would hand it over anyway, after the work of marking.
    fields = read_fields()
    if "seed" in fields:
        return _problem_page(read_problem(fields), fields)
    if "family" in fields:
        return next_problem()
    context = {"families": FAMILIES, "levels": LEVELS, "kept": KEPT}
    return render("practice/skills.html", progress=_progress(), **context)


@blueprint.get("/practice/next")
def next_problem() -> ResponseReturnValue:
    fields, progress = read_fields(), _progress()
    asked = read_choice(fields.get("family", ""), "family", tuple(FAMILIES))
    family = asked or progress.next_family()
    level = read_level(fields) or progress.skill(family).level
    route = {"route": fields["route"]} if fields.get("route") in ROUTES else {}
    address = current_page().href(
        "/practice", family=family, level=level, seed=fresh_seed(), **route
    )
    return redirect(address)


@blueprint.post("/practice/forget")
def forget() -> ResponseReturnValue:
    g.progress = Progress()
    return go_to("/practice")


@blueprint.route("/practice/exam", methods=["GET", "POST"])
def exam() -> ResponseReturnValue:
    fields = read_fields()
    if "seed" not in fields:
        return redirect(current_page().href(request.path, seed=fresh_seed()))
    paper = Exam(read_seed(fields), fields)
    if not paper.handed_in or paper.errors:
        return render("practice/exam.html", exam=paper), 422 if paper.errors else 200
    attempts = [
        _marked(problem, {"answer": typed}) if typed.strip() else None
        for problem, typed in zip(paper.problems, paper.answers.values(), strict=True)
    ]
    # As a link, the review survives a reload and a change of language.
    link = current_page().link(request.path, {"seed": str(paper.seed), **paper.answers})
    if request.method == "POST" and link:
        return redirect(link, 303)
    return render("practice/review.html", exam=paper, attempts=attempts)


@blueprint.after_request
def keep_progress(response: Response) -> Response:
    if "progress" in g:
        kept = timedelta(days=365 if g.progress.tries else 0)
        set_cookie(response, COOKIE, g.progress.cookie, kept, "/practice")
    return response


def _progress() -> Progress:
    return g.get("progress") or Progress.read(request.cookies.get(COOKIE, ""))


def _marked(problem: Problem, fields: Mapping[str, str], helped: bool = False) -> Attempt:
    """Every answer, in practice or the mock exam, is marked here. Only a POST is remembered."""
    attempt = Attempt.of(problem, fields)
    if request.method == "POST" and attempt.verdict in ("correct", "wrong"):
        outcome = "wrong" if attempt.verdict == "wrong" else "helped" if helped else "right"
        tried = Try(problem.family, problem.level, problem.seed, outcome, *attempt.mistakes[:1])
        g.progress = _progress().after(tried)
    return attempt


def _hints(fields: Mapping[str, str]) -> int:
    """How many are shown: `hint` asks for another, and `hints` is what the form already has."""
    typed = fields.get("hint") or fields.get("hints")
    return read_count(typed, "hint", 0, _MOST_HINTS) if typed else 0


def _problem_page(problem: Problem, fields: Mapping[str, str]) -> ResponseReturnValue:
    route, hints = route_of(problem, fields), _hints(fields)
    attempt = error = receipt = None
    if "answer" in fields and "hint" not in fields:
        try:
            attempt = _marked(problem, fields, helped=hints > 0)
            receipt = record_in_practice(attempt, helped=hints > 0)
        except InputError as refusal:
            error = refusal
    part = ("hints" if "hint" in fields else "reply") if wants_fragment() else "problem"
    html = render(
        f"practice/{part}.html",
        problem=problem,
        lesson=FAMILIES[problem.family].lesson,
        query={**problem.fields, "route": route} if route else problem.fields,
        routes=ROUTES if has_steps(problem.task) else {},
        route=route,
        fields=fields,
        hints=hints,
        attempt=attempt,
        error=error,
        receipt=receipt,
    )
    return html, status_of(error) if error else receipt.status if receipt else 200
