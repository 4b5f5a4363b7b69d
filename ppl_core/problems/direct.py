"""Families for the flip and the root, forwards and backwards."""

from decimal import Decimal
from fractions import Fraction

from ppl_core.arithmetic import Number, flip, whole_power
from ppl_core.marking.task import Task
from ppl_core.problems.draw import Draw
from ppl_core.problems.setup import Setup, level
from ppl_core.routes import from_scores, from_total
from ppl_core.scores import Scores
from ppl_core.working import Working

UNIT_FRACTIONS = tuple(Fraction(1, k) for k in (2, 3, 4, 5, 6, 8, 10, 12))
DECIMALS = tuple(Decimal(k) / 100 for k in (5, 10, 20, 25, 30, 40, 50, 60, 80))
_FRACTIONS = (*UNIT_FRACTIONS, Fraction(2, 3), Fraction(3, 4), Fraction(2, 5), Fraction(3, 8))


def _whole_answer(draw: Draw) -> tuple[int, int, Number]:
    """A whole perplexity, N, and a P(W) with at most seven digits below the line."""
    k = draw.between(2, 20)
    n = draw.pick([n for n in range(3, 10) if k**n < 10**7])
    return k, n, flip(Decimal(k**n))


def _uniform(k: int, n: int) -> Working:
    return from_scores(Scores([Fraction(1, k)], repeats=[n]))


@level("no-flip no-root raw-probability square-root divide-by-n answer-n")
def total_whole(draw: Draw) -> Setup:
    _, n, p = _whole_answer(draw)
    return Setup("total", Task(from_total(p, n)), {"p": p, "n": n})


@level("no-flip no-root square-root divide-by-n n-plus-one n-minus-one")
def total_decimal(draw: Draw) -> Setup:
    n = draw.between(4, 7)
    p = draw.decimal(11, 99, draw.between(4, 6))
    return Setup("total", Task(from_total(p, n)), {"p": p, "n": n})


@level("no-flip square-root order-as-root vocabulary-as-root answer-n answer-vocabulary-size")
def total_among_others(draw: Draw) -> Setup:
    n, order, size = draw.between(6, 12), draw.between(3, 5), 10 * draw.between(3, 20)
    p = draw.decimal(11, 99, n + draw.between(1, 5))
    task = Task(from_total(p, n), order=order, vocabulary_size=size)
    return Setup("total-ngram", task, {"p": p, "n": n, "order": order, "size": size})


@level("no-flip no-root square-root mean-of-inverses inverse-of-mean sum-not-product")
def three_tokens(draw: Draw) -> Setup:
    values = draw.several(UNIT_FRACTIONS, 3)
    return Setup("tokens", Task(from_scores(Scores(values))), listed=values)


@level("no-flip no-root square-root divide-by-n mean-of-inverses inverse-of-mean sum-not-product")
def four_tokens(draw: Draw) -> Setup:
    values = draw.several(DECIMALS, 4)
    return Setup("tokens", Task(from_scores(Scores(values))), listed=values)


@level(
    "order-as-root vocabulary-as-root mean-of-inverses inverse-of-mean drop-end-marker n-plus-one"
)
def tokens_with_end(draw: Draw) -> Setup:
    values, size = draw.several(_FRACTIONS, draw.between(5, 6)), draw.between(15, 40)
    task = Task(from_scores(Scores(values)), order=3, vocabulary_size=size)
    return Setup("tokens-ngram", task, {"size": size}, values)


@level("no-flip no-root square-root divide-by-n answer-n")
def equal_tokens(draw: Draw) -> Setup:
    k, n, _ = _whole_answer(draw)
    return Setup("uniform", Task(_uniform(k, n)), {"p": Fraction(1, k), "n": n})


@level("no-flip no-root square-root vocabulary-as-root answer-n")
def die(draw: Draw) -> Setup:
    faces, n = draw.pick((4, 6, 8, 10, 12, 20)), draw.between(3, 9)
    task = Task(_uniform(faces, n), vocabulary_size=faces)
    return Setup("uniform-die", task, {"faces": faces, "n": n})


@level("no-flip vocabulary-as-root n-plus-one n-minus-one answer-n")
def uniform_sentence(draw: Draw) -> Setup:
    size, words = 10 * draw.between(3, 90), draw.between(4, 12)
    task = Task(_uniform(size, words + 1), vocabulary_size=size)
    return Setup("uniform-sentence", task, {"size": size, "words": words})


@level("no-flip-back no-power multiply-by-n")
def find_probability(draw: Draw) -> Setup:
    k, n, p = _whole_answer(draw)
    return Setup("find-probability", Task(from_total(p, n), "probability"), {"pp": k, "n": n})


@level("divide-by-perplexity")
def find_n(draw: Draw) -> Setup:
    k, n, p = _whole_answer(draw)
    return Setup("find-n", Task(from_total(p, n), "n"), {"pp": k, "p": p})


@level("divide-by-perplexity")
def find_n_from_bits(draw: Draw) -> Setup:
    bits, n = draw.between(3, 8), draw.between(6, 40)
    total, perplexity = Decimal(-bits * n), whole_power(Decimal(2), bits)
    task = Task(from_total(total, n, "log2"), "n")
    return Setup("find-n-bits", task, {"pp": perplexity, "total": total})
