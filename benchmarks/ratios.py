"""Timing two things side by side, and printing their ratios."""

import statistics
import time
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from benchmarks.harness import http_request, seconds_each

ROUNDS = 7
_MOST_GROWTH = 12  # ten, and the noise of two measurements


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


class Comparison(NamedTuple):
    """Two ways to get a time in seconds. Each is called afresh for every round."""

    name: str
    ours: Callable[[], float]
    reference_name: str
    reference: Callable[[], float]
    most: float | None = None
    """The goal: the greatest ratio of our time to the reference's."""


class Growth(NamedTuple):
    """One job on small, usual and tenfold input. The name has a place for their sizes."""

    name: str
    sizes: Sequence[int]
    comparisons: Sequence[Comparison]


def medians(comparison: Comparison, rounds: int = ROUNDS) -> tuple[float, float, float]:
    """Our milliseconds, the reference's and the ratio, over rounds in which they take turns."""
    times = [(comparison.ours(), comparison.reference()) for _ in range(rounds)]
    ours, reference = (statistics.median(column) * 1000 for column in zip(*times, strict=True))
    return ours, reference, statistics.median(mine / theirs for mine, theirs in times)


def print_row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)


def print_table(*headings: str) -> None:
    print_row(*headings)
    print_row(*["---"] * len(headings))


def goal(ratio: float, most: float | None) -> str:
    return "" if most is None else f"≤ {most:.3g}{'' if ratio <= most else ' MISSED'}"


def report(comparisons: Iterable[Comparison], rounds: int = ROUNDS) -> bool:
    """Print a Markdown table. True if every goal is met."""
    print_table("Work", "Time", "Reference", "Its time", "Ratio", "Goal")
    all_met = True
    for each in comparisons:
        ours, reference, ratio = medians(each, rounds)
        all_met &= each.most is None or ratio <= each.most
        times = f"{ours:.3g} ms", each.reference_name, f"{reference:.3g} ms"
        print_row(each.name, *times, f"{ratio:.3g}", goal(ratio, each.most))
    return all_met


def report_growth(rows: Iterable[Growth], rounds: int = ROUNDS) -> bool:
    """Print a Markdown table. True if no job outgrows its input."""
    print_table("Work", "Reference", "Small", "Usual", "Tenfold", "Tenfold ÷ usual", "Goal")
    all_met = True
    for name, sizes, comparisons in rows:
        ratios = [medians(each, rounds)[2] for each in comparisons]
        growth = ratios[2] / ratios[1]
        all_met &= growth <= _MOST_GROWTH
        cells = (f"{ratio:,.{int(ratio < 10)}f}" for ratio in (*ratios, growth))
        work = name.format(" / ".join(f"{size:,}" for size in sizes))
        print_row(work, comparisons[0].reference_name, *cells, goal(growth, _MOST_GROWTH))
    return all_met


def against_healthz(
    name: str, port: int, requests: Callable[[], Sequence[bytes]], most: float | None = 10
) -> Comparison:
    def healthz() -> float:
        return seconds_each(port, [http_request("/healthz")] * 2000)

    return Comparison(name, lambda: seconds_each(port, requests()), "`/healthz`", healthz, most)
