import json
from fractions import Fraction as F

import pytest

from ppl_core import InputError
from ppl_core.reading.scores import read_scores
from ppl_core.reading.text import decode

VALUES = [F(1, 2), F(1, 4), F(1, 10)]


@pytest.mark.parametrize(
    "table",
    [
        "I\t0.5\nwant\t0.25\ntea\t0.1",
        "I 0,5\nwant 0,25\ntea 0,1",
        "I: 0.5\nwant: 1/4\ntea: 10%",
        "I, 0.5\nwant, 0.25\ntea, 0.1",
        "I = 0.5\nwant = 0.25\ntea = 0.1",
        'I,"0,5"\nwant,"0,25"\ntea,"0,1"',
        "Homework 1\nword p\nI 0.5\nwant 0.25\ntea 0.1",
        "Homework 2,,\n,,\n#,Token,Probability\n1,I,0.5\n,,\n2,want,0.25\n3,tea,0.1\n,,\n",
        "Name,Sara\nword,p\nI,0.5\nwant,0.25\ntea,0.1",
        "Year,2027\n\nword,p\nI,0.5\nwant,0.25\ntea,0.1",
        "# Exported: 2027-01-02\n# Source: lab\ntoken,p\nI,0.5\nwant,0.25\ntea,0.1",
        "```csv\ntoken,p\nI,0.5\nwant,0.25\ntea,0.1\n```\n",
        "sep=;\r\nword;score\r\nI;0,5\r\nwant;0,25\r\ntea;0,1\r\n",
        ",token,prob\n0,I,0.5\n1,want,0.25\n2,tea,0.1",
        "P(w|h)\tword\tcount\n0.5\tI\t7\n0.25\twant\t3\n0.1\ttea\t9",
        "token,logprob,prob\nI,-0.69,0.5\nwant,-1.39,0.25\ntea,-2.3,0.1",
        "word,probability (%)\nI,50\nwant,25\ntea,10",
        "| word | p |\n|---|---|\n| I | 0.5 |\n| want | 0.25 |\n| tea | 0.1 |",
        "I\twant\ttea\n0.5\t0.25\t0.1",
        "word\tI\twant\ttea\np\t0.5\t0.25\t0.1",
        "word\tI\twant\ttea\nP(w|h)\t0.5\t0.25\t0.1",
        "Text,Values\nword,p\nI,0.5\nwant,0.25\ntea,0.1",
        "word,%\nI,50\nwant,25\ntea,10",
        "word,p\rI,0.5\rwant,0.25\rtea,0.1",
    ],
)
def test_tables_with_tokens(table):
    scores = read_scores(table)
    assert (list(scores.values), list(scores.tokens)) == (VALUES, ["I", "want", "tea"])


@pytest.mark.parametrize(
    "table",
    [
        "1\t0.5\n2\t0.25\n3\t0.1",
        "0    0.50\n1    0.25\n2    0.10",
        "1. 0.5\n2. 0.25\n3. 0.1",
        "1,0.5\n2,0.25\n3,0.1",
        "P(I|<s>) = 0.5\nP(want|I) = 0.25\nP(tea|want) = 0.1",
        'word\tp\n"\t0.5\n-\t0.25\n"\t0.1',
        "token,p\nI,0.5\n&nbsp;,0.25\ntea,0.1",
        "token,p\n1,0.5\n2,0.25\n3,0.1",
        "م\tالكلمة\tالاحتمال\n١\tأريد\t٠٫٥\n٢\tشايًا\t٠٫٢٥\n٣\tالآن\t١٠٪",
    ],
)
def test_tables_with_an_index_or_odd_tokens(table):
    assert list(read_scores(table).values) == VALUES


@pytest.mark.parametrize(
    ("heading", "cells", "chosen", "kind"),
    [
        ("logprob", (-1, -2), "probability", "ln"),
        ("Log_Prob", (-1, -2), "log10", "log10"),
        ("log2 p", (-1, -2), "probability", "log2"),
        ("لوغاريتم الاحتمال", (-1, -2), "probability", "ln"),
        ("loss", (1, 2), "probability", "ln"),
        ("surprisal (bits)", (1, 2), "probability", "log2"),
    ],
)
@pytest.mark.parametrize("layout", ["token,{}\na,{}\nb,{}", "{}\n{}\n{}"])
def test_a_heading_names_the_kind(layout, heading, cells, chosen, kind):
    scores = read_scores(layout.format(heading, *cells), chosen)
    assert (list(scores.values), scores.kind) == ([-1, -2], kind)


