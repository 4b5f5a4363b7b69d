"""Slips in going from a perplexity back to P(W) or N."""

from ppl_core.arithmetic import negate
from ppl_core.marking.formula import flip, over, power, times
from ppl_core.marking.mistake import Formulas, mistake
from ppl_core.marking.task import Task, given


@mistake("undo", "flip", asked="probability")
def no_flip_back(task: Task) -> Formulas:
    yield power(task.working.perplexity, task.n)


@mistake("undo", "exponent", asked="probability")
def no_power(task: Task) -> Formulas:
    yield flip(task.working.perplexity)


@mistake("undo", "exponent", asked="probability")
def multiply_by_n(task: Task) -> Formulas:
    yield flip(times(task.n, task.working.perplexity))


@mistake("undo", "log-space", asked="n")
def divide_by_perplexity(task: Task) -> Formulas:
    whole = negate(given(task.working.mean.total)) if task.by_logs else task.inverse
    yield over(whole, task.working.perplexity)
