"""Where a question is answered: from memory, in the request, or by a worker."""

import pickle
import secrets
from pathlib import Path
from typing import TypeVar, cast

from ppl_core.errors import InputError
from ppl_web.handover import only_at_back
from ppl_web.lab.experiment import Experiment, Question, Runs, Task
from ppl_web.lab.memory import Memory
from ppl_web.lab.pool import Limits, Pool, Waiting
from ppl_web.lab.texts import MB, Texts
from ppl_web.lab.worker import TooSlowError, UnavailableError

Answer = TypeVar("Answer")

# The most text whose run takes only milliseconds, for an ordinary question and for a heavy one.
SMALL_BYTES = 32_000
TINY_BYTES = 500

_MAX_RUN_BYTES = 32 * MB
_MAX_OUTCOME_BYTES = 64 * MB


class Laboratory:
    def __init__(self, corpora: Path | None, limits: Limits) -> None:
        self.texts = Texts(corpora)
        self._runs = Runs(_MAX_RUN_BYTES)
        self._outcomes: Memory[bytes] = Memory(_MAX_OUTCOME_BYTES)
        self.pool = Pool(limits, self._outcomes)

    def answer(self, experiment: Experiment, question: Question[Answer]) -> Answer:
        """Waits for as long as it takes, which the pool's limits bound."""
        return cast(Answer, self.ask(experiment, question, secrets.token_hex(), None))

    def ask(
        self, experiment: Experiment, question: Question[Answer], asker: str, patience: float | None
    ) -> Answer | Waiting:
        """The answer, if it comes within `patience` seconds. If not, ask again."""
        task = Task(experiment, question)
        if experiment.size <= SMALL_BYTES and not question.heavy:
            # From its kept run, this takes little longer than storing it would.
            return cast(Answer, self._runs.answer(task))
        only_at_back()
        outcome = self._outcomes.get(task.key)
        if outcome is None and experiment.size <= TINY_BYTES:
            outcome = self._runs.outcome(task)
            self._outcomes.put(task.key, outcome, len(outcome))
        elif outcome is None:
            job = self.pool.submit(task, asker)
            try:
                outcome = job.outcome.result(patience)
            except TimeoutError:
                return self.pool.waiting(job)
        answer = pickle.loads(outcome)
        if isinstance(answer, UnavailableError | TooSlowError):
            self._outcomes.forget(task.key)  # It may go better on a quieter server.
        if isinstance(answer, InputError):
            raise answer
        return cast(Answer, answer)
