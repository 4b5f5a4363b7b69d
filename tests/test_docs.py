"""The examples in the docs run, and their links lead somewhere."""

import doctest
import re
import shlex
from urllib.parse import urlsplit

import pytest
from click.testing import CliRunner

from ppl_web.commands import main
from tests.serving import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
COMMANDS = [
    command
    for page in PAGES
    for command in re.findall(
        r"^\$ (.+)", page.read_text("utf-8").replace("\\\n", ""), re.MULTILINE
    )
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_python_examples(page):
    prose = re.sub(r"```.*?```|`[^`]*`", "", page.read_text("utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!http)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0


@pytest.mark.parametrize("command", COMMANDS)
def test_console_examples(client, monkeypatch, command):
    monkeypatch.chdir(ROOT)
    program, *arguments = shlex.split(command)
    if program == "hayra":
        assert CliRunner().invoke(main, arguments).exit_code == 0
        return
    address = urlsplit(next(word for word in arguments if word.startswith("http")))
    form = dict(word.split("=", 1) for word in arguments if re.match(r"\w+=", word))
    assert client.post(address.path, query_string=address.query, data=form).status_code == 200
