"""Slips in turning a bigram model's counts into probabilities."""

from collections.abc import Iterable

from ppl_core.marking.formula import Formula, flip, over, product, root
from ppl_core.marking.mistake import Formulas, mistake
from ppl_core.marking.task import Counts, NotGivenError, Task, given


def _perplexity(task: Task, ratios: Iterable[tuple[Formula, Formula]]) -> Formula:
    return root(flip(product(over(top, bottom) for top, bottom in ratios)), task.n)


def _smoothed(task: Task) -> Counts:
    counts = given(task.counts)
    if not counts.k:
        raise NotGivenError
    return counts


def _dividing_by(task: Task, total: int) -> Formula:
    pairs, _, _, k, size = given(task.counts)
    return _perplexity(task, ((count + k, total + k * size) for count, _ in pairs))


def _with_vocabulary(task: Task, size: int) -> Formula:
    pairs, _, _, k, _ = _smoothed(task)
    return _perplexity(task, ((count + k, history + k * size) for count, history in pairs))


@mistake("factors", "bigram-by-hand")
def divide_by_all_bigrams(task: Task) -> Formulas:
    yield _dividing_by(task, given(task.counts).bigrams)


@mistake("factors", "bigram-by-hand")
def divide_by_sentences(task: Task) -> Formulas:
    yield _dividing_by(task, given(task.counts).sentences)


@mistake("factors", "zeros-and-smoothing")
def wrong_vocabulary(task: Task) -> Formulas:
    # Without <UNK>; with neither it nor </s>; with <s> as well.
    for change in (-1, -2, 1):
        yield _with_vocabulary(task, _smoothed(task).vocabulary_size + change)


@mistake("factors", "zeros-and-smoothing")
def k_not_kv(task: Task) -> Formulas:
    yield _with_vocabulary(task, 1)


@mistake("factors", "zeros-and-smoothing")
def v_not_kv(task: Task) -> Formulas:
    pairs, _, _, k, size = _smoothed(task)
    yield _perplexity(task, ((count + k, history + size) for count, history in pairs))


@mistake("factors", "zeros-and-smoothing")
def no_smoothing(task: Task) -> Formulas:
    yield _perplexity(task, _smoothed(task).pairs)
