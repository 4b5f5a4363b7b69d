"""One writer and many readers, shared by the server's threads. Any failure is a `StoreError`."""

import logging
import sqlite3
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Lock, Semaphore
from typing import Any, TypeAlias, TypeVar

from ppl_web.classroom.store import file
from ppl_web.classroom.store.file import StoreError, explaining
from ppl_web.classroom.store.schema import MIGRATIONS

Result = TypeVar("Result")
Job: TypeAlias = tuple[Callable[[sqlite3.Connection], Any], Future[Any]]

_MAX_READERS = 16
_EMPTY_JOURNAL = "PRAGMA wal_checkpoint(TRUNCATE)"
_log = logging.getLogger(__name__)


class Database:
    def __init__(self, folder: Path) -> None:
        """Nothing touches the disk until the first use."""
        self.file = folder / file.NAME
        self._writer: sqlite3.Connection | None = None
        self._refusal: StoreError | None = None
        self._opening = Lock()
        self._writing = ThreadPoolExecutor(1, "classroom-writer")
        self._waiting: deque[Job] = deque()
        self._readers: SimpleQueue[sqlite3.Connection] = SimpleQueue()
        self._reading = Semaphore(_MAX_READERS)

    def open(self) -> sqlite3.Connection:
        with self._opening:
            if self._refusal:
                raise StoreError(self._refusal.code, self._refusal.detail)
            if not self._writer:
                with self._watching():
                    self._writer = file.open_for_writing(self.file)
            return self._writer

    @contextmanager
    def _watching(self) -> Iterator[None]:
        """A full disk is tried again each time, but a damaged or newer file is left alone."""
        try:
            with explaining(self.file):
                yield
        except StoreError as error:
            if error.code != "store-unavailable":
                self._refusal = error
            raise

    def read(self, sql: str, *parameters: object) -> list[Any]:
        self.open()
        with self._watching():
            return self._fetch(sql, parameters)

    def glance(self, sql: str, *parameters: object) -> list[Any]:
        """For a process that has no writer. It never fails, so finding nothing proves nothing."""
        with suppress(StoreError), explaining(self.file):
            if self._fetch("PRAGMA user_version", ()) == [(len(MIGRATIONS),)]:
                return self._fetch(sql, parameters)
        return []

    def _fetch(self, sql: str, parameters: Sequence[object]) -> list[Any]:
        with self._reading:
            try:
                reader = self._readers.get_nowait()
            except Empty:
                reader = file.connect(self.file, "ro")
            try:
                return reader.execute(sql, parameters).fetchall()
            finally:
                self._readers.put(reader)

    def change(self, sql: str, *parameters: object) -> None:
        self.write(lambda connection: connection.execute(sql, parameters).close())

    def erase(self, sql: str, *parameters: object) -> None:
        """Delete, and empty the journal, where the old pages would otherwise linger."""
        self.change(sql, *parameters)
        writer = self.open()
        with suppress(sqlite3.Error):
            self._writing.submit(writer.executescript, _EMPTY_JOURNAL).result()

    def settle(self) -> None:
        """Once nothing writes any more, move all into the one file that people will copy."""
        if self._writer and not self._refusal:
            with suppress(sqlite3.Error):
                self._writer.executescript(_EMPTY_JOURNAL)

    def write(self, work: Callable[[sqlite3.Connection], Result]) -> Result:
        """Returns only once the work is on the disk.

        All the work that is waiting is committed together, so a class shares one slow sync.
        """
        done: Future[Result] = Future()
        self._waiting.append((work, done))
        self._writing.submit(self._commit_waiting)
        return done.result()

    def _commit_waiting(self) -> None:
        if jobs := [self._waiting.popleft() for _ in range(len(self._waiting))]:
            self._commit(jobs)

    def _commit(self, jobs: Sequence[Job]) -> None:
        try:
            writer = self.open()
            with self._watching(), writer:
                writer.execute("BEGIN IMMEDIATE")
                results = [work(writer) for work, _ in jobs]
        except Exception as error:
            self._fail(jobs, error)
        else:
            for (_, done), result in zip(jobs, results, strict=True):
                done.set_result(result)

    def _fail(self, jobs: Sequence[Job], error: Exception) -> None:
        if isinstance(error, StoreError):
            _log.error("Not saved: %s", error.detail)
        elif len(jobs) > 1:
            # One student's refusal must not undo the others.
            for job in jobs:
                self._commit([job])
            return
        for _, done in jobs:
            done.set_exception(error)
