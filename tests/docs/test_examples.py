"""Every example in the docs runs against the real server and command, and gives what it shows.

A `console` block is run, with `...` for output left out. A `sh` block installs or serves,
so it is not.
"""

import doctest
import json
import os
import re
import shlex
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import urlopen

import pytest

from tests.docs.manual import PAGES, save_lesson
from tests.serving import ROOT, running

PROGRAMS = f"""
hayra() {{ {shlex.quote(sys.executable)} -m ppl_web "$@"; }}
curl() {{ command curl --silent --show-error "$@"; }}
"""
ADDRESSES = sorted(
    {span for page in PAGES for span in page.spans if re.fullmatch(r"/([a-z][^\s<]*)?", span)}
)


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("docs")
    for page in PAGES:
        for _, code, before in page.blocks("yaml"):
            save_lesson(folder, code, before)
    return folder


@pytest.fixture(scope="module")
def site(home):
    with running(home / "data", "--lessons", home / "my-lessons") as started:
        yield started.url


def shown_part(reply, shown):
    """The reply, less the keys that the docs leave out."""
    if isinstance(reply, dict) and isinstance(shown, dict):
        return {key: shown_part(reply[key], shown[key]) for key in shown if key in reply}
    if isinstance(reply, list) and isinstance(shown, list) and len(reply) == len(shown):
        return list(map(shown_part, reply, shown))
    return reply


@pytest.mark.parametrize("page", [page for page in PAGES if page.blocks("console")], ids=str)
def test_commands_print_what_is_shown(page, site, home, tmp_path, need):
    need("curl")
    environment = {name: value for name, value in os.environ.items() if "HAYRA_" not in name}
    environment |= {"HAYRA_DATA": str(home / "data"), "PYTHONPATH": str(ROOT), "no_proxy": "*"}
    for language, code, before in page.blocks("console", "yaml"):
        if language == "yaml":
            save_lesson(tmp_path, code, before)
            continue
        for example in re.split(r"^\$ ", code, flags=re.MULTILINE)[1:]:
            command, _, shown = example.partition("\n")
            script = f"{PROGRAMS}{command.replace('http://127.0.0.1:8000', site)} 2>&1"
            done = subprocess.run(
                [need("bash"), "-c", script],
                cwd=tmp_path,
                env=environment,
                stdout=subprocess.PIPE,
                encoding="utf-8-sig",
            )
            assert done.returncode == 0, (command, done.stdout)
            if shown.startswith('{"'):
                wanted = json.loads(shown)
                assert shown_part(json.loads(done.stdout), wanted) == wanted, command
            else:
                pattern = ".*".join(map(re.escape, shown.split("...")))
                assert re.fullmatch(pattern, done.stdout, re.DOTALL), (command, done.stdout)


@pytest.mark.parametrize("address", ADDRESSES)
def test_addresses_open(site, address):
    try:
        with urlopen(site + address) as response:
            status = response.status
    except HTTPError as error:
        status = error.code
    # With no fields, an address may ask for them, or for a sign-in.
    assert status in ((200,) if "?" in address else (200, 401, 403, 422))


def test_lessons_have_no_faults(site, home):
    files = list((home / "my-lessons").iterdir())
    assert len(files) == sum(len(page.blocks("yaml")) for page in PAGES)
    for file in files:
        with urlopen(f"{site}/lessons/{file.stem}") as response:
            assert response.status == 200


@pytest.mark.parametrize("page", [page for page in PAGES if page.blocks("python")], ids=str)
def test_python_is_a_true_session_or_a_true_excerpt(page):
    assert doctest.testfile(str(page.path), module_relative=False, encoding="utf-8").failed == 0
    source = "".join(file.read_text("utf-8") for file in ROOT.glob("ppl_*/**/*.py"))
    for _, code, _ in page.blocks("python"):
        assert code.startswith(">>>") or re.sub(r"  # .*", "", code) in source
