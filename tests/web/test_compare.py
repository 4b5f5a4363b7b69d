import re
from html import unescape
from urllib.parse import parse_qsl, urlsplit

import pytest

from ppl_core.comparison import CONDITIONS
from ppl_web.study.contenders import FORMS
from tests.markup import text_of

FAIR = {"a": "0.5 0.5 0.5", "b": "0.5 0.25 0.25"}


def ask(client, lang="en", **fields):
    return client.post(f"/compare?lang={lang}", data=fields, headers={"HX-Request": "true"})


def outcome(response):
    return re.findall(r'data-outcome="(\w+)"', response.text)


def test_the_blank_page_shows_a_winner_with_both_workings(client):
    response = client.get("/compare?lang=en")
    assert "Model A wins" in text_of(response)
    assert "3.1748" in response.text
    assert response.text.count('data-step="root"') == 2


@pytest.mark.parametrize("lang", ["en", "ar", "both"])
@pytest.mark.parametrize(
    ("fields", "expected", "said"),
    [
        ({"c": "0.729", "c_as": "total", "c_n": "٣"}, "winner", "Model C wins"),
        ({"d": "1", "d_as": "loss-log2"}, "tie", "Model A and Model D share"),
        ({"d": "1", "d_as": "loss"}, "winner", "does not show its N"),
        ({"b": "0.5 0.5"}, "unfair", "N differs"),
        ({"b": "0.9 0.9", "b_n": "3"}, "winner", "lists differ in length"),
        ({"b": "1 1 0"}, "winner", "comes last"),
        ({"a": "0 1 1", "b": "1 1 0"}, "impossible", "every model gave this text probability 0"),
        ({"b": "0.5 0.5 0.4999999"}, "winner", "2.0000001"),
        ({"b": f"0.5 0.5 0.5{'0' * 40}1"}, "winner", "beyond the digits shown"),
        ({"a_name": "<i>@b $x$ ثنائي"}, "winner", "<i>@b $x$ ثنائي wins"),
    ],
)
def test_verdicts(client, lang, fields, expected, said):
    response = ask(client, lang, **FAIR | fields)
    assert outcome(response) == [expected]
    assert lang == "ar" or said in text_of(response)


def test_each_failed_condition_gives_its_own_reason_and_no_ranking(client):
    replies = [ask(client, **FAIR, **{name: "no"}) for name in CONDITIONS]
    assert len({text_of(reply) for reply in replies}) == 5
    for reply in replies:
        assert outcome(reply) == ["unfair"]
        assert not re.search("wins|First", text_of(reply))


def test_a_token_that_differs_deep_in_a_paste_is_pointed_out(client):
    rows = [f"word{chr(97 + k % 26)}\t0.{k + 10}" for k in range(60)]
    other = [*rows[:29], "dog\t0.5", *rows[30:]]
    said = text_of(ask(client, a="\n".join(rows), b="\n".join(other)))
    assert "Token 30 is wordd for one model and dog for another" in said


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_what_the_calculator_gives(client, form):
    start, kind = FORMS[form]
    typed = "0.25" if start == "loss" or kind == "probability" else "-0.25"
    response = ask(client, a=typed, a_as=form, a_n="1", b="0.5")
    base = {"probability": 0.25**-4, "ln": 2.718281828, "log2": 2, "log10": 10}[kind]
    shown = re.search(r"PP[=≈]([\d.]+)", text_of(response))[1]
    assert float(shown) == pytest.approx(base**0.25, rel=1e-4)


@pytest.mark.parametrize(
    ("fields", "status", "said"),
    [
        ({"b": "0.5 1.5"}, 422, "Model B:"),
        ({"b": "0.1", "b_as": "total"}, 422, "Model B:"),
        ({"b_as": "guess"}, 422, "guess"),
        ({"text": "maybe"}, 422, "maybe"),
        ({"b": " "}, 200, "at least two"),
    ],
)
def test_no_verdict_without_two_readable_models(client, fields, status, said):
    response = ask(client, **FAIR | fields)
    assert (response.status_code, outcome(response)) == (status, [])
    assert said in text_of(response)


def test_a_fix_mends_only_its_own_model(client):
    response = client.post("/compare", data={"a": "0.5 0.5", "b": "-1 -2", "b_fix": "1"})
    fields = dict(parse_qsl(urlsplit(response.location).query))
    assert fields == {"a": "0.5 0.5", "b": "-1 -2", "b_as": "probs-log2"}


def test_the_address_restores_the_form(client):
    reply = ask(client, **FAIR, d="2", d_as="loss", d_name="GPT", markers="no")
    page = client.get(unescape(re.search(r'data-address="([^"]+)"', reply.text)[1]))
    assert reply.text in page.text
    assert page.text.count('value="yes" checked') == 4


def test_input_too_long_for_a_link_is_still_compared_and_a_long_name_is_cut(client):
    fields = {"a": "0.5 " * 2000, "b": "0.4 " * 2000, "a_name": "x" * 100}
    said = text_of(client.post("/compare?lang=en", data=fields))
    assert f" {'x' * 39}… wins" in said
    assert "too long to fit in a link" in said


def test_an_unknown_kind_is_still_refused_once_the_form_becomes_a_link(client):
    fields = {"a": "0.5", "a_as": "nats", "b": "0.5"}
    assert client.post("/compare", data=fields, follow_redirects=True).status_code == 422
