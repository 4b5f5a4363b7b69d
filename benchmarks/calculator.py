"""The calculator and the lesson pages."""

import math
from collections.abc import Callable, Iterator

import sympy

from benchmarks.harness import FRAGMENT, http_request, seconds_each
from benchmarks.inputs import pasted_floats, typed_values
from benchmarks.ratios import Comparison, against_healthz, timed
from ppl_core import calculate
from ppl_web.working.narration import Narration


def with_hayra(values: list[str]) -> list[str]:
    told = Narration(calculate(values))
    return [line.mathml for row in (*told.direct, *told.logs) for line in row.formula]


def with_sympy(values: list[str]) -> list[str]:
    probabilities = list(map(sympy.Rational, values))
    product = sympy.Mul(*probabilities)
    logs = list(map(sympy.log, probabilities))
    mean = -sympy.Add(*logs) / len(values)
    steps = [product, 1 / product, sympy.root(1 / product, len(values)), *logs, mean]
    return [f"{sympy.latex(step)} {sympy.N(step, 12)}" for step in (*steps, sympy.exp(mean))]


def _per_list(work: Callable[[list[str]], object]) -> Callable[[], float]:
    def measure() -> float:
        lists = [typed_values() for _ in range(20)]
        return timed(lambda: list(map(work, lists))) / len(lists)

    return measure


def _long_paste(port: int, count: int, path: str) -> Comparison:
    def ours() -> float:
        request = http_request(path, {"probs": "\n".join(pasted_floats(count))}, FRAGMENT)
        return seconds_each(port, [request])

    def bare_loop() -> float:
        text = "\n".join(pasted_floats(count))
        return timed(lambda: sum(math.log(float(item)) for item in text.split()))

    return Comparison(f"{count:,} floats, `{path}`", ours, "`float` and `log` loop", bare_loop, 10)


def comparisons(port: int) -> Iterator[Comparison]:
    def fresh(path: str, headers: dict[str, str]) -> Callable[[], list[bytes]]:
        return lambda: [
            http_request(path, {"probs": " ".join(typed_values())}, headers) for _ in range(300)
        ]

    name = "10 values, the working typeset"
    yield Comparison(name, _per_list(with_hayra), "plain SymPy", _per_list(with_sympy), 0.1)
    yield against_healthz("10 fresh values, fragment", port, fresh("/calculator", FRAGMENT))
    yield against_healthz("10 fresh values, API", port, fresh("/api/perplexity", {}))
    yield against_healthz(
        "A lesson page", port, lambda: [http_request("/lessons/colors")] * 2000, 2
    )
    yield _long_paste(port, 100_000, "/calculator")
    yield _long_paste(port, 100_000, "/api/perplexity")
    yield _long_paste(port, 500_000, "/calculator")
