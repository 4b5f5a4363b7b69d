"""Reading a field that names a number or an example, such as what a chart draws."""

from collections.abc import Callable
from decimal import Decimal
from fractions import Fraction

from ppl_core.arithmetic import Number
from ppl_web.course.scope import Scope
from ppl_web.course.section import Section
from ppl_web.course.sources import Result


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
