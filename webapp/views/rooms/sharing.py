"""Share with my class: the page and the buttons that open this computer to its network."""

from typing import NamedTuple

from flask import Blueprint, Response, abort, current_app, redirect, request, url_for
from flask.typing import ResponseReturnValue

from webapp.server.networks import Kind, Network
from webapp.server.sharing import Status
from webapp.solver import Message, Text, one_of
from webapp.views.midend.page import checksum
from webapp.views.pages import render
from webapp.views.rooms import links
from webapp.views.rooms.poll import poll_of

blueprint = Blueprint("sharing", __name__, url_prefix="/sharing")


class Reach(NamedTuple):
    """Who can reach the site, as templates/rooms/sharing_controls.html shows it."""

    site: str
    status: Status | None  # for a browser that may change it

    @property
    def is_local(self) -> bool:
        return links.is_local(self.site)

    @property
    def awaits_sharing(self) -> bool:
        return self.status is not None and self.is_local

    @property
    def is_shared(self) -> bool:
        """Whether the host has shared it, and can stop."""
        return bool(self.status and self.status.site and self.status.can_stop)

    @property
    def version(self) -> str:
        """Goes in the address of a QR code, so that a browser fetches it again for a new site."""
        return checksum(self.site)

    @property
    def choices(self) -> dict[str, Text]:
        """Each network's name, by its adapter."""
        return {e.adapter: _name_of(e) for e in self.status.networks} if self.status else {}

    @property
    def is_choice_plain(self) -> bool:
        """Whether only one network is likely, so that the host need not be asked."""
        kinds = [each.kind for each in self.status.networks] if self.status else []
        return len(kinds) == 1 or len(kinds) - kinds.count(Kind.VIRTUAL) == 1

    @property
    def trouble(self) -> Text | None:
        if not (status := self.status):
            return None
        if status.failure:
            return Message(
                "This computer would not share on that network: %(reason)s.", reason=status.failure
            )
        if status.adapter and not status.site:
            return Message(
                "This computer has lost its network. Sharing goes on when it is connected again."
            )
        if not status.networks:
            return Message(
                "This computer is on no network. Connect it to the Wi-Fi, or by a cable."
            )
        if status.has_moved:
            return Message("This computer’s address has changed. Everyone must open the new one.")
        return None


def reach() -> Reach:
    return Reach(links.site(), links.sharing_status())


@blueprint.get("")
def page() -> ResponseReturnValue:
    poll = poll_of(url_for(".page"), reach())
    if poll.is_answered:
        return "", 204
    return render("rooms/sharing.html", reach=reach(), link=_front_page(), poll=poll)


@blueprint.post("")
def action() -> ResponseReturnValue:
    """Start sharing, move it to another network, or stop. Then go back to the form's page."""
    if not (status := links.sharing_status()):
        abort(403, Message("Only a browser on the computer that runs Puzzle Parlour can share it."))
    adapters, adapter = [each.adapter for each in status.networks], None
    if one_of(request.form, "do", ["share", "stop"]) == "share":
        adapter = request.form.get("network", next(iter(adapters), None))
        if adapter not in adapters:
            abort(400, Message("This computer is not on that network now. Go back and reload."))
    current_app.extensions["sharing"].choose(adapter)
    return redirect(request.referrer or url_for(".page"), 303)  # known by now to be this site's


@blueprint.get("/qr.svg")
def qr_code() -> Response:
    return links.qr_code(_front_page())


def _front_page() -> str:
    return links.site() + url_for("home.page")


def _name_of(network: Network) -> Text:
    names = {"adapter": network.adapter, "address": network.address}
    match network.kind:
        case Kind.WIFI:
            return Message("Wi-Fi: %(address)s (%(adapter)s)", **names)
        case Kind.CABLE:
            return Message("Cable: %(address)s (%(adapter)s)", **names)
        case Kind.VIRTUAL:
            return Message("VPN or virtual: %(address)s (%(adapter)s)", **names)
    return Message("Wi-Fi or cable: %(address)s (%(adapter)s)", **names)
