"""The way in: decide whether text is a list, a table or a JSON reply, and read it."""

import re

from ppl_core.errors import InputError, TooLargeError
from ppl_core.reading.column import FIELD, MAX_ITEMS, Column, check_count
from ppl_core.reading.grid import SAMPLE_ROWS, find_delimiter
from ppl_core.reading.headers import Heading
from ppl_core.reading.lists import read_list
from ppl_core.reading.pieces import is_plain
from ppl_core.reading.product import refuse_product
from ppl_core.reading.replies import read_reply
from ppl_core.reading.tables import read_table
from ppl_core.reading.text import visible
from ppl_core.reading.titles import read_titled_list
from ppl_core.scores import Kind, Scores

MAX_PLAIN_CHARACTERS = 12_000_000
MAX_CHARACTERS = 8_000_000
"""Of any text but bare decimals, since it takes many more passes to read."""

_JSON = re.compile(r'\s*+(?:(?:data|event):|\[?\s*+\{\s*+["}])')
# A reply may also follow HTTP headers, or the name that a program gave it.
_JSON_KEY = re.compile(r'logprobs?": ?[-0\[{]')
_PRINTED_BY_PYTHON = re.compile(r"logprobs?': |Logprob\(token=")
# Excel's note of its separator, or the fence around a block copied from a chat.
_OPENING = re.compile(r"\A(?:sep=.|\s*+```\w*)(?=[\r\n])")
_R_POSITION = re.compile(r"^ *+\[[0-9]+\] +(?=[-0-9])", re.MULTILINE)
_PANDAS_TYPE = re.compile(r"^(?:Name: .{0,80})?dtype: \w+", re.MULTILINE)
_SAMPLE_LENGTH = 8000
_ONE_TO_A_VALUE = "\r\n([{×^\\"


def read_scores(text: str, kind: Kind = "probability") -> Scores:
    """Read per-token scores. A header or a JSON reply that names their kind overrides `kind`."""
    _check_size(text)
    return _read_column(_OPENING.sub("", visible(text)).rstrip("`\r\n"), kind).scores


def _check_size(text: str) -> None:
    """Before any work that grows with the text."""
    if len(text) > MAX_PLAIN_CHARACTERS:
        raise TooLargeError("text-too-long", FIELD, limit=MAX_PLAIN_CHARACTERS)
    if len(text) > MAX_CHARACTERS and not is_plain(text):
        raise TooLargeError("text-too-long", FIELD, limit=MAX_CHARACTERS)
    if len(text) > MAX_ITEMS:
        check_count(max(map(text.count, _ONE_TO_A_VALUE)) - SAMPLE_ROWS)  # A title has some too.


def _read_column(text: str, kind: Kind) -> Column:
    if _JSON.match(text) or ("{" in text and _JSON_KEY.search(text, 0, _SAMPLE_LENGTH)):
        return read_reply(text)
    if _PRINTED_BY_PYTHON.search(text, 0, _SAMPLE_LENGTH):
        raise InputError("not-json", FIELD)
    if "[1] " in text:
        text = _R_POSITION.sub("[", text)  # The bracket still says that this is one list.
    if "dtype: " in text:
        text = _PANDAS_TYPE.sub("", text)
    refuse_product(text, Heading(kind))
    body = text.lstrip("\r\n")
    lines = body[:_SAMPLE_LENGTH].splitlines(keepends=True)[: 2 * SAMPLE_ROWS]
    sample = [line.rstrip("\r\n") for line in lines if line.strip()]
    if len(sample) < 2:
        return read_list(text, Heading(kind))
    if delimiter := find_delimiter(sample):
        return read_table(text, delimiter, kind)
    return read_titled_list(body, lines, kind)
