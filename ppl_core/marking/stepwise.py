"""Marking a route step by step. A later step is judged from the student's own earlier values."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import Literal, TypeAlias

from ppl_core.arithmetic import Number, as_decimal, as_integer, flip, multiply, negate
from ppl_core.marking import formula
from ppl_core.marking.catalogue import MISTAKES, all_slips
from ppl_core.marking.formula import Formula, Operation
from ppl_core.marking.marker import Mark, judge, mark
from ppl_core.marking.mistake import Slip
from ppl_core.marking.task import Task, given
from ppl_core.powers import Base, log
from ppl_core.routes import from_total
from ppl_core.scores import LOG_BASE
from ppl_core.working import Working

Route: TypeAlias = Literal["direct", "log"]
ROUTES: dict[Route, tuple[str, ...]] = {
    "direct": ("n", "probability", "inverse", "answer"),
    "log": ("n", "sum", "mean", "answer"),
}
_KIND = {base: kind for kind, base in LOG_BASE.items()}


@dataclass(frozen=True)
class StepMark:
    field: str
    value: Mark
    """Against the true value of the step."""
    method: Mark
    """Against what the student's own earlier values lead to."""

    @property
    def outcome(self) -> Literal["correct", "carried", "close", "wrong"]:
        if self.value.verdict == "correct":
            return "correct"
        if self.method.verdict == "correct":
            return "carried"
        return "close" if self.value.verdict == "close" else self.method.verdict


def has_steps(task: Task) -> bool:
    return task.asked == "perplexity" and task.working.n is not None and not task.rivals


def mark_steps(task: Task, route: Route, entered: Mapping[str, Number]) -> list[StepMark]:
    """The marks of the steps that were entered. A blank step is taken to follow from the rest."""
    marks: list[StepMark] = []
    own = task
    for field in ROUTES[route]:
        if (number := entered.get(field)) is None:
            continue
        value = _mark_step(task, field, number)
        marks.append(
            StepMark(field, value, value if own is task else _mark_step(own, field, number))
        )
        if field != "answer" and number != _expected(own.working, field):
            # Nothing can follow from a value such as N = 2.5, so later steps pass it over.
            with suppress(ArithmeticError):
                own = _carrying(own, field, number)
    return marks


def step_slips(marks: Sequence[StepMark]) -> list[Slip]:
    return [slip for step in marks if step.outcome == "wrong" for slip in step.method.slips]


def _expected(working: Working, field: str) -> Number:
    values = {
        "n": Decimal(given(working.n)),
        "probability": working.probability,
        "inverse": working.inverse,
        "sum": working.mean.total,
        "mean": working.mean.result,
    }
    return given(values[field])


def _mark_step(task: Task, field: str, number: Number) -> Mark:
    if field == "answer":
        return mark(task, number)
    marked = judge(number, _expected(task.working, field), _slips_at(task, field))
    # A count is never approximate.
    inexact_count = field == "n" and number != task.n
    return replace(marked, verdict="wrong") if inexact_count else marked


def _slips_at(task: Task, field: str) -> Iterator[Slip]:
    """The catalogue's mistakes as they show in one step, before the answer is reached."""
    mean = task.working.mean
    if field == "inverse":
        yield _slip("no-flip", task.probability)
    elif field == "mean":
        yield _slip("no-flip", formula.over(given(mean.total), task.n))
        yield _slip("no-root", negate(given(mean.total)))
    else:
        for slip in all_slips(task):
            if (shown := _part_of(slip.formula, field, mean.base)) is not None:
                yield _slip(slip.mistake.id, shown)


def _part_of(whole: Formula, field: str, base: Base) -> Formula | None:
    """The N, P(W) or log P(W) inside a wrong method's root."""
    match whole, field:
        case Operation("root", (Operation(), _)), "n":
            return None
        case Operation("root", (_, index)), "n":
            return index
        case Operation("root", (Operation("flip", (probability,)), _)), "probability":
            return probability
        case Operation("root", (Operation("flip", (probability,)), _)), "sum":
            return log(formula.value(probability), base)
    return None


def _slip(name: str, shown: Formula) -> Slip:
    return Slip(MISTAKES[name], shown, formula.estimate(shown))


def _carrying(task: Task, field: str, number: Number) -> Task:
    """The task as it stands once the student's value is taken as true."""
    working, base = task.working, task.working.mean.base
    if field == "n":
        n = as_integer(number) or 0
        if n < 1:
            raise ArithmeticError
        changed = from_total(task.probability, n, base=base)
        changed = replace(changed, kind=working.kind, logs=working.logs, scores=working.scores)
        return replace(task, working=changed)
    if field in ("probability", "inverse"):
        if number < 0 or not (as_decimal(number).is_finite() or field == "inverse"):
            raise ArithmeticError
        probability = number if field == "probability" else _flip_back(number)
        changed = from_total(probability, task.n)
    else:
        total = number if field == "sum" else negate(multiply(number, Decimal(task.n)))
        changed = from_total(total, task.n, _KIND[base])
    return Task(changed, order=task.order, vocabulary_size=task.vocabulary_size)


def _flip_back(inverse: Number) -> Number:
    return flip(inverse) if as_decimal(inverse).is_finite() else Decimal(0)
