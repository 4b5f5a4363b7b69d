"""The kinds of control, example and chart, as a student and as an author meet them."""

import json
import math
import random
import re

import pytest
import yaml

from ppl_web import paths
from ppl_web.course.blocks.figure import Figure
from ppl_web.course.controls import MAX_PASTE, MAX_TEXT
from ppl_web.course.document import Document
from ppl_web.course.lesson import read_lesson
from ppl_web.drawing.chips import MAX_CHIPS
from ppl_web.wording import LOADER
from tests.markup import text_of
from tests.serving import ROOT

FRAGMENT = {"HX-Request": "true"}
DOCUMENTED = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/figures.md").read_text("utf-8"), re.S)


@pytest.fixture
def move(client):
    def send(address, **fields):
        lesson, block = address.split("#")
        fields |= {"block": block, "lang": "en"}
        return client.post(f"/lessons/{lesson}", data=fields, headers=FRAGMENT)

    return send


@pytest.mark.parametrize("k", [1, 2, 7, 12])
def test_a_fan_has_a_branch_for_each_option(move, k):
    reply = move("choices#fan", k=k, n=2)
    assert reply.text.count('class="branch"') == k - 1
    assert f"one chance in {k * k}. The perplexity is {k}," in text_of(reply)


def test_a_remembered_curve_follows_the_other_controls(move):
    def described(**fields):
        return re.findall(r'"img" aria-label="([^"]*)"', move("choices#fan", **fields).text)[-1]

    assert described(k=2, n=1) == described(k=2, n=9) != described(k=5, n=9)
    assert "2 → 0.04;" in described(k=5, n=9)


def test_a_long_tick_is_written_as_a_power(move):
    ticks = re.findall(r"<text.*?>(.*?)</text>", move("sanity-check#any-k", k=20, n=12).text)
    assert any(tick.startswith("10<tspan") and ">10<" in tick for tick in ticks)
    assert "10,000,000,000" not in ticks


def test_the_three_orders_agree_with_floats(move):
    chance = random.Random(4)
    for _ in range(30):
        p, n = round(chance.uniform(1e-4, 1), 6), chance.randint(2, 10)
        shown = re.findall(
            r">([\d.]+)</bdi></span></span></dd></dl>", move("exponent#orders", p=p, n=n).text
        )
        assert list(map(float, shown)) == [pytest.approx(p ** (-1 / n), rel=1e-4)] * 3


def test_both_means_agree_with_floats(move):
    said = text_of(move("chain-rule#means", first="0.01", second="0.5", third="0.8"))
    assert f"one chance in {(100 * 2 * 1.25) ** (1 / 3):.3f} each" in said
    assert f"arithmetic mean, {(100 + 2 + 1.25) / 3:.2f}," in said


@pytest.mark.parametrize(("n", "multiplied"), [(320, "10.00"), (324, "∞")])
def test_a_float_underflows_where_logs_do_not(move, n, multiplied):
    said = text_of(move("log-space#underflow", n=n, p="0.1"))
    assert f"multiplying gives {multiplied} and logs give 10." in said


@pytest.mark.parametrize(
    ("start", "end", "n", "inverse"),
    [("no", "yes", 5, 8), ("yes", "yes", 6, 8), ("no", "no", 4, 6.4), ("yes", "no", 5, 6.4)],
)
def test_markers_switch_in_and_out(move, start, end, n, inverse):
    reply = move("counting-tokens#switches", start=start, end=end)
    assert reply.text.count("uncounted") == 6 - n
    assert f"the perplexity is {inverse ** (1 / n):.3f}." in text_of(reply)


def test_a_pasted_reply_is_shaded_and_stays_text(move):
    tokens = [("<b>", -0.1), (" @now", -1), ("ذهب", -2), ("\n", -4), ("$x$", -9)]
    content = [{"token": token, "logprob": logprob} for token, logprob in tokens]
    pasted = json.dumps({"choices": [{"logprobs": {"content": content}}]})
    html = move("neural-models#heat", reply=pasted).text
    chips = re.findall(r'<li class="heat-(\d)"><bdi[^>]*>(.*?)</bdi> <small dir="ltr">(.*?)<', html)
    assert [shade for shade, _, _ in chips] == list("01234")
    assert [token for _, token, _ in chips] == ["&lt;b&gt;", "@now", "ذهب", "\\n", "$x$"]
    assert [bits for _, _, bits in chips] == [f"{-math.log2(math.exp(x)):.1f}" for _, x in tokens]


