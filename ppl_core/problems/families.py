"""The families, and the problem that a seed gives.

A link must keep its problem. So never change what a level draws, or the mistakes that it
targets: add a family instead. The tests pin every level.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from ppl_core.calculator import read_choice
from ppl_core.errors import InputError
from ppl_core.marking.catalogue import MISTAKES
from ppl_core.marking.mistake import Slip
from ppl_core.marking.nearness import gap
from ppl_core.marking.task import Task
from ppl_core.problems import colours, direct, logarithmic, sentences
from ppl_core.problems.draw import Draw
from ppl_core.problems.setup import Level, Setup
from ppl_core.reading.numbers import read_count

LEVELS = (1, 2, 3)
MAX_SEED = 999_999_999
LEAST_GAP = 0.02
"""Four times the marker's tolerance, so that no answer can fit two values."""


class Family(NamedTuple):
    lesson: str
    levels: tuple[Level, Level, Level]
    by_logs: bool = False
    """Whether its working takes the log route."""


FAMILIES = {
    "total": Family(
        "nth-root", (direct.total_whole, direct.total_decimal, direct.total_among_others)
    ),
    "uniform": Family("sanity-check", (direct.equal_tokens, direct.die, direct.uniform_sentence)),
    "tokens": Family(
        "chain-rule", (direct.three_tokens, direct.four_tokens, direct.tokens_with_end)
    ),
    "backwards": Family(
        "exponent", (direct.find_probability, direct.find_n, direct.find_n_from_bits)
    ),
    "logs": Family(
        "log-space",
        (logarithmic.whole_bits, logarithmic.natural_logs, logarithmic.toolkit_total),
        by_logs=True,
    ),
    "entropy": Family(
        "entropy",
        (logarithmic.cross_entropy, colours.halves_and_quarters, colours.tenths),
        by_logs=True,
    ),
    "counting": Family(
        "counting-tokens",
        (sentences.one_sentence, sentences.several_sentences, sentences.pooled_sentences),
    ),
    "bigram": Family(
        "bigram-by-hand",
        (sentences.short_sentences, sentences.five_sentences, sentences.two_test_sentences),
    ),
    "zero": Family(
        "zeros-and-smoothing",
        (colours.listed_zero, colours.zero_in_the_model, sentences.perhaps_unseen),
    ),
    "add-one": Family(
        "zeros-and-smoothing", (sentences.add_one_given_v, sentences.add_one, sentences.add_k)
    ),
    "compare": Family(
        "fair-comparison",
        (logarithmic.three_perplexities, logarithmic.two_probabilities, logarithmic.two_units),
    ),
    "loss": Family(
        "neural-models",
        (logarithmic.mean_loss, logarithmic.summed_loss, logarithmic.two_batches),
        by_logs=True,
    ),
}


@dataclass(frozen=True, eq=False)
class Problem:
    family: str
    level: int
    seed: int
    setup: Setup
    slips: Sequence[Slip]
    """What its targeted mistakes give."""

    @property
    def task(self) -> Task:
        return self.setup.task

    @property
    def fields(self) -> dict[str, object]:
        """The query of its link."""
        return {"family": self.family, "level": self.level, "seed": self.seed}


@lru_cache(maxsize=1024)
def make_problem(family: str, level: int, seed: int) -> Problem:
    draw, recipe = Draw(family, level, seed), FAMILIES[family].levels[level - 1]
    while True:
        setup = recipe.draw(draw)
        slips = [slip for name in recipe.targets for slip in MISTAKES[name].slips(setup.task)]
        if _tells_apart(setup.task, slips):
            return Problem(family, level, seed, setup, slips)


def read_problem(fields: Mapping[str, str]) -> Problem:
    """The problem of a link's `family`, `level` and `seed`. Raises `InputError`."""
    family = read_choice(fields.get("family", ""), "family", tuple(FAMILIES))
    if family is None:
        raise InputError("no-family", "family")
    return make_problem(family, read_level(fields) or 1, read_seed(fields))


def read_level(fields: Mapping[str, str]) -> int | None:
    typed = fields.get("level", "").strip()
    return read_count(typed, "level", 1, len(LEVELS)) if typed else None


def read_seed(fields: Mapping[str, str]) -> int:
    return read_count(fields.get("seed", ""), "seed", 0, MAX_SEED)


def _tells_apart(task: Task, slips: Sequence[Slip]) -> bool:
    return all(gap(slip.value, task.answer) > LEAST_GAP for slip in slips) and all(
        gap(a.value, b.value) > LEAST_GAP
        for a, b in combinations(slips, 2)
        if a.mistake != b.mistake
    )
