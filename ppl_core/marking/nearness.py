"""How well an answer fits a value."""

import math
from decimal import ROUND_DOWN, Decimal

from ppl_core.arithmetic import PRECISE, TRUSTED, Number, as_decimal, context
from ppl_core.rounding import significant

TOLERANCE = 0.005


def gap(answer: Number, target: Number) -> float:
    """The distance as a share of the target. Only itself is near to 0 or to infinity."""
    a, b = as_decimal(answer), as_decimal(target)
    if not (a and b and a.is_finite() and b.is_finite()):
        return 0 if a == b else math.inf
    if abs(a.adjusted() - b.adjusted()) > 1:
        return math.inf
    return abs(float(PRECISE.subtract(PRECISE.divide(a, b), 1)))


def digits_of(answer: Number) -> int:
    """The significant digits of a typed decimal: 170 may have two. Other forms have none."""
    if type(answer) is not Decimal or not answer.is_finite() or not answer:
        return 0
    _, digits, exponent = answer.as_tuple()
    if exponent == 0:
        return max(len(PRECISE.normalize(answer).as_tuple().digits), min(len(digits), 2))
    return len(digits)


def is_rounding(answer: Number, target: Number, least_digits: int = 1) -> bool:
    digits = digits_of(answer)
    return digits >= least_digits and significant(target, digits) == answer


def is_shortening(answer: Number, target: Number) -> bool:
    """Whether the answer is the target rounded, or cut off after two digits or more."""
    if is_rounding(answer, target):
        return True
    if (digits := digits_of(answer)) < 2:
        return False
    cutting = context(digits)
    cutting.rounding = ROUND_DOWN
    return cutting.plus(significant(target, TRUSTED.prec)) == answer
