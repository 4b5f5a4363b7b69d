"""Every route answers noise, or refuses it in both languages. FUZZ_ROUNDS makes a run longer."""

import io
import os
import random
import re
from html.parser import HTMLParser

import pytest

from ppl_web.remembered import current_course

ROUNDS = range(int(os.environ.get("FUZZ_ROUNDS", "2")))
CLASSROOM = ("/teach", "/join")  # It keeps state, so its own tests walk it.
PIECES = [
    *"0123456789.,  \n\t;:|=/-+^()%e×\"'[]{}<>&#$*_`@\\٠٥٫،ر²½√∞\u200f\r\x00\ufeff😀",
    *("0.5", "1/3", "-1", "1e-400", "1e400", "9" * 30, "e-99999999999999999", "^999999999999"),
    *("nan", "inf", "-inf", "<s>", "</s>", "<UNK>", "the cat", "أُحِبُّ", "<script>", "{{7*7}}"),
    *("word,p\n", "logprob\n", '{"logprob":', "held:", "../", "n=1&bits=", "w" * 300),
]
EDGES = ["", " ", "0", "1", "2", "-1", "6", "1e15", "1e-30", "1e99999999999999999", "∞", "0.5 0"]
TEXTS = {"train": "a b\na c", "test": "a b"}
PROBLEM = {"family": "bigram", "level": "2", "seed": "7"}
OPEN = "reading tables conventions samples sweep logs"
KEPT = "n=3&bits=2&words=a&text=b&leaked=0"
STEPS = {"n": "3", "probability": "0.1", "inverse": "10", "sum": "-2", "mean": "1", "answer": "2"}
SCORES = [
    {"probs": "0.5 0.25", "tokens": "", "file": "", "kind": "", "n": "", "base": "", "fix": "0"},
    {"total": "0.1", "n": "3", "kind": ""},
    {"loss": "2", "n": "", "kind": "", "base": ""},
]
MARKED = [each | {"answer": "3", "order": "2", "vocabulary_size": "9"} for each in SCORES]
# Fields that no form on the route's own blank page has.
MORE_FORMS = {
    "/api/perplexity": SCORES,
    "/api/mark": [*MARKED, PROBLEM | {"answer": "2"}],
    "/calculator": [each | {"show": "logs"} for each in MARKED],
    "/lab": [TEXTS | {"open": OPEN, "token": "1", "page": "1", "seed": "1", "kept": KEPT}],
    "/api/ngram": [TEXTS | {"start": "1", "limit": "9", "order": "2", "smoothing": "add-k"}],
    "/lab/tokens.csv": [TEXTS | {"order": "2", "hold_out": ""}],
    "/practice": [PROBLEM | STEPS | {"route": each, "hints": "0"} for each in ("direct", "log")],
    "/practice/next": [PROBLEM | {"route": "log"}],
    "/share": [{"to": "/calculator?probs=0.5#result"}],
    "/cards/anki.txt": [{"lesson": "entropy"}],
}


class Forms(HTMLParser):
    """Each form of a page, as the values that each of its fields offers."""

    def __init__(self, html):
        super().__init__()
        self.forms, self.name = [{}], ""
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        if tag == "form":
            self.forms.append({})
        elif tag in ("input", "textarea", "select", "button") and "name" in attrs:
            self.name = attrs["name"]
            self.forms[-1].setdefault(self.name, [])
        elif tag != "option":
            return
        if self.name in self.forms[-1] and attrs.get("value") is not None:
            self.forms[-1][self.name].append(attrs["value"])

    def handle_data(self, data):
        if self.lasttag == "textarea" and not self.forms[-1].get(self.name, [""]):
            self.forms[-1][self.name].append(data.strip())


@pytest.fixture(scope="module")
def targets(client):
    """(path, methods, form) for every route in the map."""
    app = client.application
    with app.app_context():
        lessons = list(current_course().lessons)
    found = []
    for rule in app.url_map.iter_rules():
        if rule.rule.startswith(CLASSROOM):
            continue
        parts = {"lessons.lesson": lessons, "worksheet.output": ["sheets", "key", "moodle"]}
        for part in parts.get(rule.endpoint, ["x"]):
            path = re.sub("<.*?>", part, rule.rule)
            source = "/worksheet" if rule.endpoint == "worksheet.output" else path
            forms = Forms(client.get(source, follow_redirects=True).text).forms
            more = [{k: [v] for k, v in each.items()} for each in MORE_FORMS.get(path, [])]
            methods = sorted(rule.methods & {"GET", "POST"})
            found += [(path, methods, form) for form in [*filter(None, forms), *more] or [{}]]
    return found


def noise(rng):
    if rng.random() < 0.4:
        return rng.choice(EDGES)
    return "".join(rng.choices(PIECES, k=rng.choice([1, 2, 3, 8])))


def send(client, rng, path, method, fields):
    options = {"headers": {"HX-Request": "true"} if rng.random() < 0.7 else {}}
    way = rng.choice(["data", "json", "files"]) if method == "POST" else "query_string"
    if way == "files":
        upload = rng.choice([rng.randbytes(20), noise(rng).encode("utf-16")])
        name = rng.choice(["file", "train_file", "test_file"])
        way, fields = "data", fields | {name: (io.BytesIO(upload), "x.txt")}
    return client.open(path, method=method, **options | {way: fields})


@pytest.mark.parametrize("seed", ROUNDS)
def test_every_route_answers_or_refuses_noise(client, targets, seed):
    rng = random.Random(seed)
    for path, methods, form in targets:
        for _ in range(1 if path.startswith("/lessons/") else 6):
            fields = {name: rng.choice(values or [""]) for name, values in form.items()}
            for name in rng.choices([*form, "lang"], k=rng.choice([1, 1, 2, 3])):
                fields[name] = noise(rng)
            try:
                response = send(client, rng, path, rng.choice(methods), fields)
            except Exception as error:
                error.add_note(f"{path} {fields}")
                raise
            assert response.status_code in (200, 302, 303, 404, 413, 422), (path, fields)
            if response.status_code >= 400 and fields.get("lang") != "en":
                said = response.json["error"]["ar"] if response.is_json else response.text
                assert re.search("[ء-ي]", said), (path, fields)


@pytest.mark.parametrize(
    ("path", "field", "others"),
    [
        *(("/calculator", name, SCORES[0]) for name in ("probs", "n")),
        ("/calculator", "answer", SCORES[0]),
        ("/calculator", "total", SCORES[1]),
        ("/calculator", "loss", {}),
        *(("/compare", name, {"a": "0.5", "b": "0.5"}) for name in ("a", "b_n")),
        *(("/lab", name, TEXTS) for name in ("k", "discount", "vocabulary_size", "hold_out")),
        ("/practice", "answer", PROBLEM),
        *(("/worksheet/sheets", name, {}) for name in ("count", "variants", "seed")),
    ],
)
def test_a_refusal_keeps_what_was_typed(client, path, field, others):
    response = client.get(path, query_string=others | {field: '3.1.٧ <"&'})
    assert response.status_code == 422
    assert any('3.1.٧ <"&' in form.get(field, []) for form in Forms(response.text).forms)
