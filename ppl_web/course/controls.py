"""The sliders, fields and choices of a figure."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import ClassVar, TypeAlias

from ppl_core.arithmetic import ONE, ZERO, Number
from ppl_core.errors import InputError, TooLargeError
from ppl_core.reading.numbers import read_number
from ppl_core.reading.text import excerpt
from ppl_core.rounding import significant
from ppl_web.course.scope import Bilingual, Scope
from ppl_web.course.section import Section
from ppl_web.course.text import bilingual, phrase
from ppl_web.page import Language, current_page
from ppl_web.typeset.phrase import Phrase
from ppl_web.wording import t

MAX_STEPS = 200
MAX_TEXT = 2000
MAX_PASTE = 200_000
_SLIDER_POWERS = 15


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
                read = significant(read_number(section.text(key, default) or "0", key), 12)
                if not read or abs(read.adjusted()) <= _SLIDER_POWERS:
                    return read
                section.fault(key, "slider-size", limit=_SLIDER_POWERS)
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
    limit: ClassVar[int] = MAX_TEXT
    label: Phrase
    default: Bilingual
    language: Language | None = None
    """Set where each column has a field of its own."""

    @classmethod
    def read(cls, section: Section, label: Phrase) -> "TextField":
        return cls(label, bilingual(section, "value"))

    @property
    def initial(self) -> str:
        return self.default[self.language or current_page().language].strip()

    def value(self, typed: str, name: str) -> str:
        if len(typed) > self.limit:
            raise TooLargeError("text-too-long", name, limit=self.limit)
        return typed


class NumbersField(TextField):
    """Text that holds numbers, and so runs left to right in both languages."""

    kind: ClassVar[str] = "numbers"


class PasteField(TextField):
    """Room for a table or an API's reply, which is too long to travel in an address."""

    kind: ClassVar[str] = "paste"
    limit: ClassVar[int] = MAX_PASTE


@dataclass(frozen=True)
class Choice:
    kind: ClassVar[str] = "choice"
    label: Phrase
    options: Mapping[str, Phrase]
    texts: Mapping[str, Bilingual]
    """What an option gives, where that is not its value."""
    initial: str

    @classmethod
    def read(cls, section: Section, label: Phrase) -> "Choice":
        listed = section.sections("options", least=2)
        options: dict[str, Phrase] = {}
        texts = {}
        for each in listed:
            if (value := each.text("value")) in options:
                each.fault("value", "duplicate-id", item=value)
            options[value] = phrase(each, "label", Scope())
            if "text" in each:
                texts[value] = bilingual(each, "text", default="")
        default = section.text("value", next(iter(options), ""))
        if options and default not in options:
            section.refuse_choice("value", default, options)
        return cls(label, options, texts, default)

    @property
    def default(self) -> str | Bilingual:
        return self.texts.get(self.initial, self.initial)

    def value(self, typed: str, name: str) -> str | Bilingual:
        chosen = _one_of(self.options, typed, name)
        return self.texts.get(chosen, chosen)


@dataclass(frozen=True)
class Claim:
    """A statement to sort as supported or not. Its value is 1 once it is sorted rightly, else 0."""

    kind: ClassVar[str] = "claim"
    options: ClassVar[Mapping[str, Phrase]] = {
        "yes": t("figures.supported"),
        "no": t("figures.unsupported"),
    }
    default: ClassVar[Decimal] = ZERO
    initial: ClassVar[str] = ""
    label: Phrase
    answer: str
    why: Phrase

    @classmethod
    def read(cls, section: Section, label: Phrase) -> "Claim":
        return cls(label, section.choice("supported", cls.options), phrase(section, "why", Scope()))

    def value(self, typed: str, name: str) -> Decimal:
        return ONE if typed and _one_of(self.options, typed, name) == self.answer else ZERO


def _one_of(options: Mapping[str, Phrase], typed: str, name: str) -> str:
    if typed not in options:
        raise InputError("unknown-choice", name, item=excerpt(typed), choices=", ".join(options))
    return typed


Control: TypeAlias = Slider | TextField | Choice | Claim
CONTROLS: dict[str, type[Control]] = {
    each.kind: each for each in (Slider, TextField, NumbersField, PasteField, Choice, Claim)
}


def read_control(section: Section) -> Control:
    kind = section.choice("type", CONTROLS, "slider") or "slider"
    return CONTROLS[kind].read(section, phrase(section, "label", Scope()))
