import csv
import re

import pytest

from ppl_web.course.library import Library
from tests.markup import problems

LESSON = r"""
title: {en: Mine, ar: درسي}
summary: {en: Mine, ar: درسي}
examples:
  third: {probs: 1/3 1/3}
blocks:
  - {id: intro, en: Hello, ar: مرحبا}
cards:
  - id: awkward
    front:
      en: |
        Is "`<s>`" worth \$5, or `$x$`?
        See [flip](/lessons/flip).
      ar: هل $a < b$ عند -2.3؟
    back:
      en: "**$\\PP @=third$** or @third.probability, with @third.n tokens"
      ar: الجواب @third
  - {id: formula, front: $1/P$, back: '$P^{-1}$'}
"""


@pytest.fixture
def own(make_client, tmp_path):
    (tmp_path / "mine.yaml").write_text(LESSON, "utf-8")
    return make_client(lessons=tmp_path)


def notes(client, query):
    lines = client.get(f"/cards/anki.txt?{query}").text.splitlines()
    return list(csv.reader((line for line in lines if line[0] != "#"), delimiter="\t"))


@pytest.mark.parametrize("lang", ["en", "ar", "both"])
def test_every_card_of_the_course_is_on_the_page_and_in_the_download(client, lang):
    lessons = Library().course().lessons.values()
    keys = [f"{lesson.id}/{name}" for lesson in lessons for name in lesson.cards]
    assert re.findall(r'data-card="([^"]+)"', client.get(f"/cards?lang={lang}").text) == keys
    rows = notes(client, f"lang={lang}")
    assert [row[2] for row in rows] == [f"hayra/{lang}/{key}" for key in keys]
    for side in (side for row in rows for side in row[:2]):
        assert not problems(side)
        assert not re.search(r"<math|\\PP|@[a-z=]|\uf8ff", side)


def test_a_lesson_filters_the_page_and_the_download(own):
    html = own.get("/cards?lesson=mine").text
    assert re.findall(r'data-card="([^"]+)"', html) == ["mine/awkward", "mine/formula"]
    download = own.get(re.search(r'href="([^"]+)" download', html)[1].replace("&amp;", "&"))
    assert download.headers["Content-Disposition"] == "attachment; filename=hayra-mine-en-ar.txt"
    assert own.post("/cards?lang=ar", data={"lesson": "mine"}).location.endswith("mine&lang=ar")
    assert own.get("/cards?lesson=nowhere").status_code == 422


def test_anki_gets_tex_direction_and_text_as_text(own):
    (front, back, *_), (formula, *_) = notes(own, "lesson=mine")
    assert front == (
        '<p lang="en" dir="ltr">Is "<code><bdi>&lt;s&gt;</bdi></code>" worth $5, or '
        "<code><bdi>$x$</bdi></code>? See flip.</p>"
        r'<p lang="ar" dir="rtl">هل <span dir="ltr">\(a &lt; b\)</span> عند '
        '<bdi dir="ltr">-2.3</bdi>؟</p>'
    )
    assert r'<strong><span dir="ltr">\(\mathrm{PP} = 3\)</span></strong>' in back
    assert r'or <span dir="ltr">\({\frac{1}{9}}\)</span>, with <bdi dir="ltr">2</bdi>' in back
    assert formula.count("1/P") == 1


def test_an_edited_card_keeps_its_guid(own, tmp_path):
    before = notes(own, "lesson=mine")[0]
    (tmp_path / "mine.yaml").write_text(LESSON.replace("worth", "really worth"), "utf-8")
    after = notes(own, "lesson=mine")[0]
    assert "really" in after[0]
    assert after[2] == before[2]


def test_each_side_of_a_card_quotes_its_own_languages_example(own, tmp_path):
    differing = LESSON.replace("1/3 1/3", "{en: 1/3 1/3, ar: 1/7 1/7}")
    (tmp_path / "mine.yaml").write_text(differing, "utf-8")
    english, arabic = notes(own, "lesson=mine")[0][1].split('lang="ar"')
    assert "= 3" in english
    assert ">7<" in arabic
