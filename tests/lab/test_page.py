import re
import tempfile

import pytest

from ppl_core.ngram.settings import SMOOTHINGS
from ppl_web.lab.sheet import SECTIONS
from ppl_web.lab.texts import MAX_TEXT_MB, MB
from tests.lab.support import CAT, FRAGMENT, Form, long_text, settled, upload
from tests.markup import text_of
from tests.ngram.support import run_on

EVERYTHING = {"open": " ".join(SECTIONS), "token": "4"}


def shown(client, **fields):
    return text_of(settled(client, CAT | {"lang": "en"} | fields))


def pressed(client, response, change):
    form = Form(response.text)
    value = next(each for each in form.changes if change in each)
    return settled(client, form.fields | {"change": value})


@pytest.mark.parametrize(("lang", "word"), [("both", "This is my cat"), ("ar", "هذا هو قط الراعي")])
def test_the_first_page_works_out_four_sentences_with_the_rest_folded(client, lang, word):
    response = client.get("/lab", query_string={"lang": lang})
    assert Form(response.text).fields["test"] == word
    assert "1.51571656651" in response.text
    assert "<table" not in response.text


@pytest.mark.parametrize("smoothing", SMOOTHINGS)
@pytest.mark.parametrize(
    "fields",
    [
        {"test": "love is a bird", "order": "3", "lang": "both"},
        {"corpus": "kitchen.ar.txt", "test_corpus": "hold-out", "order": "6", "lang": "ar"},
        {"test": "<b>x</b> =1 قط", "tokens": "whitespace", "order": "1", "lang": "ar"},
        {"tokens": "characters", "score_end": "0", "count_start": "1", "vocabulary_size": "50"},
    ],
)
def test_every_section_under_every_smoother(client, smoothing, fields):
    response = settled(client, CAT | fields | EVERYTHING | {"smoothing": smoothing})
    assert (response.status_code, response.text.count("<table")) == (200, 4)
    assert 'class="next-words"' in response.text or smoothing == "none"
    assert "<b>x" not in response.text


def test_a_token_has_its_history_counts_and_fraction(client):
    text = shown(client, token="3")
    assert "P(my | is)" in text
    assert "c(is my) = 1 c(is) = 3" in text
    assert "the count of is my is 1, and that of its history is is 3" in text
    assert "likeliest tokens at this point a 2/3 my 1/3" in text


def test_a_long_fraction_is_still_given_exactly(client):
    fields = {"corpus": "kitchen.en.txt", "smoothing": "modified-kneser-ney", "order": "3"}
    exact = client.post("/api/ngram", json=CAT | fields).json["working"][3]["probability"]
    assert exact.replace("/", " / ") in shown(client, **fields, token="4")


def test_an_infinite_result_names_its_causes_and_one_button_smooths_it(client):
    response = settled(client, CAT | {"test": "This is my cat\nlove is bird", "order": "3"})
    text = text_of(response)
    assert "is my cat never occurs in training" in text
    assert "even its history, <s> love, never occurs" in text
    assert "the word bird is outside the vocabulary" in text
    smoothed = pressed(client, response, "add-k")
    assert Form(smoothed.text).fields["smoothing"] == "add-k"
    assert "infinite" not in text_of(smoothed)


def test_a_convention_can_be_found_and_taken(client):
    response = settled(client, CAT | {"smoothing": "add-k", "open": "conventions"})
    assert all(value in response.text for value in ("4.1149", "4.4649", "4.8149", "5.1648"))
    assert "4.11488779368" in pressed(client, response, "vocabulary_size=9").text
    assert "N=4: the test tokens, with neither" in text_of(pressed(client, response, "score_end=0"))


@pytest.mark.parametrize(
    ("fields", "warning"),
    [
        ({"test": "my cat\nI love my cat"}, "training text: 1 of 2, the first being number 2"),
        ({"test": "bird", "smoothing": "kneser-ney"}, "Unseen history, so order 1"),
        ({"min_count": "2"}, "A vocabulary cut-off is set"),
        ({"smoothing": "modified-kneser-ney"}, "Fixed discounts"),
        ({"vocabulary_size": "9"}, "add up to 1 only with V=11"),
        ({"test": "bird cat", "token": "2", "smoothing": "add-k"}, "history <UNK> never occurs"),
    ],
)
def test_warnings(client, fields, warning):
    assert warning in shown(client, **fields)
    assert warning not in shown(client)


@pytest.mark.parametrize(
    ("change", "verdict"),
    [
        ({"order": "1", "smoothing": "add-k"}, "Comparable. The kept result is 1.5157"),
        ({"max_words": "3"}, "The vocabularies differ"),
        ({"score_end": "0"}, "Different markers"),
        ({"tokens": "characters"}, "cut into tokens differently"),
        ({"test": "This is my dog"}, "The test tokens differ"),
        ({"train": CAT["train"] + "\nThis is my cat"}, "Not a fair comparison"),
    ],
)
def test_a_kept_result_is_compared_only_when_that_is_fair(client, change, verdict):
    kept = pressed(client, client.get("/lab"), "kept=")
    assert verdict in text_of(settled(client, Form(kept.text).fields | change))


