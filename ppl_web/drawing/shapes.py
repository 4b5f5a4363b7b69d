"""The drawing vocabulary. A shape's `style` is a class in charts.css."""

from collections.abc import Iterable
from html import escape
from typing import Literal, TypeAlias

from ppl_web.typeset.expressions import Expr

Point: TypeAlias = tuple[float, float]
Anchor: TypeAlias = Literal["start", "middle", "end"]

WIDTH = 360
"""Every figure is drawn for a phone, and grows from there."""


def rect(x: float, y: float, width: float, height: float, style: str) -> str:
    size = f'width="{round(width)}" height="{round(height)}"'
    return f'<rect class="{style}" x="{round(x)}" y="{round(y)}" {size}/>'


def line(points: Iterable[Point], style: str) -> str:
    path = " ".join([f"{x:.1f},{y:.1f}" for x, y in points])
    return f'<polyline class="{style}" points="{path}"/>'


def dot(x: float, y: float, style: str, radius: float = 4.5) -> str:
    return f'<circle class="{style}" cx="{x:.1f}" cy="{y:.1f}" r="{radius}"/>'


def _text(x: float, y: float, markup: str, anchor: Anchor, style: str) -> str:
    place = f'x="{round(x)}" y="{round(y)}" text-anchor="{anchor}"'
    return f'<text class="{style}" {place}>{markup}</text>'


def label(x: float, y: float, text: str, anchor: Anchor = "middle", style: str = "label") -> str:
    return _text(x, y, escape(text), anchor, style)


def figure(
    x: float, y: float, number: Expr, anchor: Anchor = "middle", style: str = "label"
) -> str:
    """A number, with a true minus sign and a raised exponent."""
    mantissa, scientific, exponent = number.text.replace("-", "−").partition("e")
    if scientific:
        factor = "" if mantissa == "1" else f"{mantissa}×"
        mantissa = f'{factor}10<tspan class="exponent" dy="-5">{exponent}</tspan>'
    return _text(x, y, mantissa, anchor, style)
