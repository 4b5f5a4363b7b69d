"""Blocks that show steps: those of a named example, or those of the student's own numbers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from ppl_core.calculator import FIELDS, STARTS
from ppl_web.course.blocks.base import Content, Reply
from ppl_web.course.exhibit import Exhibit
from ppl_web.course.named import worked_example
from ppl_web.course.scope import Scope
from ppl_web.course.section import Section
from ppl_web.course.text import optional_phrase
from ppl_web.typeset.phrase import Phrase
from ppl_web.working.calculation import PARTS, Calculation
from ppl_web.working.narration import Narration


def _read_parts(section: Section, default: str) -> tuple[str, ...]:
    parts = tuple(section.text("show", default).replace(",", " ").split())
    for part in set(parts) - set(PARTS):
        section.refuse_choice("show", part, PARTS)
    return parts


@dataclass(frozen=True)
class WorkedExample(Content):
    template = "example"

    scope: Scope
    example: str
    parts: tuple[str, ...]
    after: Phrase | None
    exhibit: Exhibit

    @classmethod
    def read(cls, section: Section, scope: Scope) -> Self:
        example = worked_example(section, "example", scope)
        after = optional_phrase(section, "after", scope, block=True)
        exhibit = Exhibit.read(section, scope, {})
        return cls(scope, example, _read_parts(section, "direct"), after, exhibit)

    def reply(self, fields: Mapping[str, str] | None) -> Reply:
        working = self.scope.result(self.example).working
        return Reply({"told": working and Narration(working), **self.exhibit.drawn(self.scope)})


@dataclass(frozen=True)
class Calculator(Content):
    template = "calculator"
    interactive = True

    scope: Scope
    example: str
    parts: tuple[str, ...]

    @classmethod
    def read(cls, section: Section, scope: Scope) -> Self:
        example = worked_example(section, "example", scope)
        if example and scope.examples[example].source not in STARTS:
            section.fault("example", "no-source", known=", ".join(STARTS))
        return cls(scope, example, _read_parts(section, "answer direct"))

    def reply(self, fields: Mapping[str, str] | None) -> Reply:
        if fields is None or fields.keys().isdisjoint(FIELDS):
            fields = self.scope.fields(self.example)
        calculation = Calculation.of(fields)
        return Reply({"calculation": calculation, "parts": self.parts}, calculation.status)
