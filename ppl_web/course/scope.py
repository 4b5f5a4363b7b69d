"""The names that a lesson's text may refer to, and their values."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache

from ppl_web.course.sources import SOURCES, Result
from ppl_web.page import Language, current_page
from ppl_web.typeset.references import REFERENCE

Bilingual = Mapping[Language, str]


@dataclass(frozen=True)
class Example:
    source: str
    fields: Mapping[str, Bilingual]
    """As the author typed them, with references to controls and to earlier examples."""


@dataclass(frozen=True)
class Scope:
    examples: Mapping[str, Example] = field(default_factory=dict)
    inputs: Mapping[str, object] = field(default_factory=dict)
    """The value of each control of a figure."""
    language: Language | None = None
    """Which side of a bilingual field to use. By default, that of the page."""
    _results: dict[tuple[str, Language], Result] = field(default_factory=dict, init=False)

    def with_inputs(self, inputs: Mapping[str, object]) -> "Scope":
        return replace(self, inputs={**self.inputs, **inputs})

    def with_example(self, name: str, example: Example) -> "Scope":
        return replace(self, examples={**self.examples, name: example})

    def in_language(self, language: Language) -> "Scope":
        return replace(self, language=language)

    def has(self, name: str) -> bool:
        return name in self.examples or name in self.inputs

    def fields(self, name: str) -> dict[str, str]:
        """An example's fields, with the values of its references typed in."""
        language = self.language or current_page().language
        return {
            key: REFERENCE.sub(lambda match: _typed(self[match[2]]), sides[language])
            for key, sides in self.examples[name].fields.items()
        }

    def result(self, name: str) -> Result:
        key = name, self.language or current_page().language
        if key not in self._results:
            fields = tuple(self.fields(name).items())
            self._results[key] = _compute(self.examples[name].source, fields)
        return self._results[key]

    def __getitem__(self, reference: str) -> object:
        if reference in self.inputs:
            value = self.inputs[reference]
            return value[self.language or current_page().language] if type(value) is dict else value
        name, _, part = reference.partition(".")
        if name in self.examples and part in (values := self.result(name).values):
            return values[part]
        raise KeyError(reference)


@lru_cache(maxsize=4096)
def _compute(source: str, fields: tuple[tuple[str, str], ...]) -> Result:
    """Remembered, because a plot computes every stop of a slider each time that one moves."""
    return SOURCES[source].compute(dict(fields))


def _typed(value: object) -> str:
    text = str(value)
    compound = isinstance(value, Decimal | Fraction) and (value < 0 or "/" in text)
    return f"({text})" if compound else text
