"""A pupil's side of the host's nudges: a poll, which also notices a room that has closed."""

from flask import Blueprint, redirect, request, url_for
from flask.typing import ResponseReturnValue

from webapp.limits import NUDGE_POLL_SECONDS
from webapp.views.midend.page import checksum
from webapp.views.pages import from_htmx, render
from webapp.views.rooms.access import CODE, admitted, store
from webapp.views.rooms.poll import Poll

blueprint = Blueprint("nudges", __name__, url_prefix=f"{CODE}/nudge")


@blueprint.app_template_global()
def nudge_poll(home: str, nudge: str) -> Poll:
    return Poll(f"{home}/nudge", checksum(nudge), NUDGE_POLL_SECONDS)


@blueprint.route("", methods=["GET", "POST"])
def nudge(code: int) -> ResponseReturnValue:
    """Return the nudge if it has changed. A post dismisses the one that the pupil saw."""
    _, player = admitted(code, 1)
    home, text = url_for("rooms.entrance.page", code=code), player.nudge
    if request.form.get("seen") == checksum(text):
        store().classrooms.dismiss_nudge(player)
        text = ""
    if not from_htmx():
        return redirect(home, 303)
    if nudge_poll(home, text).is_answered:
        return "", 204
    return render("rooms/nudge.html", home=home, text=text)
