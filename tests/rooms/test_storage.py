"""Races, repeats, deletion, and a database that fails."""

import sys
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from sqlalchemy import text

from tests.support.pages import HTMX
from tests.support.visitors import SUM, SUM_ENTRIES, Visitor, in_process
from tests.support.waits import eventually
from webapp.rooms.storage import classrooms, duels

DAY = 86_400


@pytest.fixture
def race(monkeypatch):
    """Send two requests at once. Both have read the database before either writes to it."""

    def run(store, method, *requests):
        barrier, original, late = Barrier(2, timeout=30), getattr(store, method), [True, True]

        def held(*arguments):
            found = original(*arguments)
            if late and late.pop():
                barrier.wait()
            return found

        with monkeypatch.context() as patch, ThreadPoolExecutor(2) as pool:
            patch.setattr(store, method, held)
            return sorted(reply.status for reply in pool.map(lambda send: send(), requests))

    return run


def posting(visitor, **fields):
    address, form = visitor.address, visitor.hidden() | fields
    return lambda: visitor.request("POST", address, form, HTMX)


def counts(sql):
    return [
        sql.scalar(text(f"SELECT count(*) FROM {each}")) for each in ("rooms", "players", "duels")
    ]


def test_an_action_that_is_sent_twice_counts_once(host, ann):
    for fields in ({"do": "hint"}, {"hole": 7}, {"hole": 5}):
        send = posting(ann, **fields)
        assert [send().status, send().status] == [200, 200]  # so that the actions behind it stand
        ann.go()
    assert host.table() == {"Ann": "On puzzle 1 ✓ Solved 1 hint 1 1"}


def test_an_old_action_does_not_count_again_after_undo(ann):
    ann.turn_to(2)
    send = posting(ann, **SUM_ENTRIES[0])
    send()
    ann.go()
    ann.act(do="undo")
    assert send().status == 409


def test_of_two_actions_that_race_one_counts(host, ann, race):
    ann.turn_to(3)
    guesses = [posting(ann, do="guess", guess=each) for each in ("0123", "4567")]
    assert race(classrooms.Classrooms, "find", *guesses) == [200, 409]
    assert ann.go().text.count('<li id="mine-') == 1


def test_actions_that_race_at_two_puzzles_both_count(host, ann, race):
    jump = posting(ann, jump="7-5")
    ann.turn_to(3)
    guess = posting(ann, do="guess", guess="8417")
    assert race(classrooms.Classrooms, "find", jump, guess) == [200, 200]
    assert host.table()["Ann"].count("Solved") == 2


def test_a_form_that_races_itself_opens_or_joins_once(host, visitor, race, sql):
    pupil, teacher, duellist = visitor(), visitor(), visitor()
    pupil.go(host.link)
    join = posting(pupil, name="Ann")
    assert race(classrooms.Classrooms, "find", join, join) == [303, 303]
    teacher.go("/rooms/new")
    duellist.go("/rooms/duel")
    forms = [
        posting(teacher, do="open", game=SUM),
        posting(duellist, do="join", name="Cy", secret="1234"),
    ]
    with ThreadPoolExecutor(4) as pool:
        replies = list(pool.map(lambda send: send().headers["Location"], forms * 2))
    assert replies[:2] == replies[2:]
    assert counts(sql) == [2, 1, 1]


def test_of_two_who_race_for_a_duels_seat_one_gets_it(visitor, race):
    ann, others = visitor().duel("/rooms/duel", "Ann", "1234"), [visitor(), visitor()]
    for each in others:
        each.go(ann.link)
    joins = [posting(each, do="join", name="Bob", secret="5678") for each in others]
    assert race(duels.Duels, "find", *joins) == [200, 403]
    starter = next(each for each in (ann, *others) if "you start" in each.go().text)
    guesses = [posting(starter, do="guess", guess=each) for each in ("0123", "4567")]
    assert race(duels.Duels, "find", *guesses) == [200, 409]


def test_two_servers_that_admit_one_name_at_once_tell_them_apart(host, start, database):
    apps = [start(database), start(database)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda app: Visitor(in_process(app)).join(host.link, "Ann"), apps * 4))
    assert list(host.table()) == ["Ann", *(f"Ann ({at})" for at in range(2, 9))]


