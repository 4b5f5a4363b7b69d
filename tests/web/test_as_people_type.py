"""Homework as it is really typed, pasted and saved, against a perplexity worked out in floats."""

import io
import json
import math
import random

import pytest

from ppl_core.reading.text import decode

HALVES = [0.5, 0.25]
NATS = [math.exp(-1), math.exp(-2)]


def scored(token, logprob):
    return {"token": token, "logprob": logprob, "top_logprobs": [{"token": "z", "logprob": -5}]}


def stream(*events):
    return "\n\n".join(f"data: {json.dumps(event)}" for event in events)


REPLY = [scored("a", -1), scored("b", -2)]
DELTAS = [{"type": "response.output_text.delta", "logprobs": [each]} for each in REPLY]
COMPLETED = {"type": "response.completed", "response": {"output": [{"logprobs": REPLY}]}}
CHOSEN = [{"token": "a", "logProbability": -1}, {"token": "b", "logProbability": -2}]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("0.5 and 0.25.", HALVES),
        ("٠٫٥و٠٫٢٥", HALVES),
        ("| 0.5 | 0.25 |", HALVES),
        (r"$\frac{1}{2} \times 2.5 \cdot 10^{-1}$", HALVES),
        ("P(I|<s>) = 0.5, P(am|I) = 0.25", HALVES),
        ("p1=0.5 p2=0.25", HALVES),
        ("[tensor(0.5), tensor(0.25)]", HALVES),
        ("[1] 0.5 0.5\n[3] 0.25 0.25", HALVES * 2),
        ("0    0.5\n1    0.25\nName: p, dtype: float64", HALVES),
        ("0,5;;\r\n0,25;;\r\n", HALVES),
        ("0,5\t\n0,25\t\n", HALVES),
        ("1/10 000 0.000 001", [1e-4, 1e-6]),
        ("(0.5^2)(0.25)", [0.5, 0.5, 0.25]),
        ("(0.5×0.2 + 0.5×0.8) (2.5×10^-1)", HALVES),
        ("1-0.5 0.25", HALVES),
        ("word\tp\nI\t0.5×1\nam\t(0.5×0.5)", HALVES),
        ("الكلمة؛الاحتمال\nأريد؛0,5\nشايا؛0,25", HALVES),
        ("الكلمة،الاحتمال\nأريد،0.5\nشايا،0.25", HALVES),
        ("0,5 I\n0,25 am", HALVES),
        ("I, ٠،٥\nam, ٠،٢٥", HALVES),
        ("[1\n0,5]", [1, 0.5]),
        ("1 / 2\n1 / 4", HALVES),
        ("prob\n0.5 × 0.25", HALVES),
        ("- 0.5\n- 0.25", HALVES),
        ("١- ٠٫٥\n٢- ٠٫٢٥", HALVES),
        ("  token  prob\n0     I   0.5\n1    am  0.25", HALVES),
        ("Glossary\n0.5\n0.25", HALVES),
        ("losses = [1, 2]", NATS),
        ("log2: -1 -2", HALVES),
        *((f"token,{name}\na,1\nb,2", HALVES) for name in ("bits", "log2(1/p)", "loss (base 2)")),
        *((f"token,{name}\na,1\nb,2", NATS) for name in ("gpt2_loss", "cross-entropy")),
        *((f"token,{name}\na,-1\nb,-2", NATS) for name in ("GPT-2 logprob", "log P(w2|w1)")),
        *((f"token,{name}\na,-1\nb,-2", HALVES) for name in ("log_2 p", "لو٢ الاحتمال")),
        (
            stream(*DELTAS, {"type": "response.output_text.done", "logprobs": REPLY}, COMPLETED),
            NATS,
        ),
        (stream(DELTAS[0] | {"logprobs": []}, {"logprobs": REPLY}, COMPLETED), NATS),
        (json.dumps({"tokens": REPLY, "top_tokens": [[scored("z", -5)]]}), NATS),
        (json.dumps({"topCandidates": [CHOSEN], "chosenCandidates": CHOSEN}), NATS),
        (json.dumps({"tokens": ["a", "b"], "logprobs": [-1, -2]}), NATS),
        ('"token_logprobs": [-1, -2]', NATS),
        ('"token_logprobs": [\n  -1,\n  -2\n],', NATS),
    ],
    ids=lambda value: str(value)[:40],
)
def test_it_is_read_as_meant(client, typed, meant):
    reply = client.post("/api/perplexity", data={"probs": typed}).json
    expected = math.prod(meant) ** (-1 / len(meant))
    assert (reply["n"], float(reply["perplexity"])) == (len(meant), pytest.approx(expected))


