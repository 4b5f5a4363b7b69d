"""Isolating runs of the other script, so that no author has to.

Left bare in Arabic, -2.3 paints as 2.3-, 1/N as N/1, and 962 → 170 backwards.
"""

import re
from collections.abc import Callable
from html import escape

from ppl_web.page import Language

SLOT = "\0"
"""Stands for a value to be filled in, which belongs to the run around it."""

_MAX_UNBROKEN = 22
_LONG = ' class="long"'
_ARABIC = "\u0600-\u06ff\u0750-\u077f\ufb50-\ufdff\ufe70-\ufefc"
_LETTER = rf"[A-Za-z0-9À-ÿΑ-ω²³¹⁰-₟¼-¾∞√∛{SLOT}]"
_BRACKETS = rf"\([^(){_ARABIC}]*\)"
_WORD = rf"(?:</?\w+>|[-−+#.]?(?:{_BRACKETS}[/^]?)?{_LETTER}(?:{_LETTER}|{_BRACKETS}|[%_])*)"
_JOINT = r"(?: *[-−+=≈≤≥<>×/^→|*&] *| +|[.,:'’]|, (?=[A-Za-z]))"
_LEFT_TO_RIGHT = re.compile(rf"{_WORD}(?:{_JOINT}{_WORD})*", re.ASCII)
_RIGHT_TO_LEFT = re.compile(rf"[{_ARABIC}]+(?: +[{_ARABIC}]+)*")


def _wrap_runs(text: str, pattern: re.Pattern[str], wrap: Callable[[str], str]) -> str:
    parts = re.split(f"({pattern.pattern})", text, flags=pattern.flags)
    parts = [escape(part, quote=False) for part in parts]
    # A value that stands alone isolates itself.
    parts[1::2] = [run if run == SLOT else wrap(run) for run in parts[1::2]]
    return "".join(parts)


def _left_to_right(run: str) -> str:
    """A short run is kept on one line, since its halves would land at opposite margins."""
    return f'<bdi dir="ltr"{_LONG if len(run) > _MAX_UNBROKEN else ""}>{run}</bdi>'


def isolate_html(text: str, language: Language) -> str:
    """Escaped text, with each run of the other direction in a `<bdi>`."""
    if language == "ar":
        return _wrap_runs(text, _LEFT_TO_RIGHT, _left_to_right)
    return _wrap_runs(text, _RIGHT_TO_LEFT, '<bdi lang="ar">{}</bdi>'.format)


def isolate_text(text: str, language: Language) -> str:
    """The same for plain text, such as a title or a terminal, with Unicode's isolates."""
    return _LEFT_TO_RIGHT.sub("\u2066\\g<0>\u2069", text) if language == "ar" else text
