"""Saving what a student answers on the ordinary pages, and telling them whether it was saved."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import cast

from flask import request

from ppl_core.errors import InputError
from ppl_web.classroom import items
from ppl_web.classroom.access import has_joined
from ppl_web.classroom.membership import require_member
from ppl_web.classroom.privacy import check_same_origin
from ppl_web.classroom.refusals import status_of
from ppl_web.classroom.service import classroom
from ppl_web.classroom.store.answers import Answer, Question
from ppl_web.classroom.store.students import Member
from ppl_web.classroom.topics import practice_sets
from ppl_web.course.blocks.base import Reply
from ppl_web.course.library import Course
from ppl_web.practice.attempt import Attempt
from ppl_web.practice.feedback import Feedback


@dataclass(frozen=True)
class Receipt:
    error: InputError | None = None
    """Why the answer was not saved."""
    onward: str | None = None
    """The next problem of the practice set, if any is left."""

    @property
    def status(self) -> int:
        return status_of(self.error)


def record_in_lesson(
    course: Course, source: str, fields: Mapping[str, str], reply: Reply
) -> Receipt | None:
    item = items.lesson_items(course)[source]
    try:
        answer = items.marked(item, fields, cast(Feedback | None, reply.context.get("feedback")))
    except InputError:  # The question itself asks for the answer again.
        return None

    def save(member: Member) -> Receipt:
        _save(member, items.as_question(item, item.lesson.id, item.lesson.title), answer)
        return Receipt()

    return _recording(save)


def record_in_practice(attempt: Attempt, helped: bool) -> Receipt | None:
    """Only the problems of an assigned set are recorded."""

    def save(member: Member) -> Receipt | None:
        item = items.problem_item(attempt.problem)
        sets = practice_sets(classroom().classes.assignments(member.group.id))
        holding = [each for each in sets if each.assignment and item.source in each.sources]
        if not holding:
            return None
        for topic in holding:
            question = items.as_question(item, topic.key, topic.title)
            _save(member, question, _practice_answer(attempt, helped))
        solved = classroom().tallies.solved(member.student.id).get(topic.key, set())
        finished = topic.solved_among(solved) == len(topic.sources)
        return Receipt(onward=None if finished else topic.link(solved, after=item.source))

    posted = request.method == "POST"
    return _recording(save) if attempt.verdict and posted and has_joined() else None


def check_pace(member: Member) -> None:
    if not classroom().limits.answers.take(member.student.id):
        raise InputError("too-many-answers")


def _recording(save: Callable[[Member], Receipt | None]) -> Receipt | None:
    try:
        if request.method != "POST":
            raise InputError("opened-before-joining")
        check_same_origin()
        return save(require_member())
    except InputError as error:
        return Receipt(error)


def _save(member: Member, question: Question, answer: Answer) -> None:
    check_pace(member)
    classroom().answers.record(member, question, answer)


def _practice_answer(attempt: Attempt, helped: bool) -> Answer:
    verdict = "helped" if helped and attempt.verdict == "correct" else str(attempt.verdict)
    mistakes = attempt.mistakes if verdict == "wrong" else []
    return items.written_answer(attempt.typed, verdict, mistakes)
