"""Something to change and watch: controls, examples that depend on them, and charts of those."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Self

from ppl_core.errors import InputError
from ppl_web.course.blocks.base import Content, Reply
from ppl_web.course.controls import Choice, Control, Slider, TextField, read_control
from ppl_web.course.examples import is_free_name, read_examples
from ppl_web.course.exhibit import Exhibit
from ppl_web.course.scope import Scope
from ppl_web.course.section import Section
from ppl_web.course.text import optional_phrase, phrase
from ppl_web.page import Page, current_page
from ppl_web.refusals import status_of
from ppl_web.typeset.phrase import Phrase

_RESERVED = ("lang", "embed", "block")
_REHEARSAL_SECONDS = 0.5


@dataclass(frozen=True, eq=False)
class Figure(Content):
    template = "figure"
    interactive = True
    seconds = 90

    scope: Scope
    controls: Mapping[str, Control]
    readouts: Mapping[str, Phrase]
    """What stands beside each slider."""
    formula: Phrase | None
    exhibit: Exhibit
    caption: Phrase

    @classmethod
    def read(cls, section: Section, scope: Scope) -> Self:
        named = section.named_sections("controls", required=True)
        taken = scope.with_inputs(dict.fromkeys(_RESERVED))
        controls = {name: read_control(each) for name, each in named}
        free = [name for name, each in named if is_free_name(each, name, taken)]
        scope = scope.with_inputs({name: controls[name].default for name in free})
        scope = read_examples(section, scope)
        readouts = {
            name: optional_phrase(each, "shows", scope) or Phrase.literal(f"@{name}", f"@{name}")
            for name, each in named
            if controls[name].kind == "slider"
        }
        exhibit = Exhibit.read(section, scope, controls)
        formula = optional_phrase(section, "formula", scope)
        return cls(scope, controls, readouts, formula, exhibit, phrase(section, "caption", scope))

    @property
    def method(self) -> str:
        return "post" if any(each.kind == "paste" for each in self.controls.values()) else "get"

    @property
    def fields(self) -> Mapping[str, Control]:
        """The controls of the form, by the names that it sends."""
        return self._side_by_side if len(current_page().languages) > 1 else self.controls

    @cached_property
    def _side_by_side(self) -> Mapping[str, Control]:
        """Text that meets a different example in each language needs a field in each."""
        twofold = self.scope.behind(n for n, each in self.scope.examples.items() if each.bilingual)
        fields: dict[str, Control] = {}
        for name, control in self.controls.items():
            fields[name] = control
            if name in twofold and isinstance(control, TextField):
                fields[name] = replace(control, language="en")
                fields[f"{name}-ar"] = replace(control, language="ar")
        return fields

    def reply(self, fields: Mapping[str, str] | None) -> Reply:
        if fields is None and self.exhibit.slow:
            _rehearse(self, current_page())
        typed = {name: (fields or {}).get(name, each.initial) for name, each in self.fields.items()}
        try:
            return Reply({"typed": typed, "error": None, **self._drawn(typed)})
        except KeyError as missing:
            # An example may lose a value as its controls change, as when a model loses a word.
            return _refused(typed, InputError("value-gone", name=missing.args[0]))
        except InputError as error:
            return _refused(typed, error)

    def _drawn(self, typed: Mapping[str, str]) -> dict[str, object]:
        """Everything is worked out here, so that a refusal cannot come in mid-page."""
        inputs: dict[str, object] = {n: c.value(typed[n], n) for n, c in self.fields.items()}
        for name in self.controls:
            if f"{name}-ar" in inputs:
                inputs[name] = {"en": inputs[name], "ar": inputs.pop(f"{name}-ar")}
        scope = self.scope.with_inputs(inputs)
        return {
            **self.exhibit.drawn(scope),
            "readouts": {n: each.using(scope).__html__() for n, each in self.readouts.items()},
            "formula": self.formula and self.formula.using(scope).__html__(),
            "caption": self.caption.using(scope).columns,
        }


def _refused(typed: Mapping[str, str], error: InputError) -> Reply:
    return Reply({"typed": typed, "error": error, "readouts": {}}, status_of(error))


@lru_cache(maxsize=256)
def _rehearse(figure: Figure, _page: Page) -> None:
    """Move each slow control in turn when the page is first drawn, so that none waits later.

    Curves, runs and tables are remembered, and it is their first drawing that is slow.
    """
    deadline = time.monotonic() + _REHEARSAL_SECONDS
    settings = {name: _settings(figure.controls[name]) for name in sorted(figure.exhibit.slow)}
    for name in sorted(settings, key=lambda name: len(settings[name])):
        for typed in settings[name]:
            if time.monotonic() > deadline:
                return
            figure.reply({name: typed})


def _settings(control: Control) -> Sequence[str]:
    if isinstance(control, Slider):
        return [f"{stop:f}" for stop in control.stops]
    return list(control.options) if isinstance(control, Choice) else []
