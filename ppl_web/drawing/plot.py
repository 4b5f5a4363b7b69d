"""Curves against a pair of axes, with the point that the reader has chosen."""

from collections.abc import Sequence
from decimal import Decimal
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

from ppl_core.arithmetic import PRECISE, Number, as_integer
from ppl_web.drawing import shapes
from ppl_web.drawing.chart import Chart, Key
from ppl_web.drawing.scales import Scale, is_finite
from ppl_web.typeset.expressions import Expr
from ppl_web.typeset.numerals import decimal, scientific
from ppl_web.typeset.phrase import Phrase
from ppl_web.typeset.references import Values, inline_html

_HEIGHT, _TOP, _BOTTOM = 210, 12, 186
_LEFT, _RIGHT = 48, shapes.WIDTH - 18
_CLEARANCE = 9
_MOST_DOTTED = 16
_DESCRIBED = 6
_LONGEST_TICK = 7

_Curve: TypeAlias = tuple[tuple[Number, Number], ...]


class Series(NamedTuple):
    label: Phrase
    points: Sequence[tuple[Number, Number]]
    chosen: tuple[Number, Number]


class Axis(NamedTuple):
    title: Phrase | None = None
    logarithmic: bool = False

    def using(self, values: Values) -> "Axis":
        return Axis(self.title and self.title.using(values), self.logarithmic)


class _Backdrop(NamedTuple):
    """All that stays still while the chosen point moves."""

    across: Scale
    up: Scale
    shapes: str
    descriptions: Sequence[str]


def plot(series: Sequence[Series], x_axis: Axis, y_axis: Axis) -> Chart:
    curves = tuple(tuple(each.points) for each in series)
    strays = tuple(each.chosen for each in series if each.chosen not in each.points)
    across, up, still, descriptions = _backdrop(
        curves, strays, x_axis.logarithmic, y_axis.logarithmic
    )
    drawn, legend, said = [still], [], []
    for number, (each, description) in enumerate(zip(series, descriptions, strict=True), start=1):
        style = f"series-{number}"
        drawn += _chosen(across(each.chosen[0]), each.chosen[1], up, style)
        legend.append(Key(style, each.label, inline_html(decimal(each.chosen[1]))))
        said.append(f"{each.label.plain}: {description}")
    return Chart(
        drawn, _HEIGHT, ". ".join(said), legend, y_axis.title, x_axis.title, up.logarithmic
    )


def _chosen(x: float, value: Number, up: Scale, style: str) -> list[str]:
    """A ring would give an infinite value a height, so that is written at the edge instead."""
    y = up(value)
    if is_finite(value):
        return [shapes.line([(x, _BOTTOM), (x, y)], "guide"), shapes.dot(x, y, f"{style} chosen")]
    rising = [shapes.line([(x, _BOTTOM), (x, y + _CLEARANCE)], "endless")] if value > 0 else []
    return [*rising, shapes.figure(x, y, decimal(value), style="value")]


@lru_cache(maxsize=512)
def _backdrop(curves: tuple[_Curve, ...], strays: _Curve, x_log: bool, y_log: bool) -> _Backdrop:
    points = [point for curve in (*curves, strays) for point in curve]
    xs = [x for x, _ in points]
    across = Scale.fit(xs, (_LEFT, _RIGHT), x_log, from_zero=False)
    up = Scale.fit((y for _, y in points), (_BOTTOM, _TOP), y_log)
    drawn = _axes(across, up, whole=all(as_integer(x) is not None for x in xs[:3]))
    for number, curve in enumerate(curves, start=1):
        drawn += _line(curve, across, up, f"series-{number}")
    return _Backdrop(across, up, "".join(drawn), [_described(curve) for curve in curves])


def _line(curve: _Curve, across: Scale, up: Scale, style: str) -> list[str]:
    """It breaks where the curve is infinite."""
    runs = groupby(curve, lambda point: is_finite(point[1]))
    paths = [[(across(x), up(y)) for x, y in run] for held, run in runs if held]
    points = [point for path in paths for point in path]
    dotted = points if len(points) <= _MOST_DOTTED else []
    dots = [shapes.dot(x, y, f"{style} point", 2.5) for x, y in dotted]
    return [*(shapes.line(path, style) for path in paths), *dots]


def _axes(across: Scale, up: Scale, whole: bool) -> list[str]:
    drawn = []
    for tick in up.ticks():
        y = up(tick)
        drawn.append(shapes.line([(_LEFT, y), (_RIGHT, y)], "grid"))
        drawn.append(shapes.figure(_LEFT - 8, y, _tick(tick), "end"))
    drawn += [shapes.figure(across(x), _BOTTOM + 14, _tick(x)) for x in across.ticks(whole)]
    return [*drawn, shapes.line([(_LEFT, _BOTTOM), (_RIGHT, _BOTTOM)], "axis")]


def _tick(value: Decimal) -> Expr:
    """In powers of ten, where its zeros would run out of the margin."""
    written = decimal(value)
    if len(written.text) <= _LONGEST_TICK:
        return written
    return scientific(PRECISE.normalize(value))


def _described(curve: _Curve) -> str:
    sample = curve[:: max(1, len(curve) // _DESCRIBED)]
    return "; ".join(f"{decimal(x, 3).text} → {decimal(y, 3).text}" for x, y in sample)
