"""Cutting a typed list into pieces, less the brackets, labels and signs around them.

A list may be megabytes long. So a pattern begins with a literal where it can, which `re` finds
ten times as fast as a lookbehind, and the usual kinds of list leave `cut` early.
"""

import re
from itertools import islice

from ppl_core.reading.column import MAX_ITEMS, check_count
from ppl_core.reading.numbers import (
    SPACE_IN_DIGITS,
    SUPERSCRIPTS,
    THOUSANDS_IN_WHOLE_NUMBER,
    without_commas,
)

_PLAIN_SIGNS = str.maketrans("", "", "0123456789.eE+-,; \t\r\n")
_FULL_STOP = re.compile(r"[.,/][0-9]+\.\Z")
_FACTORS = re.compile(r"[\s×]*+(?:[-+.,0-9eE]++(?:/[0-9]++|%)?+(?:,?[\s;×]++|\Z))*+")
# Not P(W), which may be the product of the factors and not one more of them.
FACTOR_LABEL = re.compile(r"[pP](?<!\w.)(?:_?[0-9]{1,4}|\((?!W\))[^()]{1,60}\)) ?=")
_PYTHON_NOISE = re.compile(
    r"(?:np\.float\d+|tensor)\(([-+.e0-9]{1,40})\)|d(?:type|evice)=[\w.:']+|grad_fn=<\w+>"
)
_WRAPPING = "[]\"'“”$"
_RAISED_IN_SQUARE_BRACKETS = re.compile(r"\[([^\[\]]*+)\](?=\^)")
_CONTAINER = re.compile(r"(?:[\w.]*(?:tensor|array)|c)?\((?P<inner>[^()]*)\)|\{(?P<set>[^{}]*)\}")
_SPACE_INSIDE_NUMBER = re.compile(r" (?:(?<=[/^] ) *+|(?<!  ) *+(?=[/^]|%(?![0-9])))")
_TIMES_WORD = re.compile(r"(?:[xXو](?<![^\W\d].)|and(?<![^\W\d]and))(?![^\W\d])")
_POWER_OF_TEN = rf"10(?=\^|[{SUPERSCRIPTS}])"
_TIMES_TEN = re.compile(
    rf"(?<![0-9./^])([0-9]{{1,20}}+(?:[.,][0-9]{{1,50}}+)?) ?× ?{_POWER_OF_TEN}"
)
DOUBTFUL_TIMES_TEN = re.compile(
    rf"(0(?<![0-9./^]0)(?:[.,][0-9]{{1,50}}+)?) [xX×*] ?({_POWER_OF_TEN}[^\s;×]{{0,20}})"
)
"""2 × 10^-3 is one number, but 0.5 × 10^-3 could as well be two factors."""
_PIECE = re.compile(r"(?:[^\s;×(]++|\((?:[^()]|\([^()]{0,200}+\)){0,200}+\)|\()++")

_SEPARATORS = ",;\t×|"
_GAP = re.compile(rf"([{_SEPARATORS}])(?<=[^\s{_SEPARATORS}\[(].)\1++(?=[^\s\])])")
_LABEL_ALONE = re.compile(r"=(?=[,;]|[pP][0-9(_]|\Z)")
_EMPTY_QUOTES_ALONE = re.compile(r'^""\r?$', re.MULTILINE)
_LAST_PIECE = re.compile(rf'[^\s{_SEPARATORS}"\[]{{1,20}}(?=[\s"]*\Z)')


def is_plain(text: str) -> bool:
    """Whether the text has nothing but the characters of decimals and their separators."""
    return text.isascii() and not text.translate(_PLAIN_SIGNS)


def cut(text: str) -> list[str]:
    """Canonical text split at every separator but the comma, which may be a decimal mark."""
    text = SPACE_IN_DIGITS.sub("", text[:-1] if _FULL_STOP.search(text[-60:]) else text)
    if not is_plain(text):
        text = _unwrapped(text)
    if is_plain(text) or _FACTORS.fullmatch(text):
        pieces = text.replace(";", " ").replace("×", " ").split(maxsplit=MAX_ITEMS)
    else:
        pieces = _cut_expressions(text)
    check_count(len(pieces))
    return pieces


def _unwrapped(text: str) -> str:
    if "(" in text or "=" in text:
        text = " ".join(filter(None, _PYTHON_NOISE.split(FACTOR_LABEL.sub(" ", text))))
    if "]^" in text:
        text = _RAISED_IN_SQUARE_BRACKETS.sub(r"(\1)", text)
    for sign in _WRAPPING:
        text = text.replace(sign, " ")
    text = text.strip()
    if (container := _CONTAINER.fullmatch(text)) and not re.search(r" [-+] ", text):
        text = container["inner"] or container["set"] or ""
    return THOUSANDS_IN_WHOLE_NUMBER.sub(without_commas, text)


def _cut_expressions(text: str) -> list[str]:
    """Brackets hold a piece together, and so does the × of 2×10^-3, which is kept as *."""
    text = _TIMES_WORD.sub("×", _SPACE_INSIDE_NUMBER.sub("", text))
    text = text.replace("*", "×").replace("|", "×").replace(")(", ")×(")
    if "×10" in text or "× 10" in text:
        text = _TIMES_TEN.sub(lambda match: f"{match[1]}*10", text)
    pieces = (match[0].replace("*", "×") for match in _PIECE.finditer(text))
    return list(islice(pieces, MAX_ITEMS + 1))


def before_gap(text: str) -> str | None:
    """What stands before the first place that was left without a value, if there is one.

    Blank lines are no such place, nor are separators at either end of a line, with which a
    spreadsheet pads its rows. A line of "" is how a CSV file of one column marks a missing value.
    """
    text = text.replace(" ", "")
    gap = _EMPTY_QUOTES_ALONE.search(text) if '""' in text else None
    if gap is None:
        text = text.replace('""', "")
        gap = _GAP.search(text) or _LABEL_ALONE.search(text)
    if gap is None:
        return None
    last = _LAST_PIECE.search(text[: gap.start()][-60:])
    return last[0] if last else ""
