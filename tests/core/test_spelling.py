from fractions import Fraction

import pytest

from ppl_core.spelling import Query, searchable
from ppl_core.unigram import UnigramModel


@pytest.mark.parametrize(
    ("typed", "text", "found"),
    [
        ("حَيْرَة", "الحيرة", True),
        ("الحيره", "حيرة", True),
        ("حيـــرة", "وللحيرة معنى، فالحيرة", True),
        ("ﺣﻴﺮﺓ", "الحيرة", True),
        ("انتروبيا", "الإنتروبيا", True),
        ("المفاجئة", "المفاجأة", True),
        ("مسئول", "مسؤول", True),
        ("ثنايى", "ثنائي", True),
        ("الاستيفاء", "استيفا", True),
        ("أس", "قياس", False),
        ("NGRAMS", "an n-gram", True),
        ("entropy cross", "cross-entropy", True),
        ("ram", "an n-gram", False),
        ("cross word", "cross-entropy", False),
        ("<s>", "`</s>` closes a sentence", False),
        ("(.*", "anything", True),
    ],
)
def test_a_query_finds_other_spellings(typed, text, found):
    assert Query.read(typed).found_in(searchable(text)) is found


def test_a_unigram_model_reads_loosely_but_keeps_its_own_words_apart():
    model = UnigramModel.read("Red أحمر: 4\nعلى: 3\nعلي: 1")
    values = model.score("RED اَحْمَر على علي").values
    assert values == [Fraction(4, 8), Fraction(4, 8), Fraction(3, 8), Fraction(1, 8)]
