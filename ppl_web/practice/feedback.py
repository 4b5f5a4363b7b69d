"""A mark in words. `macros/marking.html` prints it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ppl_core import checks
from ppl_core.arithmetic import Number
from ppl_core.marking.answers import read_answer
from ppl_core.marking.catalogue import MISTAKES
from ppl_core.marking.marker import Mark, mark
from ppl_core.marking.mistake import Slip
from ppl_core.marking.task import Task
from ppl_core.rounding import decimal_form
from ppl_web.practice.formulas import formula_lines
from ppl_web.typeset.expressions import Line
from ppl_web.typeset.phrase import Phrase
from ppl_web.wording import t


class Described(NamedTuple):
    """A mistake of the catalogue, apart from any numbers."""

    id: str
    name: Phrase
    explanation: Phrase
    redo: Phrase
    lesson: str


def describe(mistake_id: str) -> Described:
    mistake = MISTAKES[mistake_id]
    name, explanation = t(f"mistakes.{mistake_id}"), t(f"mistakes.{mistake_id}-why")
    redo = t(f"marking.redo-{mistake.stage}")
    return Described(mistake_id, name, explanation, redo, mistake.lesson)


class Diagnosis(NamedTuple):
    mistake: Described
    lines: Sequence[Line]
    """What it gives on the student's numbers."""


def diagnose(slips: Sequence[Slip]) -> list[Diagnosis]:
    return [Diagnosis(describe(slip.mistake.id), formula_lines(slip.formula)) for slip in slips]


@dataclass(frozen=True)
class Feedback:
    task: Task
    mark: Mark

    @classmethod
    def on(cls, task: Task, typed: str) -> "Feedback":
        """Raises `InputError` if the answer cannot be read."""
        return cls(task, mark(task, read_answer(typed)))

    @property
    def title(self) -> Phrase:
        return t(f"marking.{self.mark.verdict}", answer=decimal_form(self.mark.answer))

    @property
    def diagnoses(self) -> list[Diagnosis]:
        return diagnose(self.mark.slips)

    @property
    def remarks(self) -> list[Phrase]:
        """What comes between the title and the diagnoses."""
        marked = self.mark
        if marked.verdict != "wrong":
            return [t("marking.more-digits")] if marked.verdict == "close" else []
        if not marked.slips:
            return [t("marking.none-fits"), _sanity_check(self.task, marked.answer)]
        fits = t("marking.one-fits" if len(marked.slips) == 1 else "marking.several-fit")
        return [t("marking.perhaps-short"), fits] if marked.could_be_short else [fits]


def _sanity_check(task: Task, answer: Number) -> Phrase:
    """A way to test an answer that does not give the right one away."""
    if task.asked != "perplexity":
        return t("marking.check-forwards")
    if answer < 1:
        return t("marking.check-below-one")
    if task.rivals:
        return t("marking.check-rivals")
    match task.working.check:
        case checks.Zero():
            return t("marking.check-zero")
        case checks.Uniform():
            return t("marking.check-uniform")
        case checks.Between(least, greatest):
            key = "inside" if least <= answer <= greatest else "outside"
            low, high = decimal_form(least), decimal_form(greatest)
            return t(f"marking.check-{key}", least=low, greatest=high)
    return t("marking.check-log" if task.by_logs else "marking.check-power")
