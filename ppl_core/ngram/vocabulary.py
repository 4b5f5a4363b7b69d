"""The words a model knows. Every other word is <UNK>."""

import sys
from collections.abc import Iterable
from itertools import repeat

import numpy as np

from ppl_core.ngram.arrays import Integers
from ppl_core.ngram.text import MARKERS, UNKNOWN, Text, spelling_bytes


class Vocabulary:
    """The three markers, then the kept training words in order of first appearance."""

    def __init__(self, words: Iterable[str]) -> None:
        self.spellings = (*MARKERS, *words)
        self._ids = {spelling: index for index, spelling in enumerate(self.spellings)}

    @property
    def word_count(self) -> int:
        return len(self.spellings) - len(MARKERS)

    @property
    def size(self) -> int:
        """V: the words, </s> and <UNK>. A model never predicts <s>."""
        return len(self.spellings) - 1

    @property
    def nbytes(self) -> int:
        return spelling_bytes(self.spellings) + sys.getsizeof(self._ids)

    def ids(self, tokens: Iterable[str]) -> Integers:
        return np.fromiter(map(self._ids.get, tokens, repeat(UNKNOWN)), np.int32)

    def encode(self, text: Text) -> Integers:
        """A text's stream, in this vocabulary's ids."""
        return self.ids(text.spellings).take(text.stream)

    def spell(self, ids: Integers) -> tuple[str, ...]:
        return tuple(map(self.spellings.__getitem__, ids.tolist()))


def build_vocabulary(text: Text, min_count: int = 1, max_words: int | None = None) -> Vocabulary:
    """Keep the `max_words` commonest words seen at least `min_count` times; earlier wins a tie."""
    counts = np.bincount(text.stream)
    counts[: len(MARKERS)] = 0
    kept = np.flatnonzero(counts >= min_count)
    if max_words is not None:
        kept = np.sort(kept[np.argsort(-counts[kept], kind="stable")[:max_words]])
    return Vocabulary(text.spell(kept))
