"""One use of the calculator: what was typed, and the working or the refusal that it led to."""

from collections.abc import Mapping
from dataclasses import dataclass

from ppl_core.calculator import FIELDS, start_of, work_out
from ppl_core.errors import InputError
from ppl_core.marking.task import read_task
from ppl_web.page import current_page
from ppl_web.practice.feedback import Feedback
from ppl_web.refusals import status_of, with_fix
from ppl_web.working.narration import Narration

PARTS = ("answer", "direct", "logs", "checks", "picture")
_CHECKING = ("answer", "order", "vocabulary_size")


@dataclass(frozen=True)
class Calculation:
    fields: Mapping[str, str]
    told: Narration | None = None
    error: InputError | None = None
    """With a working, this is about the student's own answer."""
    feedback: Feedback | None = None

    @classmethod
    def of(cls, fields: Mapping[str, str]) -> "Calculation":
        fields = with_fix(fields, work_out)
        told = None
        try:
            told = Narration(work_out(fields))
            if not (answer := fields.get("answer", "")).strip():
                return cls(fields, told)
            return cls(fields, told, feedback=Feedback.on(read_task(fields, told.working), answer))
        except InputError as error:
            return cls(fields, told, error)

    @property
    def start(self) -> str:
        return start_of(self.fields)

    @property
    def status(self) -> int:
        return status_of(self.error) if self.error else 200

    @property
    def link(self) -> str | None:
        """The address of this calculation, with no field that says nothing."""
        names = FIELDS + _CHECKING if self.fields.get("answer") else FIELDS
        given = {name: self.fields.get(name, "") for name in names}
        telling = {
            name: value.replace("\r\n", "\n")
            for name, value in given.items()
            if name == self.start or value.strip() not in ("", "probability")
        }
        return current_page().link("/calculator", telling)
