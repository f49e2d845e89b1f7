"""Databases from other releases, and rooms that outlive the server's key."""

import csv
import json
import re
import shutil
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect, text

from tests.support.visitors import CODE, SUM, SUM_ENTRIES, Visitor, in_process
from webapp.rooms.storage import schema


def test_the_migrations_make_the_schema(host, sql):
    assert compare_metadata(MigrationContext.configure(sql), schema.metadata) == []


def test_a_migration_that_breaks_off_leaves_nothing(visitor, sql, monkeypatch):
    def fail(*_):
        raise OSError

    with monkeypatch.context() as patch:
        patch.setattr("alembic.runtime.migration.HeadMaintainer.update_to_step", fail)
        assert "Rooms are unavailable" in visitor().open_room(SUM).says
    assert inspect(sql).get_table_names() == []
    assert visitor().open_room(SUM).table() == {}


def test_a_later_releases_database_is_left_alone(ann, start, database, sql):
    sql.exec_driver_sql("UPDATE alembic_version SET version_num = 'later'")
    ann.send = in_process(start(database))
    assert ann.go().status == 503
    assert sql.scalar(text("SELECT name FROM players")) == "Ann"


@pytest.fixture
def restore(database, cluster, monkeypatch):
    """Load a database that a release wrote. Never write these files again: a user has them."""

    def restored(name):
        folder = Path(__file__).with_name(name)
        if database.startswith("sqlite"):
            shutil.copy(folder / "rooms.sqlite3", database.removeprefix("sqlite:///"))
        else:
            cluster.restore(database, folder / "postgresql.sql")
        saved = json.loads((folder / "browsers.json").read_bytes())[database.partition(":")[0]]
        monkeypatch.setattr("time.time", lambda: saved["time"])
        return saved

    return restored


def browser(app, saved, address=None):
    visitor = Visitor(in_process(app))
    visitor.cookies = dict(saved["cookies"])
    assert visitor.go(address or saved["address"]).status == 200
    return visitor


def results(host):
    """Return the CSV's rows, less the seconds, which now include the time since the last move."""
    rows = csv.reader(host.request("GET", host.address + "/results.csv").text.splitlines()[1:])
    return [without_seconds(each) for each in rows]


def without_seconds(row):
    return [each for at, each in enumerate(row) if at < 3 or at % 4 != 2]


def test_a_version_1_database_opens_whole(start, database, restore):
    saved, app = restore("version_1"), start(database)
    host, ann, zoe, cy, di = (browser(app, each) for each in saved["browsers"].values())

    assert host.table() == {
        "Ann": "On puzzle 2 ✓ Solved ● Here 1 hint 1 1",
        "Zoë": "On puzzle 4 ○ Begun ● Here 0 0",
    }
    assert host.link == saved["link"]
    assert "7B, Friday" in host.says
    for entry in SUM_ENTRIES[1:]:
        ann.act(**entry)
    assert "Solved!" in ann.says
    assert "Your 0123 has" in zoe.says
    zoe.act(do="guess", guess=saved["secret"])
    assert f"You found {saved['secret']} in 2 guesses" in zoe.says
    assert "Puzzle 1 of 4" in Visitor(in_process(app)).join(saved["link"], "Ann").says
    assert "Ann (2)" in host.table()
    assert "round 2 You 1 – 0 Di Your secret 135" in cy.says
    assert "round 2 You 0 – 1 Cy Your secret 246" in di.says
    for player, code in [(cy, "246"), (di, "135")][:: 1 if "Your turn" in cy.says else -1]:
        player.go()
        player.act(do="guess", guess=code)
    assert "A draw. You both found the secret in 2 guesses" in player.says


def test_the_released_database_opens_whole_and_then_needs_no_key(start, database, restore, sql):
    saved = restore("release_093a061")
    start(database).extensions["rooms"].get()
    assert compare_metadata(MigrationContext.configure(sql), schema.metadata) == []
    app = start(database, key="another key")
    host, closed = (browser(app, each) for each in saved["hosts"])
    for each, stored in zip((host, closed), saved["hosts"], strict=True):
        assert results(each) == [without_seconds(row.split(",")) for row in stored["results"]]
    assert host.link == saved["link"]
    assert "7B, п’ятниця" in host.says
    assert ("Locked" in host.says, "Closed" in closed.says) == (True, True)

    codes = set()
    for name, stored in saved["pupils"].items():
        pupil = browser(app, stored, saved["link"])
        codes.add(pupil.return_code)
        for number, secret in enumerate(stored["secrets"], 1):
            pupil.turn_to(number)
            assert number != 3 or f'aria-label="{stored["clues"][0]}"' in pupil.page
            if name != "Ann":
                assert "You won" not in pupil.says
                pupil.act(do="guess", guess=secret)
            assert "You won" in pupil.says
    assert len(codes) == 3
    assert "Puzzle 6 of 8" in Visitor(in_process(app)).carry_on(host.link, pupil.return_code).says

    host.submit(state="open")
    late = Visitor(in_process(app)).join(host.link, "Late")
    assert "You are player 5" in late.says
    for number in (2, 4):  # which the whole room shares
        late.turn_to(number)
        late.act(do="guess", guess=stored["secrets"][number - 1])
        assert "You won" in late.says


def test_a_key_lost_before_the_upgrade_undoes_no_win(start, database, restore):
    saved, app = restore("release_093a061"), start(database, key="another key")
    for name, stored in saved["pupils"].items():
        pupil = browser(app, stored, saved["link"])
        for number in range(1, 7):
            assert pupil.turn_to(number).status == 200
            assert ("You won" in pupil.says) == (name == "Ann")


def test_a_new_room_keeps_its_secrets_under_another_key(start, database, visitor, sql):
    def tries(pupil):
        return re.search(r"Your tries.*", pupil.says)[0]

    pupils, seen = [], []
    for shared in ({}, {"same_secret": 1}):
        host = visitor().open_room(CODE, "/bulls?level=2", "/bulls", **shared)
        pupils.append(ann := visitor().join(host.link, "Ann"))
        for number, guess in enumerate(["0123", None, "4567"], 1):
            ann.turn_to(number)
            if guess:
                ann.act(do="guess", guess=guess)
                ann.go()
            seen.append(tries(ann))
    moved = start(database, key="another key")
    for pupil in pupils:
        pupil.send = in_process(moved)
    assert [tries(e) for e in pupils for number in (1, 2, 3) if e.turn_to(number)] == seen
    bob = Visitor(in_process(moved)).join(host.link, "Bob")
    bob.act(do="guess", guess="8417")
    assert "You won" in bob.says
    assert "8417" not in host.find(r'href="(/rooms/new[^"]*)"')
    assert "test key" not in repr(sql.execute(text("SELECT * FROM rooms")).all())
