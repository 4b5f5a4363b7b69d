"""Numbering the chunks of a text, a chunk being what lies between ASCII spaces.

A dictionary does the numbering, but making and hashing a Python string for each of a million words
would take longer than all the counting. So a cache in NumPy answers for the chunks it has met, and
only the rest reach the dictionary.
"""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import count

import numpy as np

from ppl_core.ngram.arrays import Integers

_SPACE = re.compile(r"[\0- ]")  # control characters separate chunks too
_CHUNK = re.compile(rb"[^\0- ]+")
_KEY_BYTES = 16  # a chunk this short is its own key, as two 64-bit halves
_HALF_MASKS = np.array([(1 << 8 * length) - 1 for length in range(9)], np.uint64)
_SLOT_BITS = 17
_GOLDEN_RATIO = np.uint64(0x9E3779B97F4A7C15)  # Fibonacci hashing

# Blocks start small, while the cache is cold, and stay small enough for the processor's own.
_FIRST_BLOCK = 1 << 12
_LARGEST_BLOCK = 1 << 17


def blocks(source: str) -> Iterator[str]:
    """The text in pieces, cut between chunks."""
    start, size = 0, _FIRST_BLOCK
    while start < len(source):
        space = _SPACE.search(source, start + size)
        stop = space.start() if space else len(source)
        yield source[start:stop]
        start, size = stop, min(2 * size, _LARGEST_BLOCK)


def index_for(source: str) -> "ChunkIndex":
    """Merely setting up the cache takes longer than reading a page without it."""
    return CachedChunkIndex() if len(source) > _FIRST_BLOCK else ChunkIndex()


class ChunkIndex:
    """Gives each distinct chunk a number, in order of first appearance."""

    def __init__(self) -> None:
        self._numbers: defaultdict[bytes, int] = defaultdict(count().__next__)

    def lines(self) -> str:
        """The distinct chunks in order, each ending a line."""
        return b"\n".join([*self._numbers, b""]).decode()

    def number(self, block: bytes) -> Integers:
        """The number of each chunk in a block of UTF-8."""
        return np.fromiter(map(self._numbers.__getitem__, _CHUNK.findall(block)), np.int32)


class CachedChunkIndex(ChunkIndex):
    def __init__(self) -> None:
        super().__init__()
        self._cached_heads = np.zeros(1 << _SLOT_BITS, np.uint64)
        self._cached_tails = np.zeros(1 << _SLOT_BITS, np.uint64)
        self._cached_numbers = np.zeros(1 << _SLOT_BITS, np.int32)

    def number(self, block: bytes) -> Integers:
        data = b" %b%b" % (block, b" " * _KEY_BYTES)
        is_space = np.frombuffer(data, np.uint8) <= ord(" ")
        edges = np.flatnonzero(is_space[1:] != is_space[:-1]) + 1
        starts, stops = edges[::2], edges[1::2]
        lengths = stops - starts

        eight_bytes_at = np.ndarray(len(data) - 7, "<u8", data, strides=(1,))
        heads = eight_bytes_at[starts] & _HALF_MASKS.take(lengths, mode="clip")
        tails = eight_bytes_at[starts + 8] & _HALF_MASKS.take(lengths - 8, mode="clip")
        hashes = (heads + tails * _GOLDEN_RATIO) * _GOLDEN_RATIO
        slots = (hashes >> np.uint64(64 - _SLOT_BITS)).view(np.int64)

        numbers: Integers = self._cached_numbers.take(slots)
        missed = np.flatnonzero(
            (self._cached_heads.take(slots) != heads)
            | (self._cached_tails.take(slots) != tails)
            | (lengths > _KEY_BYTES)
        )
        spans = zip(starts[missed].tolist(), stops[missed].tolist(), strict=True)
        numbers[missed] = [self._numbers[data[start:stop]] for start, stop in spans]

        fresh = missed[lengths[missed] <= _KEY_BYTES]
        self._cached_numbers[slots[fresh]] = numbers[fresh]
        # Where two chunks want one slot, the key must be that of whichever got it.
        fresh = fresh[self._cached_numbers[slots[fresh]] == numbers[fresh]]
        self._cached_heads[slots[fresh]] = heads[fresh]
        self._cached_tails[slots[fresh]] = tails[fresh]
        return numbers
