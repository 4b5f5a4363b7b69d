"""The way in: decide whether text is a list, a table or a JSON reply, and read it."""

import re

from ppl_core.errors import TooLargeError
from ppl_core.reading.column import FIELD, MAX_ITEMS
from ppl_core.reading.grid import SAMPLE_ROWS, find_delimiter
from ppl_core.reading.headers import Heading, score_heading
from ppl_core.reading.lists import is_plain, read_list
from ppl_core.reading.replies import read_reply
from ppl_core.reading.tables import is_label, read_table
from ppl_core.reading.text import visible
from ppl_core.scores import Kind, Scores

MAX_PLAIN_CHARACTERS = 12_000_000
MAX_CHARACTERS = 8_000_000
"""Of any text but bare decimals, since it takes many more passes to read."""

_JSON = re.compile(r'\s*+(?:(?:data|event):|\[?\s*+\{\s*+["}])')
# Excel's note of its separator, or the fence around a block copied from a chat.
_OPENING = re.compile(r"\A(?:sep=.|\s*+```\w*)(?=[\r\n])")
# The position that R prints before each line, and the type that pandas prints under a column.
_PRINTED = re.compile(r"^ *+\[[0-9]+\] +(?=[-0-9])|^(?:Name: .{0,80})?dtype: \w+", re.MULTILINE)
_HOLDS_A_LIST = re.compile(r"[\[=:(]\s*+[\[-]?[\d.]|\d[.,/٫]\d")
_SAMPLE_LENGTH = 8000


def read_scores(text: str, kind: Kind = "probability") -> Scores:
    """Read per-token scores. A header or a JSON reply that names their kind overrides `kind`."""
    _check_size(text)
    text = _OPENING.sub("", visible(text)).rstrip("`\r\n")
    if _JSON.match(text):
        return read_reply(text).scores()
    if "[1] " in text or "dtype: " in text:
        text = _PRINTED.sub("", text)
    lines = text.lstrip("\r\n")[:_SAMPLE_LENGTH].splitlines(keepends=True)[: 2 * SAMPLE_ROWS]
    sample = [line.rstrip("\r\n") for line in lines if line.strip()]
    if len(sample) < 2:
        return read_list(text, Heading(kind))
    if delimiter := find_delimiter(sample):
        return read_table(text, delimiter, kind).scores()
    return _read_titled_list(text.lstrip("\r\n"), lines, kind)


def _check_size(text: str) -> None:
    """Before any work that grows with the text."""
    if len(text) > MAX_PLAIN_CHARACTERS:
        raise TooLargeError("text-too-long", FIELD, limit=MAX_PLAIN_CHARACTERS)
    if len(text) > MAX_CHARACTERS and not is_plain(text):
        raise TooLargeError("text-too-long", FIELD, limit=MAX_CHARACTERS)
    if len(text) > MAX_ITEMS and max(map(text.count, "\r\n({×")) > MAX_ITEMS + SAMPLE_ROWS:
        raise TooLargeError("too-many-values", FIELD, limit=MAX_ITEMS)


def _read_titled_list(text: str, lines: list[str], kind: Kind) -> Scores:
    """A list, under a title or a heading if it has one."""
    skipped, title = 0, ""
    for line in lines[:-1]:
        label = line.strip().strip("\"';,")
        if label and (not is_label(label) or _HOLDS_A_LIST.search(label)):
            break
        skipped, title = skipped + len(line), label or title
    heading = score_heading(title, kind) if len(title.split()) <= 3 else None
    return read_list(text[skipped:], heading or Heading(kind))
