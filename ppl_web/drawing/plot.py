"""Curves against a pair of axes, with the point that the reader has chosen."""

from collections.abc import Sequence
from typing import NamedTuple

from ppl_core.arithmetic import Number, as_integer
from ppl_web.drawing import shapes
from ppl_web.drawing.chart import Chart, Key
from ppl_web.drawing.scales import Scale, is_finite
from ppl_web.typeset.numerals import decimal
from ppl_web.typeset.phrase import Phrase
from ppl_web.typeset.references import inline_html

_HEIGHT, _TOP, _BOTTOM = 210, 12, 186
_LEFT, _RIGHT = 48, shapes.WIDTH - 18
_MOST_DOTTED = 16
_DESCRIBED = 6


class Series(NamedTuple):
    label: Phrase
    points: Sequence[tuple[Number, Number]]
    chosen: tuple[Number, Number]


class Axis(NamedTuple):
    title: Phrase | None = None
    logarithmic: bool = False


def plot(series: Sequence[Series], x_axis: Axis, y_axis: Axis) -> Chart:
    points = [point for each in series for point in (*each.points, each.chosen)]
    xs = [x for x, _ in points]
    across = Scale.fit(xs, (_LEFT, _RIGHT), x_axis.logarithmic, from_zero=False)
    up = Scale.fit((y for _, y in points), (_BOTTOM, _TOP), y_axis.logarithmic)
    drawn = _axes(across, up, whole=all(as_integer(x) is not None for x in xs[:3]))
    legend = []
    for number, each in enumerate(series, start=1):
        style = f"series-{number}"
        curve = [(across(x), up(y)) for x, y in each.points if is_finite(y)]
        drawn.append(shapes.line(curve, style))
        if len(curve) <= _MOST_DOTTED:
            drawn += [shapes.dot(x, y, f"{style} point", 2.5) for x, y in curve]
        x, y = across(each.chosen[0]), up(each.chosen[1])
        drawn += [shapes.line([(x, _BOTTOM), (x, y)], "guide"), shapes.dot(x, y, f"{style} chosen")]
        legend.append(Key(style, each.label, inline_html(decimal(each.chosen[1]))))
    alternative = ". ".join(map(_described, series))
    return Chart(drawn, _HEIGHT, alternative, legend, y_axis.title, x_axis.title, up.logarithmic)


def _axes(across: Scale, up: Scale, whole: bool) -> list[str]:
    drawn = []
    for tick in up.ticks():
        y = up(tick)
        drawn.append(shapes.line([(_LEFT, y), (_RIGHT, y)], "grid"))
        drawn.append(shapes.figure(_LEFT - 8, y, decimal(tick), "end"))
    drawn += [shapes.figure(across(x), _BOTTOM + 14, decimal(x)) for x in across.ticks(whole)]
    return [*drawn, shapes.line([(_LEFT, _BOTTOM), (_RIGHT, _BOTTOM)], "axis")]


def _described(series: Series) -> str:
    sample = series.points[:: max(1, len(series.points) // _DESCRIBED)]
    pairs = "; ".join(f"{decimal(x, 3).text} → {decimal(y, 3).text}" for x, y in sample)
    return f"{series.label.plain}: {pairs}"
