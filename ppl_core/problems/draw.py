"""Random choices that never change. Python promises that only of `random.random` itself."""

from collections.abc import Sequence
from decimal import Decimal
from hashlib import sha256
from itertools import count
from typing import TypeVar

Item = TypeVar("Item")


class Draw:
    def __init__(self, *key: object) -> None:
        self._key = " ".join(map(str, key))
        self._turns = count()

    def between(self, least: int, most: int) -> int:
        digest = sha256(f"{self._key} {next(self._turns)}".encode()).digest()
        return least + int.from_bytes(digest) % (most - least + 1)

    def decimal(self, least: int, most: int, places: int) -> Decimal:
        """A whole number from the range, with the point moved left by so many places."""
        return Decimal(self.between(least, most)).scaleb(-places)

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.between(0, len(items) - 1)]

    def several(self, items: Sequence[Item], size: int) -> list[Item]:
        return [self.pick(items) for _ in range(size)]

    def distinct(self, items: Sequence[Item], size: int) -> list[Item]:
        left = list(items)
        return [left.pop(self.between(0, len(left) - 1)) for _ in range(size)]
