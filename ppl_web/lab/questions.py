"""What the page can ask of a run. Every answer is small, however large the run."""

from dataclasses import dataclass, replace
from decimal import Decimal
from typing import NamedTuple

from ppl_core.arithmetic import INFINITY, Rounded
from ppl_core.ngram import conventions, fairness, leaks, prediction, sweep, tables, zeros
from ppl_core.ngram.evaluation import Run, ScoredToken
from ppl_core.ngram.progress import Progress
from ppl_core.ngram.scoring import Score
from ppl_core.ngram.settings import Settings
from ppl_core.ngram.text import Text
from ppl_core.ngram.working import Working, working, workings
from ppl_core.routes import from_scores, from_total
from ppl_core.scores import Scores
from ppl_core.working import Working as Calculation
from ppl_web.lab.experiment import Question

MAX_EXACT_TOKENS = 60  # a test text this short is multiplied out in fractions
PAGE_TOKENS = 300
_SENTENCES_SHOWN, _TOKENS_SHOWN, _NAMED = 12, 80, 8


def calculation(score: Score, factors: list[Working]) -> Calculation:
    """The calculator's steps: from every token's working, or with none from the sum of the logs."""
    if factors:
        values, tokens = [each.probability for each in factors], [each.token for each in factors]
        return from_scores(Scores(values, tokens=tokens), score.n)
    total = Decimal(-score.bits)
    return from_total(Rounded(total) if total.is_finite() else -INFINITY, score.n, "log2")


class Summary(NamedTuple):
    score: Score
    token_count: int
    sentence_count: int
    vocabulary_size: int
    word_count: int
    unknown: int
    zeros: int
    unseen: list[zeros.UnseenNgram]
    fallback_orders: tuple[int, ...]
    leaked: list[int]
    leaked_count: int
    conditions: fairness.Conditions
    workings: list[Working]  # of every token, or of none if the text is long


@dataclass(frozen=True)
class Result(Question[Summary]):
    def answer(self, run: Run, progress: Progress) -> Summary:
        leaked = leaks.leaked_sentences(run.corpus)
        return Summary(
            score=run.score,
            token_count=run.token_count,
            sentence_count=run.corpus.test.sentence_count,
            vocabulary_size=run.model.vocabulary_size,
            word_count=run.model.vocabulary.word_count,
            unknown=run.unknown,
            zeros=run.zeros,
            unseen=zeros.unseen_ngrams(run, _NAMED) if run.zeros else [],
            fallback_orders=run.model.fallback_orders,
            leaked=leaked[:_NAMED],
            leaked_count=len(leaked),
            conditions=fairness.conditions(run),
            workings=workings(run) if run.token_count <= MAX_EXACT_TOKENS else [],
        )


@dataclass(frozen=True)
class Surprisals(Question[list[ScoredToken]]):
    start: int

    def answer(self, run: Run, progress: Progress) -> list[ScoredToken]:
        return list(run.tokens(self.start, self.start + PAGE_TOKENS))


@dataclass(frozen=True)
class Token(Question[tuple[Working, list[prediction.Prediction]]]):
    number: int

    def answer(self, run: Run, progress: Progress) -> tuple[Working, list[prediction.Prediction]]:
        found = working(run, self.number)
        return found, prediction.next_words(run.model, found.history, _NAMED)


class Excerpt(NamedTuple):
    sentence_count: int
    token_count: int
    sentences: list[tuple[str, ...]]

    @classmethod
    def of(cls, text: Text) -> "Excerpt":
        first = [each[:_TOKENS_SHOWN] for each in text.sentences(0, _SENTENCES_SHOWN)]
        return cls(text.sentence_count, text.token_count, first)


@dataclass(frozen=True)
class Reading(Question[dict[str, Excerpt]]):
    def answer(self, run: Run, progress: Progress) -> dict[str, Excerpt]:
        return {"train": Excerpt.of(run.corpus.train), "test": Excerpt.of(run.corpus.test)}


@dataclass(frozen=True)
class Tables(Question[tables.Table]):
    heavy = True

    def answer(self, run: Run, progress: Progress) -> tables.Table:
        return tables.default_table(run)


@dataclass(frozen=True)
class Conventions(Question[list[conventions.Variant]]):
    def answer(self, run: Run, progress: Progress) -> list[conventions.Variant]:
        return conventions.variants(run)


@dataclass(frozen=True)
class Samples(Question[list[tuple[str, ...]]]):
    seed: int
    heavy = True

    def answer(self, run: Run, progress: Progress) -> list[tuple[str, ...]]:
        by_character = run.corpus.preparation.tokenization.tokens == "characters"
        return prediction.generate(run.model, self.seed, max_length=80 if by_character else 30)


@dataclass(frozen=True)
class Sweep(Question[list[sweep.Point]]):
    heavy = True

    def depends_on(self, settings: Settings) -> Settings:
        # Weights belong to one order. Without them, every order and smoother has the same sweep.
        return settings if settings.weights else replace(settings, order=1, smoothing="none")

    def answer(self, run: Run, progress: Progress) -> list[sweep.Point]:
        return sweep.sweep(run.corpus, run.model.settings, progress=progress)
