"""A class joins within ten seconds, then answers once a second with the live view open."""

import random
import re
import statistics
import time
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from http.client import HTTPConnection
from urllib.parse import urlencode

from benchmarks.classroom import LESSON, STUDENTS, instructor
from benchmarks.harness import FRAGMENT, Server
from ppl_web.classroom.nonces import new_nonce
from ppl_web.classroom.service import Classroom

SECONDS_TO_JOIN, SECONDS_TO_ANSWER = 10, 60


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


def run(server: Server) -> bool:
    room, seconds = Classroom(server.data), SECONDS_TO_ANSWER
    room.classes.create("Lecture", new_nonce())
    group, _ = room.classes.with_sizes()[0]
    start, views, path = time.perf_counter() + 1, [], f"/teach/classes/{group.id}"
    with ThreadPoolExecutor(STUDENTS) as pool:
        work = partial(_student, server.port, group.code, seconds, start)
        students = [pool.submit(work) for _ in range(STUDENTS)]
        with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
            while not all(student.done() for student in students):
                views.append(_send(connection, path, instructor(room))[0])
                time.sleep(2)
            took = time.perf_counter() - start - SECONDS_TO_JOIN
            shown = re.findall(r"<td><bdi>(\d+)<", _send(connection, path, instructor(room))[1])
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
