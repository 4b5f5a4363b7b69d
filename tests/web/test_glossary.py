import random
import re

import pytest

from ppl_core.spelling import loose, stems
from ppl_web.course.library import Library
from ppl_web.study.glossary import MAX_QUERY, search, terms
from tests.markup import text_of

LESSON_IDS = """choices flip nth-root exponent sanity-check colors chain-rule log-space entropy
    counting-tokens bigram-by-hand zeros-and-smoothing more-context fair-comparison neural-models
    beyond-perplexity"""


@pytest.mark.parametrize("lang", ["en", "ar", "both"])
def test_every_term_is_listed_and_only_present_lessons_are_linked(client, lang):
    html = client.get(f"/glossary?lang={lang}").text
    taught = {term.lesson for term in terms("en")}
    assert taught == set(LESSON_IDS.split())
    assert html.count("<dt>") == len(terms("en")) >= 51
    linked = set(re.findall(r'href="/lessons/([\w-]+)', html))
    assert linked == taught & Library().course().lessons.keys()


@pytest.mark.parametrize("term", terms("en"), ids=lambda term: term.id)
def test_each_term_is_used_by_the_lesson_that_it_names(client, term):
    for lang, name in term.name.prose.items():
        said = loose(text_of(client.get(f"/lessons/{term.lesson}?lang={lang}")))
        # The lessons say "uniform model" for "uniform distribution".
        words = stems(name.source.replace("distribution", "").replace("التوزيع", ""))
        assert [word for word in words if word not in said] == []


def test_every_term_finds_itself_first_however_it_is_spelt():
    chance = random.Random(3)
    for term in terms("ar"):
        english, arabic = (prose.source for prose in term.name.prose.values())
        vowelled = re.sub("[ب-ي]", lambda letter: letter[0] + chance.choice("َُِّْ"), arabic)
        careless = re.sub(r"\bال", "", arabic).translate(str.maketrans("أإآة", "اااه"))
        for typed in (english.upper(), arabic, vowelled, careless):
            assert search(typed, "ar")[0] is term, typed


@pytest.mark.parametrize(
    ("typed", "first"),
    [
        ("perp", "perplexity"),
        ("OOV", "out-of-vocabulary"),
        ("backoff", "back-off"),
        ("tokenisation", "tokenization"),
        ("</s>", "end-token"),
        ("<UNK>", "unknown-word"),
        ("المفاجئه", "surprisal"),
        ("لابلاس smoothing", "laplace-smoothing"),
    ],
)
def test_the_closest_term_comes_first(typed, first):
    assert search(typed, "en")[0].id == first


def test_arabic_order_passes_over_the_article():
    order = [term.id for term in terms("ar")]
    assert order.index("bit") < order.index("perplexity") < order.index("token")


def test_a_search_that_finds_nothing_says_so(client):
    assert "No term matches <b>zzz" in text_of(client.get("/glossary?q=<b>zzz"))


def test_the_limit_on_a_search(client):
    assert client.get("/glossary", query_string={"q": "ء" * MAX_QUERY}).status_code == 200
    response = client.get("/glossary", query_string={"q": "x" * (MAX_QUERY + 1)})
    assert response.status_code == 413
    assert f'value="{"x" * (MAX_QUERY + 1)}"' in response.text
