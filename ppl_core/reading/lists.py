"""A list of numbers, however it is separated."""

import re
from contextlib import suppress

from ppl_core.errors import InputError
from ppl_core.reading.column import FIELD, Column, check_count
from ppl_core.reading.headers import Heading, is_other_heading, score_heading
from ppl_core.reading.pieces import DOUBTFUL_TIMES_TEN, before_gap, cut
from ppl_core.reading.text import canonical, excerpt

_NAME = re.compile(r'(?![nN] ?[=:])(?:- ?|")?[^\W\d][\w()%| -]{0,30}"?[=:]')
_ONLY_PUNCTUATION = re.compile(r"[\s,;|()\[\]{}\"']*")
_COMMA_BETWEEN_DIGITS = re.compile(r",(?<=[0-9],)[0-9]")
_DECIMAL_COMMA = re.compile(r"(?<![0-9])([0-9]+),([0-9]+)")
_LEADING_ZERO = re.compile(r",0[0-9]")
_LONE_DECIMAL = re.compile(r"-?0,[0-9]+,*")


def read_list(text: str, heading: Heading) -> Column:
    text, label = canonical(text).strip(), ""
    if name := _NAME.match(text):
        text, label = text[name.end() :], name[0]
        named = score_heading(label, heading.kind)
        # "logprobs =" says what the values are, but "p =" is written before any kind.
        heading = named if named and named != Heading("probability") else heading
    pieces = cut(text)
    if not pieces and not _ONLY_PUNCTUATION.fullmatch(text):
        pieces = [text.strip()]
    column = _settle_commas(pieces, heading)
    if "10" in text and (doubtful := DOUBTFUL_TIMES_TEN.search(text)):
        apart = _settle_commas(cut(DOUBTFUL_TIMES_TEN.sub(r"\1 \2", text)), heading)
        fixes = [column.fix("read-as-one-number"), apart.fix("read-as-two-numbers")]
        raise InputError("one-number-or-two", FIELD, fixes=fixes, item=excerpt(doubtful[0]))
    if pieces and (item := before_gap(text)) is not None:
        code = "missing-value" if item else "missing-first-value"
        raise InputError(code, FIELD, fixes=[column.fix("skip-missing")], item=item)
    if is_other_heading(label):
        raise column.not_scores(label.strip(" =:"))
    return column


def _settle_commas(pieces: list[str], heading: Heading) -> Column:
    """Each comma as a separator or as a decimal mark, whichever makes every item valid."""
    joined = "\n".join(pieces)
    if "," not in joined:
        return heading.column(pieces)
    separated = heading.column(_split_at_commas(joined))
    check_count(len(separated.items) // 2)  # Decimal commas would at most halve them.
    pointed = "\n".join(map(_with_decimal_points, pieces))
    if pointed == joined:
        return separated
    decimal = heading.column(_split_at_commas(pointed))
    if _LEADING_ZERO.search(joined) or _LONE_DECIMAL.fullmatch(joined):
        return decimal
    likelier = decimal if all(piece.strip(",").count(",") <= 1 for piece in pieces) else separated
    return _only_valid(separated, decimal) or likelier


def _split_at_commas(lines: str) -> list[str]:
    return list(filter(None, lines.replace(",", "\n").split("\n")))


def _with_decimal_points(piece: str) -> str:
    if "." in piece or "/" in piece or not _COMMA_BETWEEN_DIGITS.search(piece):
        return piece
    if piece.count(",") == 1:
        return piece.replace(",", ".")
    return _DECIMAL_COMMA.sub(r"\1.\2", piece)


def _only_valid(*readings: Column) -> Column | None:
    """The one reading in which every item is valid. If both are, ask."""
    valid = []
    for reading in readings:
        with suppress(InputError):
            if reading.scores:
                valid.append(reading)
    if len(valid) < 2:
        return valid[0] if valid else None
    first, second = shown = [excerpt(", ".join(reading.items[:20])) for reading in readings]
    fixes = [each.fix("read-as", reading=text) for each, text in zip(readings, shown, strict=True)]
    raise InputError("two-readings", FIELD, fixes=fixes, first=first, second=second)
