"""An answer as a student writes it: one number, or infinity in either language."""

import re

from ppl_core.arithmetic import INFINITY, MAX_EXPONENT, Number, as_decimal
from ppl_core.errors import InputError
from ppl_core.reading.numbers import MAX_EXPRESSION_LENGTH, read_number, two_readings
from ppl_core.reading.text import canonical, excerpt

_ROUGHLY = r"about|approx(?:imately|\.)?|حوالي|تقريب[اً]{1,2}"
# Of "PP = ∛32 ≈ 3.17", the answer is what the working arrives at.
_BEFORE = re.compile(
    rf"(?:.*(?:(?<![<>!])=|[≈≃~]|[^\W\d]\)? ?:))?\s*(?:{_ROUGHLY})?", re.IGNORECASE
)
_NAME = r"(?:pp(?:l|\(w\))?|perplexity|answer|result|(?:ال)?(?:حيرة|ناتج|نتيجة|جواب|[اإ]جابة))"
# Written from right to left, the name comes last.
_NAME_LAST = re.compile(rf"(?<=[0-9)]) ?[=≈] ?{_NAME}\Z", re.IGNORECASE)
_BEFORE_NAME = re.compile(rf"\A.*(?={_NAME} ?[=≈])", re.IGNORECASE | re.DOTALL)
# In "PP = 3.17, N = 3" the last value is not the answer.
_SECOND_STATEMENT = re.compile(r"[=≈].*[0-9][\s,;(]++[^\W\d]++ ?=")
_AFTER = re.compile(rf"(?:{_ROUGHLY}|(?<=[0-9)])(?:…|\.\.\.|\.))\Z", re.IGNORECASE)
# Roots as they are often typed, each with its likely meaning and its literal one.
_DOUBTFUL_ROOTS = {
    re.compile(r"\^(-?1)/([0-9]++)(?![.,])"): (r"^(\1/\2)", r"^(\1)/\2"),
    re.compile(r"\A([3-9]|[1-9][0-9]) ?√([0-9.]+|\([^()]*\))\Z"): (r"\2^(1/\1)", r"\1×√\2"),
}
_SPACES_AND_VOWELS = re.compile("[\\s\u0640\u064b-\u0652]")
_INFINITY = re.compile(
    r"(?:\+|موجب|(?P<minus>-|سالب|minus))?"
    r"(?:∞|♾\ufe0f?|oo|\\infty|inf(?:init[ey])?|غيرمنتهي?[ةه]?"
    r"|(?:ال)?(?:ما)?لانها(?:ي[ةه]|ئي[ةه]?))\.?"
)


def read_answer(text: str, field: str = "answer") -> Number:
    """Raises `InputError`, which is a request to write it again and not a wrong attempt."""
    if len(text) <= MAX_EXPRESSION_LENGTH:
        text = _final_value(canonical(text), field)
        if infinite := _INFINITY.fullmatch(_SPACES_AND_VOWELS.sub("", text).lower()):
            return -INFINITY if infinite["minus"] else INFINITY
    number = read_number(text, field)
    # At the very edge of the range, merely rounding it would overflow.
    if abs(as_decimal(number).adjusted()) > MAX_EXPONENT:
        raise InputError("out-of-range", field, item=excerpt(text.strip()))
    return number


def _final_value(typed: str, field: str) -> str:
    """The text of the answer itself, less its name, its working and words such as "about"."""
    typed = _NAME_LAST.sub("", typed.strip().strip("$"))
    if _SECOND_STATEMENT.search(_BEFORE_NAME.sub("", typed)):
        raise InputError("several-answers", field, item=excerpt(typed))
    value = _AFTER.sub("", _BEFORE.sub("", typed, count=1).strip()).strip()
    for pattern, rewritings in _DOUBTFUL_ROOTS.items():
        if pattern.search(value):
            raise two_readings(field, *(pattern.sub(each, value) for each in rewritings))
    return value
