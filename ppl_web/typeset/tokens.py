"""Showing a user's tokens, which may be long, blank, or in either script."""

import re
from collections.abc import Iterable

from markupsafe import Markup

from ppl_core.reading.text import visible

_MAX_LENGTH = 22
_ARABIC = re.compile("[\u0621-\u064a]")
_LATIN = re.compile("[a-zA-Z]")
_IN_ARABIC, _IN_ENGLISH, _UNMARKED = Markup(' lang="ar"'), Markup(' lang="en"'), Markup()


def shown_token(token: str) -> str:
    token = token.replace("\n", "\\n").strip() or "␣"
    fits = len(token) <= _MAX_LENGTH or len(visible(token)) <= _MAX_LENGTH
    return token if fits else f"{token[: _MAX_LENGTH - 1]}…"


def language_mark(text: str) -> Markup:
    """The attribute by which a screen reader picks its voice. Only the script can tell."""
    return _IN_ARABIC if _ARABIC.search(text) else _IN_ENGLISH if _LATIN.search(text) else _UNMARKED


def direction_of(tokens: Iterable[str]) -> str:
    """The direction of a row of tokens. `dir=auto` cannot see into their `<bdi>`s."""
    arabic = [bool(_ARABIC.search(token)) for token in tokens if not token.startswith("<")]
    return "rtl" if 2 * sum(arabic) >= max(len(arabic), 1) else "ltr"
