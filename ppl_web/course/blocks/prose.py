"""Text, and the formula that both languages share."""

from dataclasses import dataclass
from typing import Self

from ppl_web.course.blocks.base import Content
from ppl_web.course.scope import Scope
from ppl_web.course.section import Section
from ppl_web.course.text import optional_phrase
from ppl_web.typeset.phrase import Phrase


@dataclass(frozen=True)
class Prose(Content):
    template = "prose"
    needs_text = True
    seconds = 5

    formula: Phrase | None

    @classmethod
    def read(cls, section: Section, scope: Scope) -> Self:
        return cls(optional_phrase(section, "formula", scope))
