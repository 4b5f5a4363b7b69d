"""P(W) among labelled factors: the probability of the whole text, or that of a token named W."""

import re

from ppl_core.errors import InputError
from ppl_core.reading.column import FIELD
from ppl_core.reading.headers import Heading
from ppl_core.reading.lists import read_list
from ppl_core.reading.pieces import FACTOR_LABEL
from ppl_core.reading.text import canonical

_LABEL = re.compile(r"[pP](?<!\w.)\(W\) ?= ?(?=[-0-9.])")
_WITH_VALUE = re.compile(rf"{_LABEL.pattern}.*?(?={FACTOR_LABEL.pattern}|$)", re.MULTILINE)


def refuse_product(text: str, heading: Heading) -> None:
    if "(W)" in text and _LABEL.search(text := canonical(text)) and FACTOR_LABEL.search(text):
        fixes = [
            read_list(_WITH_VALUE.sub(" ", text), heading).fix("drop-product"),
            read_list(_LABEL.sub(" ", text), heading).fix("keep-last-row"),
        ]
        raise InputError("product-or-factor", FIELD, fixes=fixes)
