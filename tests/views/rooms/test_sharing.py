"""Share with my class, and the address that other devices are given."""

import errno
import re
import socket

import pytest

from tests.support.networks import connect, offer_sharing
from tests.support.visitors import SUM
from webapp.server.page_process import Site
from webapp.server.proxies import read_proxies
from webapp.server.sharing import Sharing
from webapp.server.supervisor import Supervisor

WIFI, CABLE, DOCKER = {"wlan0": "192.0.2.7"}, {"eth0": "198.51.100.7"}, {"docker0": "172.17.0.1"}
BUTTON = "Share with my class"


@pytest.fixture
def database(tmp_path):
    return f"sqlite:///{tmp_path / 'rooms.sqlite3'}"


@pytest.fixture
def sharing(monkeypatch, app):
    connect(monkeypatch, DOCKER | WIFI)
    return offer_sharing(monkeypatch, app)


@pytest.fixture
def host(sharing, visitor):
    return visitor().open_room(SUM)


def press(visitor, do, headers=None, **fields):
    """Post as a browser does, and poll the page that it was on."""
    headers = {"Referer": f"http://localhost{visitor.address}", **(headers or {})}
    form = {"csrf": visitor.hidden()["csrf"], "do": do, **fields}
    reply = visitor.request("POST", "/rooms/sharing", form, headers)
    visitor.poll()
    return reply


def site_of(visitor):
    visitor.poll()
    return visitor.link.partition("/rooms")[0]


def test_the_host_shares_and_stops(host):
    assert BUTTON in host.says
    assert "<select" not in host.page
    assert "qr.svg" not in host.page
    assert press(host, "share").headers["Location"] == f"http://localhost{host.address}"
    assert site_of(host) == "http://192.0.2.7:8000"
    assert "Go to 192.0.2.7:8000/rooms" in host.says
    assert "Shared on your network" in host.says
    assert host.poll().status == 204
    press(host, "stop")
    assert site_of(host) == "http://localhost"
    assert BUTTON in host.says


def test_a_shared_computers_sheet_says_that_it_will_not_work_from_home(host):
    press(host, "share")
    host.go(host.address + "/sheet")
    assert "only on this network while the server runs" in host.says


def test_with_several_networks_the_host_chooses(monkeypatch, host):
    connect(monkeypatch, DOCKER | CABLE | WIFI)
    host.poll()
    offered = re.findall(r"<option.*?>(.*?):", host.page)
    assert offered == ["Wi-Fi", "Cable", "VPN or virtual"]
    press(host, "share", network="eth0")
    assert site_of(host) == "http://198.51.100.7:8000"
    assert press(host, "share", network="eth1").status == 400
    press(host, "share", network="wlan0")
    assert site_of(host) == "http://192.0.2.7:8000"
    assert "has changed." not in host.says


def test_a_new_address_is_followed_but_another_network_is_not(monkeypatch, host):
    press(host, "share")
    first_code = host.find('<img src="([^"]*qr.svg[^"]*)"')
    connect(monkeypatch, CABLE)
    assert site_of(host) == "http://localhost"
    assert "has lost its network" in host.says
    connect(monkeypatch, CABLE | {"wlan0": "192.0.2.8"})
    assert site_of(host) == "http://192.0.2.8:8000"
    assert "address has changed" in host.says
    assert host.find('<img src="([^"]*qr.svg[^"]*)"') != first_code


def test_a_server_on_every_address_follows_any_network_and_has_no_stop(monkeypatch, app, host):
    app.extensions["sharing"] = Sharing(8000, None, [4])
    assert site_of(host) == "http://192.0.2.7:8000"
    assert "Stop sharing" not in host.says
    connect(monkeypatch, CABLE)
    assert site_of(host) == "http://198.51.100.7:8000"


def test_with_no_network_the_host_is_told_so(monkeypatch, host):
    connect(monkeypatch, {})
    assert press(host, "share").status == 400
    assert "is on no network" in host.says
    assert BUTTON not in host.says


