"""A page's link, iframe snippet and QR code, at an address that a class can reach."""

import re
from dataclasses import replace
from html import escape
from urllib.parse import parse_qsl, urlencode

from flask import Blueprint, abort, request

from ppl_web.addresses import class_origin
from ppl_web.drawing.qr import qr_code
from ppl_web.page import current_page
from ppl_web.remembered import current_course
from ppl_web.templating import render
from ppl_web.typeset.phrase import Phrase
from ppl_web.wording import t

blueprint = Blueprint("share", __name__)

_PATH = re.compile(r"/|(/[a-z0-9-]+){1,2}")
_SNIPPET = '<iframe src="{}" title="{}" width="100%" height="720"></iframe>'


@blueprint.get("/share")
def share() -> str:
    """`to` is a path on this site. The page's own language decides that of the link."""
    path, _, anchor = request.args.get("to", "/").partition("#")
    path, _, query = path.partition("?")
    if not _PATH.fullmatch(path) or not re.fullmatch(r"[a-z0-9-]*", anchor):
        abort(404)
    only = {"only": anchor} if anchor else {}
    fields = parse_qsl(query, keep_blank_values=True)
    query = urlencode([field for field in fields if field[0] not in ("lang", "embed", *only)])
    address = f"{path}?{query}" if query else path
    origin, page = class_origin(), replace(current_page(), embed=False)
    local = page.href(f"{address}#{anchor}" if anchor else address)
    framed = replace(page, embed=True).href(address, **only)
    title = _title(path, anchor)
    snippet = _SNIPPET.format(escape(origin.url + framed), escape(title.text(page.language)))
    qr = qr_code(origin.url + local, t("share.qr").plain)
    return render("share.html", title=title, origin=origin, local=local, snippet=snippet, qr=qr)


def _title(path: str, anchor: str) -> Phrase:
    lesson = current_course().lessons.get(path.removeprefix("/lessons/"))
    if lesson is None:
        return t("share.title")
    block = lesson.blocks.get(anchor)
    return block.title if block and block.title else lesson.title
