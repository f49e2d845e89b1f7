"""Another program holds a lock in the database. Writers give up in time, and readers go on."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from tests.support.visitors import SUM, SUM_ENTRIES, Visitor, in_process
from tests.support.waits import eventually
from webapp.limits import ADMITTED, PURGE_SECONDS, READING_CONNECTIONS, WRITING_CONNECTIONS
from webapp.rooms.storage.places import Places
from webapp.rooms.storage.postgresql import ADVISORY_LOCK

CROWD = ADMITTED + READING_CONNECTIONS + WRITING_CONNECTIONS + 1  # more than any queue serves
WAIT = "webapp.rooms.storage.database.ROOM_WAIT_SECONDS"
ROWS = "UPDATE rooms SET used = used; UPDATE players SET number = number"
ADVISORY = f"SELECT pg_advisory_xact_lock({ADVISORY_LOCK})"


@pytest.fixture
def host(visitor):
    return visitor().open_room(SUM)


@pytest.fixture
def crowd(host, visitor):
    return [visitor().join(host.link, f"Pupil {at}") for at in range(CROWD)]


@pytest.fixture
def queued(app, host):
    """Count the writers that are waiting or at work."""
    places = app.extensions["rooms"].get()._database._queue_places
    free = places.free
    return lambda: free - places.free


@contextmanager
def locked(sql, postgresql=f"{ROWS}; {ADVISORY}"):
    sql.exec_driver_sql(
        "BEGIN IMMEDIATE" if sql.dialect.name == "sqlite" else f"BEGIN;{postgresql}"
    )
    try:
        yield
    finally:
        sql.exec_driver_sql("ROLLBACK")


def test_every_page_is_read_while_writers_wait(
    host, crowd, visitor, queued, start, database, sql, wait, monkeypatch, caplog
):
    monkeypatch.setattr(WAIT, 60)
    link = host.link
    with ThreadPoolExecutor(CROWD) as pool, locked(sql):
        actions = [pool.submit(each.act, **SUM_ENTRIES[0]) for each in crowd]
        eventually(lambda: queued() == CROWD)
        replies = [crowd[0].request("GET", crowd[0].address), visitor().go(link)]
        wait(2 * PURGE_SECONDS)  # so that the room's use is to be noted
        replies += [host.poll(), host.go(), host.request("GET", host.address + "/results.csv")]
        replies += [Visitor(in_process(start(database))).go(link)]
        assert [each.status for each in replies] == [200] * 6
        assert not any(each.done() for each in actions)
    assert [each.result().status for each in actions] == [200] * CROWD
    assert caplog.text == ""


def test_a_writer_waits_once_however_many_are_before_it(crowd, sql, monkeypatch, caplog):
    monkeypatch.setattr(WAIT, 0.5)
    with ThreadPoolExecutor(CROWD) as pool, locked(sql):
        began = time.monotonic()
        replies = list(pool.map(lambda each: each.act(**SUM_ENTRIES[0]), crowd))
        assert 0.4 <= time.monotonic() - began < 1.4  # three turns in a queue would take 1.5
    assert {(each.status, "locked" in each.text) for each in replies} == {(503, True)}
    assert "lock" in caplog.text
    assert crowd[0].act(**SUM_ENTRIES[0]).status == 200


def test_a_writer_is_refused_at_once_if_too_many_wait(app, ann, monkeypatch):
    monkeypatch.setattr(app.extensions["rooms"].get()._database, "_queue_places", Places(0))
    assert [ann.act(**SUM_ENTRIES[0]).status, ann.go().status] == [503, 200]


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
def test_joins_that_wait_do_not_hold_up_moves(host, ann, visitor, queued, sql, monkeypatch):
    monkeypatch.setattr(WAIT, 60)
    link, joiners = host.link, WRITING_CONNECTIONS + 1
    with ThreadPoolExecutor(joiners) as pool, locked(sql, ADVISORY):
        joins = [pool.submit(visitor().join, link, "Bob") for _ in range(joiners)]
        eventually(lambda: queued() == joiners)
        assert ann.act(**SUM_ENTRIES[0]).status == 200
        assert not any(each.done() for each in joins)


@pytest.mark.parametrize("database", ["postgresql"], indirect=True)
def test_a_lock_that_shuts_out_readers_gives_503_in_time(host, sql, monkeypatch):
    monkeypatch.setattr(WAIT, 0.2)
    with locked(sql, "LOCK TABLE rooms"):
        assert host.go().status == 503
    assert host.go().status == 200


@pytest.mark.parametrize("database", ["sqlite"], indirect=True)
def test_a_name_is_erased_once_a_long_reader_has_finished(visitor, sql, tmp_path, monkeypatch):
    monkeypatch.setattr("webapp.rooms.storage.TIDYING_SECONDS", 0.05)
    monkeypatch.setattr("webapp.rooms.storage.database.ERASING_SECONDS", 0.05)
    log = tmp_path / "rooms.sqlite3-wal"
    host = visitor().open_room(SUM)
    sql.exec_driver_sql("BEGIN")
    sql.exec_driver_sql("SELECT * FROM rooms").all()
    visitor().join(host.link, "Annabel")
    assert host.submit(do="delete").status == 200
    assert b"Annabel" in log.read_bytes()
    sql.exec_driver_sql("ROLLBACK")
    eventually(lambda: log.stat().st_size == 0)
    assert not any(b"Annabel" in each.read_bytes() for each in tmp_path.iterdir())


def test_a_newcomer_does_not_take_the_place_of_one_who_waits():
    places, order, deadline = Places(1), [], time.monotonic() + 60

    def take(name):
        with places.held(deadline):
            order.append(name)

    with ThreadPoolExecutor(1) as pool:
        with places.held(deadline):
            pool.submit(take, "first")
            eventually(lambda: places._waiting)
        take("newcomer")
    assert order == ["first", "newcomer"]
