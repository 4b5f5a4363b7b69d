"""A student's side of the classroom. No address names a student: only the cookie does."""

from collections.abc import Mapping

from flask import request
from flask.typing import ResponseReturnValue

from ppl_core.errors import InputError
from ppl_web.classroom import membership
from ppl_web.classroom.access import STUDENT_COOKIE, drop_cookie, has_joined, student_token
from ppl_web.classroom.nonces import new_nonce
from ppl_web.classroom.poll import Poll, answer_room
from ppl_web.classroom.privacy import private_blueprint
from ppl_web.classroom.reading import read_key
from ppl_web.classroom.refusals import status_of
from ppl_web.classroom.results import history, local_time, standings
from ppl_web.classroom.service import classroom, glance_at_member
from ppl_web.classroom.store.students import Member
from ppl_web.incoming import wants_fragment
from ppl_web.outgoing import go_to
from ppl_web.practice.solution import answer_line
from ppl_web.remembered import current_course
from ppl_web.templating import render

blueprint = private_blueprint("join")

for _function in (has_joined, answer_line, local_time):
    blueprint.add_app_template_global(_function)


@blueprint.get("", strict_slashes=False)
def home() -> ResponseReturnValue:
    member, invite = membership.current_member(), request.args.get("invite")
    if member and "another" not in request.args and invite in (None, member.group.invite):
        return _own_page(member)
    return _join_form(request.args, member)


@blueprint.post("")
def join() -> ResponseReturnValue:
    try:
        membership.join(request.form)
    except InputError as error:
        return _join_form(request.form, None, error)
    return go_to("/join")


@blueprint.route("/resume", methods=["GET", "POST"])
def resume() -> ResponseReturnValue:
    if request.method != "POST":
        return render("join/resume.html", error=None)
    try:
        membership.resume(read_key(request.form.get("key", "")))
    except InputError as error:
        return render("join/resume.html", error=error), status_of(error)
    return go_to("/join")


@blueprint.get("/room")
def room() -> ResponseReturnValue:
    """Asked every few seconds. Nothing is replaced, least of all what is typed, until a change."""
    if not wants_fragment():
        return go_to("/join")
    # If a glance finds nobody, the back has the last word.
    member = glance_at_member(student_token()) or membership.current_member()
    if not member:
        return "", 401, {"HX-Refresh": "true"}
    if request.args.get("state") == member.group.state:
        return ""
    return _room_fragment(member)


@blueprint.post("/room")
def answer() -> ResponseReturnValue:
    member = membership.require_member()
    try:
        answer_room(current_course(), member, request.form)
    except InputError as error:
        if wants_fragment():
            return _room_fragment(member, error)
        return _own_page(member, error), status_of(error)
    return _room_fragment(member) if wants_fragment() else go_to("/join")


@blueprint.post("/sign-out")
def sign_out() -> ResponseReturnValue:
    drop_cookie(STUDENT_COOKIE)
    return go_to("/join")


@blueprint.post("/leave")
def leave() -> ResponseReturnValue:
    classroom().students.remove(membership.require_member().student.id)
    drop_cookie(STUDENT_COOKIE)
    return go_to("/join", left=1)


def _join_form(
    fields: Mapping[str, str], member: Member | None, error: InputError | None = None
) -> tuple[str, int]:
    try:
        invited = membership.invited_to(fields["invite"]) if fields.get("invite") else None
    except InputError as refusal:
        invited, error = None, refusal
    context = {"invited": invited, "member": member, "nonce": new_nonce(), "error": error}
    return render("join/form.html", fields=fields, **context), status_of(error)


def _own_page(member: Member, error: InputError | None = None) -> str:
    course, student = current_course(), member.student
    return render(
        "join/home.html",
        student=student,
        standings=standings(course, member.group, student.id),
        history=history(course, student.id, request.args),
        link=membership.personal_link(student_token()),
        **_room(member, error),
    )


def _room_fragment(member: Member, error: InputError | None = None) -> ResponseReturnValue:
    html = render("join/room_reply.html", **_room(member, error))
    return html, status_of(error)


def _room(member: Member, error: InputError | None = None) -> dict[str, object]:
    poll = Poll.of(current_course(), member.group)
    mine = poll.answer_of(member) if poll else None
    return {"group": member.group, "poll": poll, "mine": mine, "error": error}
