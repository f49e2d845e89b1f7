import io
import sys

import pytest

from webapp.cli.solve import command


@pytest.fixture
def solve(capsys, monkeypatch):
    """Return the status, and what was printed on each stream."""
    monkeypatch.setattr(command.gc, "freeze", lambda: None)
    monkeypatch.setattr(sys, "set_int_max_str_digits", lambda _: None)

    def solve(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            status = command.run([*arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return solve
