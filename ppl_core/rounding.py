"""Rounding for display."""

from decimal import Decimal
from functools import cache

from ppl_core.arithmetic import TRUSTED, Number, Rounded, as_decimal, context

_context = cache(context)
_SHORT, _POWER_OF_TEN = 2**64, 10**64


def significant(number: Number, digits: int) -> Decimal:
    """The number to so many significant digits, half up."""
    # Rounding to 35 digits first stops 2.4999…9, with noise in its 50th, from missing the tie.
    return _context(digits).plus(TRUSTED.plus(as_decimal(number)))


def decimal_form(number: Number) -> Decimal:
    """The number as a decimal that still knows whether it is exact."""
    if isinstance(number, Decimal):
        return number
    near = as_decimal(number)
    # Most short denominators fail the quicker test, that of dividing a power of ten.
    may_end = number.denominator > _SHORT or not _POWER_OF_TEN % number.denominator
    return near if may_end and near == number else Rounded(near)


def decimal_string(number: Number) -> str:
    """Twelve significant digits, as JSON carries them: a float cannot hold 1e400."""
    shown = significant(number, 12)
    if not shown.is_finite() or not shown:
        return str(shown) if shown else "0"
    last_place = Decimal((0, (1,), shown.adjusted() - 11))
    return str(_context(12).quantize(shown, last_place))
