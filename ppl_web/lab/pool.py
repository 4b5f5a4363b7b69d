"""A few worker processes, and a bounded queue in front of them."""

import math
import threading
import time
from collections.abc import Hashable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from ppl_core.ngram.progress import Stage
from ppl_web.lab.experiment import Task
from ppl_web.lab.memory import Memory
from ppl_web.lab.texts import MB
from ppl_web.lab.worker import UnavailableError, Worker

_WORTH_STOPPING = 1.5  # seconds; an unwanted job any younger may finish, and keep its counts


@dataclass(frozen=True)
class Limits:
    # The most text each worker takes. The first stays free for short jobs while books are counted.
    workers: tuple[float, ...] = (MB, math.inf, math.inf)
    seconds: float = 120
    waiting_jobs: int = 48
    waiting_bytes: int = 192 * MB


class Waiting(NamedTuple):
    """Where an unfinished job is: at a place in the queue, from 1, or at a stage of the work."""

    place: int
    stage: Stage
    done: float


@dataclass(eq=False)
class Job:
    task: Task
    askers: set[str] = field(default_factory=set)
    outcome: Future[bytes] = field(default_factory=Future)
    progress: tuple[Stage, float] = ("reading", 0)


class Pool:
    def __init__(self, limits: Limits, outcomes: Memory[bytes]) -> None:
        self.workers = [Worker(size) for size in limits.workers]
        self._limits, self._outcomes = limits, outcomes
        self._lock = threading.Lock()
        self._queue: list[Job] = []
        self._running: dict[Worker, Job] = {}

    def submit(self, task: Task, asker: str) -> Job:
        """Askers of one task share its job, and each has only one: a new task replaces the old."""
        with self._lock:
            jobs: dict[Hashable, Job] = {}
            for each in (*self._running.values(), *self._queue):
                each.askers.discard(asker)
                jobs[each.task.key] = each
            job = jobs.get(task.key) or Job(task)
            job.askers.add(asker)
            for unwanted in [each for each in self._queue if not each.askers]:
                self._queue.remove(unwanted)
                unwanted.outcome.set_exception(UnavailableError("run-failed"))
            if task.key not in jobs:
                self._enqueue(job)
            return job

    def waiting(self, job: Job) -> Waiting:
        with self._lock:
            return Waiting(self._queue.index(job) + 1 if job in self._queue else 0, *job.progress)

    def _enqueue(self, job: Job) -> None:
        self._queue.append(job)
        self._dispatch()
        size = sum(each.task.experiment.size for each in self._queue)
        if len(self._queue) > self._limits.waiting_jobs or size > self._limits.waiting_bytes:
            self._queue.remove(job)
            raise UnavailableError("queue-full")

    def _dispatch(self) -> None:
        for job in list(self._queue):
            experiment = job.task.experiment
            idle = [each for each in self.workers if each not in self._running]
            able = [each for each in idle if experiment.size <= each.max_bytes]
            if able:
                worker = max(able, key=lambda each: experiment.corpus_key in each.recent)
                self._queue.remove(job)
                self._running[worker] = job
                threading.Thread(target=self._work, args=(worker, job), daemon=True).start()

    def _work(self, worker: Worker, job: Job) -> None:
        report = partial(_report, job, time.monotonic())
        outcome = worker.outcome(job.task, report, self._limits.seconds)
        if job.askers:
            self._outcomes.put(job.task.key, outcome, len(outcome))
        with self._lock:
            del self._running[worker]
            self._dispatch()
        job.outcome.set_result(outcome)


def _report(job: Job, began: float, stage: Stage, done: float) -> None:
    if not job.askers and time.monotonic() - began > _WORTH_STOPPING:
        raise UnavailableError("run-failed")
    job.progress = stage, done
