"""A calculation kept as a tree, so that a wrong method is both worked out and shown."""

import math
import operator
from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import Literal, NamedTuple, TypeAlias

from ppl_core import arithmetic, powers
from ppl_core.arithmetic import Number, as_decimal, as_float

Sign: TypeAlias = Literal["flip", "over", "root", "power", "exp", "ln", "sum", "product"]


class Operation(NamedTuple):
    sign: Sign
    operands: tuple["Formula", ...]


Formula: TypeAlias = Operation | Number | int


def flip(inner: Formula) -> Operation:
    return Operation("flip", (inner,))


def over(top: Formula, bottom: Formula) -> Operation:
    return Operation("over", (top, bottom))


def root(radicand: Formula, index: int) -> Operation:
    return Operation("root", (radicand, index))


def power(base: Formula, exponent: Formula) -> Formula:
    return base if exponent == 1 else Operation("power", (base, exponent))


def antilog(exponent: Formula, base: powers.Base) -> Formula:
    return Operation("exp", (exponent,)) if base == "e" else power(int(base), exponent)


def ln(inner: Formula) -> Operation:
    return Operation("ln", (inner,))


def times(count: Formula, inner: Formula) -> Formula:
    return inner if count == 1 else product([count, inner])


def total(addends: Iterable[Formula]) -> Operation:
    return Operation("sum", tuple(addends))


def product(factors: Iterable[Formula]) -> Operation:
    return Operation("product", tuple(factors))


_PRECISELY: dict[Sign, Callable[..., Number]] = {
    "flip": arithmetic.flip,
    "over": arithmetic.divide,
    "root": lambda radicand, index: powers.root(radicand, int(index)),
    "power": powers.power,
    "exp": lambda exponent: powers.antilog(exponent, "e"),
    "ln": lambda inner: powers.log(inner, "e"),
    "sum": lambda *addends: arithmetic.total(addends),
    "product": lambda *factors: arithmetic.product(factors),
}
_ROUGHLY: dict[Sign, Callable[..., float]] = {
    "flip": lambda inner: 1 / inner,
    "over": operator.truediv,
    "root": lambda radicand, index: math.pow(radicand, 1 / index),
    "power": math.pow,
    "exp": math.exp,
    "ln": math.log,
    "sum": lambda *addends: math.fsum(addends),
    "product": lambda *factors: math.prod(factors),
}


def value(formula: Formula) -> Number:
    """The value, exact where it can be. Raises `ArithmeticError` if there is none."""
    if isinstance(formula, Operation):
        return _PRECISELY[formula.sign](*map(value, formula.operands))
    return Decimal(formula) if isinstance(formula, int) else formula


def estimate(formula: Formula) -> Decimal:
    """The value to a float's precision, which is far quicker, but of any size."""
    try:
        near = _rough(formula)
    except (ArithmeticError, ValueError):
        near = math.nan
    return Decimal(repr(near)) if 1e-300 < abs(near) < 1e300 else as_decimal(value(formula))


def _rough(formula: Formula) -> float:
    if isinstance(formula, Operation):
        return _ROUGHLY[formula.sign](*map(_rough, formula.operands))
    return as_float(formula)
