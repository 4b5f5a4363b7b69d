"""The classroom after one term and after ten."""

import random
import sqlite3
from collections.abc import Iterator
from functools import partial
from itertools import chain, count, cycle, islice

from benchmarks.harness import FRAGMENT, Server, http_request, running_server, seconds_each
from benchmarks.ratios import Comparison, against_healthz
from ppl_core.marking.catalogue import MISTAKES
from ppl_web.classroom.access import INSTRUCTOR_COOKIE, STUDENT_COOKIE
from ppl_web.classroom.items import ProblemItem, as_question, lesson_items
from ppl_web.classroom.nonces import new_nonce
from ppl_web.classroom.service import Classroom
from ppl_web.classroom.store.answers import Answer, Question, insert_answer, question_id
from ppl_web.classroom.topics import practice_sets
from ppl_web.course.library import Library

STUDENTS = 300
ANSWERS_A_TERM = 200
LESSON = "/lessons/nth-root"


def instructor(room: Classroom) -> dict[str, str]:
    cookie = room.secret.sign_in(room.secret.current())
    return {**FRAGMENT, "Cookie": f"{INSTRUCTOR_COOKIE}={cookie}"}


def _term(room: Classroom, class_id: int, term: int) -> list[Question]:
    """What each student answers in a term: ten new sets of ten, and the lessons' questions."""
    for number in range(10):
        problems = (f"total.1.{100 * term + 10 * number + place}" for place in range(10))
        room.classes.assign(class_id, problems=" ".join(problems))
    practice = [
        as_question(ProblemItem(source), topic.key, topic.title)
        for topic in practice_sets(room.classes.assignments(class_id))[-10:]
        for source in topic.sources
    ]
    items = lesson_items(Library().course()).values()
    lessons = cycle(as_question(item, item.lesson.id, item.lesson.title) for item in items)
    return list(islice(chain(practice, lessons), ANSWERS_A_TERM))


def stored_class(room: Classroom, terms: int, size: int = STUDENTS) -> tuple[int, list[str]]:
    """A class with so many terms of answers, and its students' tokens."""
    class_id = room.classes.create(f"{terms} terms", new_nonce())
    tokens = [new_nonce() for _ in range(size)]
    for token in tokens:
        room.students.add(class_id, token, token)
    students, mistakes = room.students.of_class(class_id), list(MISTAKES)
    questions = [question for term in range(terms) for question in _term(room, class_id, term)]

    def fill(connection: sqlite3.Connection) -> None:
        for number, question in enumerate(questions):
            asked = question_id(connection, class_id, question)
            for student in students:
                mark = (
                    ("correct", "") if random.random() < 0.6 else ("wrong", random.choice(mistakes))
                )
                answer = Answer(str(number), f'"{number}"', *mark)
                insert_answer(connection, student.id, asked, answer)

    room.database.write(fill)
    return class_id, tokens


def _with_history(one: Server, ten: Server, spare: Server) -> Iterator[Comparison]:
    def live_view(server: Server, terms: int) -> tuple[partial[float], list[str]]:
        room = Classroom(server.data)
        class_id, tokens = stored_class(room, terms)
        request = http_request(f"/teach/classes/{class_id}", None, instructor(room))
        return partial(seconds_each, server.port, [request] * 20, 1), tokens

    (short, _), (long, tokens) = live_view(one, 1), live_view(ten, 10)
    yield Comparison("The live view, ten terms in one class", long, "One term", short, 2)
    for _ in range(9):
        stored_class(Classroom(one.data), 1)
    alone = live_view(spare, 1)[0]
    yield Comparison("The live view, ten terms in ten classes", short, "One term", alone, 2)
    members = [{**FRAGMENT, "Cookie": f"{STUDENT_COOKIE}={token}"} for token in tokens]
    fresh = count(1000)

    def answers(senders: list[dict[str, str]]) -> float:
        forms = ({"block": "your-root", "answer": f"{next(fresh)}.5"} for _ in senders)
        return seconds_each(ten.port, list(map(partial(http_request, LESSON), forms, senders)))

    saved, unsaved = partial(answers, members), partial(answers, [FRAGMENT] * STUDENTS)
    yield Comparison("A wrong answer, marked and saved", saved, "Marked only", unsaved)
    polls = [http_request("/join/room?state=0", None, headers) for headers in members]
    yield against_healthz("A phone's check for a question", ten.port, lambda: polls, None)
    pages = [http_request(LESSON, None, {"Cookie": each["Cookie"]}) for each in members]
    yield against_healthz("A lesson, for a member", ten.port, lambda: pages * 3, 2)


def comparisons() -> Iterator[Comparison]:
    """Each history needs a data folder, and so a server, of its own."""
    with running_server() as first, running_server() as second, running_server() as third:
        yield from _with_history(first, second, third)
