"""A lecture hall, on Linux: `python -m benchmarks.hall [SECONDS [STUDENTS ...]]`

Each student has a connection and makes a request about every two seconds, while two more train on
a million words. Latency runs from when a request was due, so a server that falls behind shows it.
"""

import asyncio
import random
import re
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from urllib.parse import urlencode

from benchmarks import figures, lab
from benchmarks.harness import CONTENT_LENGTH, FRAGMENT, Server, http_request, running_server
from benchmarks.inputs import FOUR_SENTENCES, book, typed_values
from ppl_core.problems.families import FAMILIES
from ppl_web.course.library import Library

_PERIOD = 2
_WARM_UP = 10
_LESSONS = list(Library().course().lessons.values())
_FIGURES = [
    (lesson.path, *each) for lesson in _LESSONS for each in figures.figures_of(lesson).items()
]


def _problem() -> str:
    fields = {"family": random.choice(list(FAMILIES)), "level": 2, "seed": random.randrange(10**6)}
    return f"/practice?{urlencode(fields)}"


def _figure() -> bytes:
    path, block, figure = random.choice(_FIGURES)
    return figures.update(path, figure, figures.settings(block, figure))


def _lab() -> bytes:
    words = FOUR_SENTENCES.split()
    fields = {"train": FOUR_SENTENCES, "test": " ".join(random.choices(words, k=4))}
    return http_request("/lab", {**fields, "smoothing": "add-k"}, FRAGMENT)


_HABITS: dict[Callable[[], bytes], int] = {
    lambda: http_request(
        f"{random.choice(_LESSONS).path}?lang={random.choice(['ar', 'both'])}"
    ): 20,
    _figure: 30,
    lambda: http_request("/calculator", {"probs": " ".join(typed_values(5))}, FRAGMENT): 30,
    lambda: http_request(_problem()): 7,
    lambda: http_request(_problem(), {"answer": f"{random.uniform(1, 9):.2f}"}, FRAGMENT): 8,
    _lab: 5,
}


def realistic() -> bytes:
    return random.choices(list(_HABITS), list(_HABITS.values()))[0]()


async def _student(port: int, request: Callable[[], bytes], end: float) -> list[float]:
    """The latency of each request, and infinity for each that failed."""
    await asyncio.sleep(random.uniform(0, _PERIOD))
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    latencies, due = [], time.perf_counter()
    while (due := due + random.uniform(0.5, 1.5) * _PERIOD) < end:
        sent = request()
        await asyncio.sleep(due - time.perf_counter())
        writer.write(sent)
        head = await reader.readuntil(b"\r\n\r\n")
        length = CONTENT_LENGTH.search(head)
        await reader.readexactly(int(length[1]) if length else 0)
        latencies.append(time.perf_counter() - due if b" 200 " in head[:16] else float("inf"))
    writer.close()
    return latencies


def _megabytes(pid: int) -> float:
    """The memory of a process with all its descendants."""
    tasks = Path(f"/proc/{pid}/task").glob("*/children")
    children = [int(child) for task in tasks for child in task.read_text().split()]
    own = re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return (int(own[1]) / 1000 if own else 0) + sum(map(_megabytes, children))


async def _lecture(
    server: Server, students: int, seconds: int, request: Callable[[], bytes]
) -> str:
    end = time.perf_counter() + seconds
    hall = asyncio.gather(*(_student(server.port, request, end) for _ in range(students)))
    memory = []
    for _ in range(5):
        await asyncio.sleep(seconds / 5)
        memory.append(f"{_megabytes(server.process.pid):.0f}")
    latencies = [latency * 1000 for each in await hall for latency in each]
    answered = [latency for latency in latencies if latency != float("inf")]
    cuts = statistics.quantiles(answered, n=100)
    counts = f"{len(latencies):,} | {len(latencies) - len(answered)}"
    return f"{counts} | {cuts[49]:.1f} ms | {cuts[98]:.1f} ms | {', '.join(memory)}"


def main(seconds: int = 600, *sizes: int) -> None:
    training = http_request("/api/ngram", {"train": book(1_000_000), **lab.LARGE})
    kinds = {"`/healthz`": lambda: http_request("/healthz"), "realistic": realistic}
    print("| Students | Requests | Made | Errors | Median | 99th | MB at each fifth |")
    print("|---|---|---|---|---|---|---|")
    with running_server() as server, lab.two_large_runs(server.port, training):
        asyncio.run(_lecture(server, 500, _WARM_UP, realistic))
        for students in sizes or (1000,):
            for name, request in kinds.items():
                length = seconds if request is realistic else min(seconds, 60)
                row = asyncio.run(_lecture(server, students, length, request))
                print(f"| {students:,} | {name} | {row} |", flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
