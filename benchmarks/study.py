"""Comparing models, the glossary, the cards and the cheat card."""

import random
from collections.abc import Iterator
from functools import partial

from benchmarks.harness import FRAGMENT, http_request, seconds_each
from benchmarks.inputs import typed_values
from benchmarks.ratios import Comparison, against_healthz
from ppl_web.page import LANGUAGES
from ppl_web.study.glossary import terms


def _typed(path: str, fields: str, count: int) -> list[bytes]:
    return [
        http_request(path, {name: " ".join(typed_values()) for name in fields.split()}, FRAGMENT)
        for _ in range(count)
    ]


def _against_calculator(port: int, fields: str) -> Comparison:
    models = len(fields.split())
    return Comparison(
        f"{models} models of 10 fresh values, fragment",
        lambda: seconds_each(port, _typed("/compare", fields, 100)),
        f"{models} calculator fragments",
        lambda: models * seconds_each(port, _typed("/calculator", "probs", 100)),
        1,
    )


def _searches() -> list[bytes]:
    """The beginnings of terms, as they are while being typed."""
    names = [term.name.prose[language].source for term in terms("en") for language in LANGUAGES]
    typed = (name[: random.randint(1, len(name))] for name in random.choices(names, k=300))
    return [http_request("/glossary", {"q": each}, FRAGMENT) for each in typed]


def _visits(path: str) -> list[bytes]:
    return [http_request(path)] * 1000


def comparisons(port: int) -> Iterator[Comparison]:
    yield _against_calculator(port, "a b")
    yield _against_calculator(port, "a b c d")
    yield against_healthz("2 models, fragment", port, partial(_typed, "/compare", "a b", 100), None)
    yield against_healthz("A glossary search, fragment", port, _searches)
    for path in ("/glossary", "/cards", "/cheat-card", "/cards/anki.txt"):
        yield against_healthz(f"`{path}`", port, partial(_visits, path), 2)