@pytest.mark.parametrize(
    "fields", [{"kept": "n=0&bits=x"}, {"token": "99"}, {"page": "x"}, {"open": "nothing"}]
)
def test_a_stale_view_does_not_spoil_the_result(client, fields):
    assert "1.51571656651" in shown(client, **fields)


def test_the_seed_decides_the_sentences(client):
    def generated(seed):
        return shown(client, open="samples", seed=seed, order="1").partition("Generate")[2]

    assert generated("7") == generated("٧") != generated("8")
    assert "Seed: x is not a number" in generated("x")


def test_a_small_experiment_is_a_link_that_gives_the_same_form(client):
    fields = Form(client.get("/lab").text).fields | {"order": "3", "score_end": "0", "k": "٠٫٥"}
    link = client.post("/lab", data=fields).location
    assert re.findall(r"(\w+)=", link) == ["train", "test", "order", "score_end", "k"]
    assert Form(client.get(link).text).fields | {"asker": ""} == fields | {"asker": ""}


def test_a_refusal_names_its_field_and_keeps_what_was_typed(client):
    response = client.post("/lab", data=CAT | {"k": "-1"})
    assert (response.status_code, Form(response.text).fields["k"]) == (422, "-1")
    assert "k to add: This must be above 0" in text_of(response)


def test_a_missing_test_text_offers_to_hold_one_out(client):
    response = client.get("/lab?corpus=kitchen.en.txt")
    assert "N=220" in text_of(pressed(client, response, "hold-out"))


def test_the_heat_map_is_paged(client):
    first = settled(client, {"corpus": "kitchen.en.txt", "test_corpus": "kitchen.en.txt"})
    assert first.text.count('name="token"') == 300
    assert "Tokens 301 to 600 of" in text_of(pressed(client, first, "page=2"))


def test_a_short_file_comes_back_in_its_box(client):
    response = settled(client, CAT | {"train_file": upload("أنا أحب الشاي", encoding="cp1256")})
    assert Form(response.text).fields["train"] == "أنا أحب الشاي"


def test_a_long_file_is_sent_once_stays_off_the_disk_and_out_of_links(make_client, monkeypatch):
    client, text = make_client(), long_text(sentences=60_000)
    body = b'--b\r\nContent-Disposition: form-data; name="train_file"; filename="mine.txt"\r\n\r\n'
    with monkeypatch.context() as patch:
        patch.delattr(tempfile, "TemporaryFile")
        response = client.post(
            "/lab?hold_out=0.1",
            data=body + text.encode() + b"\r\n--b--\r\n",
            content_type="multipart/form-data; boundary=b",
        )
    fields = Form(response.text).fields
    assert fields["train"] == ""
    again = settled(client, fields | {"order": "3", "smoothing": "kneser-ney"} | EVERYTHING)
    expected = run_on(text, "", hold_out=0.1, order=3, smoothing="kneser-ney").score.decimal
    assert expected in again.text
    assert again.text.count(fields["corpus"].removeprefix("held:")) == 1
    assert "mine.txt" not in client.get("/lab").text

    client.application.extensions["laboratory"].texts._held.forget(fields["corpus"])
    expired = client.post("/lab", data=fields | {"order": "4"})
    assert "no longer has this text" in expired.text
    assert Form(expired.text).fields["order"] == "4"


def test_a_long_paste_is_replaced_by_its_handle(client):
    response = client.post("/lab", data=CAT | {"train": long_text()}, headers=FRAGMENT)
    assert 'id="lab-train" hx-swap-oob' in response.text
    assert Form(response.text).fields["corpus"].startswith("held:")


def test_a_file_past_the_limit_is_refused_and_the_form_is_kept(client):
    response = client.post("/lab", data=CAT | {"train_file": upload("a" * (MAX_TEXT_MB * MB + 1))})
    assert (response.status_code, "at most 24 MB" in text_of(response)) == (413, True)
    assert Form(response.text).fields["test"] == CAT["test"]


def test_an_instructors_files_are_offered_and_read_afresh(make_client, tmp_path):
    for name in ("قصة.txt", ".hidden.txt", "marks.xlsx"):
        (tmp_path / name).write_text("a b", "utf-8")
    client = make_client(corpora=tmp_path)
    page = client.get("/lab").text
    assert [name in page for name in ("قصة.txt", ".hidden", "xlsx")] == [True, False, False]
    fields = {"corpus": "قصة.txt", "test": "a b"}
    assert client.post("/api/ngram", json=fields).json["vocabulary_size"] == 4
    (tmp_path / "قصة.txt").write_text("a b c", "utf-8")
    assert client.post("/api/ngram", json=fields).json["vocabulary_size"] == 5
    assert client.post("/api/ngram", json=fields | {"corpus": "marks.xlsx"}).status_code == 422
