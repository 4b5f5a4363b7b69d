"""One number: a decimal, fraction, percentage or expression, in any digits."""

import decimal
import re
import unicodedata
from decimal import Decimal
from fractions import Fraction

from ppl_core.arithmetic import EXACT, PRECISE, Number, Rounded, as_fraction, as_integer
from ppl_core.errors import Fix, InputError, TooLargeError
from ppl_core.reading.text import canonical, excerpt

MAX_EXPRESSION_LENGTH = 1000
MAX_COUNT = 10**15

DECIMAL = r"(?>[0-9]+(?:\.[0-9]*)?|\.[0-9]+)"
SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺"
SIGNS = rf"0-9.,+\-/%^×x*()e{SUPERSCRIPTS}¼-¾⅐-⅞√ "
_NUMERIC = re.compile(
    rf"(?=.*[0-9¼-¾⅐-⅞])(?:[{SIGNS}]|exp|sqrt|ln|log)+|-inf(inity)?|-∞", re.IGNORECASE
)
_SIMPLE = re.compile(
    rf"(?P<decimal>[+-]?{DECIMAL}(?:e[+-]?[0-9]++)?+)(?P<percent>%)?"
    r"|(?P<left>\()?(?P<top>[+-]?[0-9]{1,50})/(?P<bottom>[0-9]{1,50})(?(left)\))"
    rf"|(?P<mantissa>[+-]?{DECIMAL})[x×*]10\^(?P<open>\()?(?P<exponent>[+-]?[0-9]+)(?(open)\))"
)
_SUPERSCRIPT_RUN = re.compile(f"([{SUPERSCRIPTS}]+)(√)?")
_LOWERED = str.maketrans(SUPERSCRIPTS + "₀₁₂", "0123456789-+012")
_NEEDS_SPELLING = re.compile(r"[^\0-\x7f×]")
_VULGAR_FRACTION = re.compile(r"([0-9]*)([¼-¾⅐-⅞])")
# A comma groups thousands where a decimal mark is out of place or cannot be meant.
_GROUPS = r"[1-9][0-9]{0,2}(?:,[0-9]{3})"
THOUSANDS_IN_WHOLE_NUMBER = re.compile(rf"[/^]{_GROUPS}+(?![0-9./%])")
_THOUSANDS = re.compile(rf"(?<![0-9.,]){_GROUPS}(?:(?:,[0-9]{{3}})+(?![0-9])|(?=\.[0-9]))")
# Nobody writes a denominator of 1 as 1.000, but many write a thousand so.
_POINTED_THOUSANDS = re.compile(r"^[0-9]+/[1-9][0-9]{0,2}(?:\.000)+$")
_THOUSANDS_OR_DECIMAL = re.compile(rf"[+-]?{_GROUPS}")
_GROUPED_COUNT = re.compile(r"[1-9][0-9]{0,2}(?:[, '’][0-9]{3})+")
# Only names that say nothing of the kind or unit, which would be lost with them.
_NAME = re.compile(r"\A(?:(?:p\(w\)|loss|[pnkv]) ?[=:]|=)\s*", re.IGNORECASE)
_DECIMAL_COMMA = re.compile(r"(?<=[0-9]),(?=[0-9])")
# No number begins as the last group of 1/10 000 or of 0.000 001 does.
SPACE_IN_DIGITS = re.compile(r" (?=0[0-9]{2}(?![0-9]))(?<=[0-9] )")
# As in 2√2 and (0.1)(0.2). After a slash or a power it could mean two things, and is left unread.
_UNWRITTEN_TIMES = re.compile(r"(?<![0-9./^])([0-9.]+) ?(?=[√∛∜]|sqrt|cbrt)|(\)) ?(?=\()")


class NotANumberError(ValueError):
    """Text that is not a number, before the caller has said where it stood."""


UNREADABLE = (NotANumberError, ArithmeticError)


def cause(error: Exception) -> str:
    """The error code for one of `UNREADABLE`."""
    if isinstance(error, ZeroDivisionError):
        return "division-by-zero"
    if isinstance(error, decimal.Overflow | decimal.Underflow):
        return "out-of-range"
    return "not-a-number"


def is_numeric(cell: str) -> bool:
    """Whether a cell looks like a number. Reading it comes later."""
    return len(cell) <= 200 and bool(_NUMERIC.fullmatch(canonical(cell).strip()))


