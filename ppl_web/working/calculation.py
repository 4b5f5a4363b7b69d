"""One use of the calculator: what was typed, and the working or the refusal that it led to."""

from collections.abc import Mapping
from dataclasses import dataclass

from ppl_core.calculator import FIELDS, start_of, work_out
from ppl_core.errors import InputError
from ppl_web.page import current_page
from ppl_web.refusals import status_of, with_fix
from ppl_web.working.narration import Narration

PARTS = ("answer", "direct", "logs", "checks", "picture")


@dataclass(frozen=True)
class Calculation:
    fields: Mapping[str, str]
    told: Narration | None = None
    error: InputError | None = None

    @classmethod
    def of(cls, fields: Mapping[str, str]) -> "Calculation":
        fields = with_fix(fields, work_out)
        try:
            return cls(fields, told=Narration(work_out(fields)))
        except InputError as error:
            return cls(fields, error=error)

    @property
    def start(self) -> str:
        return start_of(self.fields)

    @property
    def status(self) -> int:
        return status_of(self.error) if self.error else 200

    @property
    def link(self) -> str | None:
        """The address of this calculation, with no field that says nothing."""
        given = {name: self.fields.get(name, "") for name in FIELDS}
        telling = {
            name: value.replace("\r\n", "\n")
            for name, value in given.items()
            if name == self.start or value.strip() not in ("", "probability")
        }
        return current_page().link("/calculator", telling)
