"""Tempting ways to a perplexity that do not give one, for setting beside the right way."""

import math
from decimal import Decimal
from itertools import repeat

from ppl_core.arithmetic import INFINITY, ZERO, Number, Rounded, divide, flip, multiply, total
from ppl_core.errors import TooLargeError
from ppl_core.scores import Scores

MAX_FLOAT_FACTORS = 100_000


def mean_inverse(scores: Scores) -> Number:
    """The arithmetic mean of the tokens' 1/p."""
    runs = (multiply(flip(p), Decimal(scores.repeat(i))) for i, p in enumerate(scores.values))
    return divide(total(runs), Decimal(scores.count))


def in_floats(scores: Scores) -> tuple[Decimal, Decimal]:
    """P(W) and the perplexity, as a program finds them by multiplying doubles one by one."""
    if scores.count > MAX_FLOAT_FACTORS:
        raise TooLargeError("too-many-values", "floats", limit=MAX_FLOAT_FACTORS)
    product = 1.0
    for index, probability in enumerate(scores.values):
        product = math.prod(repeat(float(probability), scores.repeat(index)), start=product)
    if not product:
        return ZERO, INFINITY
    return Rounded(product), Rounded(1 / product ** (1 / scores.count))
