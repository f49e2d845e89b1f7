"""SQLite's files are deleted, moved or replaced under running servers."""

import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import Engine, event

from tests.support.visitors import SUM, SUM_ENTRIES, Visitor, in_process
from tests.support.waits import eventually

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be deleted")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "data" / "rooms.sqlite3"


@pytest.fixture
def database(file):
    return f"sqlite:///{file}"


@pytest.fixture
def host(visitor):
    return visitor().open_room(SUM)


def names_in(file):
    with closing(sqlite3.connect(file)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return [name for (name,) in connection.execute("SELECT name FROM players ORDER BY id")]


def back_up(file, copy):
    with closing(sqlite3.connect(file)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)
    return copy


@pytest.mark.parametrize("lost", ["", "rooms.sqlite3", "rooms.sqlite3-wal", "rooms.sqlite3-shm"])
def test_nothing_is_acknowledged_until_a_file_is_back(host, ann, visitor, file, caplog, lost):
    ann.act(**SUM_ENTRIES[0])
    moved = (file.parent / lost).rename(file.parents[1] / "elsewhere")
    reply = ann.act(**SUM_ENTRIES[1])
    assert (reply.status, "deleted or moved" in reply.text) == (503, True)
    assert "deleted or moved" in visitor().join(host.link, "Bob").says
    assert "deleted or moved" in visitor().open_room(SUM).says
    assert [f"{file.parent / lost}" in each.message for each in caplog.records] == [True]
    assert "Ann" in host.request("GET", host.address + "/results.csv").text
    assert not (file.parent / lost).exists()
    moved.rename(file.parent / lost)
    assert ann.act(**SUM_ENTRIES[1]).status == 200
    assert "2 letters to go" in ann.go().text


def test_a_write_that_a_deletion_overtakes_is_refused_however_often_it_is_sent(ann, file):
    def delete(connection, cursor, statement, *_):
        if statement.startswith("UPDATE players"):
            shutil.rmtree(file.parent)

    event.listen(Engine, "before_cursor_execute", delete)
    try:
        assert [ann.act(**SUM_ENTRIES[0]).status for _ in range(2)] == [503, 503]
    finally:
        event.remove(Engine, "before_cursor_execute", delete)


def test_a_file_that_is_moved_without_its_log_is_made_whole_unasked(
    visitor, file, tmp_path, monkeypatch
):
    monkeypatch.setattr("webapp.rooms.storage.TIDYING_SECONDS", 0.05)
    visitor().join(visitor().open_room(SUM).link, "Ann")
    moved = file.rename(tmp_path / "moved")
    eventually(lambda: Path(f"{file}-wal").stat().st_size == 0)
    assert names_in(shutil.copy(moved, tmp_path / "copy")) == ["Ann"]


def test_what_a_deleted_log_held_is_put_in_the_file(ann, file, tmp_path):
    Path(f"{file}-wal").unlink()
    assert ann.act(**SUM_ENTRIES[0]).status == 503
    assert names_in(shutil.copy(file, tmp_path / "as a crash would leave it")) == ["Ann"]


def test_a_backup_that_replaces_the_file_is_kept_from_the_old_log(
    app, host, ann, visitor, start, database, file, tmp_path, caplog
):
    link, backup = host.link, back_up(file, tmp_path / "backup")
    visitor().join(link, "Bob")
    backup.replace(file)
    for reply in (ann.act(**SUM_ENTRIES[0]), host.go()):
        assert (reply.status, "has been replaced" in reply.text) == (503, True)
    assert f"{file} was replaced" in caplog.text
    Visitor(in_process(start(database))).join(link, "Cy")
    assert ann.go().status == 503
    app.extensions["rooms"].close()
    assert names_in(file) == ["Ann", "Cy"]


@pytest.mark.parametrize("delete", [Path.unlink, lambda file: shutil.rmtree(file.parent)])
def test_once_a_new_server_makes_a_new_file_the_old_one_stops_and_leaves_it_alone(
    app, host, ann, start, database, file, delete
):
    delete(file)
    later = start(database)
    link = Visitor(in_process(later)).open_room(SUM).link
    Visitor(in_process(later)).join(link, "Bob")
    assert [ann.act(**SUM_ENTRIES[0]).status, host.go().status] == [503, 503]
    app.extensions["rooms"].close()
    assert Visitor(in_process(later)).join(link, "Cy").go().status == 200
    assert names_in(file) == ["Bob", "Cy"]


def test_the_host_is_told_unasked(host, ann, file):
    host.go()
    file.unlink()
    assert host.poll().status == 200
    assert "download their results now" in host.says
