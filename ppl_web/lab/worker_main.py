"""A worker process. Tasks come pickled on its input; progress and outcomes leave on its output."""

import os
import pickle
import signal
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

MAX_KEPT_BYTES = 512 * 2**20
MAX_PROCESS_BYTES = 1536 * 2**20


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends it without a traceback.
    give_way()
    if sys.platform == "linux":
        _cap_memory()
    # Imported only now, so that loading NumPy already gives way to the class's pages.
    from ppl_web.lab.experiment import Runs

    tasks: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(tasks,), daemon=True).start()
    runs = Runs(MAX_KEPT_BYTES)
    while True:
        _send(runs.outcome(tasks.get(), lambda stage, done: _send((stage, done))))


def give_way() -> None:
    if sys.platform != "win32":
        os.nice(19)
    if sys.platform == "linux":
        # Even at nice 19 it would finish its time slice while a page waits for the core.
        with suppress(OSError):  # Some containers forbid it.
            os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))


def _cap_memory() -> None:
    """For what no count foretells, such as a text of millions of different words."""
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
    if not 0 <= soft <= MAX_PROCESS_BYTES:
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_PROCESS_BYTES, hard))


def _listen(tasks: SimpleQueue[Any]) -> None:
    """However the server ends, its end of the pipe closes, and this ends the work in hand."""
    try:
        while True:
            tasks.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def _send(message: object) -> None:
    try:
        pickle.dump(message, sys.stdout.buffer)
        sys.stdout.buffer.flush()
    except OSError:
        os._exit(0)


if __name__ == "__main__":
    try:
        main()
    except BaseException:
        sys.excepthook(*sys.exc_info())
        os._exit(1)  # An orderly exit would wait for the thread that is reading.
