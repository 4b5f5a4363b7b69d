"""How the page being drawn is shown: in which languages, whether framed, and under which path."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cached_property
from typing import Literal, TypeAlias
from urllib.parse import urlencode

Language: TypeAlias = Literal["en", "ar"]
LANGUAGES: tuple[Language, ...] = ("en", "ar")
MODES: dict[str, tuple[Language, ...]] = {"both": LANGUAGES, "en": ("en",), "ar": ("ar",)}
DIRECTION: dict[Language, str] = {"en": "ltr", "ar": "rtl"}

MAX_LINK_LENGTH = 3900
"""Some servers and proxies stop at 4 KB of URL."""


@dataclass(frozen=True)
class Page:
    mode: str = "both"
    embed: bool = False
    root: str = ""

    @cached_property
    def languages(self) -> tuple[Language, ...]:
        return MODES[self.mode]

    @cached_property
    def language(self) -> Language:
        """The language of whatever can be shown in only one."""
        return self.languages[0]

    @cached_property
    def carried(self) -> dict[str, str]:
        """The fields that every link and form passes on to the next page."""
        fields = {} if self.mode == "both" else {"lang": self.mode}
        return fields | {"embed": "1"} if self.embed else fields

    @cached_property
    def _carried_query(self) -> str:
        return urlencode(self.carried)

    def href(self, path: str, /, **fields: object) -> str:
        """The address of a page of this site, shown as this one is unless the fields say not."""
        path, mark, anchor = path.partition("#")
        query = urlencode(fields | self.carried | fields) if fields else self._carried_query
        joint = ("&" if "?" in path else "?") if query else ""
        return f"{self.root}{path}{joint}{query}{mark}{anchor}"

    def link(self, path: str, fields: dict[str, str]) -> str | None:
        """The address of a filled-in form, unless it would be too long."""
        if sum(map(len, fields.values())) > MAX_LINK_LENGTH:
            return None
        address = self.href(path, **fields)
        return address if len(address) <= MAX_LINK_LENGTH else None


_current = ContextVar("page", default=Page())  # noqa: B039 (a Page is frozen)
current_page = _current.get


def show_as(page: Page) -> None:
    _current.set(page)


@contextmanager
def shown_as(page: Page) -> Iterator[None]:
    token = _current.set(page)
    try:
        yield
    finally:
        _current.reset(token)
