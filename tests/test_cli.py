import queue
import re
import socket
from types import SimpleNamespace

import pytest

from webapp.cli import serve as cli


@pytest.fixture(autouse=True)
def no_process_settings(monkeypatch):
    """`main` sets up its whole process, which here is the test run's."""
    for owner, name in [(cli.signal, "signal"), (cli.gc, "freeze"), (cli, "_prepare_for_a_crowd")]:
        monkeypatch.setattr(owner, name, lambda *_: None)


def test_a_busy_port_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(SystemExit) as stop:
            cli.main(["--port", str(port), "--no-browser"])
    assert stop.value.code == f"Port {port} is already in use. Choose another with --port."


@pytest.mark.parametrize(
    ("arguments", "status", "output"),
    [
        (["--version"], 0, "parlour 0."),
        (["--help"], 0, "--no-browser"),
        (["--port=-1"], 2, "65535"),
    ],
)
def test_flags_that_only_print(capsys, arguments, status, output):
    with pytest.raises(SystemExit) as stop:
        cli.main(arguments)
    assert stop.value.code == status
    assert output in "".join(capsys.readouterr())


def test_the_browser_opens_at_the_printed_address(monkeypatch, capsys):
    opened = queue.Queue()
    monkeypatch.setenv("PARLOUR_SECRET_KEY", "test key")
    monkeypatch.setattr(cli.webbrowser, "open", opened.put)
    monkeypatch.setattr(cli, "make_server", lambda _, port, prefix: SimpleNamespace(run=port.close))
    cli.main(["--port", "0"])
    assert f"open at {opened.get(timeout=10)} " in capsys.readouterr().out


def test_a_teacher_is_told_the_address_for_the_class(monkeypatch, capsys):
    adapter = SimpleNamespace(
        ips=[SimpleNamespace(ip=ip) for ip in ("127.0.0.1", "192.0.2.7", ("::1", 0, 0))]
    )
    monkeypatch.setenv("PARLOUR_SECRET_KEY", "test key")
    monkeypatch.setattr(cli.ifaddr, "get_adapters", lambda: [adapter])
    monkeypatch.setattr(cli, "_listen", lambda host, port: socket.create_server(("127.0.0.1", 0)))
    monkeypatch.setattr(cli, "make_server", lambda _, port, prefix: SimpleNamespace(run=port.close))
    cli.main(["--host", "0.0.0.0", "--no-browser", "--prefix", "games/"])
    assert re.findall(r"can open http://(.*):\d+/games/", capsys.readouterr().out) == ["192.0.2.7"]


@pytest.mark.parametrize(
    ("host", "url"), [("0.0.0.0", "http://127.0.0.1:80/"), ("::", "http://[::1]:80/")]
)
def test_a_browser_is_sent_to_an_address_that_it_can_reach(host, url):
    assert cli.browser_url(host, 80) == url
