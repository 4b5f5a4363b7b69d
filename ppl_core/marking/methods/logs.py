"""Slips on the log route."""

from collections.abc import Iterable

from ppl_core.arithmetic import negate
from ppl_core.marking.formula import Formula, antilog, flip, ln, over, product, times, total
from ppl_core.marking.mistake import Formulas, mistake
from ppl_core.marking.task import Factor, Task, given
from ppl_core.powers import Base, change_base


def _from_entropy(factors: Iterable[Factor]) -> Formula:
    terms = (times(repeat, product([p, ln(flip(p))])) for p, repeat in factors if p)
    return antilog(total(terms), "e")


def _mean(task: Task, base: Base) -> Formula:
    mean = task.working.mean
    if mean.total is None:
        return task.loss(base)
    return over(change_base(negate(mean.total), mean.base, base), task.n)


@mistake("exponential", "log-space")
def ln_then_2(task: Task) -> Formulas:
    yield antilog(task.loss("e"), "2")


@mistake("exponential", "log-space")
def log2_then_e(task: Task) -> Formulas:
    yield antilog(task.loss("2"), "e")


@mistake("exponential", "log-space")
def log10_then_e(task: Task) -> Formulas:
    yield antilog(task.loss("10"), "e")


@mistake("exponential", "entropy")
def stop_at_bits(task: Task) -> Formulas:
    yield _mean(task, "2")


@mistake("exponential", "log-space")
def stop_at_nats(task: Task) -> Formulas:
    yield _mean(task, "e")


@mistake("mean", "entropy")
def entropy_weights(task: Task) -> Formulas:
    if task.probability:
        yield _from_entropy(task.factors)


@mistake("mean", "entropy")
def model_entropy(task: Task) -> Formulas:
    yield _from_entropy(Factor(p, 1) for p in given(task.model))


@mistake("mean", "neural-models")
def mean_of_losses(task: Task) -> Formulas:
    means = [each.mean for each in given(task.parts)]
    yield antilog(over(total(mean.result for mean in means), len(means)), means[0].base)
