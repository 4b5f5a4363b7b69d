"""Horizontal bars, with lines across them to measure them against."""

from collections.abc import Sequence
from decimal import Decimal
from typing import NamedTuple

from ppl_core.arithmetic import ONE, PRECISE, ZERO, Number, as_decimal
from ppl_core.reading.text import visible
from ppl_core.rounding import decimal_form
from ppl_web.drawing import shapes
from ppl_web.drawing.chart import Chart, Key
from ppl_web.drawing.scales import Scale
from ppl_web.typeset.numerals import decimal
from ppl_web.typeset.phrase import Phrase
from ppl_web.typeset.references import inline_html
from ppl_web.typeset.tokens import shown_token

_ROW, _BAR, _MARGIN = 22, 14, 8
_LETTER_WIDTH = 7
_WIDEST_LINEAR_RATIO = 200
"""Past it, the short bars would vanish."""


class Bar(NamedTuple):
    label: str
    value: Number


class Mark(NamedTuple):
    label: Phrase
    value: Number


def bar_chart(bars: Sequence[Bar], marks: Sequence[Mark], title: Phrase | None) -> Chart:
    labels = [shown_token(bar.label) for bar in bars]
    values = [decimal_form(bar.value) for bar in bars]
    numbers = [decimal(value, 4) for value in values]
    left = _MARGIN + _LETTER_WIDTH * max(map(len, map(visible, labels)))
    right = shapes.WIDTH - _MARGIN - _LETTER_WIDTH * (1 + max(len(n.text) for n in numbers))
    extent = values + [as_decimal(mark.value) for mark in marks]
    scale = Scale.fit(extent, (left, right), _needs_logs(extent))
    zero, height = scale(ZERO), _ROW * len(bars) + 2 * _MARGIN

    drawn, described = [], []
    for row, (value, label, number) in enumerate(zip(values, labels, numbers, strict=True)):
        middle = _MARGIN + _ROW * row + _ROW // 2
        style = "bar" if value.is_finite() else "bar endless"
        tip = scale(value)
        drawn += [
            shapes.rect(min(zero, tip), middle - _BAR // 2, max(abs(tip - zero), 1), _BAR, style),
            shapes.label(left - 6, middle, label, "end"),
            shapes.figure(right + 8, middle, number, "start", "value"),
        ]
        described.append(f"{label}: {number.text}")
    legend = []
    for series, mark in enumerate(marks, start=1):
        x, style = scale(mark.value), f"series-{series}"
        drawn.append(shapes.line([(x, 0), (x, height)], style))
        legend.append(Key(style, mark.label, inline_html(decimal(mark.value))))
    return Chart(drawn, height, "; ".join(described), legend, title, None, scale.logarithmic)


def _needs_logs(values: Sequence[Decimal]) -> bool:
    positive = [value for value in values if value.is_finite() and value > 0] or [ONE]
    least, greatest = min(positive), max(positive)
    return least >= 1 and PRECISE.divide(greatest, _WIDEST_LINEAR_RATIO) > least
