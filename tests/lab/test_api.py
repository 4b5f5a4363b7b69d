import csv
import io
import json
import math
from fractions import Fraction
from urllib.parse import urlencode

import pytest

from ppl_core.ngram.settings import SMOOTHINGS
from ppl_web.lab import exports
from ppl_web.lab.texts import MAX_TEXT_MB, MB
from tests.lab.support import CAT, long_text, upload
from tests.ngram.support import run_on
from tests.ngram.test_worked_examples import EXAMPLES

URL = "/api/ngram"


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda example: example["id"])
def test_worked_examples_as_a_query_a_form_and_json(client, example):
    fields = CAT | example["fields"]
    reply = client.get(URL, query_string=fields).json
    assert (reply["n"], reply["perplexity"]) == (example["n"], example["perplexity"])
    assert [each["probability"] for each in reply["working"]] == example["factors"].split()
    assert client.post(URL, data=fields).json == client.post(URL, json=fields).json == reply


def test_a_new_test_text_is_scored_on_the_kept_counts(make_client, monkeypatch):
    client = make_client()
    client.post(URL, json=CAT)
    monkeypatch.delattr("ppl_web.lab.experiment.prepare")
    reply = client.post(URL, json=CAT | {"test": "I love my name"}).json
    assert [each["probability"] for each in reply["working"]] == ["1/4", "1", "1", "1/2", "1"]
    assert client.post(URL, json=CAT | {"order": 1}).json["perplexity"] == "7.40214344974"


def test_the_whole_reply(client):
    reply = client.post(URL, json=CAT | {"test": "This is my bird", "smoothing": "add-k"}).json
    assert (reply["vocabulary_size"], reply["unknown"], reply["zeros"]) == (11, 1, 0)
    assert reply["working_page"] == {"start": 1, "total": 5, "complete": True, "next": None}
    bird = reply["working"][3]
    assert (bird["token"], bird["unknown"], bird["history"]) == ("bird", True, ["my"])
    assert "(0 + 1)/(2 + 1 × 11) = 1/13" in bird["steps"][0]["formula"]
    factors = " ".join(each["probability"] for each in reply["working"])
    calculated = client.post("/api/perplexity", json={"probs": factors}).json
    assert [step["value"] for step in reply["steps"]] == [s["value"] for s in calculated["steps"]]


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
def test_every_formula_as_written_comes_to_its_probability(client, smoothing):
    fields = CAT | {"test": "This is my cat", "smoothing": smoothing, "order": 3, "k": "1/2"}
    for token in client.post(URL, json=fields).json["working"]:
        for step in token["steps"]:
            numbers = step["formula"].splitlines()[-1].replace("≈", "=").split("=")[2]
            value = client.post("/api/perplexity", json={"total": numbers, "n": 1}).json
            assert float(value["probability"]) == pytest.approx(Fraction(step["probability"]), 1e-3)


def test_a_long_text_goes_to_a_worker_and_its_working_is_paged(client):
    fields = {"train": long_text(), "test": long_text(2, 300), "smoothing": "kneser-ney"}
    first = client.post(URL, json=fields).json
    page = first["working_page"]
    assert (len(first["working"]), page["complete"], page["next"]) == (100, False, 101)
    tokens = first["working"]
    while page["next"]:
        reply = client.post(URL, json=fields | {"start": page["next"], "limit": 1000}).json
        tokens, page = tokens + reply["working"], reply["working_page"]
    mean = sum(math.log(Fraction(each["probability"])) for each in tokens) / first["n"]
    assert len(tokens) == first["n"]
    assert float(first["perplexity"]) == pytest.approx(math.exp(-mean), 1e-11)
    assert first["perplexity"] == run_on(**fields).score.decimal


def test_a_long_text_can_be_infinite(client):
    reply = client.post(URL, json=CAT | {"test": "my dog " * 100}).json
    assert (reply["perplexity"], reply["first_unseen_ngrams"][1]) == ("Infinity", "my dog")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1256"])
