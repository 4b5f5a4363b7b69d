"""What a student in a lecture asks for, and how often."""

import random
from collections.abc import Callable, Sequence
from urllib.parse import urlencode

from benchmarks import figures
from benchmarks.classroom import LESSON
from benchmarks.harness import FRAGMENT, http_request
from benchmarks.inputs import FOUR_SENTENCES, typed_values
from ppl_core.problems.families import FAMILIES
from ppl_web.classroom.access import STUDENT_COOKIE
from ppl_web.course.library import Library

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


def _recorded(token: str) -> bytes:
    form = {"block": "your-root", "answer": f"{random.uniform(1, 999):.2f}"}
    return http_request(LESSON, form, {**FRAGMENT, "Cookie": f"{STUDENT_COOKIE}={token}"})


def realistic(tokens: Sequence[str]) -> bytes:
    """`tokens` are those of a class's members, whose answers are saved."""
    habits = _HABITS | {lambda: _recorded(random.choice(tokens)): 10}
    return random.choices(list(habits), list(habits.values()))[0]()
