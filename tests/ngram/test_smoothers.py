"""The smoothers, checked by second routes on seeded random corpora."""

from fractions import Fraction

import numpy as np
import pytest
from nltk.lm import MLE, Lidstone, Vocabulary
from nltk.util import ngrams

from ppl_core.ngram.arithmetic import exact
from ppl_core.ngram.arrays import sort_with_positions
from ppl_core.ngram.prediction import probabilities_after
from ppl_core.ngram.settings import MAX_ORDER, SMOOTHINGS
from ppl_core.ngram.tallies import FALLBACK_DISCOUNTS, estimate_discounts
from ppl_core.ngram.text import END
from ppl_core.ngram.working import workings
from tests.ngram.reference import Reference
from tests.ngram.support import as_text, random_sentences, run_on

ORDERS = range(1, MAX_ORDER + 1)


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize(("sentences", "words"), [(1, 2), (12, 4), (120, 60)])
def test_exact_and_fast_runs_match_a_plain_implementation(
    smoothing: str, order: int, sentences: int, words: int
) -> None:
    train = random_sentences(order, sentences, words)
    test = random_sentences(100 + order, 6, words + 3) + train[:2]
    k, discount = Fraction(3, 10), Fraction(2, 5)
    weights = [Fraction(2 * n, (order + 1) * (order + 2)) for n in range(1, order + 2)]
    expected = Reference(train, order, smoothing, k, discount, weights).factors(test)

    fields = {"k": k, "discount": discount, "weights": " ".join(map(str, weights))}
    run = run_on(as_text(train), as_text(test), order=order, smoothing=smoothing, **fields)
    assert [each.probability for each in workings(run)] == expected
    assert run.probabilities.tolist() == pytest.approx(list(map(float, expected)), rel=1e-13, abs=0)


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
@pytest.mark.parametrize("order", ORDERS)
@pytest.mark.parametrize("min_count", [1, 3])
def test_every_distribution_sums_to_exactly_one(smoothing: str, order: int, min_count: int) -> None:
    train = random_sentences(order, 30, 20)
    test = as_text([*random_sentences(50 + order, 1, 30), train[0]])
    run = run_on(as_text(train), test, order=order, smoothing=smoothing, min_count=min_count)
    every_word = np.arange(END, run.model.counts.width)
    assert len(every_word) == run.model.vocabulary_size
    for each in workings(run):
        history = run.model.vocabulary.ids(each.history)
        distribution = probabilities_after(run.model, history, every_word, exact)
        assert sum(distribution) == (smoothing != "none" or each.history_count > 0)
        assert smoothing == "none" or min(distribution) > 0


@pytest.mark.parametrize("smoothing", ["none", "add-k"])
@pytest.mark.parametrize("order", [2, 3, 4])
def test_nltk_agrees(smoothing: str, order: int) -> None:
    def grams(sentence: list[str]) -> list[tuple[str, ...]]:
        return list(ngrams(["<s>"] * (order - 1) + sentence + ["</s>"], order))

    class WithoutStart(Vocabulary):  # type: ignore[misc]
        def __len__(self) -> int:
            return int(super().__len__()) - 1

    train, test = random_sentences(1, 80, 15), random_sentences(2, 20, 18)
    vocabulary = WithoutStart(["<s>", "</s>", *(word for sentence in train for word in sentence)])
    oracle = MLE(order, vocabulary) if smoothing == "none" else Lidstone(0.5, order, vocabulary)
    oracle.fit([gram[i:] for gram in grams(line) for i in range(order)] for line in train)
    expected = [oracle.score(gram[-1], gram[:-1]) for line in test for gram in grams(line)]

    run = run_on(as_text(train), as_text(test), order=order, smoothing=smoothing, k="0.5")
    assert run.probabilities.tolist() == pytest.approx(expected)


def test_a_text_longer_than_one_batch_scores_like_its_parts() -> None:
    train, test = as_text(random_sentences(1, 200, 30)), as_text(random_sentences(2, 100, 35))
    once = run_on(train, test, order=5, smoothing="kneser-ney")
    repeated = run_on(train, "\n".join([test] * 150), order=5, smoothing="kneser-ney")
    assert repeated.token_count > 70_000
    assert np.array_equal(repeated.probabilities, np.tile(once.probabilities, 150))


def test_discounts_are_estimated_from_counts_of_counts() -> None:
    # Y = 6 / (6 + 2 × 2) = 3/5, so D = 1 − 2Y × 2/6, 2 − 3Y × 1/2 and 3 − 4Y × 1/1.
    counts = np.array([1] * 6 + [2, 2, 3, 4, 9])
    assert estimate_discounts(counts) == (Fraction(3, 5), Fraction(11, 10), Fraction(3, 5))


def test_fixed_discounts_are_reported() -> None:
    model = run_on(order=3, smoothing="modified-kneser-ney").model
    assert model.fallback_orders == (2, 3)
    assert model.tallies[2].discounts == FALLBACK_DISCOUNTS
    assert run_on(order=3, smoothing="kneser-ney").model.fallback_orders == ()


def test_an_unseen_history_passes_its_weight_down() -> None:
    run = run_on(test="love is a", order=3, smoothing="interpolation", weights="0.1 0.2 0.3 0.4")
    # "love is" is unseen, so "is" gets 0.3 + 0.4: 0.1/11 + 0.2 × 2/20 + 0.7 × 2/3.
    expected = Fraction(1, 110) + Fraction(1, 50) + Fraction(7, 15)
    assert workings(run)[2].probability == expected


@pytest.mark.parametrize("scale", [1, 2**60])
def test_sorting_keys_with_and_without_room_for_positions(scale: int) -> None:
    keys, positions = sort_with_positions(np.array([3, -1, 2, 0, 1]) * scale)
    assert (keys // scale).tolist() == [-1, 0, 1, 2, 3]
    assert positions.tolist() == [1, 3, 4, 2, 0]
