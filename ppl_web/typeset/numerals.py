"""How a number is written: in full while it is short, and otherwise rounded and marked so."""

from decimal import Decimal
from fractions import Fraction

from ppl_core.arithmetic import PRECISE, ZERO, Number, Rounded, as_decimal, as_fraction
from ppl_core.rounding import significant
from ppl_web.typeset.expressions import Expr

DIGITS = 5
_IN_FULL = 12
_SHORT_FRACTION = 10**9
_POSITIONAL = range(-6, 12)


def whole(number: int) -> Expr:
    text = f"{number:,}" if abs(number) >= 10_000 else str(number)
    return Expr(text.replace(",", "{,}"), text, compound=number < 0)


def decimal(number: Number, digits: int | None = None) -> Expr:
    """The number as a decimal, to `digits` significant digits if they are given."""
    value = as_decimal(number)
    if not value.is_finite():
        return Expr(r"\infty", "∞") if value > 0 else Expr(r"-\infty", "-∞", compound=True)
    if type(number) is not Rounded:
        shown = significant(value, digits or _IN_FULL)
        if shown == value and value == number:
            return _written(PRECISE.normalize(shown), exact=True)
    if digits is None:
        places = value.adjusted() + 1
        digits = places if DIGITS < places < _IN_FULL else DIGITS
    return _written(significant(value, digits) or ZERO, exact=False)


def _written(shown: Decimal, exact: bool) -> Expr:
    text, exponent = str(shown), shown.adjusted()
    if exponent < 4 and "E" not in text:
        return Expr(text, text, exact, text[0] == "-")
    if exponent in _POSITIONAL:
        text = f"{shown:,f}" if exponent >= 4 else f"{shown:f}"
        return Expr(text.replace(",", "{,}"), text, exact, compound=shown < 0)
    mantissa = f"{shown:e}".partition("e")[0]
    power = f"10^{{{exponent}}}"
    latex = power if mantissa == "1" else rf"{mantissa}\times {power}"
    return Expr(latex, f"{mantissa}e{exponent}", exact, compound=True)


def fraction(number: Number) -> Expr | None:
    """The number as a fraction, if it is one that is short enough to read and not whole."""
    numerator, denominator = (as_fraction(number) or 0).as_integer_ratio()
    if denominator == 1 or max(abs(numerator), denominator) >= _SHORT_FRACTION:
        return None
    top, bottom = whole(abs(numerator)), whole(denominator)
    sign = "-" if numerator < 0 else ""
    latex = rf"{sign}\frac{{{top.latex}}}{{{bottom.latex}}}"
    return Expr(latex, f"{sign}{top.text}/{bottom.text}", compound=True)


def numeral(number: Number | int) -> Expr:
    """The number in the form that it was typed or found."""
    if isinstance(number, int):
        return whole(number)
    return (type(number) is Fraction and fraction(number)) or decimal(number)


def both_forms(number: Number) -> list[Expr]:
    """The fraction, where there is a short one, and then the decimal."""
    return [*filter(None, [fraction(number)]), decimal(number)]
