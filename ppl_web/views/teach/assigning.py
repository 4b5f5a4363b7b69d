"""Assigning lessons and practice sets."""

from flask import request
from flask.typing import ResponseReturnValue

from ppl_core.errors import InputError
from ppl_core.problems.families import FAMILIES
from ppl_core.problems.sets import fresh_seed
from ppl_web.classroom.items import ProblemItem
from ppl_web.classroom.refusals import status_of
from ppl_web.classroom.results import class_topics
from ppl_web.classroom.service import classroom
from ppl_web.classroom.store.classes import Class
from ppl_web.classroom.topics import draw_set
from ppl_web.outgoing import go_to
from ppl_web.remembered import current_course
from ppl_web.templating import render
from ppl_web.views.teach.gate import CLASS, ID, blueprint


@blueprint.get(f"{CLASS}/assignments")
def assignments(group: Class, error: InputError | None = None) -> str:
    return render(
        "teach/assignments.html",
        group=group,
        topics=class_topics(current_course(), group),
        problem=ProblemItem,
        families=FAMILIES,
        seed=fresh_seed(),
        error=error,
    )


@blueprint.post(f"{CLASS}/lessons")
def assign_lessons(group: Class) -> ResponseReturnValue:
    ticked, store = request.form.getlist("lessons"), classroom().classes
    for topic in class_topics(current_course(), group):
        if topic.lesson and topic.key in ticked and not topic.assignment:
            store.assign(group.id, lesson=topic.key)
        elif topic.lesson and topic.key not in ticked and topic.assignment:
            store.withdraw(group.id, topic.assignment)
    return go_to(f"/teach/classes/{group.id}/assignments", saved=1)


@blueprint.post(f"{CLASS}/assignments")
def assign_set(group: Class) -> ResponseReturnValue:
    """The form carries the seed, so sending it twice assigns one set."""
    try:
        problems = draw_set(request.form.getlist("families"), request.form)
        classroom().classes.assign(group.id, problems=problems)
    except InputError as error:
        return assignments(group, error), status_of(error)
    return go_to(f"/teach/classes/{group.id}/assignments#sets")


@blueprint.post(f"{CLASS}/assignments/<{ID}:assignment>/withdraw")
def withdraw(group: Class, assignment: int) -> ResponseReturnValue:
    classroom().classes.withdraw(group.id, assignment)
    return go_to(f"/teach/classes/{group.id}/assignments#sets")
