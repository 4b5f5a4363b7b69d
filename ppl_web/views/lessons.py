"""The home page and the lessons."""

from collections.abc import Mapping

from flask import Blueprint, abort

from ppl_web.classroom.access import has_joined
from ppl_web.classroom.recording import record_in_lesson
from ppl_web.course.blocks.base import Block, Reply
from ppl_web.course.lesson import Lesson
from ppl_web.course.library import Course
from ppl_web.handover import only_at_back
from ppl_web.incoming import read_fields, wants_fragment
from ppl_web.remembered import remembered
from ppl_web.templating import render
from ppl_web.views.calculator import SAMPLES
from ppl_web.working.calculation import Calculation

blueprint = Blueprint("lessons", __name__)


@blueprint.get("/")
@remembered
def home(course: Course) -> tuple[str, int]:
    return render("home.html", course=course, calculation=Calculation.of(SAMPLES["probs"])), 200


@blueprint.route("/lessons/<name>", methods=["GET", "POST"])
@remembered
def lesson(course: Course, name: str) -> tuple[str, int]:
    """The lesson, or `only` one block. A form sends its block's id as `block`."""
    if name in course.broken:
        template = "lesson/faults.html" if wants_fragment() else "lesson/broken.html"
        return render(template, faults=course.broken[name]), 422
    lesson = course.lessons.get(name) or abort(404)
    fields = read_fields()
    sender = lesson.blocks.get(fields.get("block", ""))
    if wants_fragment() and sender and sender.content.interactive:
        reply = _answered(course, lesson, sender, fields)
        template = f"blocks/{sender.content.template}_reply.html"
        return render(template, block=sender, fragment=True, **reply.context), reply.status
    if wants_fragment() and "block" in fields:
        abort(404)
    only = lesson.blocks.get(fields.get("only", ""))
    shown = [only] if only else lesson.blocks.values()
    replies = {block.id: block.content.reply(None) for block in shown if block is not sender}
    if sender:
        replies[sender.id] = _answered(course, lesson, sender, fields)
    status = replies[sender.id].status if sender else 200
    html = render("lesson/page.html", course=course, lesson=lesson, replies=replies, only=only)
    return html, status


def _answered(course: Course, lesson: Lesson, block: Block, fields: Mapping[str, str]) -> Reply:
    if block.type != "question" or not has_joined():
        return block.content.reply(fields)
    only_at_back()  # Saving would hand it over anyway, after the work of marking.
    reply = block.content.reply(fields)
    receipt = record_in_lesson(course, f"{lesson.id}/{block.id}", fields, reply)
    return Reply({**reply.context, "receipt": receipt}, receipt.status if receipt else reply.status)
