"""View models that any game can use. Each holds the arguments of its macro in controls.html."""

from typing import NamedTuple

from markupsafe import Markup

from webapp.solver import Text


class Status(NamedTuple):
    """The line above a game: what has just happened, or what to do next."""

    text: Text | Markup
    tone: str = ""  # or "won" or "warning"


class Button(NamedTuple):
    verb: str
    label: Text
    style: str = ""
    symbol: str | None = None
    enabled: bool = True
    far: bool = False
    id: str | None = None
    ahead: bool = True
