"""The list of classes, and one class's live view, settings and exports."""

from io import BytesIO

from flask import request, send_file
from flask.typing import ResponseReturnValue

from ppl_core.errors import InputError
from ppl_web import spreadsheet
from ppl_web.classroom.exports import SHEETS
from ppl_web.classroom.live import live
from ppl_web.classroom.nonces import new_nonce, token_from
from ppl_web.classroom.reading import read_name
from ppl_web.classroom.refusals import status_of
from ppl_web.classroom.service import classroom
from ppl_web.classroom.store.classes import Class
from ppl_web.incoming import wants_fragment
from ppl_web.outgoing import go_to
from ppl_web.remembered import current_course
from ppl_web.templating import render
from ppl_web.views.teach.gate import CLASS, blueprint


@blueprint.route("", methods=["GET", "POST"], strict_slashes=False)
def classes() -> ResponseReturnValue:
    error, store = None, classroom().classes
    if request.method == "POST":
        try:
            name = read_name(request.form.get("name", ""))
            class_id = store.create(name, token_from(request.form.get("nonce", ""), name))
            return go_to(f"/teach/classes/{class_id}/assignments")
        except InputError as refusal:
            error = refusal
    html = render("teach/classes.html", classes=store.with_sizes(), nonce=new_nonce(), error=error)
    return html, status_of(error)


@blueprint.get(CLASS)
def live_view(group: Class) -> str:
    template = "teach/live_reply.html" if wants_fragment() else "teach/live.html"
    return render(template, group=group, live=live(current_course(), group, "all" in request.args))


@blueprint.route(f"{CLASS}/settings", methods=["GET", "POST"])
def settings(group: Class) -> ResponseReturnValue:
    if request.method != "POST":
        return render("teach/settings.html", group=group, error=None)
    try:
        classroom().classes.rename(group.id, read_name(request.form.get("name", "")))
    except InputError as error:
        return render("teach/settings.html", group=group, error=error), status_of(error)
    return _back_to_settings(group)


@blueprint.post(f"{CLASS}/joining")
def joining(group: Class) -> ResponseReturnValue:
    classroom().classes.set_joinable(group.id, request.form.get("open") == "1")
    return _back_to_settings(group)


@blueprint.post(f"{CLASS}/delete")
def delete(group: Class) -> ResponseReturnValue:
    classroom().classes.delete(group.id)
    return go_to("/teach")


@blueprint.get(f"{CLASS}/<any({', '.join(SHEETS)}):sheet>.csv")
def export(group: Class, sheet: str) -> ResponseReturnValue:
    data = BytesIO(spreadsheet.csv_bytes(SHEETS[sheet](current_course(), group)))
    name = f"{group.name.replace('/', '-')}-{sheet}.csv"
    sent = send_file(data, "text/csv", as_attachment=True, download_name=name, conditional=False)
    sent.direct_passthrough = False  # Or it could not be read to be compressed.
    return sent


def _back_to_settings(group: Class) -> ResponseReturnValue:
    return go_to(f"/teach/classes/{group.id}/settings")
