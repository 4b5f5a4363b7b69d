"""The charts of a block, and its link to the lab."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from markupsafe import Markup

from ppl_web.course.charts import CHARTS, ChartKind
from ppl_web.course.charts.base import Drawing
from ppl_web.course.charts.sweep import Plot
from ppl_web.course.controls import Control
from ppl_web.course.named import ngram_example
from ppl_web.course.scope import Scope
from ppl_web.course.section import Section
from ppl_web.page import DIRECTION, current_page, shown_as
from ppl_web.templating import render


@dataclass(frozen=True)
class _InEachLanguage:
    """Side by side, a chart is drawn under each column, from that column's own text."""

    chart: ChartKind

    def draw(self, scope: Scope) -> Drawing | None:
        page = current_page()
        if len(page.languages) == 1:
            return self.chart.draw(scope)
        sides = []
        for language in page.languages:
            with shown_as(replace(page, mode=language)):
                drawn = self.chart.draw(scope) or Markup()
                html = drawn if isinstance(drawn, Markup) else render("charts/svg.html", svg=drawn)
            sides.append(f'<div lang="{language}" dir="{DIRECTION[language]}">{html}</div>')
        return Markup(f'<div class="columns each-language">{"".join(sides)}</div>')


@dataclass(frozen=True)
class Exhibit:
    charts: Sequence[ChartKind | _InEachLanguage]
    lab: str
    """The example that the link opens, if there is one."""
    slow: frozenset[str]
    """The controls that reshape a curve or retrain a model, which is slow the first time."""

    @classmethod
    def read(cls, section: Section, scope: Scope, controls: Mapping[str, Control]) -> Self:
        charts: list[ChartKind | _InEachLanguage] = []
        slow = scope.behind(scope.models)
        for each in section.sections("charts", least=0):
            if kind := each.choice("type", CHARTS):
                chart = CHARTS[kind].read(each, scope, controls)
                charts.append(_InEachLanguage(chart) if each.flag("each_language") else chart)
                slow.update(chart.shaping if isinstance(chart, Plot) else ())
            else:
                each.skip_rest()
        lab = ngram_example(section, "lab", scope) if "lab" in section else ""
        return cls(charts, lab, frozenset(slow & controls.keys()))

    def drawn(self, scope: Scope) -> dict[str, object]:
        """What the macros of `blocks/exhibit.html` take."""
        charts = [chart for each in self.charts if (chart := each.draw(scope))]
        page = current_page()
        links = {
            language: page.link(
                "/lab", dict(scope.in_language(language).trial(self.lab).lab_fields)
            )
            for language in (page.languages if self.lab else ())
        }
        return {"charts": charts, "lab_links": links if all(links.values()) else {}}
