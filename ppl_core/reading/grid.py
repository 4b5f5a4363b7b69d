"""Cutting pasted lines into cells. `csv.Sniffer` cannot tell a decimal comma from a delimiter."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import TypeAlias

from ppl_core.errors import InputError
from ppl_core.reading.column import FIELD
from ppl_core.reading.headers import is_index_heading, is_token_heading, names_scores
from ppl_core.reading.numbers import SIGNS, is_numeric
from ppl_core.reading.text import canonical

SAMPLE_ROWS = 40

Row: TypeAlias = tuple[str, ...]
"""Not a list, which the garbage collector would visit again and again in a long table."""

# A comma is tried last: in "tea 0,5" it is a decimal mark.
_DELIMITERS, _COMMAS = "\t;؛|=: ", ",،"
# What a cut leaves of a list, such as "[1" or "×", is no label.
_PIECE_OF_LIST = re.compile(rf"[{SIGNS};\[\]\t]*", re.IGNORECASE)
_BESIDE_DECIMAL_COMMA = re.compile(r"\[?\d*(?:e[+-]\d+)?[;؛\]]*", re.IGNORECASE)
_SPACED_SLASH = re.compile(r" / (?<=\d / )(?=\d)")
_SPACED_PERCENT = re.compile(r" (?=[%٪])(?<=\d )")
_ENDS_IN_NUMBER = re.compile(r"[.,/٫]\d+\W*$")
_RULE = "-:=_ "
_LONE_QUOTE = re.compile(r'"(?<![^\t;, |]")(?![^\t;, |])')
_LIST_PUNCTUATION = str.maketrans("\t;[]\"'", "      ")


def is_header(row: Row) -> bool:
    """Whether a row is two or more headings, one of which names the scores or the tokens."""
    cells = [cell for cell in row if cell]
    if len(cells) < 2 or any(len(cell) > 40 or is_numeric(cell) for cell in cells):
        return False
    if len(cells) <= 3 and names_scores(cells[-1]):
        return True
    return any(map(is_token_heading, cells)) and any(map(names_scores, cells))


def is_index(cells: Sequence[str], heading: str = "") -> bool:
    """Whether the cells count the rows. Only its heading can say so of a single cell."""
    numbers = [canonical(cell).lstrip("(").rstrip(".)-") for cell in cells[:SAMPLE_ROWS]]
    counts = ([str(start + row) for row in range(len(numbers))] for start in (0, 1))
    return numbers in counts and (len(numbers) > 1 or is_index_heading(heading))


def rows_of(text: str, delimiter: str) -> Iterator[Row]:
    """The rows, with no cells in one that is blank or only a rule."""
    if delimiter == " ":
        text = _SPACED_PERCENT.sub("", _SPACED_SLASH.sub("/", text))
    lines: Iterator[str] = io.StringIO(text, newline=None)
    # A token may be a bare quotation mark, which must not swallow the rows after it.
    if '"' in text:
        lines = (_LONE_QUOTE.sub('""""', line) if line.count('"') % 2 else line for line in lines)
    if delimiter == " ":
        lines = map(str.strip, lines)
    try:
        for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=True):
            cells = tuple(map(str.strip, row))
            yield cells if "".join(cells).strip(_RULE) or cells.count("-") == 1 else ()
    except csv.Error as error:
        raise InputError("not-a-table", FIELD) from error


def find_delimiter(sample: Sequence[str]) -> str | None:
    """The delimiter that gives a known header, or else cuts most lines in two."""
    text = "\n".join(sample)
    commas = sorted(_COMMAS, key=lambda comma: len(re.findall(rf"\d{comma}\d", text)))
    cuts = {
        delimiter: list(islice(filter(None, rows_of(text, delimiter)), SAMPLE_ROWS))
        for delimiter in (*_DELIMITERS, *commas)
        if delimiter in text
    }
    for delimiter, rows in cuts.items():
        if delimiter in "\t;؛،," and any(map(is_header, rows[:-1])):
            return delimiter
    for delimiter, rows in cuts.items():
        data = [row for row in rows if any(map(is_numeric, row))]
        wide = [row for row in data if len(row) > 1]
        if delimiter == " " and wide and all(row[0].endswith(tuple(_COMMAS)) for row in wide):
            continue
        # A stray semicolon in one token does not make the semicolon the delimiter.
        if 2 * len(wide) <= max(len(data), _count_ending_in_number(sample)):
            continue
        if _is_table(rows, wide, delimiter):
            return delimiter
        if delimiter in "\t;؛" and all(is_numeric(cell) for row in wide for cell in row if cell):
            break  # These are cells already, so the comma of "0,5;;" is a decimal mark.
    return None


def _count_ending_in_number(sample: Sequence[str]) -> int:
    """About how many lines are rows of data."""
    return sum(bool(_ENDS_IN_NUMBER.search(line[-20:])) for line in sample[-SAMPLE_ROWS // 2 :])


def _has_label(row: Row) -> bool:
    """A dash is a bullet or a token at either end of a row, and a minus sign inside it."""
    words = (cell for cell in row if not is_numeric(cell))
    return "-" in (row[0], row[-1]) or not all(map(_PIECE_OF_LIST.fullmatch, map(canonical, words)))


def _starts_with_number(cell: str) -> bool:
    return all(map(is_numeric, cell[:150].translate(_LIST_PUNCTUATION).split()[:1]))


def _is_table(rows: list[Row], wide: list[Row], delimiter: str) -> bool:
    """Numbers alone, with no labels, header or index, are no table. `wide` rows have a number."""
    labelled = list(filter(_has_label, wide))
    if delimiter == " " and len(labelled) < max(len(wide), 2) and not is_header(rows[0]):
        labelled = [row for row in labelled if not _starts_with_number(row[0]) or len(row) > 2]
        if len(labelled) == 1 and len(rows) > 1 and not any(map(is_numeric, rows[-1])):
            return False
    return 2 * len(labelled) > len(wide) or _has_header_or_index(rows, wide, delimiter)


def _has_header_or_index(rows: list[Row], wide: list[Row], delimiter: str) -> bool:
    above = list(filter(_has_label, rows[: rows.index(wide[0])]))
    header, first_column = above[-1] if above else (), [row[0] for row in wide]
    if delimiter == "\t" and len(wide) == 1 and sum(map(bool, header)) > len(wide[0]):
        return True  # Tokens side by side, the last of which have no score.
    if len(header) == len(wide[0]):
        # Spaces also part the words of a title, so they alone make no header.
        if delimiter != " ":
            return sum(map(bool, header)) > 1 or is_index(first_column)
        return is_index(first_column, header[0] if is_header(header) else "")
    if delimiter in _COMMAS and all(map(_BESIDE_DECIMAL_COMMA.fullmatch, chain(*wide))):
        return False
    return is_index(first_column)
