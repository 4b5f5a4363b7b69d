import os
import random
import re

import pytest
from click.testing import CliRunner

from ppl_web.commands import main
from ppl_web.course.library import PAGES, Library
from tests.markup import text_of
from tests.serving import ROOT

EXAMPLE = re.search(r"```yaml\n(.*?)```", (ROOT / "docs/lessons.md").read_text("utf-8"), re.DOTALL)[
    1
]


def check(folder):
    return CliRunner().invoke(main, ["check", str(folder)])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_the_example_in_the_docs_is_a_working_lesson(tmp_path, make_client, encoding, newline):
    (tmp_path / "dice.yaml").write_text(EXAMPLE, encoding, newline=newline)
    assert check(tmp_path).exit_code == 0
    client = make_client(lessons=tmp_path)
    page = text_of(client.get("/lessons/dice"))
    assert "is about 3.42, where" in page
    assert "نرد منحاز" in page
    assert "now 3.3930" in text_of(client.get("/lessons/dice?block=play&six=0.8"))
    order = re.findall(r'<li data-lesson="([^"]+)"', client.get("/").text)
    assert order[order.index("dice") - 1] == "nth-root"


@pytest.mark.parametrize(
    ("sound", "broken", "cause"),
    [
        ("{en: A loaded die, ar: نرد منحاز}", "{en: A loaded die}", "“ar” is missing"),
        ("{en: A loaded die, ar: نرد منحاز}", "A loaded die", "“ar” is missing"),
        ("    formula: $", "    formla: $", "“formla” is unknown"),
        ("    example: rolls", "    type: example", "duplicate"),
        ("  - id: quiz", "  - id: steps", "duplicate"),
        (r"\sqrt[3]", r"\sqr[3]", "bad maths"),
        ("its **perplexity**", "its $perplexity", "never closed"),
        ("[fair die](/lessons/nth-root#die)", "[fair die](/lessons/nth-root#dye)", "dead"),
        ("[fair die](/lessons/nth-root#die)", "[fair die](/lessons/nope)", "dead"),
        ("perplexity: 3.42", "perplexity: 3.41", "computation gives 3.4199519"),
        ("perplexity: 3.42", "perplexity: 3", "computation gives"),
        ("1/2 1/2 1/10", "1/2 1/2 10", "above 1"),
        ("now @now.perplexity.", "now @now.perplexty.", "“now.perplexty”"),
        ("en: A die that", "en: A die #1 that", "comment"),
        ("en: Which roll surprised the model most?", r'en: "Is it $\frac12$?"', "escape"),
        ("en: A die that", "en: Note: a die that", "not valid YAML"),
        ("    formula: $", "\tformula: $", "a tab"),
        ("    formula: $", "    formula:\xa0$", "non-breaking"),
        ("    formula: $", "\xa0   formula: $", "non-breaking"),
        ("en: A die that", "en:\xa0A die that", "non-breaking"),
        ("en: A die that", "en: *A die* that", "alias"),
        ("  ar: النرد الذي", "  \u200far: النرد الذي", "direction mark"),
        ("type: figure", "type: figur", "“figur” is unknown"),
        ("value: 0.5}", "value: 0.55}", "slider"),
        ("example: rolls", "example: roles", "“roles”"),
    ],
)
def test_a_fault_is_reported_on_its_line(tmp_path, sound, broken, cause):
    line = EXAMPLE[: EXAMPLE.index(sound)].count("\n") + 1
    (tmp_path / "dice.yaml").write_text(EXAMPLE.replace(sound, broken, 1), "utf-8")
    result = check(tmp_path)
    reported = [each for each in result.stdout.splitlines() if f"dice.yaml:{line}: " in each]
    assert result.exit_code == 1
    assert any(cause in each for each in reported), result.output


