import io
import re

import pytest

from ppl_core import calculate
from ppl_web.working.narration import Narration
from tests.markup import text_of

FRAGMENT = {"HX-Request": "true"}
INPUTS = [
    {"probs": "0.5 0 0.25"},
    {"probs": "word\tp\nأنا\t0.5\n</s>\t0"},
    {"probs": "1e-30000 0.5", "base": "10"},
    {"probs": "0.1 " * 500},
    {"probs": " ".join(f"1/{k}" for k in range(1, 99))},
    {"probs": "3/4 1 1/3 1/2 1", "n": "6", "base": "2"},
    {"probs": "-1 -inf", "kind": "log2"},
    {"probs": "1"},
    {"total": "0", "n": "3"},
    {"total": "-6.9", "n": "4", "kind": "ln"},
    {"loss": "800"},
    {"loss": "0"},
    {"probs": "0.5 50"},
    {"probs": "-1 -2"},
    {"probs": ""},
]


@pytest.mark.parametrize("fields", INPUTS, ids=lambda fields: str(fields)[:40])
@pytest.mark.parametrize("lang", ["both", "en", "ar"])
def test_the_fragment_is_the_heart_of_the_page(client, fields, lang):
    page = client.get("/calculator", query_string={**fields, "lang": lang})
    fragment = client.post(f"/calculator?lang={lang}", data=fields, headers=FRAGMENT)
    assert text_of(fragment) in text_of(page)
    worded_in = set(re.findall(r'(?<!<bdi) lang="(..)"', fragment.text))
    assert worded_in == ({"en", "ar"} if lang == "both" else {lang})


def test_each_token_is_marked_with_its_language(client):
    page = client.get("/calculator", query_string={"probs": "word,p\nقط,0.5\ncat,0.5\n7,1"})
    assert '<bdi lang="ar">قط</bdi><bdi lang="en">cat</bdi><bdi>7</bdi>' in page.text


@pytest.mark.parametrize(
    ("fields", "step", "formula"),
    [
        ({"probs": "1/6 1/6"}, "product", "P(W) = 1/6 × 1/6 = 1/36 ≈ 0.027778"),
        ({"probs": "0.8^8 0.1"}, "product", "P(W) = 0.8^8 × 0.1 = 32,768/1,953,125 = 0.016777216"),
        ({"probs": "0.3"}, "flip", "1/P(W) = 1/0.3 = 10/3 ≈ 3.3333"),
        ({"total": "0.001", "n": 3}, "root", "PP = (1/P(W))^(1/N) = 1000^(1/3) = 10"),
        ({"total": "1e-30000", "n": 2}, "flip", "1/P(W) = 1/(1e-30000) = 1e30000"),
        ({"probs": "1/2 1/8", "base": 2}, "sum", "log2(P(W)) = (-1) + (-3) = -4"),
        ({"probs": "0.1 0.1"}, "exponential", "PP = e^H ≈ e^2.3026 ≈ 10.000"),
    ],
)
def test_equals_is_used_only_where_it_is_true(fields, step, formula):
    told = Narration(calculate(**fields))
    rows = {row.id: row for row in told.direct + told.logs}
    assert rows[step].formula[0].text == formula


def test_a_zero_names_its_token(client):
    text = text_of(client.get("/calculator", query_string={"probs": "I\t0.5\nzebra\t0"}))
    assert "Token 2, zebra, has probability 0" in text
    assert "Why logs do not help" in text


def test_a_plain_form_redirects_to_its_link(client):
    response = client.post(
        "/calculator?lang=ar", data={"probs": "0.5", "n": "", "kind": "probability"}
    )
    assert (response.status_code, response.location) == (303, "/calculator?probs=0.5&lang=ar")


def test_a_fix_is_one_press(client):
    response = client.post("/calculator", data={"probs": "-1 -2", "fix": "1"})
    assert response.location == "/calculator?probs=-1+-2&kind=log2"


def test_a_long_upload_comes_back_in_the_field(client):
    response = client.post("/calculator", data={"file": (io.BytesIO(b"0.25\n" * 5000), "p.txt")})
    assert response.text.count("0.25\n") == 5000
    assert "too long to fit in a link" in response.text


@pytest.mark.parametrize("probs", ["<i>$@n</i>\t0\nx\t1", "0.5 </textarea><i>"])
def test_what_is_typed_stays_text(client, probs):
    html = client.get("/calculator", query_string={"probs": probs}).text
    assert ("<i>" in html, "&lt;i&gt;" in html) == (False, True)