def test_a_heat_map_marks_an_impossible_token(move):
    assert move("neural-models#heat", reply="-1 -inf").text.count('"impossible"') == 1


def test_a_long_paste_is_drawn_in_part_and_scored_whole(move):
    reply = move("neural-models#heat", reply="-1 " * 600 + "-3 " * 600)
    assert reply.text.count("<bdi>#") == MAX_CHIPS
    assert "first 500 of 1200 tokens" in text_of(reply)
    assert "mean loss is 2 in nats" in text_of(reply)


def test_fields_have_limits(move):
    assert move("neural-models#heat", reply="-1".ljust(MAX_PASTE)).status_code == 200
    assert move("neural-models#heat", reply="-1".ljust(MAX_PASTE + 1)).status_code == 413
    assert move("colors#your-model", text="red".ljust(MAX_TEXT + 1)).status_code == 413


def test_claims_explain_themselves_only_once_sorted(client, move):
    assert "News is not poetry" not in client.get("/lessons/beyond-perplexity").text
    said = text_of(move("beyond-perplexity#claims", likelier="yes", truth="no", poetry="yes"))
    assert (said.count("Right."), said.count("Not quite.")) == (2, 1)
    assert "News is not poetry" in said
    assert "2 of 7" in said


LESSON = """\
title: '1'
summary: '1'
blocks:
  - id: f
    type: figure
    caption: '1'
    controls:
      k: {control}
    examples:
      x: {example}
    charts:
      - {chart}
"""
SOUND = {
    "control": "{label: '1', min: 1, max: 200, value: 2}",
    "example": "{total: 0.5, n: 2}",
    "chart": "{type: fan, branches: k}",
}
COLUMN = "{title: '1', lines: [{label: '1', shows: '1'}]}"


def read(folder, text):
    (folder / "own.yaml").write_text(text, "utf-8")
    document = Document(folder / "own.yaml")
    return read_lesson(document), document.faults


@pytest.mark.parametrize(
    ("line", "part", "text", "cause"),
    [
        (8, "control", "{label: '1', min: 1, max: 9e9999999, value: 2}", "slider’s numbers"),
        (8, "control", "{label: '1', min: 1, max: 202, value: 2}", "at most 200 steps"),
        (8, "control", "{type: claim, label: '1', why: '1'}", "“supported” is missing"),
        (8, "control", "{type: claim, label: '1', why: '1', supported: maybe}", "yes, no"),
        (10, "example", "{sentence: a b, scores: 0.5 0.5}", "needs 3 probabilities"),
        (10, "example", "{sentence: a, scores: 1 1, end: maybe}", "yes, no"),
        (10, "example", "{floats: 0.1^100001}", "100,000"),
        (10, "example", "{average: 0.5 2}", "cannot be computed"),
        (10, "example", """{average: '{"logprob": -1}'}""", "these are logs"),
        (10, "example", "{loss: 2, text: abc}", "needs the number of tokens"),
        (10, "example", "{ngram: 7, train: a, test: a}", "cannot be computed"),
        (10, "example", "{ngram: 2, test: a}", "no training text"),
        (10, "example", "{ngram: 2, train: a}", "no test text"),
        (10, "example", "{ngram: 2, corpus: kitchen, test: a}", "kitchen.ar.txt"),
        (10, "example", "{ngram: 2, train: a, test: a, smoothing: some}", "witten-bell"),
        (10, "example", "{ngram: 2, train: a, test: a, hold_out: 0.5}", "not both"),
        (10, "example", "{ngram: 2, corpus: kitchen.en.txt, test: a, after: a}", "at most 60"),
        (10, "example", "{ngram: 1, train: a, test: a, expect: {v: {en: 3, ar: 4}}}", "4"),
        (12, "chart", "{type: table, example: x}", "not an n-gram model"),
        (12, "chart", "{type: fan, branches: x.probability}", "from 1 to 100 branches"),
        (12, "chart", "{type: heat, example: x}", "no score for each token"),
        (12, "chart", "{type: chips, example: x}", "no markers"),
        (12, "chart", f"{{type: columns, columns: [{', '.join([COLUMN] * 5)}]}}", "At most 4"),
    ],
)
def test_an_authors_mistake_is_a_fault_on_its_line(tmp_path, line, part, text, cause):
    _, faults = read(tmp_path, LESSON.format(**SOUND | {part: text}))
    assert [f.line for f in faults if cause in f.cause.text("en")] == [line]


