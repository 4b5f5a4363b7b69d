"""A store that is bounded in bytes and forgets what goes unused."""

import threading
import time
from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, NamedTuple, TypeVar

Value = TypeVar("Value")

LIFETIME_MINUTES = 60
_ENTRY_BYTES = 2_000  # a key and its bookkeeping, so that tiny values cannot pile up


class _Entry(NamedTuple, Generic[Value]):
    value: Value
    size: int
    used: float


class Memory(Generic[Value]):
    """The least recently used value goes first. One larger than the whole store is not kept."""

    def __init__(self, max_bytes: int, lifetime: float = LIFETIME_MINUTES * 60) -> None:
        self._max_bytes, self._lifetime = max_bytes, lifetime
        self._entries: OrderedDict[Hashable, _Entry[Value]] = OrderedDict()
        self._lock = threading.RLock()
        self._expiring = False
        self.size = 0

    def get(self, key: Hashable) -> Value | None:
        with self._lock:
            if (entry := self._entries.get(key)) is None:
                return None
            self._entries[key] = entry._replace(used=time.monotonic())
            self._entries.move_to_end(key)
            return entry.value

    def put(self, key: Hashable, value: Value, size: int) -> None:
        size += _ENTRY_BYTES
        with self._lock:
            self.forget(key)
            if size > self._max_bytes:
                return
            while self.size + size > self._max_bytes:
                self.forget(next(iter(self._entries)))
            self._entries[key] = _Entry(value, size, time.monotonic())
            self.size += size
            if not self._expiring:
                self._expiring = True
                threading.Thread(target=self._expire, daemon=True).start()

    def forget(self, key: Hashable) -> None:
        with self._lock:
            if entry := self._entries.pop(key, None):
                self.size -= entry.size

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()
            self.size = 0

    def _expire(self) -> None:
        """On a clock of its own, so that a text is gone even if no further request comes."""
        while (seconds := self._drop_expired()) is not None:
            time.sleep(seconds)

    def _drop_expired(self) -> float | None:
        """Gives the time until the next value is due."""
        with self._lock:
            while self._entries:
                key, oldest = next(iter(self._entries.items()))
                if (left := oldest.used + self._lifetime - time.monotonic()) > 0:
                    return left
                self.forget(key)
            self._expiring = False
            return None
