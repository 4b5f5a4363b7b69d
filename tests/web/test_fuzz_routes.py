"""Every field of every route takes noise, or refuses it in both languages.

FUZZ_ROUNDS makes a run longer, and FUZZ_START gives it other seeds.
"""

import gzip
import io
import os
import random
import re
from collections import defaultdict
from urllib.parse import parse_qs, urlsplit

import pytest

from ppl_core.ngram.settings import SMOOTHINGS
from ppl_web import paths
from ppl_web.classroom.limits import Allowance
from ppl_web.course.library import Library
from ppl_web.lab.form import SETTINGS
from ppl_web.lab.sheet import SECTIONS
from tests.classroom.support import FRAGMENT, School
from tests.serving import ROOT
from tests.web.forms import Form, forms_of

_START = int(os.environ.get("FUZZ_START", "0"))
SEEDS = range(_START, _START + int(os.environ.get("FUZZ_ROUNDS", "2")))
PIECES = [
    *"0123456789.,  \n\t;:|=/-+^()%e×\"'[]{}<>&#$*_`@\\٠٥٫،ر²½√∞\u200f\r\x00\ufeff😀",
    *("0.5", "1/3", "-1", "1e-400", "1e400", "9" * 30, "e-99999999999999999", "^999999999999"),
    *("nan", "inf", "-inf", "<s>", "</s>", "<UNK>", "the cat", "أُحِبُّ", "<script>", "{{7*7}}"),
    *("word,p\n", "logprob\n", '{"logprob":', "held:", "../", "n=1&bits=", "w" * 300),
]
EDGES = ["", " ", "0", "1", "2", "-1", "6", "1e15", "1e-30", "1e99999999999999999", "∞", "0.5 0"]
EDGES += ["9" * 19, "9" * 5000, "\u200f"]

TEXTS = {"train": "a b\na c", "test": "a b"}
EXPERIMENT = TEXTS | SETTINGS | dict.fromkeys(("corpus", "hold_out"), "")
EXPERIMENT |= {
    "smoothing": list(SMOOTHINGS),
    "test_corpus": ["", "hold-out"],
    "change": ["", "order=3"],
}
KEPT = "n=3&bits=2&words=a&text=b&leaked=0"
LAB_VIEW = {"open": " ".join(SECTIONS), "token": "1", "page": "1", "seed": "1", "kept": KEPT}
PROBLEM = {"family": "bigram", "level": "2", "seed": "7"}
STEPS = {"n": "3", "probability": "0.1", "inverse": "10", "sum": "-2", "mean": "1", "answer": "2"}
SCORES = [
    {"probs": "0.5 0.25", "tokens": "", "file": "", "kind": "", "n": "", "base": "", "fix": "0"},
    {"total": "0.1", "n": "3", "kind": ""},
    {"loss": "2", "n": "", "kind": "", "base": ""},
]
MARKED = [each | {"answer": "3", "order": "2", "vocabulary_size": "9"} for each in SCORES]
# By endpoint, the fields that come from links and programs, or from forms that no blank page has.
MORE_FORMS = {
    "calculator.api": SCORES,
    "calculator.calculator": [each | {"show": "logs"} for each in MARKED],
    "marking.api": [*MARKED, PROBLEM | {"answer": "2"}],
    "compare.compare": [{"a": "50 25", "a_fix": "0", "b": "-1 -2", "b_fix": "0"}],
    "lab.lab": [EXPERIMENT | LAB_VIEW],
    "lab.api": [EXPERIMENT | {"start": "1", "limit": "9"}],
    "lab.download": [EXPERIMENT],
    "lessons.lesson": [{"only": "your-root"}],
    "practice.practice": [PROBLEM | STEPS | {"route": ["direct", "log"], "hints": "0"}],
    "practice.next_problem": [PROBLEM | {"route": "log"}],
    "worksheet.form": [{"families": "total", "level": "", "count": "", "variants": "", "seed": ""}],
    "share.share": [{"to": "/calculator?probs=0.5#result"}],
    "cards.cards": [{"lesson": "entropy"}],
    "cards.download": [{"lesson": "entropy"}],
    "join.home": [{"before": "9"}, {"another": "1", "invite": "", "code": "", "name": ""}],
    "join.room": [{"state": "0"}],
    "teach.live_view": [{"all": "1"}],
    "teach.projector": [{"state": "0"}],
    "teach.attempts": [{"before": "9"}],
}
EVERYWHERE = {"lang": ["both", "ar", "en"], "embed": ["0", "1"]}
# They take no field, and would end the walk. The classroom's own tests reach them.
FINAL = ("sign_out", "leave", "delete", "remove", "remove_idle", "new_link", "reveal", "end")
ANSWERED = (200, 302, 303, 404, 413, 422)
CLASSROOM_REFUSALS = (401, 403, 409)


@pytest.fixture(scope="module")
def school(make_client):
    school = School(make_client())
    school.room.limits.answers = Allowance(10**6, 0)
    return school


def open_class(school, seed):
    """A new class, with a set and a question before the room. The instructor also joins it."""
    path, group = school.create(f"Class {seed}")
    school.room.classes.assign(group.id, problems=".".join(PROBLEM.values()))
    asked = {"source": "nth-root/four-tokens"} if seed % 2 else PROBLEM
    school.teacher.post(f"{path}/ask", data=asked)
    school.teacher.post("/join", data={"code": group.code, "name": "Maryam"})
    return group


