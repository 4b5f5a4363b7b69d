"""Reading named examples, and holding them to the values that their author expects."""

import re
from decimal import Decimal

from ppl_core.arithmetic import INFINITY, Number
from ppl_core.reading.numbers import read_number
from ppl_core.rounding import significant
from ppl_web.course.named import as_number, is_number
from ppl_web.course.scope import Example, Scope
from ppl_web.course.section import Section
from ppl_web.course.sources import SOURCES
from ppl_web.course.text import bilingual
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
    """If it is not, a fault says why."""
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
