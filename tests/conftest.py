import json
from pathlib import Path

import pytest
from hypothesis import settings

from webapp.app import build_app
from webapp.jobs import runner, service

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100)
settings.load_profile("seeded")

COLLECTIONS = Path(__file__).parents[2] / "shared" / "cryptarithms"


@pytest.fixture
def more_games():
    return []


@pytest.fixture
def client(monkeypatch, more_games):
    monkeypatch.setenv("PARLOUR_SECRET_KEY", "test key")
    app = build_app(more_games)
    app.testing = True
    return app.test_client()


@pytest.fixture
def jobs(client):
    """Return the runner, with no answer remembered."""
    runner()._finished.clear()
    service._own[0]._ended.clear()
    return runner()


@pytest.fixture
def collection():
    """Read a list of puzzles that is kept beside the project, where there is one."""

    def read(name):
        if not COLLECTIONS.is_dir():
            pytest.skip("no puzzle collections beside the project")
        return json.loads((COLLECTIONS / name).read_text(encoding="utf-8"))

    return read