def addresses(school, group):
    """Every rule of the application, at each address worth trying."""
    [student] = school.room.students.of_class(group.id)
    [assignment] = school.room.classes.assignments(group.id)
    choices = {
        "name": list(Library().course().lessons),
        "part": ["sheets", "key", "moodle"],
        "sheet": ["students", "answers"],
    }
    ids = {"group": group.id, "student": student.id, "assignment": assignment.id}
    adapter = school.app.url_map.bind("localhost")
    for rule in school.app.url_map.iter_rules():
        if rule.endpoint.rpartition(".")[2] not in FINAL:
            open_name = next(iter(rule.arguments - ids.keys()), "")
            for choice in choices.get(open_name, ["x"]):
                values = {name: ids.get(name, choice) for name in rule.arguments}
                yield rule, urlsplit(adapter.build(rule.endpoint, values)).path


def targets(school, seed):
    """(path, methods, form) for each form that any page sends anywhere, and for MORE_FORMS."""
    group = open_class(school, seed)
    rules = list(addresses(school, group))
    pages = [path for rule, path in rules if "GET" in rule.methods and "/api/" not in path]
    pages += ["/practice?family=bigram&level=2&seed=7", "/practice/exam?seed=1"]
    pages += [f"/join?another=1&invite={invite}" for invite in ("", group.invite)]
    sent_to = defaultdict(list)
    for page in pages:
        for form in forms_of(school.teacher.get(page).text):
            for action in (urlsplit(each or page) for each in dict.fromkeys(form.actions)):
                whole = Form([], parse_qs(action.query) | form.offers, form.buttons)
                sent_to[action.path].append(whole)
    for rule, path in rules:
        methods = sorted(rule.methods & {"GET", "POST"})
        more = [Form([], as_offers(each)) for each in MORE_FORMS.get(rule.endpoint, [])]
        for form in [*sent_to[path], *more] or [Form([])]:
            yield path, methods, form


def as_offers(fields):
    return {name: [each] if isinstance(each, str) else each for name, each in fields.items()}


def noise(rng):
    if rng.random() < 0.4:
        return rng.choice(EDGES)
    return "".join(rng.choices(PIECES, k=rng.choice([1, 2, 3, 8])))


def filled(rng, form, spoiled):
    """The form with noise in one field, and now and then in a second."""
    offers = EVERYWHERE | form.offers
    pressed = rng.choice([None, *sorted(form.buttons)])
    sent = [name for name in offers if name not in form.buttons - {pressed}]
    fields = {name: rng.choice(offers[name] or [""]) for name in sent}
    second = rng.choice(sent) if rng.random() < 0.3 else spoiled
    return fields | {spoiled: noise(rng), second: noise(rng)}


def send(client, rng, path, method, fields):
    way = "query_string" if method == "GET" else rng.choice(["data", "data", "json", "files"])
    if way == "files":
        upload = rng.choice([rng.randbytes(20), noise(rng).encode("utf-16")])
        name = rng.choice(["file", "train_file", "test_file"])
        way, fields = "data", fields | {name: (io.BytesIO(upload), "x.txt")}
    if path.startswith("/practice") and rng.random() < 0.5:
        tries = f"total.3.1.wrong.no-root~{noise(rng)[:99]}.1.1.right.~total.1.1.wrong.x"
        client.set_cookie("practice", tries, path="/practice")
    headers = FRAGMENT if rng.random() < 0.7 else {}
    headers = headers | {"Accept-Encoding": rng.choice(["gzip", "", ""])}
    response = client.open(path, method=method, headers=headers, **{way: fields})
    if response.content_encoding:
        response.data = gzip.decompress(response.data)
    return response


@pytest.mark.parametrize("seed", SEEDS)
def test_every_field_takes_noise_or_refuses_it(school, seed):
    rng, stranger = random.Random(seed), school.visitor()
    for path, methods, form in targets(school, seed):
        private = path.startswith(("/teach", "/join"))
        for spoiled in form.offers or EVERYWHERE:
            client = school.teacher if private or rng.random() < 0.5 else stranger
            method, fields = rng.choice(methods), filled(rng, form, spoiled)
            try:
                response = send(client, rng, path, method, fields)
                assert response.status_code in ANSWERED + CLASSROOM_REFUSALS * private
                if response.status_code >= 400 and fields.get("lang") != "en":
                    said = response.json["error"]["ar"] if response.is_json else response.text
                    assert re.search("[ء-ي]", said)
            except Exception as error:
                error.add_note(f"{method} {path} {fields}")
                raise


def test_the_walk_has_every_field_that_a_view_reads_or_a_template_names(school):
    forms = (form for seed in (-1, -2) for _, _, form in targets(school, seed))
    walked = {name for form in forms for name in EVERYWHERE | form.offers}
    read = r"""(?:fields|query|request\.args|request\.form)(?:\.get\w*\(|\[)"(\w+)\""""
    # The fields in `course` are the keys of a lesson file.
    sources = [file for file in ROOT.glob("ppl_*/**/*.py") if file.parent.name != "course"]
    named = {name for file in sources for name in re.findall(read, file.read_text("utf-8"))}
    for file in paths.TEMPLATES.rglob("*.html"):
        named.update(re.findall(r'<(?!meta)\w+[^>]* name="(\w+)"', file.read_text("utf-8")))
    assert named - walked - parse_qs(KEPT).keys() == set()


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
    assert any('3.1.٧ <"&' in form.offers.get(field, []) for form in forms_of(response.text))
