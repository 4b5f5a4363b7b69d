"""What the docs name exists, and what the product has is in the docs."""

import re

import pytest

from ppl_core.calculator import FIELDS
from ppl_core.ngram.settings import SMOOTHINGS, TOKENS
from ppl_core.problems.families import FAMILIES
from ppl_web.commands import main
from ppl_web.course.blocks import CONTENTS
from ppl_web.course.charts import CHARTS
from ppl_web.lab.form import SETTINGS
from tests.docs.manual import BY_NAME, PAGES, Page
from tests.serving import ROOT

OPTIONS = {
    name: {
        option
        for parameter in main.get_command(None, name).params
        for option in [*parameter.opts, *parameter.secondary_opts]
        if option.startswith("--")
    }
    for name in main.list_commands(None)
}


def options_in(text):
    return set(re.findall(r"--[a-z][a-z-]*", text))


def keys_in(reply):
    if isinstance(reply, list):
        return {key for item in reply for key in keys_in(item)}
    if isinstance(reply, dict):
        # A formula's operands, and the fields of a fix, are data.
        inner = [value for key, value in reply.items() if key not in ("operands", "fields")]
        return set(reply) | keys_in(inner)
    return set()


@pytest.mark.parametrize("page", [*PAGES, Page(ROOT / "CHANGELOG.md")], ids=str)
def test_links_lead_to_a_file_and_a_heading(page):
    prose = re.sub(r"`[^`]*`", "", page.prose)
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        file = page.path.parent / target if target else page.path
        assert file.exists(), target
        assert not anchor or anchor in Page(file).anchors, f"{target}#{anchor}"


def test_the_readme_links_to_every_page():
    assert [page for page in PAGES[1:] if f"](docs/{page})" not in BY_NAME["README"].text] == []


@pytest.mark.parametrize("page", PAGES, ids=str)
def test_the_files_commands_and_options_named_exist(page):
    folders = "|".join(each.name for each in ROOT.iterdir() if each.is_dir())
    paths = [span for span in page.spans if re.fullmatch(rf"(?!\.venv)({folders})/[\w./-]*", span)]
    assert [path for path in paths if not (ROOT / path).exists()] == []
    lines = [line for _, code, _ in page.blocks("sh") for line in code.splitlines()]
    for line in [*page.spans, *lines]:
        if found := re.search(r"(?:^|/)hayra ([a-z]+)(.*)", line):
            assert options_in(found[2]) <= OPTIONS[found[1]], line


@pytest.mark.parametrize("name", OPTIONS)
def test_each_command_is_listed_with_its_options(name):
    assert options_in(BY_NAME["commands"].section(f"`hayra {name}`")) == OPTIONS[name]


def test_each_address_is_listed(client):
    rules = (rule.rule for rule in client.application.url_map.iter_rules() if "GET" in rule.methods)
    # The classroom's inner pages are reached by their links.
    public = [rule for rule in rules if not re.match("/(static|teach|join)/", rule)]
    listed = BY_NAME["api"].text
    assert [rule for rule in public if f"`{rule.partition('<')[0]}" not in listed] == []


@pytest.mark.parametrize(
    "address",
    [
        "/api/perplexity?probs=0.5+0.25&n=3",
        "/api/perplexity?probs=0,1,0,1",
        "/api/ngram?train=a+b&test=a&smoothing=kneser-ney",
        "/api/mark?probs=0.5+0.25&answer=8",
    ],
)
def test_each_key_of_a_reply_is_listed(client, address):
    assert keys_in(client.get(address).json) - set(BY_NAME["api"].spans) == set()


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("api", [*FIELDS, *SETTINGS, *SMOOTHINGS, *TOKENS]),
        ("conventions", [*SMOOTHINGS, *TOKENS]),
        ("practice", FAMILIES),
        ("lessons", CONTENTS),
        ("figures", CHARTS),
    ],
)
def test_each_choice_is_listed(page, names):
    assert set(names) - set(BY_NAME[page].spans) == set()
