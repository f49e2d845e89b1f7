"""Several page processes behind one port."""

import signal
import socket
import sys
from urllib.parse import urlsplit

import psutil
import pytest

from tests.support.installation import PARLOUR, launched
from tests.support.visitors import SUM, SUM_ENTRIES, Visitor, over_http
from tests.support.waits import eventually, is_running

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends signals")


def senders(site, server):
    """Return a kept connection to each of the two page processes, by process."""

    def clients(process):
        return {e.raddr for e in process.net_connections() if e.raddr and e.laddr.port == port}

    def has_both():
        before = {each: clients(each) for each in server.children()}
        unused.append(send := over_http(site))
        assert send("GET", "/healthz").status == 200
        found.update({each: send for each in before if clients(each) - before[each]})
        return len(found) == 2

    found, unused, port = {}, [], urlsplit(site).port
    eventually(has_both)
    return found


def test_they_share_rooms_and_limits_are_replaced_and_end_tidily(tmp_path, capfd):
    command = [PARLOUR, "--port", "0", "--no-browser", "--processes", "2"]
    with launched(command, tmp_path) as (site, process):
        server = psutil.Process(process.pid)
        (victim, one), (_, other) = senders(site, server).items()
        host = Visitor(one).open_room(SUM)
        ann, guesser = Visitor(other).join(host.link, "Ann"), Visitor(one)
        statuses = []
        for guesser.send in [one, other] * 6:
            statuses.append(guesser.go("/rooms/00000001").status)
        assert statuses == [404] * 10 + [429] * 2

        victim.kill()
        eventually(lambda: not victim.is_running())
        both = [*senders(site, server).values()]
        for guesser.send in both:
            assert guesser.go("/rooms/00000001").status == 429
        for ann.send, entry in zip(both * 2, SUM_ENTRIES, strict=True):
            assert ann.act(**entry).status == 200
            assert ann.request("GET", "/cryptarithm?show=solve").status == 200  # a job
        assert "Solved" in ann.says

        family = server.children()
        process.send_signal(signal.SIGTERM)
        assert process.wait(60) == 0
        eventually(lambda: not any(is_running(each.pid) for each in family), seconds=30)
    assert not (tmp_path / "rooms.sqlite3-wal").exists()
    assert capfd.readouterr().err == "A page process ended with status -9.\n"


# Linux answers on all of 127.0.0.0/8, so a second address there stands for the network.
ON_A_NETWORK = """
from webapp.cli import serve
from webapp.server import networks, sharing
sharing.networks = lambda _: [networks.Network("wlan0", "127.0.0.2", networks.Kind.WIFI)]
serve.main("--port 0 --no-browser --processes 1".split())
"""


@pytest.mark.skipif(sys.platform != "linux", reason="needs a second loopback address")
def test_sharing_opens_a_listener_and_stopping_closes_it_and_its_connections(tmp_path):
    with launched([sys.executable, "-c", ON_A_NETWORK], tmp_path) as (site, process):
        network = "127.0.0.2", urlsplit(site).port
        host = Visitor(over_http(site)).open_room(SUM)
        own = host.address
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(network)

        host.submit("/rooms/sharing", do="share")
        host.go(own)
        shared = "http://{}:{}".format(*network)
        assert host.link.startswith(shared)
        assert shared in process.stdout.readline()
        ann = Visitor(over_http(shared)).join(host.link, "Ann")
        assert [*host.table()] == ["Ann"]
        assert ann.submit("/rooms/sharing", do="stop").status == 403

        host.submit("/rooms/sharing", do="stop")
        with pytest.raises(ConnectionError):
            ann.go("/healthz")
        with pytest.raises(ConnectionRefusedError):
            socket.create_connection(network)
        assert host.go(own).status == 200
