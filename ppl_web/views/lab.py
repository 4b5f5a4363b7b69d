"""The n-gram lab's page, its download and its API."""

from types import SimpleNamespace
from urllib.parse import urlencode

from flask import Blueprint, current_app, redirect, request
from flask.blueprints import BlueprintSetupState
from flask.typing import ResponseReturnValue

from ppl_core.errors import InputError
from ppl_core.ngram.settings import MAX_ORDER, SMOOTHINGS, TOKENS
from ppl_web import paths, spreadsheet
from ppl_web.drawing import chips
from ppl_web.incoming import wants_fragment
from ppl_web.lab import figures, form, narration
from ppl_web.lab.exports import MAX_CSV_ROWS, Spreadsheet
from ppl_web.lab.laboratory import Laboratory
from ppl_web.lab.memory import LIFETIME_MINUTES
from ppl_web.lab.pool import Limits
from ppl_web.lab.report import ngram_json
from ppl_web.lab.sheet import MAX_LISTED_TOKENS, SECTIONS, VIEW_FIELDS, Sheet
from ppl_web.lab.texts import MAX_TEXT_MB
from ppl_web.lab.worker import UnavailableError
from ppl_web.page import current_page
from ppl_web.refusals import status_of
from ppl_web.templating import render
from ppl_web.typeset.numerals import decimal
from ppl_web.wording import error_json

blueprint = Blueprint("lab", __name__)

_PATIENCE = 0.8  # seconds for which a page waits for a worker before it shows progress
_PRIVATE = {"Cache-Control": "private, no-cache"}
_RETRY = {"Retry-After": "5"}


def _four_sentences(language: str, test: str) -> dict[str, str]:
    file = paths.LESSONS / "corpora" / f"four-sentences.{language}.txt"
    return {"train": file.read_text("utf-8").strip(), "test": test}


def _kitchen(language: str) -> dict[str, str]:
    corpus = {"corpus": f"kitchen.{language}.txt", "hold_out": form.USUAL_SHARE}
    return corpus | {"smoothing": "kneser-ney"}


SAMPLES = {
    "four-en": _four_sentences("en", "This is my cat"),
    "four-ar": _four_sentences("ar", "هذا هو قط الراعي"),
    "kitchen-en": _kitchen("en"),
    "kitchen-ar": _kitchen("ar"),
}


@blueprint.record_once
def _set_up(state: BlueprintSetupState) -> None:
    app = state.app
    app.extensions["laboratory"] = Laboratory(app.extensions["settings"].corpora, Limits())
    # What `macros/ngram.html` needs, on whichever page it is used.
    app.jinja_env.globals["ngram"] = SimpleNamespace(
        words=narration.Words,
        told=narration.TokenNarration,
        shown=narration.shown,
        cell=narration.table_cell,
        perplexity=figures.perplexity,
        decimal=decimal,
        shade=chips.shade,
        chart=figures.sweep_chart,
    )
    app.jinja_env.globals["lab"] = SimpleNamespace(
        samples=SAMPLES,
        sections=SECTIONS,
        view_fields=VIEW_FIELDS,
        orders=range(1, MAX_ORDER + 1),
        smoothings=SMOOTHINGS,
        tokenizations=TOKENS,
        form=form,
        change=urlencode,
        max_listed=MAX_LISTED_TOKENS,
        max_rows=MAX_CSV_ROWS,
        megabytes=MAX_TEXT_MB,
        minutes=LIFETIME_MINUTES,
    )


def _laboratory() -> Laboratory:
    laboratory: Laboratory = current_app.extensions["laboratory"]
    return laboratory


@blueprint.route("/lab", methods=["GET", "POST"])
def lab() -> ResponseReturnValue:
    fields = form.lab_fields()
    if not request.files and fields.keys().isdisjoint(("train", "corpus")):
        sample = SAMPLES[f"four-{current_page().language}"]
        fields = ({"train": sample["train"]} if form.holds_out(fields) else sample) | fields
    chosen = {name: fields.get(choice) for name, choice in form.CHOICE_OF.items()}
    sheet = Sheet(fields, _laboratory())
    sheet.work_out(_PATIENCE)
    if not wants_fragment():
        link = request.method == "POST" and not sheet.error and sheet.link
        return redirect(link, 303) if link else _shown(sheet, "lab/page.html", [])
    # A long paste is held from now on, so its box is drawn again without it.
    held = [name for name, choice in form.CHOICE_OF.items() if fields.get(choice) != chosen[name]]
    return _shown(sheet, "lab/reply.html", held)


@blueprint.route("/lab/tokens.csv", methods=["GET", "POST"])
def download() -> ResponseReturnValue:
    laboratory = _laboratory()
    experiment = form.experiment_of(form.lab_fields(), laboratory.texts, form.uploads())
    headers = {
        "Content-Type": spreadsheet.CONTENT_TYPE,
        "Content-Disposition": "attachment; filename=tokens.csv",
    }
    return laboratory.answer(experiment, Spreadsheet()), headers | _PRIVATE


@blueprint.route("/api/ngram", methods=["GET", "POST"])
def api() -> ResponseReturnValue:
    laboratory, fields = _laboratory(), form.lab_fields()
    experiment = form.experiment_of(fields, laboratory.texts, form.uploads())
    return ngram_json(laboratory, experiment, fields), _PRIVATE


@blueprint.errorhandler(UnavailableError)
def unavailable(error: InputError) -> ResponseReturnValue:
    is_api = request.endpoint == "lab.api"
    return error_json(error) if is_api else render("error.html", error=error), 503, _RETRY


def _shown(sheet: Sheet, template: str, newly_held: list[str]) -> ResponseReturnValue:
    html = render(template, sheet=sheet, newly_held=newly_held)
    if isinstance(sheet.error, UnavailableError):
        return html, 503, _PRIVATE | _RETRY
    return html, status_of(sheet.error) if sheet.error else 200, _PRIVATE
