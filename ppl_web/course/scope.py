"""The names that a lesson's text may refer to, and their values."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from decimal import Decimal, Overflow, Underflow
from fractions import Fraction
from functools import cached_property, lru_cache

from ppl_core.errors import InputError
from ppl_web.course.ngrams import Trial
from ppl_web.course.sources import SOURCES, Result
from ppl_web.page import Language, current_page
from ppl_web.typeset.references import REFERENCE

Bilingual = Mapping[Language, str]

_LONGEST_REMEMBERED = 2000


@dataclass(frozen=True)
class Example:
    source: str
    fields: Mapping[str, Bilingual]
    """As the author typed them, with references to controls and to earlier examples."""

    @cached_property
    def references(self) -> frozenset[str]:
        texts = (text for sides in self.fields.values() for text in sides.values())
        return frozenset(match[2] for text in texts for match in REFERENCE.finditer(text))

    @cached_property
    def bilingual(self) -> bool:
        return any(sides["en"] != sides["ar"] for sides in self.fields.values())


@dataclass(frozen=True)
class Scope:
    examples: Mapping[str, Example] = field(default_factory=dict)
    inputs: Mapping[str, object] = field(default_factory=dict)
    """The value of each control of a figure."""
    language: Language | None = None
    """Which side of a bilingual field to use. By default, that of the page."""
    _results: dict[tuple[str, Language], Result] = field(default_factory=dict)

    def with_inputs(self, inputs: Mapping[str, object]) -> "Scope":
        return Scope(self.examples, {**self.inputs, **inputs}, self.language)

    def with_example(self, name: str, example: Example) -> "Scope":
        examples = {**self.examples, name: example}
        return Scope(examples, self.inputs, self.language, dict(self._results))

    def in_language(self, language: Language) -> "Scope":
        return Scope(self.examples, self.inputs, language, self._results)

    @cached_property
    def bilingual(self) -> bool:
        """Whether any value can differ by language."""
        inputs = (value for value in self.inputs.values() if type(value) is dict)
        return any(each["en"] != each["ar"] for each in inputs) or any(
            each.bilingual for each in self.examples.values()
        )

    @property
    def models(self) -> set[str]:
        """The examples that train an n-gram model."""
        return {name for name, each in self.examples.items() if each.source == "ngram"}

    def has(self, name: str) -> bool:
        return name in self.examples or name in self.inputs

    def behind(self, references: Iterable[str]) -> set[str]:
        """The examples and controls that these values depend on, directly or through others."""
        names = {reference.partition(".")[0] for reference in references}
        for name, example in reversed([*self.examples.items()]):
            if name in names:
                names |= {reference.partition(".")[0] for reference in example.references}
        return names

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
            brief = sum(len(text) for _, text in fields) <= _LONGEST_REMEMBERED
            compute = _compute if brief else _compute.__wrapped__
            self._results[key] = compute(self.examples[name].source, fields)
        return self._results[key]

    def trial(self, name: str) -> Trial:
        if (trial := self.result(name).trial) is None:
            raise KeyError(name)
        return trial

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
    try:
        return SOURCES[source].compute(dict(fields))
    except (Overflow, Underflow) as error:
        raise InputError("result-out-of-range", source) from error


def _typed(value: object) -> str:
    text = str(value)
    compound = isinstance(value, Decimal | Fraction) and (value < 0 or "/" in text)
    return f"({text})" if compound else text
