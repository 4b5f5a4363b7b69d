"""Roots, powers and logarithms, exact whenever the answer is rational."""

import decimal
import math
from decimal import Decimal
from fractions import Fraction
from typing import Literal, TypeAlias

from ppl_core.arithmetic import (
    INFINITY,
    MAX_EXACT_BITS,
    ONE,
    PRECISE,
    TRUSTED,
    ZERO,
    Number,
    Rounded,
    as_decimal,
    as_fraction,
    as_integer,
    whole_power,
)

Base: TypeAlias = Literal["e", "2", "10"]
BASES: tuple[Base, ...] = ("e", "2", "10")

_LN = {"e": ONE, "2": PRECISE.ln(2), "10": PRECISE.ln(10)}
_MINUS_INFINITY = -INFINITY
_MAX_NEWTON_INDEX = 1000
_NEARLY_WHOLE = Decimal("1e-9")


def _ln(value: Decimal, rough: bool = False) -> Decimal:
    near = float(value)
    # Past these bounds a float is zero or infinite, or lacks the digits that tell it from 1.
    if not 1e-300 < near < 1e300 or 0.999 < near < 1.001:
        return PRECISE.ln(value)
    guess = Decimal(repr(math.log(near)))
    if rough:
        return guess
    # One step of Halley's method triples the digits, in a third of the time of `Decimal.ln`.
    back = PRECISE.exp(guess)
    return PRECISE.fma(
        2, PRECISE.divide(PRECISE.subtract(value, back), PRECISE.add(value, back)), guess
    )


def _may_be_power(whole: int, index: int) -> bool:
    """Whether its factors of 2 share out evenly, and its root is whole as far as a float shows."""
    twos = (whole & -whole).bit_length() - 1
    near = math.exp2(min(math.log2(whole) / index, 64))
    return twos % index == 0 and math.isclose(near, round(near), rel_tol=1e-12)


def perfect_root(fraction: Fraction, index: int) -> Fraction | None:
    """The root of a positive fraction, if that is a fraction too."""
    if fraction == 1:
        return fraction
    top, bottom = fraction.as_integer_ratio()
    if index > MAX_EXACT_BITS or not (_may_be_power(top, index) and _may_be_power(bottom, index)):
        return None
    # Loading SymPy takes longer than all the rest of a command, so it waits for a likely root.
    from sympy import integer_nthroot

    roots, perfect = zip(integer_nthroot(top, index), integer_nthroot(bottom, index), strict=True)
    return Fraction(*roots) if all(perfect) else None


def _near_root(value: Decimal, index: int) -> Decimal:
    if index > _MAX_NEWTON_INDEX or not 1e-300 < float(value) < 1e300:
        return PRECISE.exp(PRECISE.divide(_ln(value), index))
    # Newton's method takes no logarithm, so the two routes check each other.
    near = Decimal(float(value) ** (1 / index))
    for _ in range(2):
        quotient = PRECISE.divide(value, PRECISE.power(near, index - 1))
        near = PRECISE.divide(PRECISE.fma(near, index - 1, quotient), index)
    return near


def root(number: Number, index: int) -> Number:
    if number < 0:
        raise decimal.InvalidOperation
    if index == 1 or not number or number == INFINITY:
        return number
    fraction = as_fraction(number)
    if fraction is not None and (exact := perfect_root(fraction, index)) is not None:
        return exact
    near = _near_root(as_decimal(number), index)
    if fraction is None and type(number) is Decimal:
        # 1e30000 is too long for a fraction, yet its cube root is exact.
        candidate = TRUSTED.normalize(near)
        power_back = whole_power(candidate, index)
        if type(power_back) is Decimal and power_back == number:
            return candidate
    return Rounded(near)


def power(base: Number, exponent: Number) -> Number:
    fraction = as_fraction(exponent)
    if fraction is None or fraction.denominator > MAX_EXACT_BITS:
        if not base and exponent < 0:
            raise ZeroDivisionError
        return Rounded(PRECISE.power(as_decimal(base), as_decimal(exponent)))
    # A negative base has whole powers, though it has no roots.
    rooted = base if fraction.denominator == 1 else root(base, fraction.denominator)
    return whole_power(rooted, fraction.numerator)


def log(number: Number, base: Base, *, rough: bool = False) -> Number:
    """The logarithm, where that of zero is minus infinity.

    A rough one has only 12 sure digits, and takes a tenth of the time.
    """
    if not number:
        return _MINUS_INFINITY
    value = as_decimal(number)
    if value == ONE and type(number) is not Rounded and number == 1:
        return ZERO
    natural = Rounded(_ln(value, rough))
    return natural if base == "e" else _from_natural(natural, number, base)


def _from_natural(natural: Decimal, number: Number, base: Base) -> Number:
    near = PRECISE.divide(natural, _LN[base])
    whole = PRECISE.to_integral_value(near)
    if type(number) is not Rounded and PRECISE.subtract(near, whole).copy_abs() < _NEARLY_WHOLE:
        power_back = whole_power(Decimal(base), int(whole))
        if type(power_back) is not Rounded and power_back == number:
            return whole
    return Rounded(near)


def change_base(logarithm: Number, old: Base, new: Base) -> Number:
    if old == new or not logarithm or not as_decimal(logarithm).is_finite():
        return logarithm
    return Rounded(PRECISE.divide(PRECISE.multiply(as_decimal(logarithm), _LN[old]), _LN[new]))


def antilog(logarithm: Number, base: Base) -> Number:
    if not as_decimal(logarithm).is_finite():
        return INFINITY if logarithm > 0 else ZERO
    whole = as_integer(logarithm)
    if whole == 0:
        return ONE
    if whole is not None and base != "e":
        return whole_power(Decimal(base), whole)
    return Rounded(PRECISE.exp(PRECISE.multiply(as_decimal(logarithm), _LN[base])))
