"""The sliders and fields of a figure."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import ClassVar, TypeAlias

from ppl_core.arithmetic import ONE, ZERO, Number
from ppl_core.errors import InputError, TooLargeError
from ppl_core.reading.numbers import read_number
from ppl_core.reading.text import excerpt
from ppl_core.rounding import significant
from ppl_web.course.examples import bilingual
from ppl_web.course.scope import Bilingual, Scope
from ppl_web.course.section import Section
from ppl_web.course.text import phrase
from ppl_web.page import current_page
from ppl_web.typeset.phrase import Phrase

MAX_STEPS = 200
MAX_TEXT = 2000


@dataclass(frozen=True)
class Slider:
    kind: ClassVar[str] = "slider"
    label: Phrase
    stops: tuple[Decimal, ...]
    default: Decimal

    @classmethod
    def read(cls, section: Section, label: Phrase) -> "Slider":
        def number(key: str, default: str | None = None) -> Decimal:
            with section.computing(key):
                return significant(read_number(section.text(key, default) or "0", key), 12)
            return ZERO

        low, high, step, value = number("min"), number("max"), number("step", "1"), number("value")
        fits = low < high and 0 < step <= high - low <= step * MAX_STEPS
        stops = tuple(low + step * i for i in range(int((high - low) / step) + 1)) if fits else ()
        if value not in stops:
            section.fault(None, "bad-slider", limit=MAX_STEPS)
            return cls(label, (value, value + ONE), value)
        return cls(label, stops, stops[stops.index(value)])

    @property
    def initial(self) -> str:
        return f"{self.default:f}"

    def value(self, typed: str, name: str) -> Number:
        number = read_number(typed, name)
        if number not in self.stops:
            least, most = self.stops[0], self.stops[-1]
            raise InputError("off-slider", name, item=excerpt(typed), least=least, most=most)
        return self.stops[self.stops.index(number)]


@dataclass(frozen=True)
class TextField:
    kind: ClassVar[str] = "text"
    label: Phrase
    default: Bilingual

    @classmethod
    def read(cls, section: Section, label: Phrase) -> "TextField":
        return cls(label, bilingual(section, "value"))

    @property
    def initial(self) -> str:
        return self.default[current_page().language].strip()

    def value(self, typed: str, name: str) -> str:
        if len(typed) > MAX_TEXT:
            raise TooLargeError("text-too-long", name, limit=MAX_TEXT)
        return typed


class NumbersField(TextField):
    """Text that holds numbers, and so runs left to right in both languages."""

    kind: ClassVar[str] = "numbers"


@dataclass(frozen=True)
class Choice:
    kind: ClassVar[str] = "choice"
    label: Phrase
    options: Mapping[str, Phrase]
    default: str

    @classmethod
    def read(cls, section: Section, label: Phrase) -> "Choice":
        listed = section.sections("options", least=2)
        options = {each.text("value"): phrase(each, "label", Scope()) for each in listed}
        return cls(label, options, section.choice("value", options, next(iter(options), "")))

    @property
    def initial(self) -> str:
        return self.default

    def value(self, typed: str, name: str) -> str:
        if typed not in self.options:
            choices = ", ".join(self.options)
            raise InputError("unknown-choice", name, item=excerpt(typed), choices=choices)
        return typed


Control: TypeAlias = Slider | TextField | Choice
CONTROLS: dict[str, type[Control]] = {
    each.kind: each for each in (Slider, TextField, NumbersField, Choice)
}


def read_control(section: Section) -> Control:
    kind = section.choice("type", CONTROLS, "slider") or "slider"
    return CONTROLS[kind].read(section, phrase(section, "label", Scope()))
