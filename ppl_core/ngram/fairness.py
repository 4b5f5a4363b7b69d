"""Whether two runs can be compared."""

from dataclasses import dataclass
from hashlib import sha256
from typing import Literal, TypeAlias

from ppl_core.ngram.evaluation import Run
from ppl_core.ngram.settings import Convention, Tokenization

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


def _digest(*tokens: str) -> str:
    return sha256(" ".join(tokens).encode(errors="surrogatepass")).hexdigest()[:16]
