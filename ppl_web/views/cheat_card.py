"""The whole course on one printed page."""

from flask import Blueprint

from ppl_web.course.library import Course
from ppl_web.remembered import remembered
from ppl_web.study.cheat_card import rows
from ppl_web.templating import render

blueprint = Blueprint("cheat_card", __name__)


@blueprint.get("/cheat-card")
@remembered
def cheat_card(_course: Course) -> tuple[str, int]:
    return render("cheat_card.html", rows=rows()), 200
