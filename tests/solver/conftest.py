import gc

import pytest


@pytest.fixture(scope="module", autouse=True)
def rare_garbage_collection():
    """Searches make millions of tuples, and each full collection walks all of pytest's objects."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    yield
    gc.set_threshold(*usual)
