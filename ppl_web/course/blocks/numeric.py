"""A question answered with a number: the perplexity of a named example."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self

from ppl_core.errors import InputError
from ppl_core.marking.nearness import gap
from ppl_core.marking.task import Task, given
from ppl_core.reading.numbers import read_count
from ppl_web.course.blocks.base import Content, Reply
from ppl_web.course.named import worked_example
from ppl_web.course.scope import Scope
from ppl_web.course.section import Section
from ppl_web.course.text import optional_phrase
from ppl_web.page import LANGUAGES
from ppl_web.practice.feedback import Feedback
from ppl_web.refusals import status_of
from ppl_web.typeset.phrase import Phrase


@dataclass(frozen=True)
class NumericQuestion(Content):
    template = "numeric"
    needs_text = True
    interactive = True
    seconds = 90

    task: Task | None
    """None only in a lesson with faults, which is never shown."""
    why: Phrase | None

    @classmethod
    def read(cls, section: Section, scope: Scope) -> Self:
        if "options" in section:
            section.fault("options", "options-and-example")
        order, size = _count(section, "order"), _count(section, "vocabulary_size")
        why = optional_phrase(section, "why", scope)
        if not (example := worked_example(section, "example", scope)):
            return cls(None, why)
        first, second = (
            given(scope.in_language(each).result(example).working) for each in LANGUAGES
        )
        if gap(first.perplexity, second.perplexity) > 1e-9:
            section.fault("example", "answer-by-language", name=example)
        return cls(Task(first, order=order, vocabulary_size=size), why)

    def reply(self, fields: Mapping[str, str] | None) -> Reply:
        typed = (fields or {}).get("answer", "")
        try:
            feedback = None if fields is None else Feedback.on(given(self.task), typed)
        except InputError as error:
            return Reply({"typed": typed, "feedback": None, "error": error}, status_of(error))
        return Reply({"typed": typed, "feedback": feedback, "error": None})


def _count(section: Section, key: str) -> int | None:
    with section.computing(key):
        if key in section and (typed := section.text(key)):
            return read_count(typed, key)
    return None
