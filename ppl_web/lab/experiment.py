"""Two texts with their settings, a question about their run, and the runs that are kept."""

import pickle
from abc import ABC, abstractmethod
from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from ppl_core.errors import InputError, TooLargeError
from ppl_core.ngram.corpus import prepare
from ppl_core.ngram.evaluation import Run, evaluate
from ppl_core.ngram.progress import Progress, silent
from ppl_core.ngram.settings import Settings
from ppl_web.lab.memory import Memory
from ppl_web.lab.texts import Source

MAX_NGRAMS = 25_000_000

Answer_co = TypeVar("Answer_co", covariant=True)


@dataclass(frozen=True)
class Experiment:
    train: Source
    test: Source
    settings: Settings

    @property
    def size(self) -> int:
        return self.train.size + self.test.size

    @property
    def corpus_key(self) -> Hashable:
        """The same for every experiment that one count can serve. It holds none of the text."""
        # With a share held out, a test text is a fault, which only `prepare` looks for.
        held_out = self.settings.preparation.hold_out and self.test.key
        return self.train.key, held_out, self.settings.preparation


class Question(ABC, Generic[Answer_co]):
    """Subclasses are frozen dataclasses: a question is a cache key, and travels to a worker."""

    @property
    def heavy(self) -> bool:
        """Whether the answer costs many times as much as the run itself."""
        return False

    def depends_on(self, settings: Settings) -> Settings:
        """The settings, with any that cannot change the answer put back to their defaults."""
        return settings

    @abstractmethod
    def answer(self, run: Run, progress: Progress) -> Answer_co: ...


class Task(NamedTuple):
    experiment: Experiment
    question: Question[Any]

    @property
    def key(self) -> Hashable:
        settings = self.question.depends_on(self.experiment.settings)
        return self.experiment.corpus_key, self.experiment.test.key, settings, self.question


class _Kept(NamedTuple):
    test: Hashable
    run: Run


class Runs:
    """Keeps each corpus's latest run, so a new setting or test text does not count it again."""

    def __init__(self, max_bytes: int) -> None:
        self._kept: Memory[_Kept] = Memory(max_bytes)

    def answer(self, task: Task, progress: Progress = silent) -> Any:
        return task.question.answer(self._run(task.experiment, progress), progress)

    def outcome(self, task: Task, progress: Progress = silent) -> bytes:
        """The answer or the refusal, pickled: in that form it can be sent, and weighed."""
        crowded = self._kept.size > 0
        try:
            return pickle.dumps(self.answer(task, progress))
        except InputError as error:
            return pickle.dumps(error)
        except MemoryError:
            self._kept.clear()
        # It may fit now that other people's runs are out of the way.
        return (
            self.outcome(task, progress)
            if crowded
            else pickle.dumps(TooLargeError("run-too-large"))
        )

    def _run(self, experiment: Experiment, progress: Progress) -> Run:
        settings, kept = experiment.settings, self._kept.get(experiment.corpus_key)
        if kept is None:
            train, test = experiment.train.read("train"), experiment.test.read("test")
            corpus = prepare(train, test, settings, progress, MAX_NGRAMS)
        elif kept.test != experiment.test.key:
            corpus = kept.run.corpus.tested_on(experiment.test.read("test"))
        elif kept.run.model.settings == settings:
            return kept.run
        else:
            corpus = kept.run.corpus
        run = evaluate(corpus, settings, progress)
        self._kept.put(experiment.corpus_key, _Kept(experiment.test.key, run), run.nbytes)
        return run
