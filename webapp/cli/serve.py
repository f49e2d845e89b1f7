"""The `parlour` command."""

import argparse
import errno
import os
import signal
import socket
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version
from pathlib import Path

from webapp.jobs import serving
from webapp.limits import MOST_PROCESSES
from webapp.methods import read_file
from webapp.rooms import Misconfigured, check_settings
from webapp.server.networks import networks, site_at
from webapp.server.page_process import Site
from webapp.server.proxies import Proxies, read_proxies
from webapp.server.sockets import ip_versions, is_on_every_address, listen, own_host
from webapp.server.supervisor import WAITED_FOR, Supervisor
from webapp.server_key import KeyUnavailable, server_key
from webapp.solver import GAMES, PuzzleError

WORK = [f"webapp.views.{game}" for game in GAMES]  # the modules that most jobs run in


def main(argv: Sequence[str] | None = None) -> None:
    options = (parser := _parser()).parse_args(argv)
    methods = (*dict.fromkeys(options.methods),)
    if len({each.name for each in methods}) < len(methods):
        parser.error("the files of --methods need different names, which their addresses use")
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that all is tidied up
    with (
        suppress(KeyboardInterrupt),
        _listen(options.host, options.port) as listener,
        serving(WORK),
    ):
        try:
            server_key()  # now, so that a fault is told once
            check_settings()
        except (KeyUnavailable, Misconfigured) as error:
            sys.exit(str(error))
        port, prefix = listener.getsockname()[1], options.prefix

        def announce(site: str) -> None:
            print(f"Others on your network can open {site}{prefix}/", flush=True)

        supervisor = Supervisor(Site(listener, prefix, options.proxy, methods), options.processes)
        with supervisor.started():
            url = f"{site_at(own_host(listener), port)}{prefix}/"
            print(f"Puzzle Parlour is open at {url} (Ctrl+C closes it)", flush=True)
            if methods:
                url += "lab"
                print(f"Your functions are in the lab, at {url}", flush=True)
            if is_on_every_address(listener):
                for network in networks(ip_versions(listener)):
                    announce(site_at(network.address, port))
            if not options.no_browser:
                # A text-mode browser would block until it is closed.
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
            supervisor.run(announce)


def _listen(host: str, port: int) -> socket.socket:
    try:
        return listen(host, port)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            sys.exit(f"Port {port} is already in use. Choose another with --port.")
        sys.exit(f"Cannot listen on {host}, port {port}: {error.strerror}")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _count(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) < WAITED_FOR):  # sharing needs one more
        raise argparse.ArgumentTypeError(f"the number of processes is from 1 to {WAITED_FOR - 1}")
    return int(text)


def _methods(text: str) -> Path:
    try:
        return read_file(Path(text).expanduser()).path
    except PuzzleError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _proxies(text: str) -> Proxies:
    try:
        return read_proxies(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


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
        type=_proxies,
        default=(),
        metavar="ADDRESS",
        help="believe X-Forwarded-For and X-Forwarded-Proto from the reverse proxy at this "
        "address, CIDR range or host name",
    )
    parser.add_argument(
        "--processes",
        type=_count,
        default=min(_cores(), MOST_PROCESSES),
        metavar="N",
        help=f"how many draw pages (one for each core, up to {MOST_PROCESSES})",
    )
    parser.add_argument(
        "--methods",
        type=_methods,
        action="extend",
        nargs="+",
        default=[],
        metavar="FILE",
        help="offer the functions of a Python file in the search lab",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--version", action="version", version=f"%(prog)s {version('puzzle-parlour')}"
    )
    return parser