def test_a_busy_port_is_passed_over_and_any_other_failure_is_named(monkeypatch, app, host):
    refusals = {8000: OSError(errno.EADDRINUSE, ""), 8001: OSError(errno.EACCES, "Not allowed")}
    offer_sharing(monkeypatch, app, refusals)
    press(host, "share")
    assert "would not share on that network: Not allowed" in host.says
    del refusals[8001]
    assert site_of(host) == "http://192.0.2.7:8001"


@pytest.mark.parametrize(
    ("address", "headers"),
    [
        ("192.0.2.9", {}),  # or a container's gateway
        ("192.0.2.9", {"X-Forwarded-For": "127.0.0.1"}),
        ("127.0.0.1", {"X-Forwarded-For": "192.0.2.9"}),
        ("127.0.0.1", {"Referer": "http://localhost.example/rooms"}),
        ("127.0.0.1", {"X-Real-IP": "192.0.2.9"}),
        ("127.0.0.1", {"Host": "localhost.example", "Referer": "http://localhost.example/"}),
        ("127.0.0.1", {"Origin": "https://school.example", "Sec-Fetch-Site": "same-origin"}),
    ],
)
def test_only_a_browser_on_the_machine_sees_it_or_can_press_it(sharing, visitor, address, headers):
    other = visitor(address).open_room(SUM)
    page = other.request("GET", other.address, None, headers).text
    assert BUTTON not in page
    assert press(other, "share", headers).status == 403
    assert not sharing.is_on


def test_a_proxy_that_adds_no_header_is_known_by_its_protocol(sharing, app):
    for protocol, is_offered in ("HTTP/1.1", True), ("HTTP/1.0", False):
        environ = {"SERVER_PROTOCOL": protocol}
        page = app.test_client().get("/rooms/sharing", environ_overrides=environ).text
        assert (BUTTON in page) == is_offered


def test_another_site_cannot_press_it(sharing, host):
    assert press(host, "share", csrf="x").status == 403
    assert press(host, "share", {"Sec-Fetch-Site": "same-site"}).status == 403
    assert not sharing.is_on
    linked = {"Referer": "https://school.example/", "Sec-Fetch-Site": "cross-site"}
    assert BUTTON in host.request("GET", "/rooms/sharing", None, linked).text


@pytest.mark.parametrize(
    ("settings", "is_offered"),
    [({}, True), ({"prefix": "/games"}, False), ({"proxies": read_proxies("::1")}, False)],
)
def test_a_server_behind_a_proxy_has_no_sharing(settings, is_offered):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        assert bool(Supervisor(Site(listener, **settings), 1)._sharing) == is_offered


def test_another_wsgi_server_has_no_button(visitor):
    host = visitor().open_room(SUM)
    assert "Only this computer can open that link" in host.says
    assert BUTTON not in host.says
    assert press(host, "share").status == 403


def test_a_duel_and_the_page_for_playing_alone_share_too(sharing, visitor):
    ann, teacher = visitor().duel("/rooms/duel", "Ann", "1234"), visitor()
    assert "Share on my network" in ann.says
    assert ann.poll().status == 204
    teacher.go("/rooms/sharing")
    press(teacher, "share")
    assert "Go to 192.0.2.7:8000" in teacher.says
    assert teacher.request("GET", teacher.find('src="([^"]*qr.svg[^"]*)"')).status == 200
    assert site_of(ann) == "http://192.0.2.7:8000"


def test_a_locked_room_keeps_its_code_in_view(host):
    code = host.find('class="room-code">(.*?)<')
    host.act(state="locked")
    assert f"{code} Locked: nobody new can join." in host.says


@pytest.mark.parametrize(
    ("name", "site"), [("room_12:8000", "http://room_12:8000"), ("room_12:80", "http://room_12")]
)
def test_a_host_name_may_have_an_underscore(visitor, name, site):
    host = visitor("192.0.2.9")
    send, added = host.send, {"Host": name, "Origin": site}
    host.send = lambda method, path, body, headers: send(method, path, body, headers | added)
    assert site_of(host.open_room(SUM)) == site
    assert host.request("GET", "/rooms//new").headers["Location"] == f"{site}/rooms/new"
    added["Host"] = "room_12/x"
    assert "room_12" not in site_of(host)
