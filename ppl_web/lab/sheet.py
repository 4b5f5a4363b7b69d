"""One page of the lab: its fields, and the answers to the questions that its open parts ask."""

import secrets
import time
from collections.abc import Callable
from typing import Any

from ppl_core.errors import InputError
from ppl_core.reading.numbers import read_count
from ppl_core.reading.text import canonical
from ppl_web.lab import form, questions
from ppl_web.lab.comparison import Comparison, compare, kept_field
from ppl_web.lab.experiment import Experiment, Question
from ppl_web.lab.laboratory import Laboratory
from ppl_web.lab.pool import Waiting
from ppl_web.lab.questions import PAGE_TOKENS, Summary
from ppl_web.lab.texts import HANDLE
from ppl_web.page import current_page
from ppl_web.working.narration import Narration

MAX_LISTED_TOKENS = 24  # A longer test text gets a heat map in place of a list.
SECTIONS = ("reading", "tables", "conventions", "samples", "sweep", "logs")
VIEW_FIELDS = ("open", "token", "page", "seed", "kept")


class Sheet:
    """`answers` has an answer or a refusal for each part, as far as the first that must wait."""

    def __init__(self, fields: dict[str, str], laboratory: Laboratory) -> None:
        self.fields, self.laboratory = fields, laboratory
        self.asker = fields.get("asker", "")[:32] or secrets.token_hex(8)
        opened = fields.get("open", "").split()
        self.open = tuple(name for name in SECTIONS if name in opened)
        self.answers: dict[str, Any] = {}
        self.waiting: Waiting | None = None
        self.awaited = ""
        self.error: InputError | None = None
        self.page, self.page_count, self.token = 1, 1, 0

    def work_out(self, patience: float) -> None:
        self._deadline = time.monotonic() + patience
        try:
            form.keep_texts(self.fields, self.laboratory.texts)
            self.experiment: Experiment = form.experiment_of(self.fields, self.laboratory.texts, {})
            self._ask("result", questions.Result())
        except InputError as error:
            self.error = error
        if summary := self.summary:
            for name, question in self._parts(summary).items():
                try:
                    self._ask(name, question())
                except InputError as error:
                    self.answers[name] = error

    def _parts(self, summary: Summary) -> dict[str, Callable[[], Question[Any]]]:
        # A place that an edit has left past the end of the text is let go without complaint.
        self.page_count = -(-summary.token_count // PAGE_TOKENS)
        self.token = self._place("token", summary.token_count)
        self.page = -(-self.token // PAGE_TOKENS) or self._place("page", self.page_count) or 1
        sections: dict[str, Callable[[], Question[Any]]] = {
            "reading": questions.Reading,
            "tables": questions.Tables,
            "conventions": questions.Conventions,
            "samples": lambda: questions.Samples(read_count(self.seed, "seed", least=0)),
            "sweep": questions.Sweep,
        }
        parts: dict[str, Callable[[], Question[Any]]] = {}
        if summary.token_count > MAX_LISTED_TOKENS:
            parts["surprisals"] = lambda: questions.Surprisals((self.page - 1) * PAGE_TOKENS)
        if self.token:
            parts["token"] = lambda: questions.Token(self.token - 1)
        return parts | {name: sections[name] for name in self.open if name in sections}

    def _ask(self, name: str, question: Question[Any]) -> None:
        if self.waiting is None:
            patience = max(self._deadline - time.monotonic(), 0)
            # The long sweep asks apart, so that selecting a token meanwhile does not cancel it.
            asker = f"{self.asker} {name}" if name == "sweep" else self.asker
            answer = self.laboratory.ask(self.experiment, question, asker, patience)
            if isinstance(answer, Waiting):
                self.waiting, self.awaited = answer, name
            else:
                self.answers[name] = answer

    def _place(self, name: str, most: int) -> int:
        try:
            return read_count(self.fields[name], name, most=most) if self.fields.get(name) else 0
        except InputError:
            return 0

    def typed(self, name: str) -> str:
        """A setting as a list or a switch spells it."""
        return canonical(self.fields.get(name, "")).strip().lower() or form.SETTINGS[name]

    @property
    def seed(self) -> str:
        return self.fields.get("seed", "").strip() or "1"

    @property
    def summary(self) -> Summary | None:
        return self.answers.get("result")

    def told(self, summary: Summary) -> Narration:
        return Narration(questions.calculation(summary.score, summary.workings))

    def comparison(self, summary: Summary) -> Comparison | None:
        return compare(self.fields.get("kept", ""), summary)

    def to_keep(self, summary: Summary) -> str:
        return kept_field(self.fields, summary)

    @property
    def is_private(self) -> bool:
        return any(self.fields.get(name, "").startswith(HANDLE) for name in form.CHOICE_OF.values())

    @property
    def link(self) -> str | None:
        if self.is_private:
            return None
        view = {name: self.fields[name] for name in VIEW_FIELDS if self.fields.get(name)}
        return current_page().link("/lab", form.telling(self.fields) | view)
