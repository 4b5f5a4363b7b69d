"""A phrase: the same thing said in both languages, with the values that it refers to."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from markupsafe import Markup

from ppl_web.page import DIRECTION, LANGUAGES, Language, Page, current_page
from ppl_web.typeset.prose import Prose
from ppl_web.typeset.references import Values


@dataclass(frozen=True, slots=True, eq=False)
class Phrase:
    """In a template it prints itself in the page's languages, one after the other."""

    prose: Mapping[Language, Prose]
    values: Values

    @classmethod
    def literal(cls, en: str, ar: str) -> "Phrase":
        return cls({"en": Prose(en, "en"), "ar": Prose(ar, "ar")}, {})

    def using(self, values: Values) -> "Phrase":
        return Phrase(self.prose, values)

    def html(self, language: Language) -> Markup:
        return Markup(self.prose[language].html(self.values))

    def text(self, language: Language) -> str:
        return self.prose[language].text(self.values)

    def as_json(self) -> dict[str, str]:
        return {language: self.text(language) for language in LANGUAGES}

    @property
    def wordless(self) -> bool:
        """A number or a formula is the same in both languages, and is shown once."""
        if self.prose["en"].source != self.prose["ar"].source:
            return False
        values = self.values.values() if isinstance(self.values, dict) else ()
        return all(value.wordless for value in values if isinstance(value, Phrase))

    @property
    def _languages(self) -> tuple[Language, ...]:
        languages = current_page().languages
        return languages[:1] if self.wordless else languages

    def _set(self, tag: str, style: str) -> Markup:
        if self.values:
            return self._markup(tag, style)
        return _without_values(self, tag, style, current_page())

    def _markup(self, tag: str, style: str) -> Markup:
        markup = f'<{tag} class="{style}">'
        for language in self._languages:
            inner = self.prose[language].html(self.values)
            markup += f'<{tag} lang="{language}" dir="{DIRECTION[language]}">{inner}</{tag}>'
        return Markup(f"{markup}</{tag}>")

    def __html__(self) -> Markup:
        return self._set("span", "pair")

    @property
    def columns(self) -> Markup:
        """Side by side, each language against its own margin."""
        return self._set("div" if self.prose["en"].block else "span", "columns")

    @property
    def plain(self) -> str:
        """For an attribute, an option or a title, where there can be no markup."""
        languages = self._languages
        texts = [self.text(language) for language in languages]
        return texts[0] if len(texts) == 1 else f"{texts[0]} · \u2067{texts[1]}\u2069"


@lru_cache(maxsize=2048)
def _without_values(phrase: Phrase, tag: str, style: str, page: Page) -> Markup:
    """Headings and labels are the same on every request."""
    return phrase._markup(tag, style)
