"""The calculator's page and its API."""

from flask import Blueprint, redirect, request
from flask.typing import ResponseReturnValue

from ppl_core.calculator import FIELDS, work_out
from ppl_core.errors import InputError
from ppl_web.incoming import read_fields, uploaded_text, wants_fragment
from ppl_web.templating import render
from ppl_web.working.calculation import PARTS, Calculation
from ppl_web.working.report import working_json

blueprint = Blueprint("calculator", __name__)

SAMPLES = {
    "probs": {"probs": "0.5 0.25 0.25"},
    "total": {"total": "0.001", "n": "3"},
    "loss": {"loss": "3.2"},
}


def with_upload(fields: dict[str, str]) -> dict[str, str]:
    """A file takes the place of the typed list, where it can then be read and edited."""
    text = uploaded_text("file", fields)
    return fields if text is None else {**fields, "probs": text}


@blueprint.route("/calculator", methods=["GET", "POST"])
def calculator() -> ResponseReturnValue:
    fields = read_fields()
    try:
        fields = with_upload(fields)
    except InputError as error:
        calculation = Calculation(fields, error=error)
    else:
        blank = fields.keys().isdisjoint(FIELDS)
        calculation = Calculation.of(SAMPLES["probs"] if blank else fields)
        if request.method == "POST" and not wants_fragment() and calculation.link:
            return redirect(calculation.link, 303)
    if wants_fragment():
        parts = fields["show"].split() if "show" in fields else PARTS
        html = render("calculator/reply.html", calculation=calculation, parts=parts)
    else:
        html = render("calculator/page.html", calculation=calculation, parts=PARTS, samples=SAMPLES)
    return html, calculation.status


@blueprint.route("/api/perplexity", methods=["GET", "POST"])
def api() -> ResponseReturnValue:
    return working_json(work_out(with_upload(read_fields())))
