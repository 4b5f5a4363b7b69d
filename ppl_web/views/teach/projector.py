"""What the room sees: how to join, or one question. No name is ever on these pages."""

from flask import request
from flask.typing import ResponseReturnValue

from ppl_core.problems.families import FAMILIES
from ppl_core.problems.sets import fresh_seed
from ppl_web.addresses import class_origin
from ppl_web.classroom.items import lesson_items
from ppl_web.classroom.poll import Poll, ask
from ppl_web.classroom.service import classroom
from ppl_web.classroom.store.classes import Class
from ppl_web.drawing.qr import qr_code
from ppl_web.incoming import wants_fragment
from ppl_web.outgoing import go_to
from ppl_web.page import current_page
from ppl_web.remembered import current_course
from ppl_web.templating import render
from ppl_web.views.teach.gate import CLASS, blueprint
from ppl_web.wording import t


@blueprint.get(f"{CLASS}/projector")
def projector(group: Class) -> ResponseReturnValue:
    poll, size = Poll.of(current_course(), group), classroom().students.count(group.id)
    state = f"{group.state}-{group.joinable:d}"
    if wants_fragment():
        if request.args.get("state") != state:  # It was changed from another device.
            return "", {"HX-Refresh": "true"}
        return render("teach/projector_reply.html", poll=poll, size=size)
    origin = class_origin()
    link = origin.url + current_page().href("/join", invite=group.invite)
    return render(
        "teach/projector.html",
        group=group,
        poll=poll,
        size=size,
        shown=state,
        origin=origin,
        link=link,
        qr=None if poll else qr_code(link, t("share.qr").plain),
    )


@blueprint.get(f"{CLASS}/ask")
def questions(group: Class) -> str:
    items = lesson_items(current_course()).values()
    return render("teach/ask.html", group=group, items=items, families=FAMILIES, seed=fresh_seed())


@blueprint.post(f"{CLASS}/ask")
def put_question(group: Class) -> ResponseReturnValue:
    ask(current_course(), group, request.form)
    return _to_projector(group)


@blueprint.post(f"{CLASS}/reveal")
def reveal(group: Class) -> ResponseReturnValue:
    classroom().room.reveal(group.id)
    return _to_projector(group)


@blueprint.post(f"{CLASS}/end")
def end(group: Class) -> ResponseReturnValue:
    classroom().room.end(group.id)
    return _to_projector(group)


def _to_projector(group: Class) -> ResponseReturnValue:
    return go_to(f"/teach/classes/{group.id}/projector")
