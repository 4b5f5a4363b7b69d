"""Training and test text, read and counted: the slow part of an experiment, and the one to keep."""

import math
from dataclasses import dataclass, replace
from fractions import Fraction

from ppl_core.errors import InputError, TooLargeError
from ppl_core.ngram.counts import Counts, count_ngrams
from ppl_core.ngram.progress import Progress, silent
from ppl_core.ngram.settings import Preparation, Settings
from ppl_core.ngram.text import Text, hold_out
from ppl_core.ngram.tokenizer import tokenize
from ppl_core.ngram.vocabulary import Vocabulary, build_vocabulary


@dataclass(frozen=True, eq=False)
class Corpus:
    """Serves every `Settings` that has the same preparation."""

    preparation: Preparation
    train: Text
    test: Text
    vocabulary: Vocabulary
    counts: Counts
    max_ngrams: float = math.inf

    @property
    def nbytes(self) -> int:
        """The memory held, a little overstated: shared spellings count each time."""
        return self.train.nbytes + self.test.nbytes + self.vocabulary.nbytes + self.counts.nbytes

    def tested_on(self, test: str) -> "Corpus":
        """These counts with another test text."""
        return replace(self, test=tokenize(test, self.preparation.tokenization, "test"))

    def counted_to(self, order: int, progress: Progress = silent) -> "Corpus":
        """This corpus with counts of at least this order."""
        if order <= self.counts.order:
            return self
        _check_room(self.train, order, self.max_ngrams)
        return replace(self, counts=_count(self.train, self.vocabulary, order, progress))


def prepare(
    train: str,
    test: str,
    settings: Settings,
    progress: Progress = silent,
    max_ngrams: float = math.inf,
) -> Corpus:
    """Read both texts and count the first. To hold out a share of it, leave `test` blank."""
    preparation = settings.preparation
    _check_one_source_of_test_text(test, preparation.hold_out)
    train_text = tokenize(train, preparation.tokenization, "train", progress)
    if preparation.hold_out is None:
        test_text = tokenize(test, preparation.tokenization, "test")
    else:
        train_text, test_text = hold_out(train_text, preparation.hold_out)
    _check_room(train_text, settings.order, max_ngrams)
    vocabulary = build_vocabulary(train_text, preparation.min_count, preparation.max_words)
    counts = _count(train_text, vocabulary, settings.order, progress)
    return Corpus(preparation, train_text, test_text, vocabulary, counts, max_ngrams)


def _check_one_source_of_test_text(test: str, share: Fraction | None) -> None:
    if share is not None and test.strip():
        raise InputError("test-and-hold-out", "hold_out")


def _check_room(text: Text, order: int, max_ngrams: float) -> None:
    """Memory grows with the n-grams to count: one for each token, at each order past the first."""
    if len(text.stream) * (order - 1) > max_ngrams:
        highest = int(max_ngrams // len(text.stream)) + 1
        raise TooLargeError("order-too-high", "order", order=order, highest=highest)


def _count(text: Text, vocabulary: Vocabulary, order: int, progress: Progress) -> Counts:
    return count_ngrams(vocabulary.encode(text), len(vocabulary.spellings), order, progress)
