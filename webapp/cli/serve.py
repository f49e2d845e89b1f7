"""The `parlour` command."""

import argparse
import errno
import gc
import logging
import signal
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Sequence
from importlib.metadata import version
from typing import Any
from wsgiref.types import WSGIApplication

import ifaddr
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from webapp import create_app
from webapp.jobs import runner
from webapp.limits import CONNECTIONS, LARGE, LARGEST_REQUEST, QUICK, THREADS
from webapp.server_key import KeyUnavailable

_ON_ALL_ADDRESSES = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}


def main(argv: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(argv)
    listener = _listen(options.host, options.port)
    runner().warm_up(QUICK)
    try:
        server = make_server(app := create_app(), listener, options.prefix)
    except KeyUnavailable as error:
        listener.close()
        sys.exit(str(error))
    port, prefix = listener.getsockname()[1], options.prefix
    url = browser_url(options.host, port, prefix)
    print(f"Puzzle Parlour is open at {url} (Ctrl+C closes it)", flush=True)
    for host in _own_addresses() if options.host in ("0.0.0.0", "") else ():
        print(f"Others on your network can open {browser_url(host, port, prefix)}", flush=True)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # or a line for each that waits
    if not options.no_browser:
        # A text-mode browser would block until it is closed.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that the workers are tidied up
    threading.Thread(target=_prepare_for_a_crowd, args=[app], daemon=True).start()
    gc.freeze()  # or each full collection walks every module again
    server.run()


def _prepare_for_a_crowd(app: Any) -> None:
    time.sleep(1.5)  # the first page comes first
    runner().warm_up(LARGE, QUICK, LARGE)
    for name in app.jinja_env.list_templates():
        app.jinja_env.get_template(name)


def make_server(
    app: WSGIApplication, listener: socket.socket, prefix: str = ""
) -> BaseWSGIServer | MultiSocketServer:
    return create_server(
        app,
        sockets=[listener],
        threads=THREADS,
        url_prefix=prefix,
        connection_limit=CONNECTIONS,
        channel_timeout=30,
        cleanup_interval=10,
        max_request_body_size=2 * LARGEST_REQUEST,
        channel_request_lookahead=1,  # lets a search notice that its client has gone
    )


def browser_url(host: str, port: int, prefix: str = "") -> str:
    host = _ON_ALL_ADDRESSES.get(host, host)
    return f"http://{f'[{host}]' if ':' in host else host}:{port}{prefix}/"


def _own_addresses() -> list[str]:
    everything = (each.ip for adapter in ifaddr.get_adapters() for each in adapter.ips)
    return [
        ip for ip in everything if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))
    ]


def _listen(host: str, port: int) -> socket.socket:
    # Not left to waitress: on Windows its SO_REUSEADDR would share a busy port without a word.
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            sys.exit(f"Port {port} is already in use. Choose another with --port.")
        sys.exit(f"Cannot listen on {host}, port {port}: {error.strerror}")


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
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--version", action="version", version=f"%(prog)s {version('puzzle-parlour')}"
    )
    return parser
