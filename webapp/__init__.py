"""Puzzle Parlour: three classic puzzles beside a solver that shows its work."""

import gc
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask


def create_app() -> "Flask":
    """Build the WSGI application."""
    was_collecting = gc.isenabled()
    gc.disable()  # the imports make much, and leave no garbage
    try:
        # Imported here so that `webapp.solver` can be used without loading Flask.
        from webapp.app import build_app

        return build_app()
    finally:
        if was_collecting:
            gc.enable()
