"""Conventions, cut-offs, held-out text and comparisons."""

import pickle
from dataclasses import replace
from pathlib import Path

import pytest

from ppl_core.errors import InputError
from ppl_core.ngram.conventions import variants
from ppl_core.ngram.corpus import prepare
from ppl_core.ngram.evaluation import evaluate
from ppl_core.ngram.fairness import conditions, differences
from ppl_core.ngram.leaks import leaked_sentences
from ppl_core.ngram.settings import MAX_ORDER, SMOOTHINGS, Convention, Settings
from ppl_core.ngram.sweep import sweep
from ppl_core.ngram.working import workings
from tests.ngram.support import FOUR_SENTENCES, as_text, random_sentences, run_on

SAMPLES = Path(__file__).parents[2] / "lessons" / "corpora"


def test_marker_conventions() -> None:
    # P(W) = 1/8 either way, as </s> is certain after "cat".
    found = variants(run_on())
    assert [(each.score.n, each.current) for each in found] == [(5, True), (6, False), (4, False)]
    assert [each.score.perplexity for each in found] == pytest.approx(
        [8 ** (1 / n) for n in (5, 6, 4)]
    )


def test_vocabulary_conventions() -> None:
    found = [
        each for each in variants(run_on(smoothing="add-k")) if each.convention == Convention()
    ]
    rounded = {each.vocabulary_size: round(each.score.perplexity, 3) for each in found}
    assert rounded == {9: 4.115, 10: 4.465, 11: 4.815, 12: 5.165}


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
def test_each_variant_is_what_its_settings_give(smoothing: str) -> None:
    run = run_on(smoothing=smoothing, vocabulary_size=50, score_end=False, count_start=True)
    found = variants(run)
    assert [each.score for each in found if each.current] == [run.score]
    for each in found:
        changes = replace(
            run.model.settings, convention=each.convention, vocabulary_size=each.vocabulary_size
        )
        assert evaluate(run.corpus, changes).score == each.score


def test_a_sweep_matches_separate_runs() -> None:
    train, test = as_text(random_sentences(1, 50, 12)), as_text(random_sentences(2, 9, 14))
    points = sweep(prepare(train, test, Settings()), Settings())
    assert len(points) == MAX_ORDER * len(SMOOTHINGS)
    for point in points:
        fields = {"order": point.order, "smoothing": point.smoothing}
        assert point.train == run_on(train, train, **fields).score
        assert point.test == run_on(train, test, **fields).score


def test_one_corpus_serves_every_order() -> None:
    corpus = prepare(FOUR_SENTENCES, "This is my cat", Settings(order=3))
    for order in (1, 3, 5):
        run = evaluate(corpus, Settings(order, "kneser-ney"))
        assert run.score == run_on(order=order, smoothing="kneser-ney").score
        assert (run.corpus is corpus) == (order <= 3)


def test_cut_offs_turn_rare_words_into_unk() -> None:
    run = run_on(test="This is my bird", min_count=2)
    assert run.model.vocabulary.spellings[3:] == ("this", "is", "a", "cat", "my")
    assert [str(each.probability) for each in workings(run)] == ["3/4", "1", "1/3", "1/2", "1/2"]
    assert run_on(max_words=3).model.vocabulary.spellings[3:] == ("this", "is", "a")
    assert run_on(min_count=9).model.vocabulary_size == 2


def test_held_out_words_stay_out_of_the_vocabulary() -> None:
    run = run_on(test="", hold_out="1/2")
    assert [each[-2] for each in run.corpus.test.sentences()] == ["cat", "name"]
    assert (run.unknown, run.model.vocabulary_size) == (1, 10)
    with pytest.raises(InputError, match="too-few-sentences"):
        run_on(test="", hold_out="1/10")


def test_leaks_are_found_in_the_text_as_read() -> None:
    run = run_on(test="This is a bird\nI love my cat!\nThis is a", min_count=2)
    assert leaked_sentences(run.corpus) == [1]


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"order": "3", "smoothing": "witten-bell"}, ()),
        ({"train": "\n".join(reversed(FOUR_SENTENCES.splitlines()))}, ()),
        ({"min_count": "2"}, ("vocabulary",)),
        ({"vocabulary_size": "9"}, ("vocabulary",)),
        ({"count_start": "1"}, ("convention",)),
        ({"test": "This is my dog"}, ("test-text",)),
        ({"fold_alef": "1"}, ("tokenization",)),
    ],
)
def test_what_makes_runs_incomparable(fields: dict[str, str], expected: tuple[str, ...]) -> None:
    assert differences(conditions(run_on()), conditions(run_on(**fields))) == expected


def test_results_survive_pickling() -> None:
    run = run_on(order=3, smoothing="modified-kneser-ney")
    results = (workings(run), variants(run), conditions(run), list(run.tokens()))
    copy, copied_results = pickle.loads(pickle.dumps((run, results)))
    assert (workings(copy), copied_results) == (workings(run), results)


def test_size_in_bytes_covers_what_is_held() -> None:
    text = as_text(random_sentences(1, 5000, 300))
    run = run_on(text, text, order=4, smoothing="kneser-ney")
    assert 0.95 < run.nbytes / len(pickle.dumps(run)) < 1.5


def test_progress_passes_through_each_stage() -> None:
    reports: dict[str, float] = {}
    corpus = prepare(FOUR_SENTENCES, "a cat", Settings(), reports.__setitem__)
    evaluate(corpus, Settings(), reports.__setitem__)
    assert list(reports.items()) == [("reading", 1), ("counting", 1), ("scoring", 1)]


@pytest.mark.parametrize("name", ["kitchen.en.txt", "kitchen.ar.txt"])
def test_context_helps_on_the_sample_corpora(name: str) -> None:
    text = (SAMPLES / name).read_text("utf-8")
    unigram, bigram, trigram = (
        run_on(text, "", hold_out="1/10", order=order, smoothing="kneser-ney")
        for order in (1, 2, 3)
    )
    assert trigram.score.perplexity < bigram.score.perplexity < 0.6 * unigram.score.perplexity
    assert leaked_sentences(unigram.corpus) == []


def test_the_arabic_four_sentences_have_the_counts_of_the_english() -> None:
    english = run_on((SAMPLES / "four-sentences.en.txt").read_text("utf-8"))
    arabic = run_on((SAMPLES / "four-sentences.ar.txt").read_text("utf-8"), "هذا هو قط الراعي")
    assert arabic.corpus.train.stream.tolist() == english.corpus.train.stream.tolist()
    assert arabic.score == english.score
