"""The kinds of chart in a figure. To add one, give it `read` and `draw` and list it in `CHARTS`."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Protocol, Self

from ppl_core.errors import InputError
from ppl_web.course.controls import Control, Slider
from ppl_web.course.examples import as_number, number_reference, worked_example
from ppl_web.course.scope import Scope
from ppl_web.course.section import Section
from ppl_web.course.text import optional_phrase, phrase
from ppl_web.drawing.bars import Bar, Mark, bar_chart
from ppl_web.drawing.chart import Chart
from ppl_web.drawing.plot import Axis, Series, plot
from ppl_web.typeset.phrase import Phrase
from ppl_web.working.picture import token_chart


class ChartKind(Protocol):
    @classmethod
    def read(cls, section: Section, scope: Scope, controls: Mapping[str, Control]) -> Self: ...
    def draw(self, scope: Scope) -> Chart | None: ...


@dataclass(frozen=True)
class Labelled:
    """A number to draw, by name, and what to call it."""

    label: Phrase
    name: str

    @classmethod
    def read_all(cls, parent: Section, key: str, scope: Scope, least: int) -> list["Labelled"]:
        return [
            cls(phrase(each, "label", scope), number_reference(each, "value", scope))
            for each in parent.sections(key, least)
        ]

    def mark(self, scope: Scope) -> Mark:
        return Mark(self.label.using(scope), as_number(scope[self.name]))


@dataclass(frozen=True)
class Tokens:
    """Each token's 1/p against the perplexity."""

    example: str
    marks: Sequence[Labelled]

    @classmethod
    def read(cls, section: Section, scope: Scope, controls: Mapping[str, Control]) -> Self:
        marks = Labelled.read_all(section, "marks", scope, least=0)
        return cls(worked_example(section, "example", scope), marks)

    def draw(self, scope: Scope) -> Chart | None:
        working = scope.result(self.example).working
        return token_chart(working, [each.mark(scope) for each in self.marks]) if working else None


@dataclass(frozen=True)
class Bars:
    """Any numbers, side by side."""

    title: Phrase | None
    bars: Sequence[Labelled]
    marks: Sequence[Labelled]

    @classmethod
    def read(cls, section: Section, scope: Scope, controls: Mapping[str, Control]) -> Self:
        bars = Labelled.read_all(section, "bars", scope, least=1)
        marks = Labelled.read_all(section, "marks", scope, least=0)
        return cls(optional_phrase(section, "title", scope), bars, marks)

    def draw(self, scope: Scope) -> Chart:
        measured = (each.mark(scope) for each in self.bars)
        bars = [Bar(label.plain, value) for label, value in measured]
        title = self.title and self.title.using(scope)
        return bar_chart(bars, [each.mark(scope) for each in self.marks], title)


@dataclass(frozen=True)
class Plot:
    """What each stop of one slider would give, with the chosen stop marked."""

    slider: str
    stops: Sequence[object]
    x: str
    series: Sequence[Labelled]
    x_axis: Axis
    y_axis: Axis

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
        return cls(slider, sliders.get(slider, ()), x, series, x_axis, y_axis)

    def draw(self, scope: Scope) -> Chart:
        names = [self.x, *(each.name for each in self.series)]
        rows = []
        for stop in self.stops:
            moved = scope.with_inputs({self.slider: stop})
            # A stop that has no answer leaves a gap, and says why once it is chosen.
            with suppress(InputError):
                rows.append([as_number(moved[name]) for name in names])
        now = [as_number(scope[name]) for name in names]
        series = [
            Series(each.label.using(scope), [(row[0], row[i]) for row in rows], (now[0], now[i]))
            for i, each in enumerate(self.series, start=1)
        ]
        return plot(series, self.x_axis, self.y_axis)


CHARTS: dict[str, type[ChartKind]] = {"tokens": Tokens, "bars": Bars, "plot": Plot}
