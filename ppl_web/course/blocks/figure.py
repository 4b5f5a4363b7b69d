"""Something to change and watch: controls, examples that depend on them, and charts of those."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Self

from ppl_core.errors import InputError
from ppl_web.course.blocks.base import Content, Reply
from ppl_web.course.charts import CHARTS, ChartKind
from ppl_web.course.controls import Control, read_control
from ppl_web.course.examples import is_free_name, read_examples
from ppl_web.course.scope import Scope
from ppl_web.course.section import Section
from ppl_web.course.text import optional_phrase, phrase
from ppl_web.refusals import status_of
from ppl_web.typeset.phrase import Phrase

_RESERVED = ("lang", "embed", "block")


@dataclass(frozen=True)
class Figure(Content):
    template = "figure"
    interactive = True
    seconds = 90

    scope: Scope
    controls: Mapping[str, Control]
    readouts: Mapping[str, Phrase]
    """What stands beside each slider."""
    formula: Phrase | None
    charts: Sequence[ChartKind]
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
        charts = []
        for each in section.sections("charts", least=0):
            if kind := each.choice("type", CHARTS):
                charts.append(CHARTS[kind].read(each, scope, controls))
            else:
                each.skip_rest()
        formula = optional_phrase(section, "formula", scope)
        return cls(scope, controls, readouts, formula, charts, phrase(section, "caption", scope))

    @property
    def method(self) -> str:
        return "post" if any(each.kind == "paste" for each in self.controls.values()) else "get"

    def reply(self, fields: Mapping[str, str] | None) -> Reply:
        typed = {name: (fields or {}).get(name, c.initial) for name, c in self.controls.items()}
        try:
            return Reply({"typed": typed, "error": None, **self._drawn(typed)})
        except KeyError as missing:
            # An example may lose a value as its controls change, as when a model loses a word.
            error = InputError("value-gone", name=missing.args[0])
        except InputError as refusal:
            error = refusal
        return Reply({"typed": typed, "error": error, "readouts": {}}, status_of(error))

    def _drawn(self, typed: Mapping[str, str]) -> dict[str, object]:
        """Everything is worked out here, so that a refusal cannot come in mid-page."""
        inputs = {name: each.value(typed[name], name) for name, each in self.controls.items()}
        scope = self.scope.with_inputs(inputs)
        return {
            "charts": [chart for each in self.charts if (chart := each.draw(scope))],
            "readouts": {n: each.using(scope).__html__() for n, each in self.readouts.items()},
            "formula": self.formula and self.formula.using(scope).__html__(),
            "caption": self.caption.using(scope).columns,
        }