@pytest.mark.parametrize(
    ("parts", "typed", "cause"),
    [
        ({}, "101", "cannot show 101"),
        (
            {
                "control": "{type: text, label: '1', value: 'a: 1'}",
                "example": '{model: "@k\\u000A b: 1", text: b}',
                "chart": "{type: bars, bars: [{label: '1', value: x.a}]}",
            },
            "c: 1",
            "no value named x.a",
        ),
    ],
)
def test_a_setting_that_cannot_be_drawn_says_why(make_client, tmp_path, parts, typed, cause):
    assert not read(tmp_path, LESSON.format(**SOUND | parts))[1]
    fields = {"block": "f", "k": typed}
    reply = make_client(lessons=tmp_path).get("/lessons/own", query_string=fields)
    assert reply.status_code == 422
    assert cause in text_of(reply)


def drawn(make_client, folder, k, **parts):
    assert not read(folder, LESSON.format(**SOUND | parts))[1]
    fields = {"block": "f", "k": k}
    return make_client(lessons=folder).get("/lessons/own", query_string=fields, headers=FRAGMENT)


def test_infinity_is_written_instead_of_ringed_and_breaks_the_curve(make_client, tmp_path):
    parts = {
        "control": "{label: '1', min: -2, max: 2, value: 1}",
        "example": "{total: '@k*@k/8', n: 1}",
        "chart": "{type: plot, along: k, series: [{label: '1', value: x}]}",
    }
    on, off = (drawn(make_client, tmp_path, k, **parts).text for k in (1, 0))
    assert (on.count("chosen"), off.count("chosen")) == (1, 0)
    assert re.findall('<text class="value"[^>]*>([^<]*)', on + off) == ["∞"]
    lines = re.findall('<polyline class="series-1" points="([^"]*)', off.partition("</svg>")[0])
    assert [len(points.split()) for points in lines] == [2, 2]


def test_a_float_that_underflows_drops_to_the_floor_of_the_plot(move):
    html = move("log-space#underflow", n=400, p="0.1").text.partition('role="img"')[2]
    floor, last = (
        re.search(rf'class="{style}" points="[^"]*,([\d.]+)"', html)[1]
        for style in ("axis", "series-1")
    )
    assert last == floor


def test_bars_grow_from_zero_in_either_direction(make_client, tmp_path):
    chart = "{type: bars, bars: [{label: '1', value: x}, {label: '2', value: k}]}"
    reply = drawn(make_client, tmp_path, 2, example="{value: '-3*@k'}", chart=chart)
    bars = re.findall(r'<rect class="bar" x="(\d+)" y="\d+" width="(\d+)"', reply.text)
    (left, long), (zero, short) = (map(int, bar) for bar in bars)
    assert left + long == pytest.approx(zero, abs=1)
    assert long == pytest.approx(3 * short, abs=2)


SLIPS = ["", "0", "-1", "1e-400", "1e400", "1/0", "0.5^999999999999", "@nothing", "now", "@now"]
SLIPS += ["word", "$\\frac$", [], {}, ["1"], {"en": "1"}, *("heat", "chips", "claim", "paste")]


def places_in(node):
    keys = node if isinstance(node, dict) else range(len(node)) if isinstance(node, list) else ()
    for key in keys:
        yield node, key
        yield from places_in(node[key])


@pytest.mark.parametrize("file", sorted(paths.LESSONS.glob("*.yaml")), ids=lambda file: file.stem)
def test_no_slip_in_a_figure_is_a_crash(client, tmp_path, file):
    chance, faulty = random.Random(file.stem), 0
    source = yaml.load(file.read_bytes(), LOADER)
    figures = [block for block in source["blocks"] if block.get("type") == "figure"]
    for _ in range(20):
        figure = json.loads(json.dumps(chance.choice(figures)))
        parent, key = chance.choice(list(places_in(figure)))
        parent[key] = chance.choice(SLIPS)
        if chance.random() < 0.15:
            del parent[key]
        lesson, faults = read(
            tmp_path, yaml.dump(source | {"blocks": [figure], "cards": []}, sort_keys=False)
        )
        faulty += bool(faults)
        assert all(fault.cause.text("ar") for fault in faults)
        for block in () if faults else lesson.blocks.values():
            with client.application.app_context():
                reply = block.content.reply({})
            assert not isinstance(block.content, Figure) or reply.status == 200
    assert faulty


def test_the_example_in_the_reference_works(tmp_path):
    lesson, faults = read(tmp_path, DOCUMENTED[0])
    assert not faults
    assert len(lesson.blocks["die"].content.reply({"faces": "8"}).context["charts"]) == 2