def test_every_fault_is_reported_at_once(tmp_path):
    broken = (
        EXAMPLE.replace("        right: yes\n", "")
        .replace(r"\sqrt", r"\sqr")
        .replace("order", "ordre")
    )
    (tmp_path / "dice.yaml").write_text(broken, "utf-8")
    output = check(tmp_path).stdout
    assert [cause in output for cause in ("no right answer", "bad maths", "ordre")] == [True] * 3
    assert len(output.splitlines()) == 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "Keys with values"),
        (b"[" * 50 + b"]" * 50, "too deeply"),
        (b"#" * 600_000, "too large"),
        (b"a: \x01", "cannot be read"),
    ],
    ids=["empty", "deep", "large", "binary"],
)
def test_a_file_that_is_no_lesson(tmp_path, content, cause):
    (tmp_path / "odd.yaml").write_bytes(content)
    assert cause in check(tmp_path).stdout


def test_a_link_to_any_page_for_students_is_sound(tmp_path, client):
    rules = client.application.url_map.iter_rules()
    pages = [rule.rule for rule in rules if "GET" in rule.methods and not rule.arguments]
    pages = [path for path in pages if not re.match(r"/api/|/healthz|/(teach|join|lab)/", path)]
    links = " ".join(f"[x]({path})" for path in [*pages, "/worksheet/key?seed=1", "http://[odd"])
    linking = EXAMPLE.replace("[fair die](/lessons/nth-root#die)", links)
    (tmp_path / "dice.yaml").write_text(linking, "utf-8")
    result = check(tmp_path)
    assert result.exit_code == 0, result.output


def test_every_page_that_a_link_may_name_is_served(client):
    assert {path for path in PAGES if client.get(path).status_code == 404} == set()


def test_thousands_of_faults_are_each_reported_once(tmp_path):
    keys = "".join(f"key{number}: 1\n" for number in range(3000))
    (tmp_path / "dice.yaml").write_text(keys + EXAMPLE, "utf-8")
    assert len(check(tmp_path).stdout.splitlines()) == 3000


def test_edits_show_on_reload_and_a_broken_one_leaves_the_rest_up(tmp_path, make_client):
    client = make_client(lessons=tmp_path)
    assert "Flip the probability" in client.get("/lessons/flip").text
    file = tmp_path / "flip.yaml"
    file.write_text(EXAMPLE, "utf-8")
    assert "A loaded die" in client.get("/lessons/flip").text
    file.write_text(EXAMPLE.replace("@rolls.inverse", "@rolls.nothing"), "utf-8")
    os.utime(file, ns=(1, 1))
    assert "flip.yaml:18" in client.get("/lessons/flip?lang=ar").text
    assert [client.get(path).status_code for path in ("/", "/lessons/colors")] == [200, 200]


def mangled(text, rng):
    lines = text.splitlines()
    for _ in range(rng.randint(1, 3)):
        at = rng.randrange(len(lines))
        key = lines[at].partition(":")[0]
        value = rng.choice(
            ["", "[]", "{}", "0", "-1", "1e999", "1/0", "'@now'", "[a]", "{a: b}", "x", "∞"]
        )
        words = re.split(r"(?<=: )[^,{}]+", lines[at], maxsplit=rng.randint(1, 3))
        lines[at] = rng.choice(["", f"{key}: {value}", rng.choice(lines), value.join(words)])
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(int(os.environ.get("FUZZ_ROUNDS", "60"))))
def test_a_mangled_lesson_is_shown_or_explained(tmp_path, make_client, seed):
    rng = random.Random(seed)
    source = rng.choice(sorted(ROOT.glob("lessons/*.yaml"))).read_text("utf-8")
    (tmp_path / "mangled.yaml").write_text(mangled(source, rng), "utf-8")
    course = Library(tmp_path).course()
    assert all(fault.cause.text("ar") for fault in course.faults)
    if "mangled" in course.lessons:
        assert make_client(lessons=tmp_path).get("/lessons/mangled").status_code == 200
