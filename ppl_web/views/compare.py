"""Two to four models on one test text."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from ppl_core.comparison import CONDITIONS
from ppl_web.incoming import read_fields, wants_fragment
from ppl_web.remembered import current_course
from ppl_web.study.contenders import FORMS, LETTERS, form_name
from ppl_web.study.contest import Contest
from ppl_web.templating import render

blueprint = Blueprint("compare", __name__)

SAMPLE = {"a": "0.5 0.5 0.5", "b": "0.5 0.25 0.25"}


@blueprint.route("/compare", methods=["GET", "POST"])
def compare() -> ResponseReturnValue:
    fields = read_fields()
    contest = Contest.of(SAMPLE | fields if fields.keys().isdisjoint(LETTERS) else fields)
    if wants_fragment():
        return render("compare/reply.html", contest=contest), contest.status
    if request.method == "POST" and (link := contest.link):
        return redirect(link, 303)
    html = render(
        "compare/page.html",
        contest=contest,
        conditions=CONDITIONS,
        forms=[(form, form_name(form).plain) for form in FORMS],
        lesson=current_course().lessons.get("fair-comparison"),
    )
    return html, contest.status
