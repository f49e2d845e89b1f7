"""A database either works, or is refused at start-up and on the rooms' pages, with the cause."""

import socket
import subprocess
import sys
import time
from contextlib import closing

import psutil
import pytest

from tests.support import postgres
from tests.support.visitors import SUM, SUM_ENTRIES, Visitor, in_process
from webapp.rooms import LazyStore, Misconfigured, check_settings


@pytest.fixture
def refusal(start, caplog):
    """Return why a database is refused, once the check, a page and the log agree on it."""

    def refused(url):
        visitor = Visitor(in_process(start(url)))
        with pytest.raises(Misconfigured) as raised:
            check_settings()
        assert visitor.go("/rooms?code=12345678").status == 503
        assert str(raised.value) in visitor.says
        assert str(raised.value) in caplog.text
        assert "sesame" not in caplog.text + visitor.page
        return str(raised.value)

    return refused


@pytest.fixture(scope="module")
def name(cluster):
    return cluster.new_database().rpartition("/")[2]


@pytest.fixture
def closed_port():
    with socket.socket() as reserved:
        reserved.bind(("127.0.0.1", 0))
        yield reserved.getsockname()[1]


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("host=127.0.0.1 password=sesame", "names no database"),
        ("mysql://me:sesame@127.0.0.1/rooms", "names no database"),
        ("sqlite:///:memory:", "names no database"),
        ("postgresql://me:open@sesame@127.0.0.1:{port}/rooms", "%40 for an @"),
        ("postgresql://me:sesame/rooms", "hosts and ports"),
        ("postgresql:///rooms?host=127.0.0.1,127.0.0.1&port={port},{port},{port}", "and ports"),
        ("postgresql://me:sesame@127.0.0.1:{port}/rooms?colour=red", "an option"),
        ("postgresql://me:sesame@a..b/rooms", "hosts and ports"),
    ],
)
def test_a_url_that_cannot_work_is_refused(refusal, closed_port, url, cause):
    assert cause in refusal(url.format(port=closed_port))


def test_a_sqlite_that_is_too_old_is_refused(refusal, monkeypatch, tmp_path):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 7, 17))
    assert "SQLite 3.8.8 or later" in refusal(f"sqlite:///{tmp_path}/rooms")


def test_an_encoding_that_cannot_hold_every_name_is_refused(refusal, cluster):
    cause = refusal(cluster.new_database("LATIN1"))
    assert "encoding LATIN1" in cause
    assert "--encoding UTF8" in cause


def test_sql_ascii_holds_every_name(start, cluster):
    app = start(cluster.new_database("SQL_ASCII"))
    check_settings()
    host = Visitor(in_process(app)).open_room(SUM, title="7Б")
    Visitor(in_process(app)).join(host.link, "Зоя 李 🎲")
    assert list(host.table()) == ["Зоя 李 🎲"]
    assert "7Б" in host.says


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://parlour:p@127.0.0.1:{closed},127.0.0.1:{port}/{name}",
        "postgres://parlour@[::ffff:127.0.0.1]:{closed},127.0.0.1:{port}/{name}",
        "postgresql://parlour@/{name}?host=127.0.0.1,127.0.0.1&port={closed},{port}",
        "postgresql://parlour@/{name}?host=127.0.0.1,127.0.0.1&port={port}&target_session_attrs=any",
        "postgresql+psycopg://parlour@/{name}?host=127.0.0.1:{closed}&host=127.0.0.1:{port}",
        "postgresql+psycopg2://parlour:a/b?c#d%40@127.0.0.1:{port}/{name}?options=-c+jit%3Doff",
        "postgresql://parlour@/{name}?host=127.0.0.1:{port}&client_encoding=LATIN1",
    ],
)
def test_urls_in_libpqs_form_and_in_sqlalchemys_work(monkeypatch, cluster, closed_port, name, url):
    url = url.format(closed=closed_port, port=cluster.port, name=name)
    monkeypatch.setenv("PARLOUR_DATABASE_URL", url)
    check_settings()
    with closing(LazyStore(url)) as store:
        assert store.get().duels.find("link") is None


def test_rooms_pass_over_a_standby_and_follow_its_promotion(start):
    with postgres.running() as primary, postgres.running(standby_of=primary) as standby:
        name = primary.new_database().rpartition("/")[2]
        hosts = f"127.0.0.1:{standby.port},127.0.0.1:{primary.port}"
        app = start(f"postgresql://parlour@{hosts}/{name}")
        host = Visitor(in_process(app)).open_room(SUM)
        ann = Visitor(in_process(app)).join(host.link, "Ann")
        ann.act(**SUM_ENTRIES[0])
        primary.stop("fast")  # which waits until the standby has everything
        try:
            assert ann.act(**SUM_ENTRIES[1]).status == 503
            standby.promote()
            assert [ann.act(**each).status for each in SUM_ENTRIES[1:]] == [200] * 3
            assert "Solved" in host.table()["Ann"]
        finally:
            primary.start()


def test_the_check_passes_a_postgresql_that_is_down(monkeypatch, closed_port):
    monkeypatch.setenv("PARLOUR_DATABASE_URL", f"postgresql://127.0.0.1:{closed_port}/rooms")
    check_settings()


def test_the_check_soon_gives_up_on_a_silent_host(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = f"postgresql://127.0.0.1:{silent.getsockname()[1]}/rooms?connect_timeout=60"
        monkeypatch.setenv("PARLOUR_DATABASE_URL", url)
        began = time.monotonic()
        check_settings()
        assert time.monotonic() - began < 10


def test_the_check_leaves_no_connection_to_be_forked(monkeypatch, cluster):
    def connections():
        ends = (each for each in psutil.Process().net_connections() if each.raddr)
        return {each.laddr for each in ends if each.raddr.port == cluster.port}

    monkeypatch.setenv("PARLOUR_DATABASE_URL", cluster.new_database())
    before = connections()
    check_settings()
    assert connections() <= before


def test_the_check_of_the_default_loads_no_sqlalchemy(monkeypatch):
    monkeypatch.delenv("PARLOUR_DATABASE_URL")
    program = (
        "import sys, webapp.rooms as r; r.check_settings(); print('sqlalchemy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).strip() == b"False"
