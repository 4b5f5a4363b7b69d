"""Each feature through each interface, on small, usual and ten-times-usual input."""

import random
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple
from urllib.parse import urlencode

from benchmarks.classroom import instructor, stored_class
from benchmarks.harness import FRAGMENT, Server, http_request
from benchmarks.inputs import LATIN, book, typed_values
from benchmarks.ratios import Comparison, Growth, against_healthz, report_growth, timed
from ppl_core.calculator import work_out
from ppl_core.marking.marker import mark
from ppl_core.marking.task import read_task
from ppl_core.ngram.corpus import prepare
from ppl_core.ngram.evaluation import evaluate
from ppl_core.ngram.fields import read_settings
from ppl_core.problems.families import FAMILIES, MAX_SEED
from ppl_core.reading.numbers import read_number
from ppl_web.classroom.service import Classroom
from ppl_web.lab.sheet import SECTIONS

Fields = dict[str, str]
Interface = Callable[[Fields], bytes]


def _values(size: int) -> Fields:
    return {"probs": " ".join(typed_values(size))}


def _answered(size: int) -> Fields:
    return {**_values(size), "answer": f"{random.uniform(2, 9):.3f}"}


def _two_models(size: int) -> Fields:
    return {name: " ".join(typed_values(size)) for name in "ab"}


def _texts(size: int) -> Fields:
    lines = random.sample(book(100_000).splitlines()[1:-1], size + 1)
    return {"train": "\n".join(lines[1:]), "test": lines[0], "smoothing": "kneser-ney"}


def _sheets(size: int) -> Fields:
    count = min(size, 10)
    fields = {"count": count, "variants": size // count, "seed": random.randint(0, MAX_SEED)}
    return {name: str(value) for name, value in fields.items()} | {"families": " ".join(FAMILIES)}


def _letters(size: int) -> str:
    return "".join(random.choices(LATIN, k=size))


def _mark(fields: Fields) -> object:
    return mark(read_task(fields, work_out(fields)), read_number(fields["answer"], "answer"))


def _train(fields: Fields) -> object:
    settings = read_settings(fields)
    return evaluate(prepare(fields["train"], fields["test"], settings), settings)


def _page(path: str) -> Interface:
    return lambda fields: http_request(f"{path}?{urlencode(fields)}")


def _posted(path: str, **more: str) -> Interface:
    return lambda fields: http_request(path, fields | more, FRAGMENT)


def _interfaces(path: str, api: str = "") -> dict[str, Interface]:
    return {"page": _page(path), "fragment": _posted(path)} | ({"API": _posted(api)} if api else {})


class Feature(NamedTuple):
    name: str
    sizes: tuple[int, int, int]
    fields: Callable[[int], Fields]
    interfaces: Mapping[str, Interface]
    library: Callable[[Fields], object] | None = None
    requests: int = 40  # in a round


_VALUES, _SENTENCES = (3, 10, 100), (4, 40, 400)
_LAB_PARTS = {f"{name} open": _posted("/lab", open=name) for name in SECTIONS}
_LAB_PARTS |= {"a token chosen": _posted("/lab", token="2"), "CSV": _posted("/lab/tokens.csv")}
FEATURES = [
    Feature(
        "Calculator, {} values",
        _VALUES,
        _values,
        _interfaces("/calculator", "/api/perplexity"),
        work_out,
    ),
    Feature(
        "Marking, {} values", _VALUES, _answered, _interfaces("/calculator", "/api/mark"), _mark
    ),
    Feature("Comparing, 2 × {} values", _VALUES, _two_models, _interfaces("/compare")),
    Feature("Lab, {} sentences", _SENTENCES, _texts, _interfaces("/lab", "/api/ngram"), _train),
    Feature("Lab, {} sentences", _SENTENCES, _texts, _LAB_PARTS, requests=4),
    Feature(
        "Worksheet, {} problems",
        (3, 40, 400),
        _sheets,
        {part: _page(f"/worksheet/{part}") for part in ("sheets", "key", "moodle")},
        requests=4,
    ),
    Feature(
        "Glossary, {} letters",
        (2, 8, 80),
        lambda size: {"q": _letters(size)},
        _interfaces("/glossary"),
    ),
    Feature(
        "QR code, {} characters",
        (10, 60, 600),
        lambda size: {"to": f"/glossary?q={_letters(size)}"},
        {"page": _page("/share")},
        requests=8,
    ),
]


def _feature_rows(port: int, feature: Feature) -> Iterator[Growth]:
    def fresh(size: int) -> list[Fields]:
        return [feature.fields(size) for _ in range(feature.requests)]

    def served(interface: Interface, size: int) -> Comparison:
        return against_healthz("", port, lambda: list(map(interface, fresh(size))))

    def called(call: Callable[[Fields], object], size: int) -> Comparison:
        def seconds() -> float:
            inputs = fresh(size)
            return timed(lambda: list(map(call, inputs))) / len(inputs)

        return against_healthz("", port, list)._replace(ours=seconds)

    ways = {name: partial(served, interface) for name, interface in feature.interfaces.items()}
    ways |= {"library": partial(called, feature.library)} if feature.library else {}
    for name, way in ways.items():
        yield Growth(f"{feature.name}: {name}", feature.sizes, list(map(way, feature.sizes)))


def _class_rows(server: Server) -> Iterator[Growth]:
    room, sizes = Classroom(server.data), (10, 100, 1_000)
    classes = [stored_class(room, 1, size)[0] for size in sizes]
    parts = {"live view": "", "projector": "/projector"}
    parts |= {f"{sheet} as CSV": f"/{sheet}.csv" for sheet in ("students", "answers")}
    for name, part in parts.items():
        requests = (
            http_request(f"/teach/classes/{each}{part}", None, instructor(room)) for each in classes
        )
        row = [against_healthz("", server.port, [request].copy) for request in requests]
        yield Growth(f"A term of {{}} students: {name}", sizes, row)


def _rows(server: Server) -> Iterator[Growth]:
    for feature in FEATURES:
        yield from _feature_rows(server.port, feature)
    yield from _class_rows(server)


def run(server: Server) -> bool:
    return report_growth(_rows(server), rounds=5)
