"""The `parlour` command."""

import argparse
import errno
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from importlib.metadata import version
from wsgiref.types import WSGIApplication

from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from webapp import create_app
from webapp.server_key import KeyUnavailable

THREADS = 16  # each open stream holds one
_ON_ALL_ADDRESSES = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}


def main(argv: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(argv)
    listener = _listen(options.host, options.port)
    try:
        server = make_server(create_app(), listener)
    except KeyUnavailable as error:
        listener.close()
        sys.exit(str(error))
    url = browser_url(options.host, listener.getsockname()[1])
    print(f"Puzzle Parlour is open at {url} (Ctrl+C closes it)", flush=True)
    if not options.no_browser:
        # A text-mode browser would block until it is closed.
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
    server.run()


def make_server(
    app: WSGIApplication, listener: socket.socket
) -> BaseWSGIServer | MultiSocketServer:
    # The lookahead lets a search notice that its client has gone.
    return create_server(app, sockets=[listener], threads=THREADS, channel_request_lookahead=1)


def browser_url(host: str, port: int) -> str:
    host = _ON_ALL_ADDRESSES.get(host, host)
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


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
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--version", action="version", version=f"%(prog)s {version('puzzle-parlour')}"
    )
    return parser
