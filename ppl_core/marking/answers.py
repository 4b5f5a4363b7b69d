"""An answer as a student writes it: one number, or infinity in either language."""

import re

from ppl_core.arithmetic import INFINITY, MAX_EXPONENT, Number, as_decimal
from ppl_core.errors import InputError
from ppl_core.reading.numbers import MAX_EXPRESSION_LENGTH, read_number
from ppl_core.reading.text import canonical, excerpt

_ROUGHLY = r"about|approx(?:imately|\.)?|حوالي|تقريب[اً]{1,2}"
# Of "PP = ∛32 ≈ 3.17", the answer is what the working arrives at.
_BEFORE = re.compile(
    rf"(?:.*(?:(?<![<>!])=|[≈≃~]|[^\W\d]\)? ?:))?\s*(?:{_ROUGHLY})?", re.IGNORECASE
)
_AFTER = re.compile(rf"(?:{_ROUGHLY}|(?<=[0-9)])(?:…|\.\.\.|\.))\Z", re.IGNORECASE)
_SPACES_AND_VOWELS = re.compile("[\\s\u0640\u064b-\u0652]")
_INFINITY = re.compile(
    r"(?:\+|موجب|(?P<minus>-|سالب|minus))?"
    r"(?:∞|♾\ufe0f?|oo|\\infty|inf(?:init[ey])?|غيرمنتهي?[ةه]?"
    r"|(?:ال)?(?:ما)?لانها(?:ي[ةه]|ئي[ةه]?))\.?"
)


def read_answer(text: str, field: str = "answer") -> Number:
    """Raises `InputError`, which is a request to write it again and not a wrong attempt."""
    if len(text) <= MAX_EXPRESSION_LENGTH:
        text = _AFTER.sub("", _BEFORE.sub("", canonical(text), count=1).strip())
        if infinite := _INFINITY.fullmatch(_SPACES_AND_VOWELS.sub("", text).lower()):
            return -INFINITY if infinite["minus"] else INFINITY
    number = read_number(text, field)
    # At the very edge of the range, merely rounding it would overflow.
    if abs(as_decimal(number).adjusted()) > MAX_EXPONENT:
        raise InputError("out-of-range", field, item=excerpt(text.strip()))
    return number
