"""Wording as it is stored, which outlives the lesson that it came from."""

import json
from functools import lru_cache

from markupsafe import escape

from ppl_web.page import LANGUAGES
from ppl_web.typeset.phrase import Phrase
from ppl_web.typeset.prose import Prose
from ppl_web.typeset.references import Values
from ppl_web.typeset.tokens import language_mark


class _Verbatim(Prose):
    """Text that is never read as Markdown, since a student may have typed it."""

    def html(self, values: Values) -> str:
        return f"<bdi{language_mark(self.source)}>{escape(self.source)}</bdi>"

    def text(self, values: Values) -> str:
        return self.source


def keep(said: Phrase | str) -> str:
    return json.dumps(said if isinstance(said, str) else said.as_json(), ensure_ascii=False)


@lru_cache(maxsize=4096)
def recall(kept: str) -> Phrase:
    said = json.loads(kept)
    texts = dict.fromkeys(LANGUAGES, said) if isinstance(said, str) else said
    return Phrase({language: _Verbatim(texts[language], language) for language in LANGUAGES}, {})