def test_the_host_deletes_a_room_at_once(host, ann, sql, tmp_path):
    link = host.link
    host.submit(do="delete")
    assert counts(sql) == [0, 0, 0]
    assert ann.go(link).status == 404
    assert not any(b"Ann" in each.read_bytes() for each in tmp_path.iterdir())


def test_a_room_goes_thirty_days_after_its_last_use(host, ann, visitor, start, database, sql, wait):
    visitor().open_room(SUM)
    used, _ = (visitor().duel("/rooms/duel", "Cy", "1234") for _ in range(2))
    wait(20 * DAY)
    ann.go()
    used.go()
    for days, left in [(10, [2, 1, 2]), (0.1, [1, 1, 1]), (19.9, [1, 1, 1]), (0.1, [0, 0, 0])]:
        wait(days * DAY)
        start(database).extensions["rooms"].get()
        assert counts(sql) == left


def test_a_running_server_deletes_old_rooms_unasked(visitor, sql, wait, monkeypatch):
    monkeypatch.setattr("webapp.rooms.storage.PURGE_SECONDS", 0.02)
    visitor().open_room(SUM)
    assert counts(sql) == [1, 0, 0]
    wait(31 * DAY)
    eventually(lambda: counts(sql) == [0, 0, 0])


def plays_alone(visitor):
    replies = [visitor.go(each) for each in ("/", "/healthz", "/cryptarithm", "/bulls", "/pegs")]
    replies += [visitor.act(jump="8-2")]
    return all(each.status == 200 and "Set-Cookie" not in each.headers for each in replies)


def test_a_missing_postgresql_driver_is_named(start, monkeypatch, caplog):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    app = start("postgresql:///rooms")
    assert "puzzle-parlour[postgresql]" in caplog.text
    reply = app.test_client().get("/rooms?code=12345678")
    assert (reply.status_code, "puzzle-parlour[postgresql]" in reply.text) == (503, True)
    assert app.test_client().get("/pegs").status_code == 200


def test_rooms_wait_out_a_postgresql_that_is_down(start, cluster):
    database = cluster.new_database()
    app = start(database)
    host = Visitor(in_process(app)).open_room(SUM)
    ann = Visitor(in_process(app)).join(host.link, "Ann")
    ann.act(**SUM_ENTRIES[0])
    cluster.stop()
    try:
        late = start(database)
        for reply in (ann.act(**SUM_ENTRIES[1]), Visitor(in_process(late)).go(host.link)):
            assert reply.status == 503
            assert "database is down" in reply.text
        assert plays_alone(Visitor(in_process(app)))
        assert plays_alone(Visitor(in_process(late)))
    finally:
        cluster.start()
    ann.act(**SUM_ENTRIES[1])
    cluster.stop()
    cluster.start()
    ann.act(**SUM_ENTRIES[2])
    ann.send = in_process(late)
    ann.act(**SUM_ENTRIES[3])
    assert "Solved!" in ann.says


@pytest.mark.parametrize("url", ["nonsense", "mysql://localhost/x", "sqlite://", "sqlite:///{}"])
def test_a_database_that_cannot_be_used_stops_only_rooms(start, tmp_path, caplog, url):
    damaged = tmp_path / "damaged"
    damaged.write_bytes(b"not a database" * 100)
    app = start(url.format(damaged))
    assert "Rooms are unavailable" in Visitor(in_process(app)).open_room(SUM).says
    assert "Rooms are unavailable: " in caplog.text
    assert plays_alone(Visitor(in_process(app)))
    assert damaged.read_bytes() == b"not a database" * 100


def test_a_page_is_drawn_though_its_template_cannot_be_cached(start, tmp_path):
    app = start("none")
    app.jinja_env.bytecode_cache.directory = str(tmp_path / "gone")
    assert plays_alone(Visitor(in_process(app)))


@pytest.mark.skipif(sys.platform != "linux", reason="moves the data folder in Linux's way")
def test_with_no_setting_it_is_a_private_file_in_the_data_folder(start, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    visitor = Visitor(in_process(start("")))
    assert plays_alone(visitor)
    assert list(tmp_path.iterdir()) == []
    visitor.open_room(SUM)
    assert (tmp_path / "puzzle-parlour" / "rooms.sqlite3").stat().st_mode & 0o777 == 0o600
