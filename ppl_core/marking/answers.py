"""An answer as a student writes it: one number, or infinity in either language."""

import re

from ppl_core.arithmetic import INFINITY, MAX_EXPONENT, Number, as_decimal
from ppl_core.errors import InputError
from ppl_core.reading.numbers import MAX_EXPRESSION_LENGTH, read_number
from ppl_core.reading.text import canonical, excerpt

_LABEL = re.compile(
    r"\A\s*(?:ppl?(?:\(w\))?|p\(w\)|perplexity|الحيرة|[nh])?\s*[=≈~]", re.IGNORECASE
)
_SPACES_AND_VOWELS = re.compile("[\\s\u0640\u064b-\u0652]")
_INFINITY = re.compile(
    r"(?:\+|موجب|(?P<minus>-|سالب|minus))?"
    r"(?:∞|♾\ufe0f?|oo|\\infty|inf(?:init[ey])?|(?:ال)?(?:ما)?لانها(?:ي[ةه]|ئي[ةه]?))\.?"
)


def read_answer(text: str, field: str = "answer") -> Number:
    """Raises `InputError`, which is a request to write it again and not a wrong attempt."""
    if len(text) <= MAX_EXPRESSION_LENGTH:
        text = _LABEL.sub("", canonical(text))
        if infinite := _INFINITY.fullmatch(_SPACES_AND_VOWELS.sub("", text).lower()):
            return -INFINITY if infinite["minus"] else INFINITY
    number = read_number(text, field)
    # At the very edge of the range, merely rounding it would overflow.
    if abs(as_decimal(number).adjusted()) > MAX_EXPONENT:
        raise InputError("out-of-range", field, item=excerpt(text.strip()))
    return number
