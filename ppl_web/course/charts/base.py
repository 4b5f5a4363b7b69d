"""What every kind of chart has."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Protocol, Self, TypeAlias

from markupsafe import Markup

from ppl_web.course.controls import Control
from ppl_web.course.named import as_number, number_reference
from ppl_web.course.scope import Scope
from ppl_web.course.section import Section
from ppl_web.course.text import phrase
from ppl_web.drawing.bars import Mark
from ppl_web.drawing.chart import Chart
from ppl_web.typeset.phrase import Phrase

Drawing: TypeAlias = Chart | Markup
"""SVG with its words around it, or finished HTML."""


class ChartKind(Protocol):
    @classmethod
    def read(cls, section: Section, scope: Scope, controls: Mapping[str, Control]) -> Self: ...
    def draw(self, scope: Scope) -> Drawing | None: ...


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
