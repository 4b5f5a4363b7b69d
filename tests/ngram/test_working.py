"""What a run can show about its tokens."""

from fractions import Fraction

import pytest

from ppl_core.errors import InputError, TooLargeError
from ppl_core.ngram.formulas import AddK, Discounted, Uniform, UnseenHistory
from ppl_core.ngram.prediction import Prediction, generate, next_words
from ppl_core.ngram.settings import SMOOTHINGS
from ppl_core.ngram.tables import default_table, table
from ppl_core.ngram.working import Step, Working, working, workings
from ppl_core.ngram.zeros import UnseenNgram, unseen_ngrams
from tests.ngram.support import FOUR_SENTENCES, as_text, random_sentences, run_on


def test_add_one_working() -> None:
    step = Step(2, ("my",), False, AddK(Fraction(0), Fraction(2), Fraction(1), Fraction(11)))
    run = run_on(test="This is my bird", smoothing="add-k")
    assert working(run, 3) == Working(3, "bird", True, ("my",), 0, 2, (step,))


def test_kneser_ney_working_climbs_from_the_uniform_model() -> None:
    uniform, unigram, bigram = working(run_on(smoothing="kneser-ney"), 3).steps
    assert uniform.formula == Uniform(Fraction(1), Fraction(11))
    # "cat" follows two different words, among 14 different bigrams that end in 10 different tokens.
    d = Fraction(3, 4)
    formula = Discounted(Fraction(2), Fraction(14), d, (d,), (Fraction(10),), Fraction(1, 11))
    assert unigram == Step(1, (), True, formula)
    assert (bigram.history, bigram.continuation) == (("my",), False)


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
def test_one_token_alone_has_the_same_working(smoothing: str) -> None:
    run = run_on(test="I love my dog\nbird\nThis is a cat", order=4, smoothing=smoothing)
    assert [working(run, number) for number in range(run.token_count)] == workings(run)


def test_workings_have_bounds() -> None:
    run = run_on(test="a " * 6000)
    assert working(run, 6000).token == "</s>"
    assert workings(run, 7000) == []
    with pytest.raises(TooLargeError):
        workings(run)
    with pytest.raises(InputError, match="no-such-token"):
        working(run, 6001)


def test_tokens_for_a_heat_map() -> None:
    run = run_on(test="This is my cat\nA bird")
    assert list(run.tokens(3, 4)) == [(3, 0, "cat", False, 0.5, 1.0)]
    assert list(run.tokens(6, 7)) == [(6, 1, "bird", True, 0.0, float("inf"))]


def test_an_infinite_result_names_its_causes() -> None:
    run = run_on(test="This is my bird\nThis is my bird\nMy cat", order=3)
    assert run.zeros == 6
    assert unseen_ngrams(run, limit=3) == [
        UnseenNgram(("is", "my", "bird"), 3, 2, unknown_word=True, unseen_history=False),
        UnseenNgram(("my", "bird", "</s>"), 4, 2, unknown_word=False, unseen_history=True),
        UnseenNgram(("<s>", "my"), 10, 1, unknown_word=False, unseen_history=False),
    ]
    assert working(run, 4).steps[0].formula == UnseenHistory(Fraction(0))
    assert unseen_ngrams(run_on()) == []


def test_an_order_longer_than_the_whole_test_text_names_its_cause() -> None:
    first, _ = unseen_ngrams(run_on(test="bird", order=6))
    assert first.tokens == ("<s>", "bird")


def test_next_words() -> None:
    model = run_on().model
    expected = [Prediction("a", Fraction(2, 3)), Prediction("my", Fraction(1, 3))]
    assert next_words(model, ["this", "is"]) == expected
    assert next_words(model, ["bird"]) == []
    assert next_words(run_on(order=1).model, [], 1) == [Prediction("</s>", Fraction(1, 5))]


def test_generation_follows_the_seed_and_the_model() -> None:
    model = run_on(order=6).model
    sentences = generate(model, seed=1, count=30)
    assert sentences == generate(model, seed=1, count=30) != generate(model, seed=2, count=30)
    expected = {("<s>", *line.split(), "</s>") for line in FOUR_SENTENCES.lower().splitlines()}
    assert set(sentences) == expected
    assert [len(each) for each in generate(model, 1, count=1, max_length=2)] == [3]
    with pytest.raises(TooLargeError):
        generate(model, 1, count=1000)


def test_a_small_table_is_whole() -> None:
    whole = default_table(run_on(smoothing="add-k"))
    assert whole.complete
    assert " ".join(whole.words) == "this is a dog cat i love my name </s> <UNK>"
    assert [row.history for row in whole.rows[:3]] == [("<s>",), ("this",), ("is",)]
    assert whole.rows[0].counts == (3, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0)
    assert all(sum(row.counts) == row.total and sum(row.probabilities) == 1 for row in whole.rows)


@pytest.mark.parametrize("order", [1, 2, 4])
def test_a_large_table_shows_what_the_test_text_needs(order: int) -> None:
    run = run_on(as_text(random_sentences(1, 100, 60)), "w1 w0 w2", order=order)
    part = default_table(run)
    assert (part.words, part.complete) == (("w1", "w0", "w2", "</s>"), False)
    totals = {each.history: each.history_count for each in workings(run)}
    assert {row.history: row.total for row in part.rows} == totals


def test_a_table_holds_plain_counts_under_kneser_ney() -> None:
    model = run_on(order=3, smoothing="kneser-ney").model
    seen, unseen = table(model, [["this"], ["love", "is"]], ["is"]).rows
    assert (seen.counts, seen.total, unseen.counts, unseen.total) == ((3,), 3, (0,), 0)
