"""Flash cards, in the browser and for Anki."""

from functools import lru_cache

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue

from ppl_web.course.library import Course
from ppl_web.headers import Prepared
from ppl_web.incoming import read_fields, wants_fragment
from ppl_web.outgoing import go_to
from ppl_web.page import Page, current_page
from ppl_web.remembered import current_course, remembered
from ppl_web.study.anki import anki_file
from ppl_web.study.deck import Deck
from ppl_web.templating import render

blueprint = Blueprint("cards", __name__)


@blueprint.get("/cards")
@remembered
def cards(course: Course) -> tuple[str, int]:
    deck = Deck.of(course, request.args.get("lesson", ""))
    return render("cards/reply.html" if wants_fragment() else "cards/page.html", deck=deck), 200


@blueprint.post("/cards")
def choose() -> ResponseReturnValue:
    deck = Deck.of(current_course(), read_fields().get("lesson", ""))
    return go_to("/cards", **deck.fields)


@blueprint.get("/cards/anki.txt")
def download() -> Response:
    deck, page = Deck.of(current_course(), request.args.get("lesson", "")), current_page()
    response = _prepared(deck, page).response()
    name = "-".join(["hayra", *deck.fields.values(), *page.languages])
    response.headers.set("Content-Disposition", "attachment", filename=f"{name}.txt")
    return response


@lru_cache(maxsize=64)
def _prepared(deck: Deck, page: Page) -> Prepared:
    return Prepared.of(anki_file(deck, page).encode(), "text/plain; charset=utf-8")
