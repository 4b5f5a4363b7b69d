"""Arithmetic that stays exact for as long as that is cheap, and knows when it is not.

A `Decimal` or a `Fraction` is exact, and keeps the form in which it was typed. A `Rounded` is
right to at least 35 digits. Nothing here collapses to zero or swells to infinity: past the range of
`Decimal`, the operation raises `decimal.Underflow` or `decimal.Overflow`.
"""

import decimal
import math
import operator
from collections.abc import Callable, Iterable
from contextlib import suppress
from decimal import Context, Decimal
from fractions import Fraction
from functools import reduce
from typing import TypeAlias, cast


class Rounded(Decimal):
    """A decimal that only approximates its value."""

    __slots__ = ()


Number: TypeAlias = Decimal | Fraction
Operation: TypeAlias = Callable[[Number, Number], Number]

ZERO, ONE, INFINITY = Decimal(0), Decimal(1), Decimal("Infinity")
MAX_EXACT_BITS = 4096
MAX_EXPONENT = 10**17


def context(digits: int, *traps: type[decimal.DecimalException]) -> Context:
    """A context of the widest range that rounds half up, as students do."""
    faults = [decimal.InvalidOperation, decimal.DivisionByZero, decimal.Overflow, decimal.Underflow]
    return Context(
        digits, decimal.ROUND_HALF_UP, decimal.MIN_EMIN, decimal.MAX_EMAX, traps=[*faults, *traps]
    )


PRECISE = context(50)
EXACT = context(50, decimal.Inexact)
TRUSTED = context(35)
"""The digits of a `Rounded` that noise never reaches."""


def as_decimal(number: Number) -> Decimal:
    if isinstance(number, Decimal):
        return number
    return PRECISE.divide(*number.as_integer_ratio())


def as_float(number: Number | int) -> float:
    """The nearest float, which may be zero or infinite."""
    if type(number) is not Fraction:
        return float(number)
    top, bottom = number.as_integer_ratio()
    try:
        return top / bottom  # `float` of a fraction takes five times as long.
    except OverflowError:
        return math.inf if top > 0 else -math.inf


def as_fraction(number: Number) -> Fraction | None:
    """The exact value as a fraction, if it has one of bounded size."""
    if not isinstance(number, Decimal):
        return number if bits(number) <= MAX_EXACT_BITS else None
    return Fraction(*number.as_integer_ratio()) if _has_short_ratio(number) else None


def _has_short_ratio(number: Decimal) -> bool:
    is_exact = type(number) is not Rounded and number.is_finite()
    return is_exact and abs(number.adjusted()) <= MAX_EXACT_BITS // 4


def as_integer(number: Number) -> int | None:
    fraction = as_fraction(number)
    return fraction.numerator if fraction is not None and fraction.denominator == 1 else None


def bits(fraction: Fraction) -> int:
    numerator, denominator = fraction.as_integer_ratio()
    return (abs(numerator) | denominator).bit_length()


def _operation(
    exact: Callable[[Decimal, Decimal], Decimal],
    rational: Callable[[Fraction, Fraction], Fraction],
    rounded: Callable[[Decimal, Decimal], Decimal],
) -> Operation:
    """An operation that tries for an exact decimal, then a fraction, and only then rounds."""

    def apply(left: Number, right: Number) -> Number:
        if type(left) is Decimal and type(right) is Decimal:
            try:
                return exact(left, right)
            except decimal.Inexact:
                pass
        if (a := as_fraction(left)) is not None and (b := as_fraction(right)) is not None:
            return rational(a, b)
        return Rounded(rounded(as_decimal(left), as_decimal(right)))

    return apply


add = _operation(EXACT.add, operator.add, PRECISE.add)
multiply = _operation(EXACT.multiply, operator.mul, PRECISE.multiply)
divide = _operation(EXACT.divide, operator.truediv, PRECISE.divide)


def negate(number: Number) -> Number:
    return type(number)(PRECISE.minus(number)) if isinstance(number, Decimal) else -number


def flip(number: Number) -> Number:
    """1/x, where the reciprocal of zero is infinite."""
    if type(number) is Fraction and number:
        return Fraction(number.denominator, number.numerator)
    return divide(ONE, number) if number else INFINITY


def whole_power(base: Number, exponent: int) -> Number:
    if abs(exponent) > MAX_EXPONENT:
        raise decimal.Overflow
    if exponent in (0, 1):
        return base if exponent else ONE
    if not base and exponent < 0:
        raise ZeroDivisionError
    if type(base) is Decimal:
        try:
            return EXACT.power(base, exponent)
        except decimal.Inexact:
            pass
    fraction = as_fraction(base)
    if fraction is not None and (bits(fraction) - 1) * abs(exponent) <= MAX_EXACT_BITS:
        return fraction**exponent
    return Rounded(PRECISE.power(as_decimal(base), exponent))


def _fold(
    numbers: Iterable[Number],
    result: Number,
    operation: Operation,
    rounded: Callable[[Decimal, Decimal], Decimal],
) -> Number:
    rest = iter(numbers)
    for count, number in enumerate(rest):
        result = operation(result, number)
        if type(result) is Rounded or (count > MAX_EXACT_BITS and type(result) is Fraction):
            # Exactness is gone, or no longer cheap, so the rest can go at the speed of C.
            return Rounded(reduce(rounded, map(as_decimal, rest), as_decimal(result)))
    return result


def product(numbers: Iterable[Number]) -> Number:
    factors = list(numbers)
    return _short_product(factors) or _fold(factors, ONE, multiply, PRECISE.multiply)


def _short_product(factors: list[Number]) -> Number | None:
    """The exact product, if it is short before cancelling, which then need be done only once."""
    if all(type(factor) is Decimal for factor in factors):
        with suppress(decimal.Inexact):
            return reduce(EXACT.multiply, cast(list[Decimal], factors), ONE)
    numerator = denominator = 1
    for factor in factors:
        if isinstance(factor, Decimal) and not _has_short_ratio(factor):
            return None
        top, bottom = factor.as_integer_ratio()
        numerator, denominator = numerator * top, denominator * bottom
        if max(numerator.bit_length(), denominator.bit_length()) > MAX_EXACT_BITS:
            return None
    return Fraction(numerator, denominator)


def total(numbers: Iterable[Number]) -> Number:
    return _fold(numbers, ZERO, add, PRECISE.add)
