"""How fast anyone may go. A whole class can share one address, so the allowances are a class's."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock

_MAX_KEYS = 20_000


class Allowance:
    """A token bucket for each key: so many at once, and then so many a second."""

    def __init__(
        self, burst: int, per_second: float, clock: Callable[[], float] = time.monotonic
    ) -> None:
        self.burst, self.per_second, self._clock = burst, per_second, clock
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()
        self._lock = Lock()

    def take(self, key: Hashable) -> bool:
        return self._add(key, -1)

    def give_back(self, key: Hashable) -> None:
        self._add(key, 1)

    def _add(self, key: Hashable, change: int) -> bool:
        with self._lock:
            now = self._clock()
            left, then = self._buckets.pop(key, (self.burst, now))
            left = min(self.burst, left + (now - then) * self.per_second)
            allowed = left + change >= 0
            self._buckets[key] = left + change * allowed, now
            if len(self._buckets) > _MAX_KEYS:
                self._buckets.popitem(last=False)
            return allowed


class Limits:
    def __init__(self) -> None:
        self.wrong_codes = Allowance(1000, 2)
        """By address. The QR code's link holds no code, so it is never held up."""
        self.joins = Allowance(1000, 1)
        """By address and class."""
        self.answers = Allowance(60, 2)
        """By student."""