def plain_decimal(text: str) -> Decimal:
    try:
        return EXACT.create_decimal(text)
    except decimal.Inexact:
        return Rounded(PRECISE.create_decimal(text))


def without_commas(match: re.Match[str]) -> str:
    return match[0].replace(",", "")


def _spell_power(match: re.Match[str]) -> str:
    digits = match[1].translate(_LOWERED)
    return f"root{digits}:" if match[2] else f"^({digits})"


def _spell_fraction(match: re.Match[str]) -> str:
    fraction = canonical(unicodedata.normalize("NFKC", match[2]))
    return f"({match[1]}+{fraction})" if match[1] else f"({fraction})"


def spell_out(text: str) -> str:
    """Canonical text, with superscripts, ½ and commas spelled as the grammar reads them."""
    if len(text) > MAX_EXPRESSION_LENGTH:
        raise NotANumberError
    if not text.isascii() and _NEEDS_SPELLING.search(text):
        text = _SUPERSCRIPT_RUN.sub(_spell_power, text).translate(_LOWERED)
        text = _VULGAR_FRACTION.sub(_spell_fraction, text)
    if "," in text:
        text = THOUSANDS_IN_WHOLE_NUMBER.sub(without_commas, text)
        text = _DECIMAL_COMMA.sub(".", _THOUSANDS.sub(without_commas, text))
    if ".000" in text:
        text = _POINTED_THOUSANDS.sub(lambda match: match[0].replace(".", ""), text)
    return text.lower()


def simple_value(spelled: str) -> Number | None:
    """The value of a spelled-out number that needs no grammar, which is 25 times slower."""
    match = _SIMPLE.fullmatch(spelled)
    if match is None:
        return None
    if match["top"]:
        return Fraction(int(match["top"]), int(match["bottom"]))
    if match["mantissa"]:
        return plain_decimal(f"{match['mantissa']}e{match['exponent']}")
    number = plain_decimal(match["decimal"])
    return type(number)(PRECISE.scaleb(number, -2)) if match["percent"] else number


def value_of(spelled: str) -> Number:
    """The value of a spelled-out number. Raises one of `UNREADABLE`."""
    if (number := simple_value(spelled)) is not None:
        return number
    # Imported here so that commands given only plain numbers do not wait for the parser.
    from ppl_core.reading.expressions import evaluate

    return evaluate(_UNWRITTEN_TIMES.sub(r"\1\2×", spelled))


def read_number(text: str, field: str) -> Number:
    """The one number in a field."""
    if len(text) > MAX_EXPRESSION_LENGTH:
        raise TooLargeError("expression-too-long", field, limit=MAX_EXPRESSION_LENGTH)
    typed = SPACE_IN_DIGITS.sub("", _NAME.sub("", canonical(text).strip()))
    if not typed:
        raise InputError("empty", field)
    if _THOUSANDS_OR_DECIMAL.fullmatch(typed):
        raise two_readings(field, typed.replace(",", "."), typed.replace(",", ""))
    try:
        return value_of(spell_out(typed))
    except UNREADABLE as error:
        raise InputError(cause(error), field, item=excerpt(text.strip())) from error


def two_readings(field: str, *readings: str) -> InputError:
    """The question of which of two numbers was meant, each written beyond doubt."""
    fixes = [Fix("read-as", {field: each}, {"reading": excerpt(each)}) for each in readings]
    first, second = map(excerpt, readings)
    return InputError("two-readings", field, fixes=fixes, first=first, second=second)


def read_fraction(text: str, field: str) -> Fraction:
    """A number that must be exact, such as the k of add-k smoothing."""
    fraction = as_fraction(read_number(text, field))
    if fraction is None:
        raise InputError("not-a-fraction", field, item=excerpt(text.strip()))
    return fraction


def read_count(text: str, field: str, least: int = 1, most: int = MAX_COUNT) -> int:
    """A whole number, whose thousands may be grouped."""
    typed = canonical(text).strip()
    if _GROUPED_COUNT.fullmatch(typed):
        typed = re.sub(r"\D", "", typed)
    elif re.fullmatch(r"[1-9][0-9]{0,2}\.000", typed):
        typed = typed.replace(".", ",")  # One thousand in much of the world, so `read_number` asks.
    count = as_integer(read_number(typed, field))
    if count is None or not least <= count <= most:
        code = "not-a-count" if most == MAX_COUNT and (count or 0) <= most else "count-out-of-range"
        raise InputError(code, field, item=excerpt(text.strip()), least=least, most=most)
    return count
