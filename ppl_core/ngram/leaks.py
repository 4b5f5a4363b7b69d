"""Test sentences that the model was trained on."""

import numpy as np

from ppl_core.ngram.arrays import Integers
from ppl_core.ngram.corpus import Corpus
from ppl_core.ngram.text import Text


def leaked_sentences(corpus: Corpus) -> list[int]:
    """The numbers, from 0, of the test sentences that are also training sentences.

    They are compared as spelled: two different unknown words must not match as <UNK>.
    """
    train_sums, test_sums = _checksums(corpus.train), _checksums(corpus.test)
    # Only sentences whose checksum is in both texts are worth spelling out.
    shared = set(test_sums).intersection(train_sums)
    seen = set(_spelled(corpus.train, train_sums, shared).values())
    suspects = _spelled(corpus.test, test_sums, shared)
    return [number for number, sentence in suspects.items() if sentence in seen]


def _checksums(text: Text) -> list[int]:
    hashes: Integers = np.fromiter(map(hash, text.spellings), np.int64).astype(np.int32)
    sums = np.add.reduceat(hashes.take(text.stream), text.bounds()[:-1], dtype=np.int32)
    return list(sums.tolist())


def _spelled(text: Text, checksums: list[int], wanted: set[int]) -> dict[int, tuple[str, ...]]:
    bounds = text.bounds()
    return {
        number: text.spell(text.stream[bounds[number] : bounds[number + 1]])
        for number, checksum in enumerate(checksums)
        if checksum in wanted
    }
