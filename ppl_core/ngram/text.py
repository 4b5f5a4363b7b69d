"""A text as read: its sentences end to end in one array of token ids."""

import sys
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from ppl_core.errors import InputError
from ppl_core.ngram.arrays import Integers, Mask

MARKERS = ("<s>", "</s>", "<UNK>")
START, END, UNKNOWN = range(len(MARKERS))

_STRING_OVERHEAD = 80  # bytes, with the reference to it


@dataclass(frozen=True, eq=False)
class Text:
    """Each sentence in `stream` is START, one or more ids, END. An id indexes `spellings`."""

    spellings: tuple[str, ...]
    stream: Integers

    @property
    def sentence_count(self) -> int:
        return int(np.count_nonzero(self.stream == START))

    @property
    def token_count(self) -> int:
        """Tokens, without the sentence markers."""
        return len(self.stream) - 2 * self.sentence_count

    @property
    def nbytes(self) -> int:
        return self.stream.nbytes + spelling_bytes(self.spellings)

    def bounds(self) -> Integers:
        """Sentence i is `stream[bounds[i] : bounds[i + 1]]`."""
        return np.append(np.flatnonzero(self.stream == START), len(self.stream))

    def spell(self, ids: Integers) -> tuple[str, ...]:
        return tuple(map(self.spellings.__getitem__, ids.tolist()))

    def sentences(self, start: int = 0, stop: int | None = None) -> Iterator[tuple[str, ...]]:
        """The tokens of a slice of the sentences, markers included."""
        bounds = self.bounds()
        for first, last in zip(bounds[:-1][start:stop], bounds[1:][start:stop], strict=True):
            yield self.spell(self.stream[first:last])

    def select(self, chosen: Mask) -> "Text":
        """The sentences for which `chosen` is true."""
        return Text(self.spellings, self.stream[np.repeat(chosen, np.diff(self.bounds()))])


def spelling_bytes(spellings: tuple[str, ...]) -> int:
    """About the memory that they take. Weighing each would take as long as counting a page."""
    return sys.getsizeof("".join(spellings)) + _STRING_OVERHEAD * len(spellings)


def hold_out(text: Text, share: Fraction) -> tuple[Text, Text]:
    """Split into training and test text, evenly: a share of 1/10 takes every tenth sentence."""
    share = share.limit_denominator(10**9)  # keeps the products below within 64 bits
    due = np.arange(text.sentence_count + 1) * share.numerator // share.denominator
    held = np.diff(due) > 0
    if held.all() or not held.any():
        raise InputError("too-few-sentences", "hold_out", count=text.sentence_count)
    return text.select(~held), text.select(held)
