"""What every stop of a slider would give."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Self, TypeAlias

from ppl_core.arithmetic import Number
from ppl_core.errors import InputError
from ppl_core.rounding import decimal_form
from ppl_web.course.charts.base import Labelled
from ppl_web.course.controls import Control, Slider, TextField
from ppl_web.course.named import as_number, number_reference
from ppl_web.course.scope import Scope
from ppl_web.course.section import Section
from ppl_web.course.text import optional_phrase
from ppl_web.drawing.chart import Chart
from ppl_web.drawing.plot import Axis, Series, plot
from ppl_web.handover import only_at_back
from ppl_web.page import Language, current_page

MAX_TYPED_RUNS = 12

Points: TypeAlias = tuple[tuple[Number, Number], ...]


@dataclass(frozen=True, eq=False)
class Plot:
    """A curve for each series, with the chosen stop marked."""

    scope: Scope
    slider: str
    stops: Sequence[object]
    x: str
    series: Sequence[Labelled]
    x_axis: Axis
    y_axis: Axis
    shaping: Sequence[str]
    """The other controls that the curves depend on."""
    heavy: bool
    """Whether each new setting of those runs many models."""

    @classmethod
    def read(cls, section: Section, scope: Scope, controls: Mapping[str, Control]) -> Self:
        sliders = {name: each.stops for name, each in controls.items() if isinstance(each, Slider)}
        slider = section.choice("along", sliders)
        x = number_reference(section, "x", scope) if "x" in section else slider
        series = Labelled.read_all(section, "series", scope, least=1)
        x_axis, y_axis = (
            Axis(optional_phrase(section, f"{axis}_title", scope), section.flag(f"{axis}_log"))
            for axis in "xy"
        )
        used, stops = scope.behind([x, *(each.name for each in series)]), sliders.get(slider, ())
        shaping = sorted(used & controls.keys() - {slider})
        typed = any(isinstance(controls[name], TextField) for name in shaping)
        heavy = bool(shaping and used & scope.models) and len(stops) > MAX_TYPED_RUNS
        if heavy and typed:
            section.fault("along", "too-many-runs", limit=MAX_TYPED_RUNS)
        return cls(scope, slider, stops, x, series, x_axis, y_axis, shaping, heavy)

    def draw(self, scope: Scope) -> Chart:
        settings = tuple(scope[name] for name in self.shaping)
        curves = _sweep(self, settings, current_page().language if scope.bilingual else "en")
        series = [
            Series(each.label.using(scope), curve, chosen)
            for each, curve, chosen in zip(self.series, curves, self.points(scope), strict=True)
        ]
        return plot(series, self.x_axis.using(scope), self.y_axis.using(scope))

    def points(self, scope: Scope) -> Points:
        """Where each series stands at one setting of the controls."""
        names = self.x, *(each.name for each in self.series)
        x, *heights = (decimal_form(as_number(scope[name])) for name in names)
        return tuple((x, y) for y in heights)


@lru_cache(maxsize=512)
def _sweep(chart: Plot, settings: tuple[object, ...], language: Language) -> list[Points]:
    """Remembered, since moving the plot's own slider moves only the mark."""
    if chart.heavy:
        only_at_back()
    scope = chart.scope.in_language(language)
    inputs = dict(zip(chart.shaping, settings, strict=True))
    rows = []
    for stop in chart.stops:
        # A stop that has no answer is left out, and says why once it is chosen.
        with suppress(InputError):
            rows.append(chart.points(scope.with_inputs({**inputs, chart.slider: stop})))
    return list(zip(*rows, strict=True))
