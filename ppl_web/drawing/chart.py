"""A finished drawing, with the words that `templates/macros/chart.html` sets around it."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from typing import NamedTuple

from markupsafe import Markup

from ppl_web.drawing.shapes import WIDTH
from ppl_web.typeset.phrase import Phrase


class Key(NamedTuple):
    """A line of the legend. Series differ in dash as well as in colour."""

    style: str
    label: Phrase
    value: Markup | None = None


@dataclass(frozen=True)
class Chart:
    shapes: Sequence[str]
    height: float
    alternative: str
    """The data in words, for whoever cannot see the drawing."""
    legend: Sequence[Key] = ()
    above: Phrase | None = None
    below: Phrase | None = None
    logarithmic: bool = False

    @property
    def svg(self) -> Markup:
        size, label = f"0 0 {WIDTH} {round(self.height)}", escape(self.alternative)
        shapes = "".join(self.shapes)
        return Markup(f'<svg viewBox="{size}" role="img" aria-label="{label}">{shapes}</svg>')
