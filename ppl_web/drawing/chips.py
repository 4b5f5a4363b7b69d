"""Rows of tokens. They are HTML and not SVG, so that they wrap and run in the text's direction."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Sequence
from html import escape
from itertools import accumulate, islice
from typing import NamedTuple

from markupsafe import Markup

from ppl_core.sentence import Token
from ppl_web.typeset.numerals import numeral
from ppl_web.typeset.phrase import Phrase
from ppl_web.typeset.tokens import direction_of, language_mark, shown_token
from ppl_web.wording import t

MAX_CHIPS = 500

_SHADES = 1, 2, 4, 8
"""The bits at which each darker shade begins. Every page shares them, so maps can be compared."""
_RANGES = "0–1", "1–2", "2–4", "4–8", "8+"
_KEY = "".join(f'<li class="heat-{i}">{text}</li>' for i, text in enumerate(_RANGES))


class _Chip(NamedTuple):
    token: str
    note: str
    style: str
    ordinal: str = ""


def heat_map(surprisals: Iterable[tuple[str | None, float]], count: int) -> Markup:
    """The first of `count` tokens, each shaded by its surprisal in bits and labelled with it."""
    chips = [
        _Chip(f"#{place}" if token is None else token, *shade(bits))
        for place, (token, bits) in enumerate(islice(surprisals, MAX_CHIPS), start=1)
    ]
    below = f'<ul class="heat-key" dir="ltr" aria-hidden="true">{_KEY}</ul>'
    if count > len(chips):
        below += _title(t("figures.first-tokens", shown=len(chips), total=count))
    return _row(chips, t("figures.surprisal"), below)


def counted_chips(tokens: Sequence[Token]) -> Markup:
    """Each token between its place in the count and its factor."""
    places = accumulate(int(each.counted) for each in tokens)
    chips = [
        _Chip(
            each.text,
            "–" if each.probability is None else numeral(each.probability).text,
            "heat-1" if each.counted else "uncounted",
            str(place) if each.counted else "–",
        )
        for each, place in zip(tokens, places, strict=True)
    ]
    return _row(chips, t("figures.counted"))


def shade(bits: float) -> tuple[str, str]:
    """The label of a surprisal, and the class that colours it."""
    if math.isinf(bits):
        return "∞", "impossible"
    return f"{bits:.1f}" if bits < 1e4 else f"{bits:.2g}", f"heat-{bisect_right(_SHADES, bits)}"


def _title(phrase: Phrase) -> str:
    return f'<p class="axis-title">{phrase.__html__()}</p>'


def _row(chips: Sequence[_Chip], title: Phrase, below: str = "") -> Markup:
    items = "".join(
        [
            f'<li class="{style}">{ordinal and _small(ordinal)}'
            f"<bdi{language_mark(token)}>{escape(shown_token(token))}</bdi> {_small(note)}</li>"
            for token, note, style, ordinal in chips
        ]
    )
    direction = direction_of(chip.token for chip in chips)
    row = f'<ol class="token-row" dir="{direction}">{items}</ol>'
    return Markup(f'<div class="chart wide">{_title(title)}{row}{below}</div>')


def _small(text: str) -> str:
    return f'<small dir="ltr">{text}</small> '
