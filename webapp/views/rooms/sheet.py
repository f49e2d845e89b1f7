"""A room's set on paper, for its host. While the room is open, the sheet's code joins it."""

from flask import Blueprint, Response, url_for

from webapp.views.rooms.access import CODE, hosted
from webapp.views.rooms.invitation import invitation_to
from webapp.views.sheets import sheet

blueprint = Blueprint("sheet", __name__, url_prefix=f"{CODE}/host")


@blueprint.get("/sheet")
def page(code: int) -> Response:
    room = hosted(code)
    picture = url_for("rooms.invitation.qr_code", code=code)
    joining = sheet.Joining(room.code, invitation_to(room).link, picture, room.state)
    return sheet.render_sheet(room.puzzles, untitled=room.title or sheet.UNTITLED, room=joining)
