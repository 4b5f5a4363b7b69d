"""What makes a perplexity mislead: test text seen in training, or comparing unlike runs."""

from collections.abc import Iterator
from dataclasses import dataclass
from hashlib import sha256
from itertools import pairwise
from typing import Literal, TypeAlias

from ppl_core.ngram.arrays import Integers
from ppl_core.ngram.corpus import Corpus
from ppl_core.ngram.evaluation import Run
from ppl_core.ngram.settings import Convention, Tokenization
from ppl_core.ngram.text import MARKERS
from ppl_core.ngram.vocabulary import Vocabulary

Difference: TypeAlias = Literal["tokenization", "vocabulary", "convention", "test-text"]


@dataclass(frozen=True)
class Conditions:
    """What two runs must share to be comparable. Small enough to keep when the run is gone."""

    tokenization: Tokenization
    vocabulary: str  # a digest of the words and of V
    convention: Convention
    test_text: str  # a digest of the tokens as read


def conditions(run: Run) -> Conditions:
    model, test = run.model, run.corpus.test
    return Conditions(
        tokenization=run.corpus.preparation.tokenization,
        vocabulary=_digest(str(model.vocabulary_size), *sorted(model.vocabulary.spellings)),
        convention=model.settings.convention,
        test_text=_digest(*test.spell(test.stream)),
    )


def differences(first: Conditions, second: Conditions) -> tuple[Difference, ...]:
    """Why two perplexities cannot be compared; empty if they can."""
    differs: dict[Difference, bool] = {
        "tokenization": first.tokenization != second.tokenization,
        "vocabulary": first.vocabulary != second.vocabulary,
        "convention": first.convention != second.convention,
        "test-text": first.test_text != second.test_text,
    }
    return tuple(name for name, differ in differs.items() if differ)


def leaked_sentences(corpus: Corpus) -> list[int]:
    """The numbers, from 0, of the test sentences that are also training sentences."""
    # Ids for the words of both texts: two different unknown words must not match as <UNK>.
    spellings = tuple(dict.fromkeys(corpus.train.spellings + corpus.test.spellings))
    both = Vocabulary(spellings[len(MARKERS) :])
    train = set(_sentences(both.encode(corpus.train), corpus.train.bounds()))
    test = _sentences(both.encode(corpus.test), corpus.test.bounds())
    return [number for number, sentence in enumerate(test) if sentence in train]


def _sentences(stream: Integers, bounds: Integers) -> Iterator[bytes]:
    data = stream.tobytes()
    return (data[start:stop] for start, stop in pairwise((bounds * stream.itemsize).tolist()))


def _digest(*tokens: str) -> str:
    return sha256(" ".join(tokens).encode(errors="surrogatepass")).hexdigest()[:16]
