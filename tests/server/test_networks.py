import pytest

from tests.support.networks import connect
from webapp.server.networks import Kind, networks


@pytest.mark.parametrize(
    "likeliest_first",
    [
        {"wlp2s0": "10.0.0.7", "enp3s0": "10.1.0.7", "tun0": "10.8.0.6", "docker0": "172.17.0.1"},
        {"en0": "10.0.0.7", "en5": "10.1.0.7", "utun3": "10.8.0.6", "bridge100": "192.168.64.1"},
        {
            "Wi-Fi": "10.0.0.7",
            "Ethernet 3": "10.1.0.7",
            "Ethernet 2": "192.168.56.1",  # VirtualBox's
            "Tailscale": "100.64.0.9",
            "vEthernet (WSL)": "172.20.0.1",
        },
        {"eth0": "10.0.0.7", "wlan0": "2001:db8::7"},
    ],
)
def test_the_likeliest_network_is_first(monkeypatch, likeliest_first):
    connect(monkeypatch, dict(reversed(likeliest_first.items())))
    assert [each.adapter for each in networks()] == [*likeliest_first]


def test_an_address_that_nobody_can_reach_is_left_out(monkeypatch):
    adapters = {"lo": "127.0.0.1 ::1", "eth0": "10.0.0.7", "eth1": "169.254.0.7 fe80::7%eth1"}
    connect(monkeypatch, {**adapters, "wlan0": "10.1.0.7"}, unplugged=["eth0"])
    assert networks() == [("wlan0", "10.1.0.7", Kind.WIFI)]
