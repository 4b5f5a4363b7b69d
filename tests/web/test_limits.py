"""Each limit lets its own value through, and refuses one more. See docs/limits.md."""

import re
from fractions import Fraction
from string import ascii_lowercase

import pytest

from ppl_core.arithmetic import MAX_EXACT_BITS, MAX_EXPONENT, Rounded, multiply
from ppl_core.errors import TooLargeError
from ppl_core.ngram import fields, prediction, tables
from ppl_core.problems.families import MAX_SEED
from ppl_core.reading import column, numbers, replies, scores
from ppl_core.reading.tables import MAX_COLUMNS
from ppl_web import incoming
from ppl_web.course.charts.ngrams import Table
from ppl_web.course.ngrams import Trial
from ppl_web.fields import MAX_FIELDS, MAX_JSON_PARTS
from ppl_web.lab import experiment
from ppl_web.lab.questions import MAX_EXACT_TOKENS
from ppl_web.page import MAX_LINK_LENGTH, Page
from tests.markup import text_of
from tests.ngram.support import run_on
from tests.serving import ROOT

CALCULATOR = {
    "values": (column.MAX_ITEMS, lambda n: {"probs": "1 " * n}),
    "mixed": (column.MAX_MIXED_ITEMS, lambda n: {"probs": "1/2 " * n}),
    "plain-text": (scores.MAX_PLAIN_CHARACTERS, lambda n: {"probs": "0.5".ljust(n)}),
    "other-text": (scores.MAX_CHARACTERS, lambda n: {"probs": "1/2".ljust(n)}),
    "runs": (
        column.MAX_EXPRESSION_TEXT // 10,
        lambda n: {"probs": " ".join(f"0.{100_000 + each}^2" for each in range(n))},
    ),
    "reply": (replies.MAX_PARTS, lambda n: {"probs": f'{{"logprob": -1, "x": "{"," * (n - 1)}"}}'}),
    "columns": (MAX_COLUMNS, lambda n: {"probs": f"word,p{',x' * (n - 2)}\na,0.5\nb,0.5"}),
    "number": (numbers.MAX_EXPRESSION_LENGTH, lambda n: {"loss": "1".rjust(n, "0")}),
    "n": (numbers.MAX_COUNT, lambda n: {"total": "0.5", "n": n}),
    "power": (MAX_EXPONENT, lambda n: {"total": f"0.9^{n}", "n": 10**15}),
    "field": (incoming.MAX_FIELD_LENGTH, lambda n: {"loss": 1, "kind": " " * n}),
    "fields": (MAX_FIELDS, lambda n: {"loss": 1} | dict.fromkeys(map(str, range(1, n)))),
    "parts": (MAX_JSON_PARTS, lambda n: {"loss": 1, "x": "," * (n - 2)}),
}
TEXTS = {"train": "a b", "test": "a b"}
OTHERS = {
    "k": ("/api/ngram", fields.MAX_COUNT, lambda n: TEXTS | {"k": n}),
    "v": ("/api/ngram", fields.MAX_COUNT, lambda n: TEXTS | {"vocabulary_size": n}),
    "denominator": ("/api/ngram", fields.MAX_DENOMINATOR, lambda n: TEXTS | {"k": f"1/{n}"}),
    "seed": ("/api/mark", MAX_SEED, lambda n: {"family": "total", "seed": n, "answer": 2}),
}
EDGES = {name: ("/api/perplexity", *case) for name, case in CALCULATOR.items()} | OTHERS


@pytest.mark.parametrize("name", EDGES)
def test_at_and_past(client, name):
    path, limit, fields_of = EDGES[name]
    body = "data" if name == "reply" else "json"  # A JSON body has its own limit on commas.
    assert client.post(path, **{body: fields_of(limit)}).status_code == 200
    assert client.post(path, **{body: fields_of(limit + 1)}).status_code in (413, 422)


def test_a_refusal_offers_only_so_many_columns(client):
    row = "\t".join(["0.5"] * (column.MAX_OFFERS + 1))
    reply = client.post("/api/perplexity", data={"probs": f"a\t{row}\nb\t{row}"}).json
    assert len(reply["error"]["fixes"]) == column.MAX_OFFERS


def test_a_fraction_is_kept_exact_up_to_a_size():
    longest = Fraction(1, 2**MAX_EXACT_BITS - 1)
    assert multiply(longest, Fraction(1, 3)) == longest / 3
    assert type(multiply(longest / 2, Fraction(1, 3))) is Rounded


def test_hints_have_a_greatest_number(client):
    statuses = [
        client.get(f"/practice?family=total&seed=1&hint={hint}").status_code for hint in (20, 21)
    ]
    assert statuses == [200, 422]


@pytest.mark.parametrize("size", [MAX_EXACT_TOKENS, MAX_EXACT_TOKENS + 1])
def test_only_a_short_test_text_is_multiplied_out(size):
    trial = Trial.read(
        {"ngram": "2", "train": "a", "test": "a " * (size - 1)}
    )  # </s> is the last token
    assert bool(trial.workings) == (size == MAX_EXACT_TOKENS)


@pytest.mark.parametrize("rows", ["all", "test"])
def test_a_lessons_table_of_counts_is_cut_to_size(rows):
    text = " ".join(ascii_lowercase)
    table = Table("x", rows=rows).context(Trial.read({"ngram": "2", "train": text, "test": text}))[
        "table"
    ]
    assert (len(table.rows), len(table.words)) == (16, 16)


def test_a_link_has_a_greatest_length():
    room = MAX_LINK_LENGTH - len("/?q=")
    assert Page().link("/", {"q": "a" * room})
    assert Page().link("/", {"q": "a" * (room + 1)}) is None


def test_the_engine_bounds_tables_and_samples():
    model = run_on().model
    assert len(tables.table(model, [["this"]], ["is"] * tables.MAX_SIDE).words) == tables.MAX_SIDE
    with pytest.raises(TooLargeError):
        tables.table(model, [["this"]], ["is"] * (tables.MAX_SIDE + 1))
    assert prediction.generate(model, 1, 1, prediction.MAX_GENERATED_TOKENS)
    with pytest.raises(TooLargeError):
        prediction.generate(model, 1, 1, prediction.MAX_GENERATED_TOKENS + 1)


@pytest.mark.parametrize("orders", [(3, 4), (4, 3)], ids=["counted-further", "counted-afresh"])
def test_an_order_too_high_for_the_text_names_the_highest(make_client, monkeypatch, orders):
    monkeypatch.setattr(experiment, "MAX_NGRAMS", 8)  # <s> a b </s>, at orders 2 and 3
    client = make_client()
    replies = {each: client.post("/lab", data=TEXTS | {"order": each}) for each in orders}
    assert (replies[3].status_code, replies[4].status_code) == (303, 413)
    assert "an order up to 3" in text_of(replies[4])


def test_every_test_that_the_table_names_exists():
    named = re.findall(r"`([\w/]+\.py)::(\w+)", (ROOT / "docs/limits.md").read_text("utf-8"))
    assert named
    for file, test in named:
        assert f"def {test}(" in (ROOT / "tests" / file).read_text("utf-8"), (file, test)
