"""Both routes to a perplexity, from per-token scores, a total or a mean loss."""

import math
from collections.abc import Iterable
from decimal import Decimal
from itertools import starmap

from ppl_core import arithmetic
from ppl_core.arithmetic import Number, Rounded, as_fraction, divide, flip, multiply, negate
from ppl_core.checks import AtLeastOne, Check, Zero, choose_check
from ppl_core.powers import Base, antilog, change_base, log, root
from ppl_core.scores import LOG_BASE, Kind, Scores, impossible
from ppl_core.steps import (
    Bits,
    Count,
    Exponential,
    Flip,
    Logs,
    Mean,
    Product,
    Radical,
    Root,
    Sum,
    Terms,
)
from ppl_core.terms import choose_terms, group
from ppl_core.working import Working

_MAX_RADICAND = 10**12


def from_scores(scores: Scores, n: int | None = None, base: Base | None = None) -> Working:
    """The working for per-token scores. `n` overrides their count; `base` is the log route's."""
    base = base or LOG_BASE.get(scores.kind, "e")
    groups = group(scores)
    terms = choose_terms(scores, groups, base)
    combined = _combine(scores, groups)

    def work(n: int, usual: Working | None) -> Working:
        smaller = _smaller_root(groups, n) if scores.kind == "probability" else None
        count, check = Count(n, scores.count), choose_check(scores, n)
        return _both_routes(
            combined, scores.kind, base, count, check, terms, smaller, usual, scores
        )

    usual = work(scores.count, None)
    return usual if n is None or n == scores.count else work(n, usual)


def from_total(
    total: Number, n: int, kind: Kind = "probability", base: Base | None = None
) -> Working:
    """The working for the probability, or log-probability, of a whole text of `n` tokens."""
    base = base or LOG_BASE.get(kind, "e")
    check = Zero() if total == impossible(kind) else AtLeastOne()
    return _both_routes(total, kind, base, Count(n, None), check)


def from_loss(
    loss: Number, kind: Kind = "ln", base: Base | None = None, n: int | None = None
) -> Working:
    """The working for a mean negative log-probability. With `n`, P(W) is known too."""
    if n is not None:
        return from_total(negate(_times(loss, n)), n, kind, base)
    given = LOG_BASE.get(kind, "e")
    base = base or given
    mean = Mean(base, None, None, change_base(loss, given, base))
    perplexity = antilog(loss, given)
    bits = Bits(perplexity, change_base(loss, given, "2"))
    return Working(kind, AtLeastOne(), mean, Exponential(base, mean.result, perplexity), bits)


def _combine(scores: Scores, groups: dict[Number, int] | None) -> Number:
    """The product of probabilities, or the sum of logs."""
    if scores.extremes[0] == impossible(scores.kind):
        return impossible(scores.kind)
    is_probability = scores.kind == "probability"
    parts: Iterable[Number] = scores.values
    if groups or scores.repeats:
        runs = groups.items() if groups else scores.merged_runs()
        parts = starmap(arithmetic.whole_power if is_probability else _times, runs)
    return arithmetic.product(parts) if is_probability else arithmetic.total(parts)


def _times(value: Number, repeat: int) -> Number:
    return multiply(value, Decimal(repeat))


def _smaller_root(groups: dict[Number, int] | None, n: int) -> tuple[Number, int] | None:
    """A smaller root of the same value: the 3000th root of 3^3000 is the first root of 3."""
    common = math.gcd(n, *groups.values()) if groups else 1
    if groups is None or common == 1:
        return None
    factors = (arithmetic.whole_power(value, repeat // common) for value, repeat in groups.items())
    return flip(arithmetic.product(factors)), n // common


def _root(inverse: Number, n: int, smaller: tuple[Number, int] | None) -> Root:
    result = root(*(smaller or (inverse, n)))
    radical = None
    if type(result) is Rounded:
        for radicand, index in filter(None, ((inverse, n), smaller)):
            fraction = as_fraction(radicand)
            if fraction is not None and fraction.numerator < _MAX_RADICAND:
                radical = Radical(fraction, index)
                break
    return Root(inverse, n, radical, result)


def _both_routes(
    combined: Number,
    kind: Kind,
    base: Base,
    count: Count,
    check: Check,
    terms: Terms | None = None,
    smaller: tuple[Number, int] | None = None,
    usual: Working | None = None,
    scores: Scores | None = None,
) -> Working:
    if given := LOG_BASE.get(kind):
        probability, total = antilog(combined, given), change_base(combined, given, base)
    else:
        # The log of the product is the sum of the logs, with one logarithm to take instead of N.
        probability, total = combined, log(combined, base)
    inverse = flip(probability)
    root_step = _root(inverse, count.n, smaller)
    mean = negate(total) if not probability else divide(negate(total), Decimal(count.n))
    in_bits = mean if base == "2" else _bits(root_step.result, mean, base)
    return Working(
        kind,
        check,
        Mean(base, total, count.n, mean),
        Exponential(base, mean, antilog(mean, base)),
        Bits(root_step.result, in_bits),
        count,
        Product(terms, probability),
        Flip(probability, inverse),
        root_step,
        Logs(base, terms) if terms else None,
        Sum(base, terms, total),
        usual,
        scores,
    )


def _bits(perplexity: Number, mean: Number, base: Base) -> Number:
    exact = as_fraction(perplexity) is not None
    return log(perplexity, "2") if exact else change_base(mean, base, "2")
