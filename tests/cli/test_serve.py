import queue
import re
import socket
from contextlib import nullcontext

import pytest

from tests.support.networks import connect
from webapp.cli import serve as cli

needs_both_versions = pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="no IPv6")


@pytest.fixture(autouse=True)
def no_serving(monkeypatch):
    """Keep the server from starting. tests/jobs/test_servers.py runs real ones."""
    monkeypatch.setenv("PARLOUR_SECRET_KEY", "test key")
    monkeypatch.setattr(cli, "serving", nullcontext)
    monkeypatch.setattr(cli.Supervisor, "started", nullcontext)
    monkeypatch.setattr(cli.Supervisor, "run", lambda *_: None)
    monkeypatch.setattr(cli.signal, "signal", lambda *_: None)


def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(SystemExit) as stop:
            cli.main(["--port", str(port), "--no-browser"])
    assert stop.value.code == f"Port {port} is already in use. Choose another with --port."


def test_a_database_that_can_never_work_stops_it(monkeypatch):
    monkeypatch.setenv("PARLOUR_DATABASE_URL", "mysql://localhost/rooms")
    with pytest.raises(SystemExit, match="PARLOUR_DATABASE_URL"):
        cli.main(["--port", "0", "--no-browser"])


@pytest.mark.parametrize(
    ("arguments", "status", "output"),
    [
        (["--version"], 0, "parlour 0."),
        (["--help"], 0, "--no-browser"),
        (["--port=-1"], 2, "65535"),
        (["--processes=0"], 2, "from 1 to 30"),
        (["--proxy=10.0.0.0/33"], 2, "10.0.0.0/33 is not an address"),
    ],
)
def test_flags_that_only_print(capsys, arguments, status, output):
    with pytest.raises(SystemExit) as stop:
        cli.main(arguments)
    assert stop.value.code == status
    assert output in "".join(capsys.readouterr())


def test_the_browser_opens_at_the_printed_address(monkeypatch, capsys):
    opened = queue.Queue()
    monkeypatch.setattr(cli.webbrowser, "open", opened.put)
    cli.main(["--port", "0"])
    assert f"open at {opened.get(timeout=10)} " in capsys.readouterr().out


@pytest.mark.parametrize(
    ("host", "dual_stack", "printed"),
    [
        ("127.0.0.1", True, ["127.0.0.1"]),
        ("0.0.0.0", True, ["127.0.0.1", "192.0.2.7"]),
        ("", True, ["127.0.0.1", "192.0.2.7"]),
        *(
            pytest.param(*case, marks=needs_both_versions)
            for case in [
                ("::", True, ["127.0.0.1", "192.0.2.7", "[2001:db8::7]"]),
                ("::0", False, ["[::1]", "[2001:db8::7]"]),
            ]
        ),
    ],
)
def test_a_teacher_is_told_the_addresses_that_work(monkeypatch, capsys, host, dual_stack, printed):
    ips = "::1", "fe80::7", "2001:db8::7", "127.0.0.1", "169.254.0.7", "192.0.2.7"
    connect(monkeypatch, {"eth0": " ".join(ips)})
    monkeypatch.setattr(socket, "has_dualstack_ipv6", lambda: dual_stack)

    def connect_on_loopback(supervisor, announce):
        port = supervisor._site.listener.getsockname()[1]
        socket.create_connection((printed[0].strip("[]"), port), 10).close()

    monkeypatch.setattr(cli.Supervisor, "run", connect_on_loopback)
    cli.main(["--host", host, "--port", "0", "--no-browser", "--prefix", "games/"])
    assert re.findall(r"http://(.*):\d+/games/", capsys.readouterr().out) == printed
