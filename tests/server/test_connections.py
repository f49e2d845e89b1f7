"""Slow, idle and greedy clients, on the server's own event loop."""

import socket
import threading
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest

from tests.support.waits import eventually
from webapp.limits import LARGEST_REQUEST, LONGEST_HEADER
from webapp.server import connections

LARGE = b"x" * 20_000_000  # more than the socket's buffers and waitress's hold
together = threading.Barrier(20, timeout=30)


def app(environ, start_response):
    path = environ["PATH_INFO"]
    if path == "/together":
        together.wait()
    body = LARGE if path == "/large" else path.encode() + environ["wsgi.input"].read()
    start_response("200 OK", [("Content-Length", str(len(body)))])
    return [body]


def serve(*has_fewest):
    listener = socket.create_server(("127.0.0.1", 0))
    server = connections.HttpServer(app, listener)
    threading.Thread(target=server.run, args=has_fewest, daemon=True).start()
    return listener.getsockname()


@pytest.fixture(scope="module")
def address():
    return serve()


@pytest.fixture
def ask():
    def asked(address, *request, **options):
        connection = still_open.enter_context(closing(HTTPConnection(*address, timeout=30)))
        connection.request(*request, **options)
        return connection

    with ExitStack() as still_open:
        yield asked


def test_slow_clients_hold_up_nobody_and_are_served_in_full(address, ask):
    reader = ask(address, "GET", "/large")
    writer = ask(address, "POST", "/half", b"one", {"Content-Length": "6"})
    assert ask(address, "GET", "/other").getresponse().read() == b"/other"
    writer.send(b"two")
    assert writer.getresponse().read() == b"/halfonetwo"
    assert reader.getresponse().read() == LARGE
    reader.request("GET", "/again")
    assert reader.getresponse().read() == b"/again"


def test_requests_that_wait_each_get_a_thread(address, ask):
    waiting = [ask(address, "GET", "/together") for _ in range(together.parties)]
    assert {each.getresponse().status for each in waiting} == {200}


def test_requests_sent_at_once_are_answered_in_order(address):
    with socket.create_connection(address, 30) as client, client.makefile("rb") as replies:
        client.sendall(b"".join(b"GET /%d HTTP/1.1\r\nHost: a\r\n\r\n" % n for n in range(3)))
        client.sendall(b"GET /3 HTTP/1.1\r\nHost: a\r\nConnection: close\r\n\r\n")
        assert [e[-2:] for e in replies.read().split(b"HTTP/")[1:]] == [b"/0", b"/1", b"/2", b"/3"]


def test_the_limits_on_size(address, ask):
    assert ask(address, "GET", "/?" + "a" * (LONGEST_HEADER - 200)).getresponse().status == 200
    assert ask(address, "GET", "/?" + "a" * LONGEST_HEADER).getresponse().status == 431
    too_long = {"Content-Length": str(3 * LARGEST_REQUEST)}
    assert ask(address, "POST", "/", None, too_long).getresponse().status == 413


def test_a_silent_client_is_cut_off_and_its_place_is_given_to_the_next(monkeypatch, ask):
    monkeypatch.setattr(connections, "SILENT_SECONDS", 0)
    monkeypatch.setattr(connections, "_most_connections", lambda: 3)  # two are the server's own
    with socket.create_connection(address := serve(), 30) as silent:
        silent.sendall(b"GET / HT")
        assert ask(address, "GET", "/next").getresponse().read() == b"/next"
        assert silent.recv(1) == b""


def test_a_connection_that_no_other_process_takes_is_served_and_counted(ask):
    counts = []
    connection = ask(serve(lambda count: counts.append(count) or False), "GET", "/")
    assert connection.getresponse().status == 200
    connection.close()
    eventually(lambda: counts[-1] == counts[0] == max(counts) - 1, seconds=30)
