import re

import pytest
import yaml

from ppl_web.typeset.prose import Prose
from ppl_web.typeset.references import REFERENCE
from ppl_web.wording import FOLDER, LOADER, catalogue, t
from tests.markup import problems
from tests.serving import ROOT

FORMS = {"en": {"one", "other"}, "ar": {"zero", "one", "two", "few", "many", "other"}}
FILES = sorted(FOLDER.glob("*.yaml"))
SOURCES = [*ROOT.glob("ppl_*/**/*.py"), *ROOT.glob("templates/**/*.html")]


@pytest.mark.parametrize("file", FILES, ids=lambda file: file.name)
def test_every_entry_is_whole_in_both_languages(file):
    assert not re.search(r"""^ +\w+: [^'"|>].* #""", file.read_text("utf-8"), re.MULTILINE)
    keys = [key.value for key, _ in yaml.compose(file.read_bytes(), LOADER).value]
    assert len(keys) == len(set(keys))
    for key, entry in yaml.load(file.read_bytes(), LOADER).items():
        assert entry.keys() == {"en", "ar"}, key
        for language, said in entry.items():
            assert isinstance(said, str) or said.keys() == FORMS[language], key
            for source in [said] if isinstance(said, str) else said.values():
                values = {match[2]: 7 for match in REFERENCE.finditer(source)}
                html = Prose(source, language).html(values)
                assert source.strip(), key
                assert not problems(html, "rtl" if language == "ar" else "ltr"), key


def test_no_two_files_claim_one_error_code():
    files = [file for file in FILES if file.stem.endswith("errors")]
    assert sum(len(yaml.load(file.read_bytes(), LOADER)) for file in files) == len(
        catalogue("errors")
    )


@pytest.mark.parametrize(
    ("pattern", "prefix"),
    [
        (r"""\b(?:t|_said)\(\s*["']([a-z_]+\.[\w-]+)["']\s*[,)]""", ""),
        (r'(?:InputError|TooLargeError)\(\s*"([\w-]+)"', "errors."),
        (r'\b(?:Fix|fix)\(\s*"([\w-]+)"', "fixes."),
    ],
)
def test_every_key_in_the_source_has_its_wording(pattern, prefix):
    keys = {key for file in SOURCES for key in re.findall(pattern, file.read_text("utf-8"))}
    parts = [f"{prefix}{key}".split(".") for key in keys]
    assert len(parts) > 3
    assert not [f"{name}.{key}" for name, key in parts if key not in catalogue(name)]


@pytest.mark.parametrize(
    ("count", "word"), [(1, "واحدة"), (2, "دقيقتان"), (3, "دقائق"), (11, "دقيقة"), (1103, "دقائق")]
)
def test_arabic_plurals(count, word):
    assert t("lesson.minutes", count=count).text("ar").endswith(word)
