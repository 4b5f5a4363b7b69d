"""The glossary's terms, and finding them by what was typed."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property

import yaml

from ppl_core.errors import TooLargeError
from ppl_core.spelling import Query, searchable, stems
from ppl_web import paths
from ppl_web.page import LANGUAGES, Language
from ppl_web.typeset.phrase import Phrase
from ppl_web.wording import LOADER

FILE = paths.LESSONS / "glossary" / "terms.yaml"
MAX_QUERY = 200


@dataclass(frozen=True, eq=False)
class Term:
    id: str
    name: Phrase
    definition: Phrase
    lesson: str
    also: str
    """Other names and spellings, which are searched but not shown."""

    @cached_property
    def stems(self) -> Mapping[Language, list[str]]:
        return {language: stems(self.name.prose[language].source) for language in LANGUAGES}

    @cached_property
    def _texts(self) -> tuple[str, ...]:
        """Ever wider stretches of the entry."""
        name, definition = (
            " ".join(prose.source for prose in phrase.prose.values())
            for phrase in (self.name, self.definition)
        )
        names = f"{name} {self.also}"
        return tuple(map(searchable, (name, names, f"{names} {definition}")))

    def distance(self, query: Query) -> int | None:
        """0 for the very term, then more for a part of it, another name, and its definition."""
        if not query.found_in(self._texts[-1]):
            return None
        if query.words in self.stems.values():
            return 0
        return next(step for step, text in enumerate(self._texts, 1) if query.found_in(text))


@cache
def _terms() -> list[Term]:
    return [
        Term(
            name,
            Phrase.literal(**entry["term"]),
            Phrase.literal(entry["en"], entry["ar"]),
            entry["lesson"],
            entry.get("also", ""),
        )
        for name, entry in yaml.load(FILE.read_bytes(), LOADER).items()
    ]


@cache
def terms(language: Language) -> list[Term]:
    """In alphabetical order, which in Arabic passes over the article."""
    return sorted(_terms(), key=lambda term: term.stems[language])


def search(typed: str, language: Language) -> list[Term]:
    """The terms that match in either language, closest first."""
    if len(typed) > MAX_QUERY:
        raise TooLargeError("search-too-long", "q", limit=MAX_QUERY)
    query = Query.read(typed)
    found = {term: far for term in terms(language) if (far := term.distance(query)) is not None}
    return sorted(found, key=found.__getitem__)
