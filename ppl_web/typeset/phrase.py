"""A phrase: the same thing said in both languages, with the values that it refers to."""

from collections.abc import Mapping
from dataclasses import dataclass

from markupsafe import Markup

from ppl_web.page import DIRECTION, LANGUAGES, Language, current_page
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
        return self.prose["en"].source == self.prose["ar"].source

    @property
    def _languages(self) -> tuple[Language, ...]:
        languages = current_page().languages
        return languages[:1] if self.wordless else languages

    def _each(self, tag: str) -> str:
        return "".join(
            [
                f'<{tag} lang="{language}" dir="{DIRECTION[language]}">'
                f"{self.prose[language].html(self.values)}</{tag}>"
                for language in self._languages
            ]
        )

    def __html__(self) -> Markup:
        return Markup(f'<span class="pair">{self._each("span")}</span>')

    @property
    def columns(self) -> Markup:
        """Side by side, each language against its own margin."""
        tag = "div" if self.prose["en"].block else "span"
        return Markup(f'<{tag} class="columns">{self._each(tag)}</{tag}>')

    @property
    def plain(self) -> str:
        """For an attribute, an option or a title, where there can be no markup."""
        languages = self._languages
        texts = [self.text(language) for language in languages]
        return texts[0] if len(texts) == 1 else f"{texts[0]} · \u2067{texts[1]}\u2069"
