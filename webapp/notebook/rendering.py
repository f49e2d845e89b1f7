"""Renders the macros in templates/notebook/, in English."""

import re

from jinja2 import Environment, FileSystemLoader
from markupsafe import Markup, escape

from webapp import limits
from webapp.notebook import cryptarithms, strips
from webapp.notebook.excerpts import excerpt
from webapp.solver import ENGLISH, Text, bulls, shortened
from webapp.templating import asset_folder, set_up


def _worded(value: object) -> object:
    return Markup(value.worded(ENGLISH, escape)) if isinstance(value, Text) else value


_jinja = set_up(Environment(loader=FileSystemLoader(asset_folder("templates")), autoescape=True))
_jinja.finalize, _jinja.filters["shortened"] = _worded, shortened
_jinja.globals.update(memoised=lambda macro: macro, limits=limits, excerpt=excerpt)
_jinja.globals.update(strips=strips, cryptarithms=cryptarithms, bulls=bulls)


def markup(template: str, macro: str, *arguments: object) -> str:
    """Return a macro's output in one line, since Markdown takes indented lines for code."""
    draw = getattr(_jinja.get_template(f"notebook/{template}").module, macro)
    return re.sub(r"\n\s*", " ", draw(*arguments)).strip()


def html(template: str, macro: str, *arguments: object) -> str | None:
    """Return a macro's output with its styles. If it has none, None has Jupyter show the `repr`."""
    body = markup(template, macro, *arguments)
    return markup("frame.html", "frame", Markup(body)) if body else None
