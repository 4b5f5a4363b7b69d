"""What every template can use."""

from collections.abc import Hashable, MutableMapping
from functools import lru_cache
from typing import Any
from urllib.parse import urlencode

from flask import Flask, current_app, request
from flask.templating import Environment
from jinja2 import StrictUndefined
from markupsafe import Markup
from werkzeug.local import LocalProxy

from ppl_web.assets import asset
from ppl_web.page import DIRECTION, Page, current_page
from ppl_web.typeset.numerals import numeral
from ppl_web.typeset.references import inline_html
from ppl_web.typeset.tokens import direction_of, language_mark, shown_token
from ppl_web.wording import explain, offer, t
from ppl_web.working.row import steps


class _Environment(Environment):
    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's default is a ChainMap, which it walks in Python at every render and import.
        return {**self.globals, **(d or {})}


def set_up(app: Flask) -> None:
    app.jinja_environment = _Environment
    environment = app.jinja_env
    environment.undefined = StrictUndefined
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.globals.update(
        t=t,
        explain=explain,
        offer=offer,
        asset=asset,
        href=lambda path, /, **fields: current_page().href(path, **fields),
        page=LocalProxy(current_page),
        request=request,
        direction=DIRECTION,
        render=render,
        once=once,
        query_without=_query_without,
        tuple=tuple,
        steps=steps,
    )
    environment.filters.update(
        numeral=lambda number: inline_html(numeral(number)),
        token=shown_token,
        direction=direction_of,
        lang=language_mark,
    )


def _query_without(name: str) -> str:
    """The request's query, from its "?", less one field."""
    query = urlencode([pair for pair in request.args.items(multi=True) if pair[0] != name])
    return query and f"?{query}"


def render(template: str, /, **context: object) -> str:
    """Like `flask.render_template`, less the signals and context processors that nothing uses."""
    return current_app.jinja_env.get_template(template).render(context)


def once(template: str, /, **context: Hashable) -> Markup:
    """A part of many pages, drawn once for each context. It must not read the request."""
    return _drawn(template, current_page(), **context)


@lru_cache(maxsize=2048)
def _drawn(template: str, _page: Page, /, **context: Hashable) -> Markup:
    return Markup(render(template, **context))
