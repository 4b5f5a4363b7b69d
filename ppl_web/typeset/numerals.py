"""How a number is written: in full while it is short, and otherwise rounded and marked so."""

from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from ppl_core.arithmetic import PRECISE, ZERO, Number, Rounded, as_fraction
from ppl_core.rounding import decimal_form, significant
from ppl_web.typeset.expressions import Expr, minus, raised, times

DIGITS = 5
_IN_FULL = 12
_SHORT_FRACTION = 10**9
_POSITIONAL = range(-6, 12)
_TEN, _INFINITY = Expr("<mn>10</mn>", "10"), Expr("<mi>∞</mi>", "∞")


def _figures(text: str, exact: bool = True) -> Expr:
    if text[0] == "-":
        return Expr(f"<mrow><mo>−</mo><mn>{text[1:]}</mn></mrow>", text, exact, True)
    return Expr(f"<mn>{text}</mn>", text, exact)


def _grouped(number: int) -> str:
    return str(number) if -10_000 < number < 10_000 else f"{number:,}"


def whole(number: int) -> Expr:
    return _figures(_grouped(number))


def decimal(number: Number, digits: int | None = None) -> Expr:
    """The number as a decimal, to `digits` significant digits if they are given."""
    value = number if isinstance(number, Decimal) else decimal_form(number)
    return _decimal(str(value), type(value) is Rounded, digits)


# A working shows most of its numbers more than once. Text hashes far faster than a `Decimal`.
@lru_cache(maxsize=64)
def _decimal(text: str, rounded: bool, digits: int | None) -> Expr:
    value = Decimal(text)
    if not value.is_finite():
        return _INFINITY if value > 0 else minus(_INFINITY)
    if not rounded and (shown := significant(value, digits or _IN_FULL)) == value:
        return _written(PRECISE.normalize(shown) or ZERO, True)
    if digits is None:
        places = value.adjusted() + 1
        digits = places if DIGITS < places < _IN_FULL else DIGITS
    return _written(significant(value, digits) or ZERO, False)


def _written(shown: Decimal, exact: bool) -> Expr:
    text, exponent = str(shown), shown.adjusted()
    if exponent < 4 and "E" not in text:
        return _figures(text, exact)
    if exponent in _POSITIONAL:
        return _figures(f"{shown:,f}" if exponent >= 4 else f"{shown:f}", exact)
    return scientific(shown, exact)


def scientific(shown: Decimal, exact: bool = True) -> Expr:
    mantissa, exponent = f"{shown:e}".partition("e")[0], shown.adjusted()
    power = raised(_TEN, _figures(str(exponent)))
    markup = (power if mantissa == "1" else times(_figures(mantissa), power)).mathml
    return Expr(markup, f"{mantissa}e{exponent}", exact, True)


def fraction(number: Number) -> Expr | None:
    """The number as a fraction, if it is one that is short enough to read and not whole."""
    exact = number if type(number) is Fraction else as_fraction(number)
    numerator, denominator = (0, 1) if exact is None else exact.as_integer_ratio()
    if not 1 < denominator < _SHORT_FRACTION or abs(numerator) >= _SHORT_FRACTION:
        return None
    top, bottom = _grouped(abs(numerator)), _grouped(denominator)
    written = Expr(f"<mfrac><mn>{top}</mn><mn>{bottom}</mn></mfrac>", f"{top}/{bottom}", True, True)
    return minus(written) if numerator < 0 else written


def numeral(number: Number | int) -> Expr:
    """The number in the form that it was typed or found."""
    if isinstance(number, int):
        return whole(number)
    return (type(number) is Fraction and fraction(number)) or decimal(number)


def both_forms(number: Number) -> list[Expr]:
    """The fraction, where there is a short one, and then the decimal."""
    short = fraction(number)
    return [short, decimal(number)] if short else [decimal(number)]
