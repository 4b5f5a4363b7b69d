"""Marking, practice and worksheets."""

import math
import random
from collections.abc import Callable, Iterator
from fractions import Fraction
from urllib.parse import urlencode

from benchmarks.harness import FRAGMENT, http_request, seconds_each
from benchmarks.inputs import typed_values
from benchmarks.ratios import Comparison, against_healthz
from ppl_core.problems.families import FAMILIES, LEVELS, MAX_SEED, Problem, make_problem

Requests = Callable[[], list[bytes]]
_TEN_FAMILIES = list(FAMILIES)[:10]


def _homework(path: str, headers: dict[str, str]) -> Requests:
    """Ten fresh values, with the answer whose diagnosis is the longest to write."""

    def request() -> bytes:
        values = typed_values()
        mean = math.fsum(1 / Fraction(each) for each in values) / len(values)
        return http_request(path, {"probs": " ".join(values), "answer": f"{mean:.5}"}, headers)

    return lambda: [request() for _ in range(200)]


def _fresh_problems(count: int) -> Iterator[Problem]:
    for family in random.choices(list(FAMILIES), k=count):
        yield make_problem(family, random.choice(LEVELS), random.randint(0, MAX_SEED))


def _wrong_answers(port: int, shown_first: bool) -> Requests:
    """Each to a fresh problem. A student opens its page first, unless the server has restarted."""

    def requests() -> list[bytes]:
        problems = {f"/practice?{urlencode(p.fields)}": p for p in _fresh_problems(200)}
        if shown_first:
            seconds_each(port, list(map(http_request, problems)))
        return [
            http_request(path, {"answer": f"{random.choice(problem.slips).value:.4}"}, FRAGMENT)
            for path, problem in problems.items()
        ]

    return requests


def _forty_variants(port: int, part: str) -> Comparison:
    def sheet() -> float:
        fields = {"families": " ".join(_TEN_FAMILIES), "level": 2, "count": 10, "variants": 40}
        query = urlencode({**fields, "seed": random.randint(0, MAX_SEED)})
        return seconds_each(port, [http_request(f"/worksheet/{part}?{query}")])

    def singles() -> float:
        requests = [
            http_request(f"/practice?family={family}&level=2&seed={random.randint(0, MAX_SEED)}")
            for family in _TEN_FAMILIES * 40
        ]
        return seconds_each(port, requests, connections=1) * len(requests)

    return Comparison(f"40 variants of 10, {part}", sheet, "400 single problems", singles, 1)


def comparisons(port: int) -> Iterator[Comparison]:
    yield against_healthz("A wrong answer on 10 values, API", port, _homework("/api/mark", {}))
    yield against_healthz("A wrong answer in practice, fragment", port, _wrong_answers(port, True))
    yield against_healthz(
        "The same, drawing the problem too", port, _wrong_answers(port, False), None
    )
    both = _homework("/calculator", FRAGMENT)
    yield against_healthz("The calculator's steps and a wrong answer", port, both, None)
    for part in ("sheets", "key", "moodle"):
        yield _forty_variants(port, part)
