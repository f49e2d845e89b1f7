import gc

import pytest


@pytest.fixture(scope="module", autouse=True)
def rare_garbage_collection():
    """Spare the garbage collector: searches make millions of tuples, beside pytest's objects."""
    usual = gc.get_threshold()
    gc.set_threshold(200_000)
    yield
    gc.set_threshold(*usual)
