"""The same experiment under each common convention: why two right answers can differ."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from ppl_core.ngram.evaluation import Run
from ppl_core.ngram.scoring import Score, pool, scored_positions, surprisals, token_probabilities
from ppl_core.ngram.settings import Convention
from ppl_core.ngram.text import END

VocabularyRule: TypeAlias = Literal["words", "end", "end-unknown", "start-end-unknown", "custom"]

# How many markers each rule adds to the number of different training words.
_ADDED: dict[VocabularyRule, int] = {"words": 0, "end": 1, "end-unknown": 2, "start-end-unknown": 3}
_COMMON = (Convention(), Convention(count_start=True), Convention(score_end=False))


@dataclass(frozen=True)
class Variant:
    convention: Convention
    vocabulary_rule: VocabularyRule
    vocabulary_size: int
    score: Score
    current: bool  # whether these are the run's own settings


def variants(run: Run) -> list[Variant]:
    """Each way to count N, under each way to count V. Without smoothing, V plays no part."""
    settings = run.model.settings
    positions = scored_positions(run.stream, Convention())
    is_word = run.stream[positions] != END
    sentences = run.corpus.test.sentence_count

    found = []
    for rule, size in _vocabulary_sizes(run).items():
        model = replace(run.model, settings=replace(settings, vocabulary_size=size))
        bits = surprisals(token_probabilities(model, run.stream, positions))
        for convention in dict.fromkeys((*_COMMON, settings.convention)):
            scored = bits if convention.score_end else bits[is_word]
            score = pool(scored.sum(), len(scored), sentences, convention)
            current = (convention, size) == (settings.convention, run.model.vocabulary_size)
            found.append(Variant(convention, rule, size, score, current))
    return found


def _vocabulary_sizes(run: Run) -> dict[VocabularyRule, int]:
    words, own = run.model.vocabulary.word_count, run.model.vocabulary_size
    sizes = {rule: words + added for rule, added in _ADDED.items() if words + added}
    if own not in sizes.values():
        sizes["custom"] = own
    if run.model.settings.smoothing == "none":
        return {rule: size for rule, size in sizes.items() if size == own}
    return sizes
