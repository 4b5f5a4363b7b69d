"""Text, with the formula that both languages share and any charts."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from ppl_web.course.blocks.base import Content, Reply
from ppl_web.course.exhibit import Exhibit
from ppl_web.course.scope import Scope
from ppl_web.course.section import Section
from ppl_web.course.text import optional_phrase
from ppl_web.typeset.phrase import Phrase


@dataclass(frozen=True)
class Prose(Content):
    template = "prose"
    needs_text = True
    seconds = 5

    scope: Scope
    formula: Phrase | None
    exhibit: Exhibit

    @classmethod
    def read(cls, section: Section, scope: Scope) -> Self:
        return cls(
            scope, optional_phrase(section, "formula", scope), Exhibit.read(section, scope, {})
        )

    def reply(self, fields: Mapping[str, str] | None) -> Reply:
        return Reply(self.exhibit.drawn(self.scope))
