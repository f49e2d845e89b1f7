"""Draws the solver's values for Jupyter, with the pages' view models and macros, and no Flask."""

from webapp.notebook.rendering import html, markup

__all__ = ["html", "markup"]
