"""A list of numbers, however it is separated."""

import re
from contextlib import suppress

from ppl_core.errors import Fix, InputError, TooLargeError
from ppl_core.reading.column import FIELD, MAX_ITEMS, Column
from ppl_core.reading.headers import Heading, score_heading
from ppl_core.reading.numbers import (
    SPACE_IN_DIGITS,
    SUPERSCRIPTS,
    THOUSANDS_IN_WHOLE_NUMBER,
    without_commas,
)
from ppl_core.reading.text import canonical, excerpt
from ppl_core.scores import Scores

_PLAIN_SIGNS = str.maketrans("", "", "0123456789.eE+-,; \t\r\n")
_DECIMALS_AND_FRACTIONS = re.compile(r"(?:[0-9.]++(?:/[0-9]++|%)?+(?:[\s;]++|\Z))*+")
_NAME = re.compile(r"(?![nN] ?[=:])(?:- ?)?[^\W\d][\w()| -]{0,30}[=:]")
_LABEL = re.compile(r"\b[pP](?:_?[0-9]{1,4}|\([^()]{1,60}\)) ?=")
_CONTAINER = re.compile(r"(?:[\w.]*(?:tensor|array)|c)?\((?P<inner>[^()]*)\)|\{(?P<set>[^{}]*)\}")
_PYTHON_NOISE = re.compile(
    r"(?:np\.float\d+|tensor)\(([-+.e0-9]{1,40})\)|\b(?:dtype|device)=[\w.:']+|\bgrad_fn=<\w+>"
)
_WRAPPING = re.compile(r"[\[\]\"'“”$]+")
_GAP_INSIDE_NUMBER = re.compile(r"(?<! ) ++(?=[/^]|%(?![0-9]))|(?<=[/^]) +")
_TIMES_TEN = re.compile(
    rf"(?<![0-9./^])([0-9]{{1,20}}(?:[.,][0-9]{{1,50}})?)( ?)[xX×*] ?10(?=\^|[{SUPERSCRIPTS}])"
)
_TIMES = re.compile(r"(?<![^\W\d])(?:[xXو]|and)(?![^\W\d])|[*|]|(?<=\))(?=\()")
_FULL_STOP = re.compile(r"[./][0-9]+\.\Z")
_ITEM = re.compile(r"(?:\((?:[^()]|\([^()]{0,200}\)){0,200}+\)|[^\s;×])++")
_GLUE = "\ue000"
_COMMA_BETWEEN_DIGITS = re.compile(r",(?<=[0-9],)[0-9]")
_DECIMAL_COMMA = re.compile(r"(?<![0-9])([0-9]+),([0-9]+)")
_LEADING_ZERO = re.compile(r",0[0-9]")
_LONE_DECIMAL = re.compile(r"-?0,[0-9]+")


def read_list(text: str, heading: Heading) -> Scores:
    text = SPACE_IN_DIGITS.sub("", canonical(text)).strip()
    if name := _NAME.match(text):
        named = score_heading(name[0], heading.kind)
        # "logprobs =" says what the values are, but "p =" is written before any kind.
        heading = named if named and named.kind != "probability" else heading
        text = text[name.end() :]
    chunks = _chunks(text[:-1] if _FULL_STOP.search(text[-60:]) else text)
    if len(chunks) > MAX_ITEMS:
        raise TooLargeError("too-many-values", FIELD, limit=MAX_ITEMS)
    joined = "\n".join(chunks)
    if "," not in joined:
        return heading.column(chunks).scores()
    separated = heading.column(_split_at_commas(joined))
    pointed = "\n".join(map(_with_decimal_points, chunks))
    if pointed == joined:
        return separated.scores()
    decimal = heading.column(_split_at_commas(pointed))
    if _LEADING_ZERO.search(joined) or _LONE_DECIMAL.fullmatch(joined):
        return decimal.scores()
    likelier = decimal if all(chunk.strip(",").count(",") <= 1 for chunk in chunks) else separated
    return _only_valid(separated, decimal) or likelier.scores()


def is_plain(text: str) -> bool:
    """Whether the text has nothing but the characters of decimals and their separators."""
    return text.isascii() and not text.translate(_PLAIN_SIGNS)


def _chunks(text: str) -> list[str]:
    """The text split at every separator but the comma, which may be a decimal mark."""
    if is_plain(text) or _DECIMALS_AND_FRACTIONS.fullmatch(text):
        return text.replace(";", " ").split()
    text = _PYTHON_NOISE.sub(r" \1 ", _LABEL.sub(" ", text))
    text = _WRAPPING.sub(" ", text).strip()
    if (container := _CONTAINER.fullmatch(text)) and not re.search(r" [-+] ", text):
        text = container["inner"] or container["set"] or ""
    text = THOUSANDS_IN_WHOLE_NUMBER.sub(without_commas, _GAP_INSIDE_NUMBER.sub("", text))
    text = _TIMES.sub("×", _TIMES_TEN.sub(_glue_scientific, text))
    return [chunk.replace(_GLUE, "×") for chunk in _ITEM.findall(text)]


def _glue_scientific(match: re.Match[str]) -> str:
    """2×10^-3 is one number, but 0.5 × 10^-3 could as well be two factors."""
    mantissa, space = match.groups()
    if space and mantissa.startswith("0"):
        before, after = match.string[: match.start()], match.string[match.end() :]
        fixes = [
            Fix(code, {FIELD: f"{before}{mantissa}{joint}10{after}"})
            for code, joint in (("read-as-one-number", "×"), ("read-as-two-numbers", " "))
        ]
        item = excerpt(match[0] + "".join(after.split(maxsplit=1)[:1]))
        raise InputError("one-number-or-two", FIELD, fixes=fixes, item=item)
    return f"{mantissa}{_GLUE}10"


def _split_at_commas(lines: str) -> list[str]:
    return list(filter(None, lines.replace(",", "\n").split("\n")))


def _with_decimal_points(chunk: str) -> str:
    if "." in chunk or "/" in chunk or not _COMMA_BETWEEN_DIGITS.search(chunk):
        return chunk
    if chunk.count(",") == 1:
        return chunk.replace(",", ".")
    return _DECIMAL_COMMA.sub(r"\1.\2", chunk)


def _only_valid(*readings: Column) -> Scores | None:
    """The one reading in which every item is valid. If both are, ask."""
    valid = []
    for reading in readings:
        with suppress(InputError):
            valid.append(reading.scores())
    if len(valid) < 2:
        return valid[0] if valid else None
    first, second = shown = [excerpt(", ".join(reading.items[:20])) for reading in readings]
    fixes = [each.fix("read-as", reading=text) for each, text in zip(readings, shown, strict=True)]
    raise InputError("two-readings", FIELD, fixes=fixes, first=first, second=second)
