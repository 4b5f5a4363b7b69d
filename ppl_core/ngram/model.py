"""A model: counts, and the settings that turn them into probabilities."""

from dataclasses import dataclass

from ppl_core.ngram.counts import Counts
from ppl_core.ngram.settings import Settings
from ppl_core.ngram.tallies import Tally, tally
from ppl_core.ngram.vocabulary import Vocabulary


@dataclass(frozen=True, eq=False)
class Model:
    settings: Settings
    vocabulary: Vocabulary
    counts: Counts
    tallies: tuple[Tally, ...]  # for each order, from 1

    @property
    def vocabulary_size(self) -> int:
        """The V in the formulas. If the settings replace it, distributions do not sum to 1."""
        return self.settings.vocabulary_size or self.vocabulary.size

    @property
    def fallback_orders(self) -> tuple[int, ...]:
        """The orders at which modified Kneser-Ney had to use fixed discounts."""
        return tuple(order for order, each in enumerate(self.tallies, 1) if each.fallback)


def build_model(vocabulary: Vocabulary, counts: Counts, settings: Settings) -> Model:
    """The counts must reach the settings' order."""
    tallies = tuple(tally(counts, order, settings) for order in range(1, settings.order + 1))
    return Model(settings, vocabulary, counts, tallies)
