"""The marking API."""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from ppl_core.calculator import work_out
from ppl_core.marking.task import read_task
from ppl_core.problems.families import read_problem
from ppl_core.rounding import decimal_string
from ppl_web.course.lesson import Lesson
from ppl_web.incoming import read_fields
from ppl_web.page import LANGUAGES, current_page
from ppl_web.practice.feedback import Diagnosis, Feedback
from ppl_web.remembered import current_course
from ppl_web.views.calculator import with_upload

blueprint = Blueprint("marking", __name__)


@blueprint.app_template_global()
def lesson_named(name: str) -> Lesson | None:
    """An instructor's edit can take a lesson out of the course, and then nothing links to it."""
    return current_course().lessons.get(name)


@blueprint.route("/api/mark", methods=["GET", "POST"])
def api() -> ResponseReturnValue:
    fields = with_upload(read_fields())
    task = read_problem(fields).task if "family" in fields else read_task(fields, work_out(fields))
    feedback = Feedback.on(task, fields.get("answer", ""))
    said = [feedback.title, *feedback.remarks]
    return {
        "verdict": feedback.mark.verdict,
        "mistakes": feedback.mark.mistakes,
        "answer": decimal_string(feedback.mark.answer),
        "expected": decimal_string(task.answer),
        "feedback": {each: " ".join(phrase.text(each) for phrase in said) for each in LANGUAGES},
        "diagnoses": [_diagnosis_json(each) for each in feedback.diagnoses],
    }


def _diagnosis_json(diagnosis: Diagnosis) -> dict[str, object]:
    mistake = diagnosis.mistake
    lesson = lesson_named(mistake.lesson)
    return {
        "id": mistake.id,
        "name": mistake.name.as_json(),
        "explanation": mistake.explanation.as_json(),
        "formula": "\n".join(line.text for line in diagnosis.lines),
        "redo": mistake.redo.as_json(),
        "lesson": lesson and current_page().href(lesson.path),
    }