def test_files(client, encoding):
    texts = {"train": "أنا أحب الشاي\r\nأنا أحب القهوة", "test": "أنا أحب الشاي"}
    files = {name: upload(text, encoding=encoding) for name, text in texts.items()}
    assert client.post(URL, data=files).json["perplexity"] == "1.18920711500"


def test_the_arabic_four_sentences(client):
    fields = {"corpus": "four-sentences.ar.txt", "test": "هذا هو قط الراعي"}
    assert client.post(URL, json=fields).json["exact"] == "8^(1/5)"


@pytest.mark.parametrize(
    ("fields", "code", "field"),
    [
        ({"train": ""}, "no-training-text", "train"),
        ({"train": "?!"}, "no-tokens", "train"),
        ({"test": ""}, "no-test-text", "test"),
        ({"order": 7}, "count-out-of-range", "order"),
        ({"hold_out": 0.5}, "test-and-hold-out", "hold_out"),
        ({"corpus": "../../app.py"}, "no-such-corpus", "train"),
        ({"corpus": "held:guess"}, "text-expired", "train"),
        ({"start": 6}, "no-such-token", "start"),
        ({"limit": 1001}, "count-out-of-range", "limit"),
    ],
)
def test_refusals(client, fields, code, field):
    response = client.post(URL, json=CAT | fields)
    error = response.json["error"]
    assert (response.status_code, error["code"], error["field"]) == (422, code, field)


@pytest.mark.parametrize("encoding", ["multipart", "file", "urlencoded", "json"])
def test_twenty_megabytes_of_arabic_fit_in_any_encoding(client, encoding):
    line = "أنا أحب الشاي والقهوة والحليب\n"
    fields = {"train": line * (20 * MB // len(line.encode()) + 1), "test": line}
    options = {
        "multipart": lambda: {"data": fields, "content_type": "multipart/form-data"},
        "file": lambda: {"data": fields | {"train": upload(fields["train"])}},
        "urlencoded": lambda: {
            "data": "train=%" + fields["train"].encode().hex("%") + "&" + urlencode({"test": line}),
            "content_type": "application/x-www-form-urlencoded",
        },
        "json": lambda: {"data": json.dumps(fields), "content_type": "application/json"},
    }
    assert client.post(URL, **options[encoding]()).json["perplexity"] == "1.00000000000"


def test_more_is_refused_before_any_work(make_client):
    client = make_client()
    half = "a " * (MAX_TEXT_MB * MB // 4)
    too_much = client.post(URL, json={"train": half, "test": half + "a"})
    unread = client.post(URL, json={}, environ_overrides={"CONTENT_LENGTH": str(10**9)})
    for response in (too_much, unread):
        assert (response.status_code, response.json["error"]["code"]) == (413, "lab-text-too-large")
    assert not any(
        each.process for each in client.application.extensions["laboratory"].pool.workers
    )


def rows_of(response):
    assert response.data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(response.data.decode("utf-8-sig"))))


def test_the_download_has_a_row_for_each_token(client):
    fields = CAT | {"test": "This is =1+1\nقط my", "order": 3, "smoothing": "witten-bell"}
    fields |= {"tokens": "whitespace"}
    rows = rows_of(client.post("/lab/tokens.csv", data=fields))
    working = client.post(URL, json=fields).json["working"]
    assert [row["token"] for row in rows] == ["This", "is", "'=1+1", "</s>", "قط", "my", "</s>"]
    for row, token in zip(rows, working, strict=True):
        assert row["history"].split() == token["history"]
        assert f"{row['numerator']}/{row['denominator']}" == token["probability"]
        assert 2 ** -float(row["surprisal_bits"]) == pytest.approx(float(row["probability"]))


def test_a_long_download_is_whole_and_a_longer_one_is_refused(client):
    text = long_text(3, 2000)
    rows = rows_of(client.post("/lab/tokens.csv", data={"train": text, "test": text}))
    assert len(rows) == len(text.split()) + 2000
    refused = client.post("/lab/tokens.csv", data=CAT | {"test": "a " * exports.MAX_CSV_ROWS})
    assert (refused.status_code, "1,000,000" in refused.text) == (413, True)
