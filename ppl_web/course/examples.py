"""Reading named examples, and holding them to the values that their author expects."""

import re
from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

import yaml

from ppl_core.arithmetic import INFINITY, Number
from ppl_core.reading.numbers import read_number
from ppl_core.rounding import significant
from ppl_web.course.scope import Bilingual, Example, Scope
from ppl_web.course.section import Section
from ppl_web.course.sources import SOURCES, Result
from ppl_web.page import LANGUAGES
from ppl_web.typeset.numerals import decimal
from ppl_web.typeset.references import NAME, REFERENCE


def read_examples(parent: Section, scope: Scope) -> Scope:
    """The scope with the section's `examples` added. Each may refer to those before it."""
    for name, section in parent.named_sections("examples"):
        if is_free_name(section, name, scope) and (example := read_example(section)):
            wider = scope.with_example(name, example)
            if _computes(section, name, example, scope):
                _check_expected(section, name, wider)
                scope = wider
                continue
        section.skip_rest()
    return scope


def is_free_name(section: Section, name: str, scope: Scope) -> bool:
    if not re.fullmatch(NAME, name):
        section.fault(None, "bad-value-name", item=name)
    elif scope.has(name):
        section.fault(None, "duplicate-id", item=name)
    else:
        return True
    return False


def read_example(section: Section) -> Example | None:
    name = next((key for key in section if key in SOURCES), None)
    if name is None:
        section.fault(None, "no-source", known=", ".join(SOURCES))
        return None
    source = SOURCES[name]
    keys = [name, *source.required, *(key for key in source.optional if key in section)]
    fields = {key: bilingual(section, key) for key in keys}
    return Example(name, fields) if all(all(each.values()) for each in fields.values()) else None


def bilingual(section: Section, key: str, default: str | None = None) -> Bilingual:
    """A field that may differ by language, such as a test text."""
    node = section.node(key, required=False)
    if isinstance(node, yaml.MappingNode):
        sides = section.child(node)
        return {language: sides.text(language) for language in LANGUAGES}
    return dict.fromkeys(LANGUAGES, section.text(key, default))


def number_reference(section: Section, key: str, scope: Scope) -> str:
    """The name in a field that must be one reference to a number, or after a fault ""."""
    name = section.text(key).strip().removeprefix("@")
    with section.computing(key):
        try:
            if not name or is_number(scope[name]):
                return name
            section.fault(key, "not-numeric", name=name)
        except KeyError:
            section.fault(key, "unknown-reference", name=name)
    return ""


def worked_example(section: Section, key: str, scope: Scope) -> str:
    """The name in a field that must be an example with steps, or after a fault ""."""
    return _example_with(lambda result: result.working, "no-working", section, key, scope)


def ngram_example(section: Section, key: str, scope: Scope) -> str:
    """The name in a field that must be an n-gram example, or after a fault ""."""
    return _example_with(lambda result: result.trial, "no-ngram", section, key, scope)


def _example_with(
    part: Callable[[Result], object], fault: str, section: Section, key: str, scope: Scope
) -> str:
    name = section.text(key).strip().removeprefix("@")
    if name and (name not in scope.examples or part(scope.result(name)) is None):
        section.fault(key, fault, name=name)
        return ""
    return name


def is_number(value: object) -> bool:
    return isinstance(value, int | Decimal | Fraction)


def as_number(value: object) -> Number:
    return value if isinstance(value, Decimal | Fraction) else Decimal(str(value))


def _computes(section: Section, name: str, example: Example, earlier: Scope) -> bool:
    for key, sides in example.fields.items():
        for match in REFERENCE.finditer(" ".join(sides.values())):
            try:
                earlier[match[2]]
            except KeyError:
                section.fault(key, "unknown-reference", name=match[2])
                return False
    with section.computing():
        for language in LANGUAGES:
            earlier.with_example(name, example).in_language(language).result(name)
        return True
    return False


def _check_expected(example: Section, name: str, scope: Scope) -> None:
    expected = example.section("expect", required=False)
    if expected is None:
        return
    for part in expected:
        for language, stated in bilingual(expected, part).items():
            values = scope.in_language(language).result(name).values
            actual, stated = values.get("" if part == "value" else part), stated.strip()
            if not is_number(actual):
                expected.fault(part, "unknown-reference", name=f"{name}.{part}")
                continue
            with expected.computing(part):
                if not _agrees(stated, as_number(actual)):
                    shown = decimal(as_number(actual), 8)
                    expected.fault(part, "contradicted", name=part, expected=stated, actual=shown)


def _agrees(stated: str, actual: Number) -> bool:
    """A decimal may be rounded, to the digits that it shows. Any other form must match in full."""
    number = INFINITY if stated.lower() in ("∞", "infinity") else read_number(stated, "")
    rounded = type(number) is Decimal and number.is_finite() and "." in str(number)
    digits = len(Decimal(str(number)).as_tuple().digits) if rounded else 30
    return significant(actual, digits) == significant(number, digits)
