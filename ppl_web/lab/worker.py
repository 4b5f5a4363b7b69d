"""The server's end of one worker process.

It is a fresh interpreter on every system. `multiprocessing` would import the server's main module
in it, which builds the whole web app, and its pools cannot stop a task that has begun.
"""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Hashable
from contextlib import suppress
from pathlib import Path

from ppl_core.errors import InputError, TooLargeError
from ppl_core.ngram.progress import Progress
from ppl_web.lab.experiment import Task

_COMMAND = [sys.executable, "-P", "-m", "ppl_web.lab.worker_main"]
_IMPORTED_FROM = str(Path(__file__).parents[2])
_LOW_PRIORITY = getattr(subprocess, "IDLE_PRIORITY_CLASS", 0)  # Elsewhere it lowers its own.


class UnavailableError(InputError):
    """Nothing is wrong with the input, and the same request may succeed later."""


class TooSlowError(TooLargeError):
    """The run was stopped at the time limit."""


class Worker:
    """Does one task at a time. Its process starts on first use, and again after being stopped."""

    def __init__(self, max_bytes: float) -> None:
        self.max_bytes = max_bytes
        self.recent: deque[Hashable] = deque(maxlen=8)  # corpora that it probably still has
        self.process: subprocess.Popen[bytes] | None = None

    def outcome(self, task: Task, progress: Progress, seconds: float) -> bytes:
        """As `Runs.outcome`. Raising from `progress` stops the process."""
        deadline = time.monotonic() + seconds
        timer = threading.Timer(seconds, self._kill)
        timer.daemon = True
        timer.start()
        try:
            return self._converse(task, progress)
        except Exception:  # Whatever went wrong, somebody is waiting for an outcome.
            self._discard()
            if time.monotonic() >= deadline:
                return pickle.dumps(TooSlowError("run-too-slow", seconds=round(seconds)))
            return pickle.dumps(UnavailableError("run-failed"))
        finally:
            timer.cancel()

    def _converse(self, task: Task, progress: Progress) -> bytes:
        if self.process is None or self.process.poll() is not None:
            self._discard()
            self.process = _start()
        tasks, replies = self.process.stdin, self.process.stdout
        assert tasks is not None
        assert replies is not None
        pickle.dump(task, tasks)
        tasks.flush()
        while not isinstance(message := pickle.load(replies), bytes):
            progress(*message)
        if task.experiment.corpus_key not in self.recent:
            self.recent.append(task.experiment.corpus_key)
        return message

    def _kill(self) -> None:
        if process := self.process:
            process.kill()

    def _discard(self) -> None:
        if self.process:
            # Leaving the block closes the pipes and waits, so that no zombie is left.
            with suppress(OSError), self.process:
                self.process.kill()
        self.process = None
        self.recent.clear()


def _start() -> subprocess.Popen[bytes]:
    path = os.pathsep.join(filter(None, [_IMPORTED_FROM, os.environ.get("PYTHONPATH")]))
    return subprocess.Popen(
        _COMMAND,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": path, "OPENBLAS_NUM_THREADS": "1"},
        creationflags=_LOW_PRIORITY,
    )
