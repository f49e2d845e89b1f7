"""Fixtures for rooms: applications on a database, and their visitors."""

import time

import pytest
from sqlalchemy import create_engine

from tests.support.visitors import CODE, STAR_IN_ONE, SUM, Visitor, in_process
from webapp.app import build_app

# For a test of pages, whose storage another test covers on both databases.
sqlite_only = pytest.mark.parametrize("database", ["sqlite"], indirect=True)


@pytest.fixture
def start(monkeypatch, more_games):
    """Start one more application on a database."""
    apps = []

    def started(database, key="test key"):
        monkeypatch.setenv("PARLOUR_SECRET_KEY", key)
        monkeypatch.setenv("PARLOUR_DATABASE_URL", database)
        apps.append(build_app(more_games))
        apps[-1].testing = True
        return apps[-1]

    yield started
    for app in apps:
        app.extensions["rooms"].close()


@pytest.fixture
def app(start, database):
    return start(database)


@pytest.fixture
def visitor(app):
    """Make a new browser, perhaps at another address."""
    return lambda *address: Visitor(in_process(app, *address))


@pytest.fixture
def host(visitor):
    return visitor().open_room(STAR_IN_ONE, SUM, CODE, same_secret=1)


@pytest.fixture
def ann(visitor, host):
    return visitor().join(host.link, "Ann")


@pytest.fixture
def sql(database):
    """Return a connection of the test's own."""
    url = database.replace("postgresql:", "postgresql+psycopg:")
    engine = create_engine(url, isolation_level="AUTOCOMMIT")
    with engine.connect() as connection:
        yield connection
    engine.dispose()


@pytest.fixture
def wait(monkeypatch):
    """Move the clock on by that many seconds."""

    def waited(seconds):
        before = time.time
        monkeypatch.setattr(time, "time", lambda: before() + seconds)

    return waited
