"""Slips in the flip, the root and N."""

from ppl_core.arithmetic import negate
from ppl_core.marking.formula import antilog, flip, over, root
from ppl_core.marking.mistake import Formulas, mistake
from ppl_core.marking.task import Task, given


@mistake("flip", "flip")
def no_flip(task: Task) -> Formulas:
    mean = task.working.mean
    yield (
        antilog(negate(mean.result), mean.base) if task.by_logs else root(task.probability, task.n)
    )


@mistake("root", "nth-root")
def no_root(task: Task) -> Formulas:
    total, base = given(task.working.mean.total), task.working.mean.base
    yield antilog(negate(total), base) if task.by_logs else flip(task.probability)


@mistake("flip", "choices")
def raw_probability(task: Task) -> Formulas:
    yield task.probability


@mistake("root", "nth-root")
def square_root(task: Task) -> Formulas:
    yield root(task.inverse, 2)


@mistake("root", "exponent")
def divide_by_n(task: Task) -> Formulas:
    yield over(task.inverse, task.n)


@mistake("count", "nth-root")
def order_as_root(task: Task) -> Formulas:
    yield root(task.inverse, given(task.order))


@mistake("count", "nth-root")
def vocabulary_as_root(task: Task) -> Formulas:
    yield root(task.inverse, given(task.vocabulary_size))


@mistake("count", "counting-tokens")
def n_plus_one(task: Task) -> Formulas:
    yield root(task.inverse, task.n + task.sentences)


@mistake("count", "counting-tokens")
def n_minus_one(task: Task) -> Formulas:
    if task.n > task.sentences:
        yield root(task.inverse, task.n - task.sentences)


@mistake("root", "sanity-check")
def answer_n(task: Task) -> Formulas:
    yield task.n


@mistake("product", "colors")
def answer_vocabulary_size(task: Task) -> Formulas:
    yield given(task.vocabulary_size)


@mistake("choice", "flip")
def highest_is_best(task: Task) -> Formulas:
    yield max(each.perplexity for each in given(task.rivals))