@pytest.mark.parametrize(
    ("table", "code", "row"),
    [
        ("word\tp\nI\t0.1\nwant\t\ntea\t0.5", "empty-cell", 3),
        ("word\tp\nI\t\nwant\t0.1\ntea\t0.5", "empty-cell", 2),
        ("I\t\nwant\t0.1\ntea\t0.5", "empty-cell", 1),
        ("word,p\nI,0.1\nwant,0.5\ntea", "empty-cell", 4),
        ("word,p\nI,0,1\nwant,0,2", "extra-cell", 2),
        ("word,p\nI,0.5\nwant,0.5\nTotal,1", "total-row", 4),
        ("word,A,B\nI,0.5,0.1\nwant,0.5,0.2", "which-column", None),
        ("I\twant\ttea\n0.5\t0.25", "empty-cell", 2),
        ("I,want,tea\n,0.5,0.25", "empty-cell", 2),
        ("I,want\n0.5,", "empty-cell", 2),
        ("word,p\nI,0.5\nwant,0.5\nProduct,0.25\nN,1", "total-row", 5),
        ("word,p\nI,0.5\nwant,0.5\nالناتج,0.25", "total-row", 4),
        ("word,p\nI,0.5 1\nwant,0.5", "item-not-a-number", None),
        ("word,max prob\nI,0.5\nwant,0.25", "not-a-table", None),
        ("word,cumulative P\nI,0.5\nwant,0.25", "not-a-table", None),
        ("word,p\nI,n/a\nwant,0.5\ntea,0.5", "item-not-a-number", None),
    ],
)
def test_a_table_that_would_change_n_is_refused(table, code, row):
    with pytest.raises(InputError) as refusal:
        read_scores(table)
    assert (refusal.value.code, refusal.value.params.get("row")) == (code, row)


@pytest.mark.parametrize("separator", " \t,;")
@pytest.mark.parametrize("header", ["no prob", "# p", "id score", "م الاحتمال"])
def test_a_table_of_one_numbered_row(header, separator):
    assert list(read_scores(f"{header}\n1 0.5".replace(" ", separator)).values) == [F(1, 2)]


def test_a_loss_changes_its_sign_as_a_whole():
    scores = read_scores("word,loss\nI,1+2\nwant,-log2(0.25)\ntea,1e-1")
    assert list(scores.values) == [-3, -2, F(-1, 10)]


def test_choosing_a_column_keeps_the_tokens():
    with pytest.raises(InputError) as refusal:
        read_scores('word,A,B\n"say ""hi""",0.5,0.1\n",",0.5,0.2')
    scores = read_scores(refusal.value.fixes[1].fields["probs"])
    assert (list(scores.values), list(scores.tokens)) == ([F(1, 10), F(1, 5)], ['say "hi"', ","])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1256"])
def test_files_as_windows_saves_them(encoding):
    saved = "الكلمة;الاحتمال\r\nأريد;0,5\r\nكوبا;0,25\r\nالشاي;0,1\r\n".encode(encoding)
    scores = read_scores(decode(saved))
    assert (list(scores.values), scores.tokens[0]) == (VALUES, "أريد")


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("text", ["½ ¼", "0.5 × ¼", "10²", "word,p\ncafé,0.5"])
def test_a_very_short_file_is_not_taken_for_another_encoding(text, encoding):
    assert decode(text.encode(encoding)) == text


def entry(token, logprob):
    return {"token": token, "logprob": logprob, "top_logprobs": [{"token": "x", "logprob": -9}]}


def chunk(*entries):
    return {"choices": [{"index": 0, "logprobs": {"content": list(entries)}}]}


HI, THERE = entry("Hi", -1), entry(" there", -0.5)
COMPLETION = {"tokens": ["<s>", "Hi", " there"], "token_logprobs": [None, -1, -0.5]}


@pytest.mark.parametrize(
    "reply",
    [
        json.dumps(chunk(HI, THERE), indent=2),
        json.dumps([HI, THERE]),
        json.dumps({"choices": [{"text": "Hi there", "logprobs": COMPLETION}]}),
        json.dumps({"output": [{"content": [{"type": "output_text", "logprobs": [HI, THERE]}]}]}),
        f"data: {json.dumps(chunk(HI))}\n\ndata: {json.dumps(chunk(THERE))}\n\ndata: [DONE]\n",
        f"HTTP/1.1 200 OK\n\n{json.dumps(chunk(HI, THERE))}",
        json.dumps({"text": "Hi there", "logprob": -1.5, "tokens": [HI, THERE]}),
        "\n".join(
            json.dumps({"id": each["token"], "choices": [{"delta": {}, "logprobs": [each]}]})
            for each in (HI, THERE)
        ),
    ],
)
def test_api_replies(reply):
    scores = read_scores(reply)
    assert (list(scores.values), scores.kind) == ([-1, F(-1, 2)], "ln")
    assert list(scores.tokens) == ["Hi", " there"]


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        ('{"choices": [{"logprobs": null}]}', "no-logprobs"),
        ('{"a":' * 100_000, "no-logprobs"),
        ('{"choices": [', "bad-json"),
        (json.dumps(chunk(HI, entry("a", None))), "item-not-a-number"),
        (json.dumps({"choices": [{"logprobs": [HI]}, {"logprobs": [THERE]}]}), "which-choice"),
        ("\n".join(json.dumps(chunk(HI) | {"id": name}) for name in "ab"), "which-choice"),
        (json.dumps({"candidates": [{"chosen": [HI]}, {"chosen": [THERE]}]}), "which-choice"),
        (json.dumps({"tokens": [HI], "best_of": [{"tokens": [THERE]}]}), "which-choice"),
        (json.dumps(chunk(HI, {"token": "a"}, THERE)), "item-not-a-number"),
        (json.dumps(chunk(HI, None, THERE)), "item-not-a-number"),
        (json.dumps(chunk(HI, entry("a", -9999.0))), "item-placeholder"),
        (str(chunk(HI, THERE)), "not-json"),
    ],
    ids=lambda value: value[:20],
)
def test_replies_that_cannot_be_scored(reply, code):
    with pytest.raises(InputError) as refusal:
        read_scores(reply)
    assert refusal.value.code == code
