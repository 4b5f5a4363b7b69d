"""Horizontal bars, with lines across them to measure them against."""

from collections.abc import Sequence
from typing import NamedTuple

from ppl_core.arithmetic import Number
from ppl_core.reading.text import visible
from ppl_core.rounding import decimal_form
from ppl_web.drawing import shapes
from ppl_web.drawing.chart import Chart, Key
from ppl_web.drawing.scales import Scale, is_finite, magnitude
from ppl_web.typeset.numerals import decimal
from ppl_web.typeset.phrase import Phrase
from ppl_web.typeset.references import inline_html
from ppl_web.typeset.tokens import shown_token

_ROW, _BAR, _MARGIN = 22, 14, 8
_LETTER_WIDTH = 7
_WIDEST_LINEAR_RANGE = 2.3
"""In powers of ten. Past it, the short bars would vanish."""


class Bar(NamedTuple):
    label: str
    value: Number


class Mark(NamedTuple):
    label: Phrase
    value: Number


def bar_chart(bars: Sequence[Bar], marks: Sequence[Mark], title: Phrase | None) -> Chart:
    bars = [Bar(bar.label, decimal_form(bar.value)) for bar in bars]
    labels = [shown_token(bar.label) for bar in bars]
    numbers = [decimal(bar.value, 4) for bar in bars]
    left = _MARGIN + _LETTER_WIDTH * max(len(visible(label)) for label in labels)
    right = shapes.WIDTH - _MARGIN - _LETTER_WIDTH * max(len(n.text) + 1 for n in numbers)
    values = [bar.value for bar in bars] + [mark.value for mark in marks]
    scale = Scale.fit(values, (left, right), _needs_logs(values))
    height = _ROW * len(bars) + 2 * _MARGIN

    drawn, written = [], []
    for row, (bar, label, number) in enumerate(zip(bars, labels, numbers, strict=True)):
        middle, end = _MARGIN + _ROW * (row + 0.5), scale(bar.value)
        style = "bar" if is_finite(bar.value) else "bar endless"
        drawn.append(shapes.rect(left, middle - _BAR / 2, max(end - left, 1), _BAR, style))
        written.append(shapes.label(left - 6, middle, label, "end"))
        written.append(shapes.figure(right + 8, middle, number, "start", "value"))
    legend = []
    for series, mark in enumerate(marks, start=1):
        x, style = scale(mark.value), f"series-{series}"
        drawn.append(shapes.line([(x, 0), (x, height)], style))
        legend.append(Key(style, mark.label, inline_html(decimal(mark.value))))
    pairs = (f"{label}: {number.text}" for label, number in zip(labels, numbers, strict=True))
    return Chart(drawn + written, height, "; ".join(pairs), legend, title, None, scale.logarithmic)


def _needs_logs(values: Sequence[Number]) -> bool:
    positive = [value for value in values if is_finite(value) and value > 0]
    if not positive:
        return False
    least, greatest = min(positive), max(positive)
    return least >= 1 and magnitude(greatest) - magnitude(least) > _WIDEST_LINEAR_RANGE
