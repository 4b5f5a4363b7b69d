"""Worksheets for instructors: the form, the sheets, their key, and Moodle XML."""

from flask import Blueprint, Response, redirect, request
from flask.typing import ResponseReturnValue

from ppl_core.errors import InputError
from ppl_core.problems.families import FAMILIES
from ppl_core.problems.sets import fresh_seed
from ppl_web.handover import only_at_back
from ppl_web.incoming import read_fields
from ppl_web.page import current_page
from ppl_web.practice.moodle import moodle_xml
from ppl_web.practice.worksheet import Worksheet
from ppl_web.refusals import status_of
from ppl_web.templating import render

blueprint = Blueprint("worksheet", __name__)


@blueprint.get("/worksheet")
def form(error: InputError | None = None) -> ResponseReturnValue:
    context = {"fields": _fields(), "families": FAMILIES, "error": error}
    return render("worksheet/form.html", **context), status_of(error) if error else 200


@blueprint.get("/worksheet/<any(sheets, key, moodle):part>")
def output(part: str) -> ResponseReturnValue:
    only_at_back()  # A short address can ask for 2,000 problems.
    try:
        worksheet = Worksheet.read(_fields())
    except InputError as error:
        return form(error)
    if part == "moodle":
        saved_as = {"Content-Disposition": f'attachment; filename="hayra-{worksheet.seed}.xml"'}
        return Response(moodle_xml(worksheet), headers=saved_as, mimetype="application/xml")
    # With a seed and one `families` field, the address gives this very set again.
    if "seed" not in request.args or len(request.args.getlist("families")) != 1:
        return redirect(current_page().href(request.path, **worksheet.fields))
    return render(f"worksheet/{part}.html", worksheet=worksheet, part=part)


def _fields() -> dict[str, str]:
    defaults = {"level": "", "count": "10", "variants": "1", "seed": str(fresh_seed())}
    families = request.args.getlist("families") or FAMILIES
    return {**defaults, **read_fields(), "families": " ".join(families)}
