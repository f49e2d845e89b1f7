"""The `parlour` command."""

import argparse
import gc
import logging
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from typing import Any
from wsgiref.types import WSGIApplication

from waitress import wasyncore
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from webapp import create_app
from webapp.cli.sockets import listen, network_hosts, own_host, url_at
from webapp.jobs import serving
from webapp.limits import (
    CONNECTIONS,
    LARGEST_REQUEST,
    LONGEST_HEADER,
    OPEN_FILES,
    THREADS,
)
from webapp.rooms import Unavailable
from webapp.server_key import KeyUnavailable
from webapp.solver import GAMES

WORK = [f"webapp.views.{game}" for game in GAMES]  # the modules that most jobs run in


def main(argv: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(argv)
    with suppress(KeyboardInterrupt), listen(options.host, options.port) as listener, serving(WORK):
        try:
            app = create_app()
        except KeyUnavailable as error:
            sys.exit(str(error))
        port, prefix = listener.getsockname()[1], options.prefix
        url = url_at(own_host(listener), port, prefix)
        print(f"Puzzle Parlour is open at {url} (Ctrl+C closes it)", flush=True)
        for host in network_hosts(listener):
            print(f"Others on your network can open {url_at(host, port, prefix)}", flush=True)
            app.config.setdefault("NETWORK_SITE", url_at(host, port, "").rstrip("/"))
        if not options.no_browser:
            # A text-mode browser would block until it is closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        _serve(app, listener, prefix, options.proxy)


def _serve(app: WSGIApplication, listener: socket.socket, prefix: str, proxy: str | None) -> None:
    """Serve, and take over the process until it is interrupted."""
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(OPEN_FILES, most), most))
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # or a line for each that waits
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the workers are tidied up
    channels: dict[int, Any] = {}
    make_server(app, listener, prefix, channels, proxy)
    gc.freeze()  # or each full collection walks every module again
    preparing = threading.Timer(1.5, _prepare_for_a_crowd, [app])  # the first page comes first
    try:
        preparing.start()
        # The server's own `run` ends by waiting 5 s for the streams that it has left open.
        wasyncore.loop(timeout=1, map=channels)
    finally:
        logging.disable()  # what is cut short from here on is no fault
        wasyncore.close_all(channels, ignore_all=True)
        preparing.cancel()
        preparing.join()


def _prepare_for_a_crowd(app: Any) -> None:
    for name in app.jinja_env.list_templates():
        app.jinja_env.get_template(name)
    with suppress(Unavailable):  # which is logged. The next request to a room tries again
        app.extensions["rooms"].get()
    gc.freeze()


def make_server(
    app: WSGIApplication,
    listener: socket.socket,
    prefix: str = "",
    channels: dict[int, Any] | None = None,
    proxy: str | None = None,
) -> BaseWSGIServer | MultiSocketServer:
    """Return a waitress server, which keeps its open sockets in `channels`."""
    return create_server(
        app,
        channels,
        sockets=[listener],
        threads=THREADS,
        url_prefix=prefix,
        trusted_proxy=proxy,
        trusted_proxy_headers={"x-forwarded-for", "x-forwarded-proto"} if proxy else set(),
        connection_limit=CONNECTIONS,
        channel_timeout=30,
        cleanup_interval=10,
        max_request_header_size=LONGEST_HEADER,
        max_request_body_size=2 * LARGEST_REQUEST,
        channel_request_lookahead=1,  # lets a search notice that its client has gone
    )


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="parlour", description="Play peg solitaire, cryptarithms, and bulls and cows."
    )
    parser.add_argument("--host", default="127.0.0.1", help="address to listen on (%(default)s)")
    parser.add_argument(
        "--port", type=_port, default=8000, help="port, or 0 for any free one (%(default)s)"
    )
    parser.add_argument(
        "--prefix",
        type=lambda text: f"/{text.strip('/')}".rstrip("/"),
        default="",
        help="path under which a reverse proxy serves it, such as /parlour",
    )
    parser.add_argument(
        "--proxy",
        metavar="ADDRESS",
        help="believe X-Forwarded-For and X-Forwarded-Proto from the reverse proxy at this address",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--version", action="version", version=f"%(prog)s {version('puzzle-parlour')}"
    )
    return parser
