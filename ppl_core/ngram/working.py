"""The exact working behind a probability, for any tokens of a run however large."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import repeat
from typing import Any

from ppl_core.errors import InputError, TooLargeError
from ppl_core.ngram.arithmetic import exact
from ppl_core.ngram.arrays import Numbers
from ppl_core.ngram.evaluation import Run
from ppl_core.ngram.formulas import Formula
from ppl_core.ngram.lookup import look_up, visible_history
from ppl_core.ngram.smoothers import smooth
from ppl_core.ngram.text import UNKNOWN

MAX_WORKINGS = 5_000  # in one call


@dataclass(frozen=True)
class Step:
    """One formula of a token's working. Order 0 is the uniform model."""

    order: int
    history: tuple[str, ...]
    continuation: bool  # whether its counts are continuation counts
    formula: Formula[Fraction]

    @cached_property
    def probability(self) -> Fraction:
        return self.formula.probability


@dataclass(frozen=True)
class Working:
    """How one test token gets its probability. An order whose history is unseen has no step,
    except under `none` and `add-k`, whose one step is always for the whole history."""

    number: int
    token: str  # as read
    unknown: bool  # whether the model sees it as <UNK>
    history: tuple[str, ...]  # as the model sees it
    count: int  # c(history token), a plain count under every smoother
    history_count: int  # c(history), likewise
    steps: tuple[Step, ...]  # lowest order first

    @property
    def probability(self) -> Fraction:
        return self.steps[-1].probability


def workings(run: Run, start: int = 0, stop: int | None = None) -> list[Working]:
    """The working of a slice of the scored tokens."""
    numbers = range(run.token_count)[start:stop]
    if len(numbers) > MAX_WORKINGS:
        raise TooLargeError("too-many-workings", "test", limit=MAX_WORKINGS)
    if not numbers:
        return []
    model, positions = run.model, run.positions[start:stop]
    queries = look_up(model.counts, model.settings.order, run.stream, positions)
    histories = [
        model.vocabulary.spell(visible_history(run.stream[:position], model.settings.order))
        for position in positions
    ]

    steps: list[list[Step]] = [[] for _ in numbers]
    for order, rows, formula in smooth(model, queries, exact)[1]:
        continuation = order > 0 and model.tallies[order - 1].continuation
        for row, own in zip(rows.tolist(), _one_by_one(formula), strict=False):
            history = histories[row][1 - order :] if order > 1 else ()
            steps[row].append(Step(order, history, continuation, own))

    # The whole history is of the top order or begins with <s>, so its tally holds plain counts.
    return [
        Working(
            number=numbers[row],
            token=run.corpus.test.spellings[run.corpus.test.stream[positions[row]]],
            unknown=bool(run.stream[positions[row]] == UNKNOWN),
            history=histories[row],
            count=int(model.tallies[level].counts[queries.ngrams[level][row]]),
            history_count=int(model.tallies[level].totals[queries.histories[level][row]]),
            steps=tuple(steps[row]),
        )
        for row, level in enumerate(map(len, histories))
    ]


def working(run: Run, number: int) -> Working:
    """The working of one scored token."""
    if not 0 <= number < run.token_count:
        raise InputError("no-such-token", "token", count=run.token_count)
    return workings(run, number, number + 1)[0]


def _one_by_one(formula: Formula[Numbers]) -> Iterator[Formula[Fraction]]:
    """The formula for each query, out of the formula for many."""
    kind: Callable[..., Any] = type(formula)
    return map(kind, *map(_each, vars(formula).values()))


def _each(operand: Numbers | tuple[Numbers, ...]) -> Iterator[object]:
    if isinstance(operand, tuple):
        return zip(*map(_each, operand), strict=False)
    return repeat(operand[0]) if len(operand) == 1 else iter(operand)  # A constant is held once.
