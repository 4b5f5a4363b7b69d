"""A lecture hall, on Linux.

Each student has a connection and makes a request about every two seconds, while two more train on
a million words. Latency runs from when a request was due, so a server that falls behind shows it.
"""

import asyncio
import gc
import math
import random
import re
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks.classroom import stored_class
from benchmarks.habits import realistic
from benchmarks.harness import CONTENT_LENGTH, Server, http_request
from benchmarks.inputs import book
from benchmarks.lab import LARGE, two_large_runs
from benchmarks.ratios import goal, print_row, print_table
from ppl_web.classroom.service import Classroom

STUDENTS = 1000
_PERIOD = 2
_SECONDS_TO_CONNECT = 2
_SECONDS_A_STEP, _STUDENTS_A_STEP = 20, 250
_MOST_SLOWER, _MOST_GROWTH = 5, 1.1
_SATURATED = 0.25  # seconds, at the 99th percentile

Plan = list[tuple[float, bytes]]
"""A student's requests, each with the second at which it is due."""


class Lecture(NamedTuple):
    latencies: list[float]  # infinite for a request that failed
    megabytes: list[float]  # after each fifth

    @property
    def errors(self) -> int:
        return self.latencies.count(math.inf)

    def percentile(self, rank: int) -> float:
        return statistics.quantiles(filter(math.isfinite, self.latencies), n=100)[rank - 1]


def _healthz() -> bytes:
    return http_request("/healthz")


def _plan(request: Callable[[], bytes], seconds: int) -> Iterator[tuple[float, bytes]]:
    due = random.uniform(0, _PERIOD)
    while due < seconds:
        yield due, request()
        due += random.uniform(0.5, 1.5) * _PERIOD


async def _student(port: int, plan: Plan, start: float, latencies: list[float]) -> None:
    await asyncio.sleep(random.uniform(0, _SECONDS_TO_CONNECT / 2))
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    for due, request in plan:
        await asyncio.sleep(start + due - time.perf_counter())
        writer.write(request)
        head = await reader.readuntil(b"\r\n\r\n")
        length = CONTENT_LENGTH.search(head)
        await reader.readexactly(int(length[1]) if length else 0)
        latencies.append(time.perf_counter() - start - due if b" 200 " in head[:16] else math.inf)
    writer.close()


def _megabytes(pid: int) -> float:
    """The memory of a process with all its descendants."""
    own = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    children = []
    for task in Path(f"/proc/{pid}/task").iterdir():
        with suppress(OSError):  # A thread may end meanwhile.
            children += (task / "children").read_text().split()
    return (int(own[1]) / 1000 if own else 0) + sum(_megabytes(int(each)) for each in children)


async def _attend(server: Server, plans: list[Plan], seconds: int) -> Lecture:
    lecture, start = Lecture([], []), time.perf_counter() + _SECONDS_TO_CONNECT
    hall = asyncio.gather(
        *(_student(server.port, each, start, lecture.latencies) for each in plans)
    )
    for fifth in range(1, 6):
        await asyncio.sleep(start + seconds * fifth / 5 - time.perf_counter())
        lecture.megabytes.append(_megabytes(server.process.pid))
    await hall
    return lecture


def _lecture(
    server: Server, name: str, request: Callable[[], bytes], students: int, seconds: int
) -> Lecture:
    # Making requests and collecting garbage would be the client's delays, not the server's.
    plans = [list(_plan(request, seconds)) for _ in range(students)]
    gc.disable()
    lecture = asyncio.run(_attend(server, plans, seconds))
    gc.enable()
    times = (f"{lecture.percentile(rank) * 1000:.1f} ms" for rank in (50, 99))
    memory = ", ".join(f"{each:.0f}" for each in lecture.megabytes)
    print_row(name, f"{students:,}", f"{len(lecture.latencies):,}", lecture.errors, *times, memory)
    return lecture


def run(server: Server, seconds: int) -> bool:
    training = http_request("/api/ngram", {"train": book(1_000_000), **LARGE})
    _, tokens = stored_class(Classroom(server.data), terms=0, size=STUDENTS)
    usual = partial(realistic, tokens)
    short = min(seconds, 60)
    print_table("Requests", "Students", "Made", "Errors", "Median", "99th", "MB at each fifth")
    alone = _lecture(server, "`/healthz`, with no training", _healthz, STUDENTS, short)
    with two_large_runs(server.port, training) as runs:
        beside = _lecture(server, "`/healthz`", _healthz, STUDENTS, short)
        before = runs.value
        hall = _lecture(server, "Realistic", usual, STUDENTS, seconds)
        trained = runs.value - before
        students, crowd = STUDENTS, hall
        while crowd.percentile(99) < _SATURATED:
            students += _STUDENTS_A_STEP
            crowd = _lecture(server, "Realistic", usual, students, _SECONDS_A_STEP)
    print(f"\nA million words were trained on {trained} times. It saturates by {students:,}.\n")
    slower = hall.percentile(99) / beside.percentile(99)
    growth = hall.megabytes[-1] / hall.megabytes[0]
    print_table("Measure", "Ratio", "Goal")
    print_row("99th ÷ that of `/healthz`", f"{slower:.2g}", goal(slower, _MOST_SLOWER))
    print_row("The same, with no training", f"{hall.percentile(99) / alone.percentile(99):.2g}", "")
    print_row("Memory, last fifth ÷ first", f"{growth:.2f}", goal(growth, _MOST_GROWTH))
    return not hall.errors and slower <= _MOST_SLOWER and growth <= _MOST_GROWTH
