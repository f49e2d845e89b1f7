import socket

import pytest
from werkzeug import Client, Request, Response

from webapp.server.proxies import behind, read_proxies


@pytest.fixture(autouse=True)
def names(monkeypatch):
    def look_up(name, *_, **__):
        if name != "front_door":
            raise socket.gaierror(socket.EAI_NONAME, "Name or service not known")
        return [(0, 0, 0, "", (address, 0)) for address in ("2001:db8::5", "10.0.0.5")]

    monkeypatch.setattr(socket, "getaddrinfo", look_up)


@Request.application
def who(request):
    return Response(f"{request.scheme} {request.remote_addr}")


def seen(proxy, sender, client="192.0.2.9"):
    headers = {"X-Forwarded-For": client, "X-Forwarded-Proto": "https"}
    sending = Client(behind(read_proxies(proxy), who))
    return sending.get(headers=headers, environ_base={"REMOTE_ADDR": sender}).text


@pytest.mark.parametrize("sender", ["10.0.0.5", "::ffff:10.0.0.5"])
@pytest.mark.parametrize(
    "proxy",
    [
        *("10.0.0.5", "front_door", "10.0.0.0/24", "10.0.0.9/24", "::1, 10.0.0.5"),
        *("::ffff:10.0.0.5", "::FFFF:a00:5", "::ffff:10.0.0.0/120"),
    ],
)
def test_the_proxy_is_believed_however_it_is_spelled_and_nobody_else_is(proxy, sender, caplog):
    assert seen(proxy, sender) == "https 192.0.2.9"
    assert not caplog.text
    assert seen(proxy, "10.0.1.5") == "http 10.0.1.5"
    assert "from 10.0.1.5 is ignored" in caplog.text


@pytest.mark.parametrize("proxy", ["front_door", "2001:DB8:0::5", "2001:db8::/64", "*"])
def test_a_proxy_on_ipv6(proxy):
    assert seen(proxy, "2001:db8::5") == "https 192.0.2.9"


@pytest.mark.parametrize("client", ["::ffff:192.0.2.9", "192.0.2.9:5000", "1.2.3.4, 192.0.2.9"])
def test_the_client_is_the_one_that_the_proxy_saw(client):
    assert seen("10.0.0.5", "10.0.0.5", client) == "https 192.0.2.9"


@pytest.mark.parametrize(
    ("proxy", "cause"),
    [
        ("back_door", "no address was found for the name back_door"),
        *((each, "is not an address") for each in ("10.0.5", "10.0.0.5:80", "http://front_door")),
    ],
)
def test_a_proxy_that_cannot_be_one_is_refused(proxy, cause):
    with pytest.raises(ValueError, match=cause):
        read_proxies(proxy)
