"""The models on the comparison form. Model A has the fields `a`, `a_as`, `a_n` and `a_name`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ppl_core.calculator import STARTS, read_choice
from ppl_core.errors import InputError
from ppl_core.reading.text import excerpt, visible
from ppl_core.scores import KINDS
from ppl_web.typeset.phrase import Phrase
from ppl_web.wording import t
from ppl_web.working.calculation import Calculation

LETTERS = ("a", "b", "c", "d")


def _form(start: str, kind: str) -> str:
    return start if kind == "probability" or (start, kind) == ("loss", "ln") else f"{start}-{kind}"


FORMS = {_form(start, kind): (start, kind) for start in STARTS for kind in KINDS}
"""The calculator's start and kind as one choice, so that no field depends on another."""


def form_name(form: str) -> Phrase:
    start, kind = FORMS[form]
    unit = t(f"calculator.unit-{kind}" if start == "loss" else f"calculator.kind-{kind}")
    return t("compare.form", start=t(f"calculator.start-{start}"), unit=unit)


def _is_blank(typed: str) -> bool:
    return not visible(typed).strip()


@dataclass(frozen=True)
class Contender:
    letter: str
    name: str
    form: str
    calculation: Calculation

    @classmethod
    def read(cls, letter: str, fields: Mapping[str, str]) -> "Contender":
        name = fields.get(f"{letter}_name", "").strip()
        typed, n = fields.get(letter, "").replace("\r\n", "\n"), fields.get(f"{letter}_n", "")
        chosen = fields.get(f"{letter}_as", "")
        try:
            form = read_choice(chosen, "as", tuple(FORMS)) or "probs"
        except InputError as error:
            return cls(letter, name, chosen, Calculation({"probs": typed, "n": n}, error=error))
        start, kind = FORMS[form]
        if _is_blank(typed):
            return cls(letter, name, form, Calculation({start: typed, "n": n}))
        fix = {"fix": fields[f"{letter}_fix"]} if f"{letter}_fix" in fields else {}
        calculation = Calculation.of({start: typed, "kind": kind, "n": n, **fix})
        # A fix may have changed the start or the kind.
        return cls(letter, name, _form(calculation.start, calculation.fields["kind"]), calculation)

    @property
    def typed(self) -> str:
        return self.calculation.fields[self.calculation.start]

    @property
    def n(self) -> str:
        return self.calculation.fields["n"]

    @property
    def blank(self) -> bool:
        return _is_blank(self.typed)

    @property
    def title(self) -> Phrase:
        if self.name:
            return t("compare.named", name=excerpt(self.name))
        return t(f"compare.model-{self.letter}")

    @property
    def telling_fields(self) -> dict[str, str]:
        """Its fields, less those that say nothing."""
        form = "" if self.form == "probs" else self.form
        values = {"": self.typed, "_as": form, "_n": self.n, "_name": self.name}
        return {f"{self.letter}{end}": value for end, value in values.items() if value.strip()}

    @property
    def tokens(self) -> Sequence[str]:
        """All the tokens of a pasted table or reply."""
        told = self.calculation.told
        return told.working.scores.tokens if told and told.working.scores else ()
