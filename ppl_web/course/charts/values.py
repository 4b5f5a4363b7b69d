"""Charts of values that the author names one by one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from markupsafe import Markup

from ppl_web.course.charts.base import Labelled
from ppl_web.course.controls import Control
from ppl_web.course.named import as_number, number_reference
from ppl_web.course.scope import Scope
from ppl_web.course.section import Section
from ppl_web.course.text import optional_phrase, phrase
from ppl_web.drawing.bars import Bar, bar_chart
from ppl_web.drawing.chart import Chart
from ppl_web.drawing.columns import Column, Line, side_by_side
from ppl_web.drawing.fan import fan
from ppl_web.typeset.phrase import Phrase

MAX_COLUMNS = 4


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
class Fan:
    """A number as so many equally likely branches."""

    title: Phrase | None
    branches: str

    @classmethod
    def read(cls, section: Section, scope: Scope, controls: Mapping[str, Control]) -> Self:
        chart = cls(
            optional_phrase(section, "title", scope), number_reference(section, "branches", scope)
        )
        if chart.branches:
            with section.computing("branches"):
                fan(as_number(scope[chart.branches]))
        return chart

    def draw(self, scope: Scope) -> Chart:
        return fan(as_number(scope[self.branches]), self.title and self.title.using(scope))


@dataclass(frozen=True)
class Columns:
    """Ways to one answer, or to different ones, line by line."""

    columns: Sequence[Column]

    @classmethod
    def read(cls, section: Section, scope: Scope, controls: Mapping[str, Control]) -> Self:
        def column(each: Section) -> Column:
            lines = [
                Line(phrase(line, "label", scope), phrase(line, "shows", scope))
                for line in each.sections("lines")
            ]
            return Column(phrase(each, "title", scope), lines)

        columns = [column(each) for each in section.sections("columns")]
        if len(columns) > MAX_COLUMNS:
            section.fault("columns", "too-many-columns", limit=MAX_COLUMNS)
        return cls(columns)

    def draw(self, scope: Scope) -> Markup:
        def filled(column: Column) -> Column:
            lines = [Line(label.using(scope), shows.using(scope)) for label, shows in column.lines]
            return Column(column.title.using(scope), lines)

        return side_by_side([filled(each) for each in self.columns])
