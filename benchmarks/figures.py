"""Updates of each lesson's figures."""

import random
import re
from collections.abc import Iterator
from functools import partial
from urllib.parse import urlencode

from benchmarks.harness import FRAGMENT, Server, http_request, running_server
from benchmarks.ratios import Comparison, against_healthz, report
from ppl_web.course.blocks.figure import Figure
from ppl_web.course.controls import Control, Slider, TextField
from ppl_web.course.lesson import Lesson
from ppl_web.course.library import Library

_REQUESTS = 200
_FIRST_REQUESTS = 20


def fresh_value(control: Control) -> str:
    if isinstance(control, Slider):
        # Weights that are all 0 are refused, and a refusal is not the work to be timed.
        return f"{random.choice([stop for stop in control.stops if stop]):f}"
    if not isinstance(control, TextField):
        return random.choice(list(control.options))
    if control.kind == "text":
        words = control.initial.split()
        return " ".join(random.choices(words, k=len(words)))
    return re.sub(r"\.\d+", lambda _: f".{random.randint(1, 99999):05}", control.initial)


def settings(block: str, figure: Figure) -> dict[str, str]:
    return {"block": block} | {name: fresh_value(each) for name, each in figure.controls.items()}


def update(path: str, figure: Figure, fields: dict[str, str]) -> bytes:
    if figure.method == "post":
        return http_request(path, fields, FRAGMENT)
    return http_request(f"{path}?{urlencode(fields)}", headers=FRAGMENT)


def updates(path: str, block: str, figure: Figure, count: int = _REQUESTS) -> list[bytes]:
    """Every control is set anew, and no address comes twice, so no reply is a remembered one."""
    return [
        update(path, figure, settings(block, figure) | {"_": str(random.getrandbits(48))})
        for _ in range(count)
    ]


def figures_of(lesson: Lesson) -> dict[str, Figure]:
    contents = {block.id: block.content for block in lesson.blocks.values()}
    return {name: each for name, each in contents.items() if isinstance(each, Figure)}


def _first_uses(port: int) -> Iterator[Comparison]:
    """For one round on a new server: each lesson in Arabic, then its figures."""
    for lesson in Library().course().lessons.values():
        view = [http_request(f"{lesson.path}?lang=ar")].copy
        yield against_healthz(f"First view of `{lesson.id}`", port, view, most=None)
        for name, figure in figures_of(lesson).items():
            requests = partial(updates, lesson.path, name, figure, _FIRST_REQUESTS)
            yield against_healthz(f"First updates of `{lesson.id}#{name}`", port, requests)


def _later_updates(port: int) -> Iterator[Comparison]:
    for lesson in Library().course().lessons.values():
        for name, figure in figures_of(lesson).items():
            requests = partial(updates, lesson.path, name, figure)
            yield against_healthz(f"Figure `{lesson.id}#{name}`", port, requests)


def _one_each_round(*alike: Comparison) -> Comparison:
    unused = iter(alike)
    return alike[0]._replace(ours=lambda: next(unused).ours())


def run(server: Server) -> bool:
    # A first use can be timed only once, so each round has a server of its own.
    with running_server() as second, running_server() as third:
        uses = [_first_uses(each.port) for each in (server, second, third)]
        first = report(map(_one_each_round, *uses), rounds=len(uses))
    print()
    return report(_later_updates(server.port)) and first
