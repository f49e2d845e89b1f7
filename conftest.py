"""Keeps every test, the manual's examples included, out of the user's own cache."""

import pytest

from webapp.solver.pegs.search.result_cache import forget


@pytest.fixture(scope="session", autouse=True)
def shared_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PARLOUR_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture
def cold_cache(tmp_path, monkeypatch):
    """An empty cache folder, and a solver that remembers nothing."""
    monkeypatch.setenv("PARLOUR_CACHE_DIR", str(tmp_path / "cache"))
    forget()
    yield tmp_path / "cache"
    forget()
