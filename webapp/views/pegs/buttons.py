"""The buttons that depend on what the solver has found."""

from typing import Literal, NamedTuple

from webapp.solver import Message
from webapp.views.pegs.situation import Situation
from webapp.views.widgets import Button


class Offer(NamedTuple):
    """The row under the board: the score, or the one thing that the player most needs next."""

    kind: Literal["button", "editor", "rescue", "stars", "scores"]
    button: Button | None = None


def offer(now: Situation, has_stars: bool = False) -> Offer:
    screen, start, turning = now.screen, now.game.start, now.advice.turning
    has_other_finish = (
        now.hopeless
        and start.finish is not None
        and set(now.open_finishes) - {start.finish}
        and start.legal_jumps()
    )
    if screen.picking:
        return Offer("button")
    if now.undecided and not now.pending and (now.stopped or screen.can_search_longer):
        return Offer("button", search_longer(now, "primary"))
    if screen.editing and has_other_finish:
        return Offer("editor", Button("finish-anywhere", Message("Try anywhere")))
    if screen.editing:
        return Offer("editor", Button("check", Message("Can it be won?")))
    if screen.show == "review":
        resume = Button(
            "resume", Message("Resume from here"), "primary", symbol="play", ahead=False
        )
        return Offer("button", resume)
    if has_stars:
        return Offer("stars")
    if has_other_finish:
        return Offer(
            "button", Button("finish-anywhere", Message("Let it finish anywhere"), "primary")
        )
    if now.hopeless and screen.empty is None:
        return Offer(
            "button", Button("edit", Message("Change the position"), "primary", symbol="edit")
        )
    if now.hopeless and not screen.unplayable:
        return Offer("button", Button("choose", Message("Pick another empty hole"), "primary"))
    if not (now.lost and now.game.jumps):
        return Offer("scores")
    rescue = Button(
        "rescue", Message("Go back to the last winnable position"), "primary", ahead=False
    )
    if turning.losing_jump:
        return Offer("rescue", rescue)
    if turning.last_winnable is not None:
        return Offer(
            "rescue", Button("rescue", Message("Go back to a position that can be won"), "primary")
        )
    if now.pending or not now.asked:
        return Offer("button", rescue)
    if turning.first_lost != 0:
        return Offer("button", search_longer(now, "primary"))
    return Offer("scores")


def search_longer(now: Situation, style: str = "") -> Button | None:
    """Offer to resume a search that the player stopped, or to raise the limit that it met."""
    label = Message("Search longer")
    if now.stopped and now.job == "stopped":
        return Button("retry", label, style, far=True)
    if now.job in ("finished", "stopped") and now.screen.can_search_longer:
        return Button("longer", label, style, far=True, ahead=False)
    return None
