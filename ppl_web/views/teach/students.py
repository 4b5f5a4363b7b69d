"""One student's attempts, and what the instructor can do about a student."""

from flask import request
from flask.typing import ResponseReturnValue

from ppl_core.errors import InputError
from ppl_web.classroom.membership import personal_link
from ppl_web.classroom.nonces import new_nonce
from ppl_web.classroom.reading import read_name
from ppl_web.classroom.refusals import status_of
from ppl_web.classroom.results import history, standings
from ppl_web.classroom.service import classroom
from ppl_web.classroom.store.classes import Class
from ppl_web.classroom.store.students import Student
from ppl_web.outgoing import go_to
from ppl_web.remembered import current_course
from ppl_web.templating import render
from ppl_web.views.teach.gate import CLASS, ID, blueprint

_STUDENT = f"{CLASS}/students/<{ID}:student>"


@blueprint.get(_STUDENT)
@blueprint.get(f"{_STUDENT}/link")
def attempts(
    group: Class, student: Student, error: InputError | None = None, link: str | None = None
) -> str:
    course = current_course()
    return render(
        "teach/student.html",
        group=group,
        student=student,
        standings=standings(course, group, student.id),
        history=history(course, student.id, request.args),
        error=error,
        link=link,
    )


@blueprint.post(_STUDENT)
def rename(group: Class, student: Student) -> ResponseReturnValue:
    try:
        classroom().students.rename(student.id, read_name(request.form.get("name", "")))
    except InputError as error:
        return attempts(group, student, error), status_of(error)
    return go_to(request.path)


@blueprint.post(f"{_STUDENT}/link")
def new_link(group: Class, student: Student) -> str:
    """For a student who has lost theirs. The old one stops working."""
    token = new_nonce()
    classroom().students.replace_token(student.id, token)
    return attempts(group, student, link=personal_link(token))


@blueprint.post(f"{_STUDENT}/remove")
def remove(group: Class, student: Student) -> ResponseReturnValue:
    classroom().students.remove(student.id)
    return go_to(f"/teach/classes/{group.id}#students")


@blueprint.post(f"{CLASS}/remove-idle")
def remove_idle(group: Class) -> ResponseReturnValue:
    classroom().students.remove_idle(group.id)
    return go_to(f"/teach/classes/{group.id}#students")
