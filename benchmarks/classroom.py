"""A lecture hall at full tilt, and the live view after one term and after ten.

python -m benchmarks.classroom [SECONDS]
"""

import random
import re
import sqlite3
import statistics
import sys
import time
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from itertools import chain, count, cycle, islice
from urllib.parse import urlencode

from benchmarks.harness import (
    FRAGMENT,
    Comparison,
    Server,
    against_healthz,
    http_request,
    report,
    running_server,
    seconds_each,
)
from ppl_core.marking.catalogue import MISTAKES
from ppl_web.classroom.access import INSTRUCTOR_COOKIE, STUDENT_COOKIE
from ppl_web.classroom.items import ProblemItem, as_question, lesson_items
from ppl_web.classroom.nonces import new_nonce
from ppl_web.classroom.service import Classroom
from ppl_web.classroom.store.answers import Answer, Question, insert_answer, question_id
from ppl_web.classroom.topics import practice_sets
from ppl_web.course.library import Library

STUDENTS = 300
SECONDS_TO_JOIN = 10
ANSWERS_A_TERM = 200
LESSON = "/lessons/nth-root"


def _instructor(room: Classroom) -> dict[str, str]:
    cookie = room.secret.sign_in(room.secret.current())
    return {**FRAGMENT, "Cookie": f"{INSTRUCTOR_COOKIE}={cookie}"}


def _send(
    connection: HTTPConnection,
    path: str,
    headers: dict[str, str],
    form: Mapping[str, str] | None = None,
) -> tuple[float, str]:
    """The seconds that it took, and the reply. A cookie that is set joins the headers."""
    start, kind = time.perf_counter(), {"Content-Type": "application/x-www-form-urlencoded"}
    connection.request("POST" if form else "GET", path, urlencode(form or {}), headers | kind)
    response = connection.getresponse()
    text = response.read().decode()
    if response.status >= 400:
        raise RuntimeError(f"{path} gave {response.status}")
    if cookie := response.getheader("Set-Cookie"):
        headers["Cookie"] = cookie.partition(";")[0]
    return time.perf_counter() - start, text


def _wait_until(moment: float) -> None:
    time.sleep(max(0, moment - time.perf_counter()))


def _student(port: int, code: str, seconds: int, start: float) -> tuple[float, list[float]]:
    """Joins, then answers once a second. One answer in ten is sent twice."""
    headers: dict[str, str] = {}
    waits = []
    with closing(HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        _wait_until(start + random.uniform(0, SECONDS_TO_JOIN - 1))
        _send(connection, "/join", headers)
        _send(connection, "/join", headers, {"code": code, "name": new_nonce()})
        _send(connection, "/join", headers)
        joined, phase = time.perf_counter() - start, random.random()
        headers |= FRAGMENT
        for second in range(seconds):
            _wait_until(start + SECONDS_TO_JOIN + phase + second)
            form = {"block": "your-root", "answer": f"{470 + second}.{random.randrange(1000)}"}
            for _ in range(1 + (random.random() < 0.1)):
                wait, reply = _send(connection, LESSON, headers, form)
                if 'data-saved="yes"' not in reply:
                    raise RuntimeError("An answer was not saved")
                waits.append(wait)
    return joined, waits


def lecture(server: Server, seconds: int) -> bool:
    room = Classroom(server.data)
    room.classes.create("Lecture", new_nonce())
    group, _ = room.classes.with_sizes()[0]
    start, views, path = time.perf_counter() + 1, [], f"/teach/classes/{group.id}"
    with ThreadPoolExecutor(STUDENTS) as pool:
        work = partial(_student, server.port, group.code, seconds, start)
        students = [pool.submit(work) for _ in range(STUDENTS)]
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
            while not all(student.done() for student in students):
                views.append(_send(connection, path, _instructor(room))[0])
                time.sleep(2)
            took = time.perf_counter() - start - SECONDS_TO_JOIN
            shown = re.findall(r"<td><bdi>(\d+)<", _send(connection, path, _instructor(room))[1])
    errors = [error for student in students if (error := student.exception())]
    if errors:
        print(f"MISSED: {len(errors)} students met an error, such as {errors[0]!r}")
        return False
    joined = max(student.result()[0] for student in students)
    waits = [wait for student in students for wait in student.result()[1]]
    ((stored,),) = room.database.read("SELECT count(*) FROM answers")
    print(f"{STUDENTS} joined in {joined:.1f} s, then answered for {took:.1f} s with no errors.")
    print(f"{len(waits)} sent, {STUDENTS * seconds} distinct, {stored} stored.")
    for name, times in [("An answer", waits), ("The live view", views)]:
        median, slowest = statistics.median(times) * 1000, max(times) * 1000
        print(f"{name}: median {median:.1f} ms, slowest {slowest:.0f} ms.")
    counted_once = stored == STUDENTS * seconds and shown == [str(seconds)] * STUDENTS
    return counted_once and joined <= SECONDS_TO_JOIN and took <= seconds + 4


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


def _stored_class(room: Classroom, terms: int) -> tuple[int, list[str]]:
    """A class with so many terms of answers, and its students' tokens."""
    class_id = room.classes.create(f"{terms} terms", new_nonce())
    tokens = [new_nonce() for _ in range(STUDENTS)]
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
        class_id, tokens = _stored_class(room, terms)
        request = http_request(f"/teach/classes/{class_id}", None, _instructor(room))
        return partial(seconds_each, server.port, [request] * 20, 1), tokens

    (short, _), (long, tokens) = live_view(one, 1), live_view(ten, 10)
    yield Comparison("The live view, ten terms in one class", long, "One term", short, 2)
    for _ in range(9):
        _stored_class(Classroom(one.data), 1)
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


def comparisons(_port: int) -> Iterator[Comparison]:
    """Each history needs a data folder, and so a server, of its own."""
    with running_server() as first, running_server() as second, running_server() as third:
        yield from _with_history(first, second, third)


if __name__ == "__main__":
    with running_server() as hall:
        kept_up = lecture(hall, int(sys.argv[1]) if sys.argv[1:] else 60)
        print()
        sys.exit(not (report(comparisons(hall.port)) and kept_up))
