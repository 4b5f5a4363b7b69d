"""N-gram examples and their charts, checked against counting done here."""

import html
import math
import random
import re
from collections import Counter
from itertools import pairwise

import pytest

from ppl_web import paths
from ppl_web.course.charts.ngrams import MAX_LISTED
from ppl_web.course.charts.sweep import MAX_TYPED_RUNS
from ppl_web.course.controls import MAX_TEXT
from ppl_web.course.ngrams import MAX_CHARACTERS
from tests.markup import text_of
from tests.web.test_figures import DOCUMENTED, FRAGMENT, LESSON, SOUND, read

FOUR = (paths.LESSONS / "corpora/four-sentences.en.txt").read_text("utf-8").splitlines()


def bigram_perplexity(train, test, k=0):
    def pairs(line):
        return list(pairwise(["<s>", *line.lower().split(), "</s>"]))

    counts = Counter(pair for line in train for pair in pairs(line))
    totals = Counter(history for history, _ in counts.elements())
    size = len({word for _, word in counts}) + 1
    factors = [(counts[pair] + k) / (totals[pair[0]] + k * size) for pair in pairs(test)]
    return math.prod(factors) ** (-1 / len(factors))


def move(client, address, **fields):
    lesson, block = address.split("#")
    return client.get(
        f"/lessons/{lesson}", query_string={"block": block, **fields}, headers=FRAGMENT
    )


def links(reply, path):
    return [
        html.unescape(each) for each in re.findall(rf'href="({path}\?[^"]*=[^"]*)"', reply.text)
    ]


@pytest.fixture
def tea(make_client, tmp_path):
    assert not read(tmp_path, DOCUMENTED[1])[1]
    client = make_client(lessons=tmp_path)
    return lambda **fields: move(client, "own#tea", **fields)


@pytest.mark.parametrize(
    ("option", "fifth"),
    [("love", "I love my dog"), ("feed", "I feed my cat"), ("other", "This is a hat")],
)
def test_a_fifth_sentence_gives_the_same_result_in_both_columns(client, option, fifth):
    expected = f"{bigram_perplexity([*FOUR, fifth], 'This is my cat'):.3f}"
    said = text_of(move(client, "bigram-by-hand#fifth", fifth=option))
    assert f"The perplexity is {expected}," in said
    assert f"الحيرة {expected}،" in said


def test_add_k_agrees_with_counting(client):
    for step in random.Random(1).sample(range(1, 51), 8):
        k = step / 50
        said = text_of(move(client, "zeros-and-smoothing#add-k", k=k, lang="en"))
        moved, perplexity = re.search(r"mass is (\S+), .* is (\S+)\. In", said).groups()
        assert float(moved) == pytest.approx(9 * k / (2 + 11 * k), abs=0.005)
        expected = bigram_perplexity(FOUR, "This is my dog", k)
        assert float(perplexity) == pytest.approx(expected, abs=0.0005)
    assert "perplexity is ∞" in text_of(move(client, "zeros-and-smoothing#add-k", k=0))


def test_only_one_of_the_four_sentences_is_possible(client):
    replies = [
        text_of(move(client, "zeros-and-smoothing#break-it", test=option))
        for option in ("dog", "love", "name", "hat")
    ]
    assert [said.count("∞") for said in replies] == [2, 2, 0, 2]


@pytest.mark.parametrize("lang", ["en", "ar"])
def test_the_curves_by_order_do_what_the_lesson_says(client, lang):
    def curves(smoothing):
        reply = move(client, "more-context#orders", smoothing=smoothing, lang=lang)
        values = list(map(float, re.findall(r"→ ([\d.]*\d)", reply.text)))
        return values[:6], values[6:]

    held, trained = curves("interpolation")
    assert trained == sorted(trained, reverse=True)
    assert held[0] - held[1] > held[1] - held[2] > 0
    assert held[-1] > min(held)
    held, _ = curves("add-k")
    assert held[1] > held[0]


@pytest.mark.parametrize("lang", ["en", "ar"])
def test_a_smaller_vocabulary_scores_lower_and_reads_as_unknown(client, lang):
    replies = [move(client, "fair-comparison#shrink", words=n, lang=lang) for n in (5, 105, 365)]
    scores = [float(re.search(r"(?:is|الحيرة) ([\d.]+)[,،]", text_of(r))[1]) for r in replies]
    assert scores == sorted(set(scores))
    assert text_of(replies[0]).count("<UNK>") > text_of(replies[-1]).count("<UNK>")


