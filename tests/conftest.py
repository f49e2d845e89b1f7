import json
from pathlib import Path

import pytest
from hypothesis import settings

from webapp import create_app
from webapp.jobs import runner

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=100)
settings.load_profile("seeded")

COLLECTIONS = Path(__file__).parents[2] / "shared" / "cryptarithms"


@pytest.fixture
def client(monkeypatch):
    monkeypatch.setenv("PARLOUR_SECRET_KEY", "test key")
    app = create_app()
    app.testing = True
    return app.test_client()


@pytest.fixture
def jobs(client):
    """The runner, with no answer remembered."""
    runner()._ended.clear()
    return runner()


@pytest.fixture
def collection():
    """Reads a list of puzzles that is kept beside the project, where there is one."""

    def read(name):
        if not COLLECTIONS.is_dir():
            pytest.skip("no puzzle collections beside the project")
        return json.loads((COLLECTIONS / name).read_text(encoding="utf-8"))

    return read
