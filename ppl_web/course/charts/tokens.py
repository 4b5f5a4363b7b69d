"""Charts of the tokens of one example."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from markupsafe import Markup

from ppl_core.surprisal import surprisals
from ppl_web.course.charts.base import Labelled
from ppl_web.course.controls import Control
from ppl_web.course.named import worked_example
from ppl_web.course.scope import Scope
from ppl_web.course.section import Section
from ppl_web.drawing.chart import Chart
from ppl_web.drawing.chips import counted_chips, heat_map
from ppl_web.working.picture import token_chart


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
class Heat:
    """Each token, shaded by its surprisal."""

    example: str

    @classmethod
    def read(cls, section: Section, scope: Scope, controls: Mapping[str, Control]) -> Self:
        example = worked_example(section, "example", scope)
        if example and scope.result(example).scores is None:
            section.fault("example", "no-token-scores", name=example)
        return cls(example)

    def draw(self, scope: Scope) -> Markup | None:
        scores = scope.result(self.example).scores
        return heat_map(surprisals(scores), scores.count) if scores else None


@dataclass(frozen=True)
class Chips:
    """A sentence between its markers, with the count that gives N."""

    example: str

    @classmethod
    def read(cls, section: Section, scope: Scope, controls: Mapping[str, Control]) -> Self:
        example = worked_example(section, "example", scope)
        if example and not scope.result(example).sentence:
            section.fault("example", "no-sentence", name=example)
        return cls(example)

    def draw(self, scope: Scope) -> Markup:
        return counted_chips(scope.result(self.example).sentence)
