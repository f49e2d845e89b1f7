"""Puzzle Parlour: three classic puzzles beside a solver that shows its work."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask


def create_app() -> "Flask":
    """Build the WSGI application."""
    # Imported here so that `webapp.solver` can be used without loading Flask.
    from webapp.app import build_app

    return build_app()
