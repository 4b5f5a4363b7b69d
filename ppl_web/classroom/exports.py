"""A class as the rows of a spreadsheet."""

from collections.abc import Iterator
from functools import cache

from ppl_core.reading.text import visible
from ppl_web.classroom.kept import recall
from ppl_web.classroom.results import class_topics, known_mistake, local_time
from ppl_web.classroom.service import classroom
from ppl_web.classroom.store.classes import Class
from ppl_web.course.library import Course
from ppl_web.page import current_page
from ppl_web.typeset.phrase import Phrase
from ppl_web.wording import t

Rows = Iterator[list[object]]


def _plain(phrase: Phrase) -> str:
    """A spreadsheet may draw direction marks as boxes."""
    return visible(phrase.text(current_page().language))


def _headings(names: str) -> list[object]:
    return [_plain(t(f"classroom.{name}")) for name in names.split()]


def students(course: Course, group: Class) -> Rows:
    """A row for each student, with the questions solved in each assignment."""
    assigned = [topic for topic in class_topics(course, group) if topic.assignment]
    titles = [f"{_plain(topic.title)} (/{len(topic.sources)})" for topic in assigned]
    yield [*_headings("number name answers tried first-right"), *titles]
    for student in classroom().students.of_class(group.id):
        solved = classroom().tallies.solved(student.id)
        yield [*student, *(topic.solved_among(solved.get(topic.key, set())) for topic in assigned)]


def answers(course: Course, group: Class) -> Rows:
    """A row for each answer, with its question as it was then worded."""

    @cache
    def worded(kept: str) -> str:
        return _plain(recall(kept))

    @cache
    def mark(verdict: str, mistake_id: str) -> list[str]:
        mistake = known_mistake(mistake_id)
        return [_plain(t(f"classroom.{verdict}")), _plain(mistake.name) if mistake else mistake_id]

    yield _headings("number name time topic source question given verdict mistake first-try")
    for student in classroom().students.of_class(group.id):
        for entry in classroom().answers.of_student(student.id):
            question, answer = entry.question, entry.answer
            yield [
                *(student.id, student.name, local_time(entry)),
                *(worded(question.title), question.source, worded(question.wording)),
                *(worded(answer.given), *mark(answer.verdict, answer.mistake), int(entry.first)),
            ]


SHEETS = {"students": students, "answers": answers}
