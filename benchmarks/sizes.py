"""Each feature through each interface, on small, usual and ten-times-usual input."""

import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple
from urllib.parse import urlencode

from benchmarks.harness import (
    FRAGMENT,
    ROOT,
    Comparison,
    against_healthz,
    http_request,
    timed,
)
from benchmarks.inputs import book, typed_values
from ppl_core.calculator import work_out
from ppl_core.marking.marker import mark
from ppl_core.marking.task import read_task
from ppl_core.ngram.corpus import prepare
from ppl_core.ngram.evaluation import evaluate
from ppl_core.ngram.fields import read_settings
from ppl_core.reading.numbers import read_number

Fields = dict[str, str]
_REQUESTS = 40


def _values(size: int) -> Fields:
    return {"probs": " ".join(typed_values(size))}


def _answered(size: int) -> Fields:
    return {**_values(size), "answer": f"{random.uniform(2, 9):.3f}"}


def _two_models(size: int) -> Fields:
    return {name: " ".join(typed_values(size)) for name in "ab"}


def _texts(size: int) -> Fields:
    lines = random.sample(book(100_000).splitlines(), size + 1)
    return {"train": "\n".join(lines[1:]), "test": lines[0], "smoothing": "kneser-ney"}


def _mark(fields: Fields) -> object:
    return mark(read_task(fields, work_out(fields)), read_number(fields["answer"], "answer"))


def _train(fields: Fields) -> object:
    settings = read_settings(fields)
    return evaluate(prepare(fields["train"], fields["test"], settings), settings)


class Feature(NamedTuple):
    name: str
    fields: Callable[[int], Fields]
    page: str
    api: str | None = None
    library: Callable[[Fields], object] | None = None
    sizes: tuple[int, ...] = (3, 10, 100)


FEATURES = [
    Feature("Calculator, {} values", _values, "/calculator", "/api/perplexity", work_out),
    Feature("Marking, {} values", _answered, "/calculator", "/api/mark", _mark),
    Feature("Comparing, 2 × {} values", _two_models, "/compare"),
    Feature("Lab, {} sentences", _texts, "/lab", "/api/ngram", _train, (4, 40, 400)),
]


def _python(*arguments: str) -> float:
    run = partial(subprocess.run, cwd=ROOT, check=True, stdout=subprocess.DEVNULL)
    return timed(lambda: run([sys.executable, *arguments]))


def _command(name: str, *arguments: str) -> Comparison:
    ours = partial(_python, "-m", "ppl_web", *arguments)
    return Comparison(f"{name}, command", ours, "starting Python", partial(_python, "-c", ""))


def _interfaces(port: int, feature: Feature, size: int) -> Iterator[Comparison]:
    name = feature.name.format(size)

    def fresh() -> list[Fields]:
        return [feature.fields(size) for _ in range(_REQUESTS)]

    def pages() -> list[bytes]:
        return [http_request(f"{feature.page}?{urlencode(each)}") for each in fresh()]

    def posts(path: str) -> list[bytes]:
        return [http_request(path, each, FRAGMENT) for each in fresh()]

    yield against_healthz(f"{name}, page", port, pages, None)
    fragment = against_healthz(f"{name}, fragment", port, partial(posts, feature.page), None)
    yield fragment
    if feature.api:
        yield against_healthz(f"{name}, API", port, partial(posts, feature.api), None)
    if call := feature.library:

        def direct() -> float:
            inputs = fresh()
            return timed(lambda: list(map(call, inputs))) / len(inputs)

        yield fragment._replace(name=f"{name}, library", ours=direct)


def comparisons(port: int) -> Iterator[Comparison]:
    for feature in FEATURES:
        for size in feature.sizes:
            yield from _interfaces(port, feature, size)
    for size in FEATURES[0].sizes:
        yield _command(f"Calculator, {size} values", "calc", "--probs", _values(size)["probs"])
    yield _command("Checking the built-in lessons", "check")
    kitchen = "lessons/corpora/kitchen.en.txt"
    yield _command("Lab, a sample corpus", "ngram", kitchen, "lessons/corpora/kitchen.ar.txt")
