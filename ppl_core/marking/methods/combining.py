"""Slips in combining the tokens' probabilities."""

from collections.abc import Iterable

from ppl_core.arithmetic import INFINITY
from ppl_core.marking.formula import Formula, flip, over, power, product, root, times, total
from ppl_core.marking.mistake import Formulas, mistake
from ppl_core.marking.task import Factor, Task, given


def _flipped_product(factors: Iterable[Factor]) -> Formula:
    return flip(product(power(*factor) for factor in factors if factor.repeat))


def _sum(task: Task) -> Formula:
    return total(times(repeat, probability) for probability, repeat in task.factors)


@mistake("product", "chain-rule")
def mean_of_inverses(task: Task) -> Formulas:
    yield over(total(times(repeat, flip(p)) for p, repeat in task.factors), task.n)


@mistake("product", "chain-rule")
def inverse_of_mean(task: Task) -> Formulas:
    yield over(task.n, _sum(task))


@mistake("product", "chain-rule")
def sum_not_product(task: Task) -> Formulas:
    yield root(flip(_sum(task)), task.n)


@mistake("product", "counting-tokens")
def drop_end_marker(task: Task) -> Formulas:
    *rest, last = task.factors
    if task.sentences == 1 and task.n > 1 and (rest or last.repeat > 1):
        yield root(_flipped_product([*rest, last._replace(repeat=last.repeat - 1)]), task.n - 1)


@mistake("product", "zeros-and-smoothing")
def skip_zeros(task: Task) -> Formulas:
    if not task.probability and (kept := [each for each in task.factors if each.probability]):
        yield root(_flipped_product(kept), task.n)
        yield root(_flipped_product(kept), sum(each.repeat for each in kept))


@mistake("product", "zeros-and-smoothing")
def unused_zero(task: Task) -> Formulas:
    if task.probability and 0 in given(task.model):
        yield INFINITY


@mistake("product", "counting-tokens")
def mean_of_perplexities(task: Task) -> Formulas:
    parts = given(task.parts)
    yield over(total(each.perplexity for each in parts), len(parts))
