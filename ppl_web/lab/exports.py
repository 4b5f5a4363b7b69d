"""A run's tokens for another program: a page of them as JSON, or all of them as CSV."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from ppl_core.errors import InputError, TooLargeError
from ppl_core.ngram.evaluation import Run
from ppl_core.ngram.progress import Progress
from ppl_core.ngram.text import MARKERS, START, UNKNOWN
from ppl_core.ngram.working import MAX_WORKINGS, Step, Working, workings
from ppl_core.rounding import decimal_string
from ppl_web.lab.experiment import Question
from ppl_web.lab.formulas import worked
from ppl_web.lab.questions import MAX_EXACT_TOKENS
from ppl_web.spreadsheet import csv_bytes

DEFAULT_LIMIT, MAX_LIMIT = 100, 1_000
MAX_CSV_ROWS = 1_000_000  # A spreadsheet holds little more.

_COLUMNS = ("position", "sentence", "history", "token", "unknown", "probability", "surprisal_bits")
_EXACT_COLUMNS = ("count", "history_count", "numerator", "denominator")


@dataclass(frozen=True)
class JsonTokens(Question[list[dict[str, object]]]):
    start: int
    limit: int
    token_count: int

    @property
    def heavy(self) -> bool:
        return min(self.limit, self.token_count - self.start) > MAX_EXACT_TOKENS

    def answer(self, run: Run, progress: Progress) -> list[dict[str, object]]:
        if self.start >= run.token_count:
            raise InputError("no-such-token", "start", count=run.token_count)
        return list(map(token_json, workings(run, self.start, self.start + self.limit)))


def token_json(working: Working) -> dict[str, object]:
    return {
        "position": working.number + 1,
        "token": working.token,
        "unknown": working.unknown,
        "history": working.history,
        "count": working.count,
        "history_count": working.history_count,
        "probability": str(working.probability),
        "decimal": decimal_string(working.probability),
        "steps": list(map(_step_json, working.steps)),
    }


def _step_json(step: Step) -> dict[str, object]:
    operands: dict[str, Fraction | tuple[Fraction, ...]] = vars(step.formula)
    return {
        "order": step.order,
        "continuation": step.continuation,
        "operands": {
            name: list(map(str, value)) if isinstance(value, tuple) else str(value)
            for name, value in operands.items()
        },
        "formula": "\n".join(line.text for line in worked(step)),
        "probability": str(step.probability),
    }


@dataclass(frozen=True)
class Spreadsheet(Question[bytes]):
    heavy = True

    def answer(self, run: Run, progress: Progress) -> bytes:
        if run.token_count > MAX_CSV_ROWS:
            raise TooLargeError("too-many-rows", "test", limit=MAX_CSV_ROWS)
        return csv_bytes(_rows(run))


def _rows(run: Run) -> Iterator[tuple[object, ...]]:
    exact = workings(run) if run.token_count <= MAX_WORKINGS else []
    yield _COLUMNS + (_EXACT_COLUMNS if exact else ())
    history: deque[str] = deque(maxlen=run.model.settings.order - 1)
    current = None
    for number, sentence, token, unknown, probability, bits in run.tokens():
        if sentence != current:
            current = sentence
            history.clear()
            history.append(MARKERS[START])
        row = number + 1, sentence + 1, " ".join(history), token, int(unknown), probability, bits
        yield row + (_exact_cells(exact[number]) if exact else ())
        history.append(MARKERS[UNKNOWN] if unknown else token)


def _exact_cells(working: Working) -> tuple[int, ...]:
    # In two columns, since a spreadsheet takes 3/4 for a date.
    return working.count, working.history_count, *working.probability.as_integer_ratio()