def test_in_arabic_alone_the_corpus_is_arabic(client):
    for name in ("bigram-by-hand", "zeros-and-smoothing", "more-context", "fair-comparison"):
        said = text_of(client.get(f"/lessons/{name}?lang=ar"))
        assert "قط الراعي" in said
        assert not re.search(r"\b(cat|this|tea)\b", said)


@pytest.mark.parametrize(
    ("address", "fields"),
    [
        ("bigram-by-hand#fifth", {"fifth": "love"}),
        ("zeros-and-smoothing#add-k", {"k": "0.5"}),
        ("more-context#orders", {"order": "3"}),
        ("fair-comparison#shrink", {"words": "105"}),
    ],
)
def test_each_column_links_to_its_own_experiment_in_the_lab(client, address, fields):
    reply = move(client, address, **fields)
    caption = reply.text.partition("<figcaption")[2].partition("</figcaption")[0]
    columns = caption.split('lang="ar"')
    for link, column in zip(links(reply, "/lab"), columns, strict=True):
        assert client.get(link).status_code == 200
        found = client.get(link.replace("/lab", "/api/ngram")).json["perplexity"]
        value = float(found["decimal"] if isinstance(found, dict) else found)
        shown = map(float, re.findall(r">([\d.]+)<", column))
        assert any(each == pytest.approx(value, rel=0.005) for each in shown)


def test_the_comparison_link_holds_the_lessons_two_models(client):
    [link] = [
        e for e in links(client.get("/lessons/fair-comparison?lang=en"), "/compare") if "&b=" in e
    ]
    said = text_of(client.get(link))
    assert "No winner" in said
    assert f"{8**0.2:.4f}" in said
    assert f"{(50 / 9) ** 0.2:.4f}" in said


def test_side_by_side_each_column_has_a_field_of_its_own(tea):
    said = text_of(tea(**{"test": "we drink milk", "test-ar": "نحن الشاي"}))
    assert f"The perplexity is {2**0.25:.2f}." in said
    assert "الحيرة ∞" in said
    assert f"الحيرة {2**0.25:.2f}" in text_of(tea(test="نحن نشرب الحليب", lang="ar"))


def test_typed_text_stays_text_and_is_bounded(tea):
    assert "<script" not in tea(test="<script>@now $x$").text
    assert "no test text" in text_of(tea(test=" "))
    longest = tea(test="a " * (MAX_TEXT // 2), lang="en")
    assert longest.text.count("<li") == MAX_LISTED
    assert tea(test="a" * (MAX_TEXT + 1)).status_code == 413


def faults_of(folder, **parts):
    return [(f.line, f.cause.text("en")) for f in read(folder, LESSON.format(**SOUND | parts))[1]]


def test_an_example_has_a_limit(tmp_path):
    def faults(size):
        return faults_of(tmp_path, example=f"{{ngram: 2, test: a, train: {'a' * size}}}")

    assert not faults(MAX_CHARACTERS - 1)
    [(line, cause)] = faults(MAX_CHARACTERS)
    assert (line, "20,000" in cause) == (10, True)


def test_a_next_chart_needs_a_history(tmp_path):
    example, chart = "{ngram: 2, train: a, test: a}", "{type: next, example: x}"
    [(line, cause)] = faults_of(tmp_path, example=example, chart=chart)
    assert (line, "Add after" in cause) == (12, True)


def test_a_plot_runs_few_models_on_typed_text(tmp_path):
    def faults(stops):
        slider = f"{{label: '1', min: 1, max: {stops}, value: 1}}"
        return faults_of(
            tmp_path,
            control=slider + "\n      w: {type: text, label: '1', value: a}",
            example="{ngram: 2, train: a, test: '@w', max_words: '@k'}",
            chart="{type: plot, along: k, series: [{label: '1', value: x}]}",
        )

    assert not faults(MAX_TYPED_RUNS)
    [(line, cause)] = faults(MAX_TYPED_RUNS + 1)
    assert (line, "at most 12 stops" in cause) == (13, True)
