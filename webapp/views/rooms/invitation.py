"""How a class gets into a room: the address to type, the join link and its QR code."""

from typing import NamedTuple

from flask import Blueprint, Response, url_for

from webapp.rooms import Room
from webapp.views.rooms import links
from webapp.views.rooms.access import CODE, hosted
from webapp.views.rooms.sharing import Reach, reach

blueprint = Blueprint("invitation", __name__, url_prefix=f"{CODE}/host")


class Invitation(NamedTuple):
    """What templates/rooms/invitation.html shows. A page is drawn again when it changes."""

    reach: Reach
    link: str


def invitation_to(room: Room) -> Invitation:
    return Invitation(reach(), _join_link(room))


@blueprint.get("/qr.svg")
def qr_code(code: int) -> Response:
    return links.qr_code(_join_link(hosted(code)))


def _join_link(room: Room) -> str:
    return links.site() + url_for("rooms.entrance.page", code=room.code, key=room.key)
