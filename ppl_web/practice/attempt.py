"""One try at a problem: an answer, or the steps of a route."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ppl_core.marking.answers import read_answer
from ppl_core.marking.marker import Verdict
from ppl_core.marking.stepwise import ROUTES, Route, StepMark, has_steps, mark_steps, step_slips
from ppl_core.problems.families import Problem
from ppl_core.rounding import decimal_form
from ppl_web.practice.feedback import Diagnosis, Feedback, diagnose
from ppl_web.typeset.phrase import Phrase
from ppl_web.wording import t


def route_of(problem: Problem, fields: Mapping[str, str]) -> Route | None:
    chosen = (route for route in ROUTES if route == fields.get("route"))
    return next(chosen, None) if has_steps(problem.task) else None


def step_label(problem: Problem, field: str) -> Phrase:
    base = f"-{problem.task.working.mean.base}" if field in ("sum", "mean") else ""
    return t(f"practice.step-{field}{base}")


@dataclass(frozen=True)
class Attempt:
    problem: Problem
    typed: Mapping[str, str]
    """The boxes that were filled in, by name."""
    feedback: Feedback | None
    """On the final answer, unless only earlier steps were entered."""
    steps: Sequence[StepMark] = ()

    @classmethod
    def of(cls, problem: Problem, fields: Mapping[str, str]) -> "Attempt":
        """Raises `InputError` for anything unreadable, which is then no attempt at all."""
        task, route = problem.task, route_of(problem, fields)
        boxes = ROUTES[route] if route else ["answer"]
        typed = {name: fields[name] for name in boxes if fields.get(name, "").strip()}
        if route is None or typed.keys() <= {"answer"}:
            return cls(problem, typed, Feedback.on(task, fields.get("answer", "")))
        steps = mark_steps(task, route, {name: read_answer(typed[name], name) for name in typed})
        feedback = Feedback(task, steps[-1].value) if "answer" in typed else None
        return cls(problem, typed, feedback, steps)

    @property
    def verdict(self) -> Verdict | None:
        """None while the steps so far are sound and there is no answer yet."""
        if self.feedback:
            return self.feedback.mark.verdict
        return "wrong" if self._wrong_steps else None

    @property
    def mistakes(self) -> list[str]:
        if self.feedback and not self.steps:
            return self.feedback.mark.mistakes
        return list(dict.fromkeys(slip.mistake.id for slip in step_slips(self.steps)))

    @property
    def method(self) -> Phrase:
        """The verdict on the steps, apart from that on the answer."""
        wrong = self._wrong_steps
        if not wrong:
            return t("practice.method-sound" if self.feedback else "practice.method-so-far")
        carried = len(wrong) == 1 and self.steps[-1].outcome == "carried"
        return t("practice.method-carried" if carried else "practice.method-faulty")

    @property
    def remarks(self) -> list[Phrase]:
        """The sanity check, where the answer is wrong and no step shows why."""
        unexplained = not self.mistakes and self._wrong_steps == self.steps[-1:]
        feedback = self.feedback
        return feedback.remarks if feedback and unexplained and not feedback.mark.slips else []

    def on_step(self, step: StepMark) -> tuple[Phrase, list[Diagnosis]]:
        label, value = step_label(self.problem, step.field), decimal_form(step.value.answer)
        said = t(f"practice.outcome-{step.outcome}", label=label, value=value)
        return said, diagnose(step_slips([step]))

    @property
    def _wrong_steps(self) -> list[StepMark]:
        return [step for step in self.steps if step.outcome == "wrong"]
