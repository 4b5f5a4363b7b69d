"""Every sentence of the interface, from the YAML files in this folder.

`t("steps.flip")` is the entry `flip` of `steps.yaml`. An entry has `en` and `ar`, each either
Markdown or a mapping from plural form to Markdown, chosen by the value named `count`.
"""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TypeAlias

import yaml
from babel import Locale

from ppl_core.errors import Fix, InputError
from ppl_web.page import LANGUAGES, Language
from ppl_web.typeset.phrase import Phrase
from ppl_web.typeset.prose import Prose

FOLDER = Path(__file__).parent
# Every scalar stays text, so that `no` is not False and 0.10 keeps its zero.
LOADER = yaml.CBaseLoader

Entry: TypeAlias = Mapping[Language, str | Mapping[str, str]]


@cache
def catalogue(name: str) -> dict[str, Entry]:
    """The entries of `name.yaml` and of every `*_name.yaml`, which a feature may add."""
    files = [FOLDER / f"{name}.yaml", *sorted(FOLDER.glob(f"*_{name}.yaml"))]
    loaded = (yaml.load(file.read_bytes(), LOADER) for file in files)
    return {key: entry for entries in loaded for key, entry in entries.items()}


@cache
def _prose(key: str, plural_class: int | None) -> dict[Language, Prose]:
    name, _, entry = key.partition(".")
    prose = {}
    for language in LANGUAGES:
        source = catalogue(name)[entry][language]
        if not isinstance(source, str):
            source = source[Locale(language).plural_form(plural_class or 0)]
        prose[language] = Prose(source, language)
    return prose


@cache
def _fixed(key: str) -> Phrase:
    return Phrase(_prose(key, None), {})


def t(key: str, /, **values: object) -> Phrase:
    if not values:
        return _fixed(key)
    count = values.get("count")
    # Plural rules look no further than the last two digits, which keeps the cache small.
    plural_class = min(count, 100 + count % 100) if isinstance(count, int) else None
    return Phrase(_prose(key, plural_class), values)


def explain(error: InputError) -> Phrase:
    return t(f"errors.{error.code}", **error.params)


def offer(fix: Fix) -> Phrase:
    return t(f"fixes.{fix.code}", **fix.params)


def error_json(error: InputError) -> dict[str, object]:
    fixes = [{"fields": dict(fix.fields), **offer(fix).as_json()} for fix in error.fixes]
    details = {"code": error.code, "field": error.field or None, **explain(error).as_json()}
    return {"error": {**details, "fixes": fixes}}