@pytest.mark.parametrize(
    ("typed", "code"),
    [
        *((each, "item-one-or-several") for each in ("0.5+0.25", "-1-2", "(0.5×0.25)^2")),
        *((each, "item-one-or-several") for each in ("(0.5^2)^3", "-2^3", "0.5^0", "0.5^2.0")),
        ("01/02/2027\n01/04/2027", "item-date"),
        ("N = 1\n0.5 0.25", "item-not-a-number"),
        *((f"w,p\na,0.5\nb,0.25\n{each},0.125", "total-row") for each in ("", "P(sentence)")),
        ("w,p\na,0.5\nb,0.25\nالمجموع الكلي,0.75", "total-row"),
        *((f"w,{each}\na,0.5\nb,0.25", "not-a-table") for each in ("logit", "entropy")),
    ],
)
def test_what_could_be_misread_is_refused(client, typed, code):
    assert client.post("/api/perplexity", data={"probs": typed}).json["error"]["code"] == code


@pytest.mark.parametrize(
    "answer",
    [
        "2√2",
        "2 sqrt(2)",
        "8^{1/2}",
        "PP: 2.83",
        "PP = √8 ≈ 2.83",
        "2.83.",
        "2.828…",
        "٢٫٨٣ تقريبًا",
        "P = 1/8, N = 2, PP = 2.83",
        "N = 2, answer = 2.83",
        "N = 2، الناتج = 2.83",
    ],
)
def test_an_answer_may_come_with_its_working(client, answer):
    reply = client.post("/api/mark", data={"probs": "0.5 0.25", "answer": answer}).json
    assert reply["verdict"] == "correct"


@pytest.mark.parametrize("answer", ["٢٫٨٣ = الحيرة", "N = 2, PP = 2.83", r"$\sqrt{8}$", "٢و٨٣"])
def test_an_answer_in_another_order_or_notation(client, answer):
    reply = client.post("/api/mark", data={"probs": "0.5 0.25", "answer": answer}).json
    assert reply["verdict"] == "correct"


@pytest.mark.parametrize("answer", ["32^1/3", "3√32"])
def test_an_answer_with_two_readings_is_asked_about(client, answer):
    fields = {"probs": "0.5 0.25 0.25", "answer": answer}
    fixes = client.post("/api/mark", data=fields).json["error"]["fixes"]
    marked = [client.post("/api/mark", data=fields | fix["fields"]).json for fix in fixes]
    assert [each["verdict"] for each in marked] == ["correct", "wrong"]


@pytest.mark.parametrize("answer", ["PP = 2.83, N = 2", "P = 1/8, PP ≈ 2.83, N = 2"])
def test_a_second_value_is_not_taken_for_the_answer(client, answer):
    reply = client.post("/api/mark", data={"probs": "0.5 0.25", "answer": answer}).json
    assert reply["error"]["code"] == "several-answers"


@pytest.mark.parametrize(
    ("typed", "formula"), [("0.5", "P(W) = 0.5 = 1/2"), ("1/2", "P(W) = 1/2 = 0.5")]
)
def test_a_single_factor_is_written_once(client, typed, formula):
    assert (
        client.post("/api/perplexity", data={"probs": typed}).json["steps"][1]["formula"] == formula
    )


def test_a_number_may_keep_its_name(client):
    reply = client.post("/api/perplexity", data={"total": "P(W) = 1/1 000", "n": "N = 3"}).json
    assert reply["exact"] == "10"


def test_a_list_may_be_sent_as_a_repeated_field(client):
    assert client.get("/api/perplexity?probs=0.5&probs=0.25").json["n"] == 2


@pytest.mark.parametrize(
    "train",
    [
        [["أنا", "هنا"], ["أنا", "هناك"]],
        "<s> أنا هنا <s/> <s> أنا هناك <\\s>",
        "⟨s⟩ أنا هنا ⟨/s⟩ أنا هناك",
    ],
)
@pytest.mark.parametrize("tokens", ["words", "whitespace"])
def test_sentences_however_they_are_marked(client, train, tokens):
    reply = client.post(
        "/api/ngram", json={"train": train, "test": "أنا هنا", "tokens": tokens}
    ).json
    assert [each["probability"] for each in reply["working"]] == ["1", "1/2", "1"]
    assert reply["vocabulary_size"] == 5


def test_short_files_are_decoded_as_they_were_saved():
    rng, words = random.Random(0), ["أريد", "كوبا", "من", "الشاي", "القهوة", "في", "المطبخ"]
    for _ in range(100):
        rows = [("الكلمة", "الاحتمال"), *((each, "0.25") for each in rng.sample(words, 2))]
        table = "\r\n".join(map(rng.choice(",;\t").join, rows))
        assert decode(table.encode(rng.choice(["cp1256", "utf-8", "utf-16"]))) == table
        listed = " × ".join(rng.choices(["½", "¼", "0.5", "0.8²", "\u200f0.1"], k=3))
        assert decode(listed.encode()) == listed


def test_a_file_with_nul_bytes_is_not_text(client):
    file = io.BytesIO("0.5 0.25".encode("utf-16-le")), "p.txt"
    assert client.post("/api/perplexity", data={"file": file}).json["error"]["code"] == "not-text"
