"""The `parlour` command."""

import argparse
import os
import signal
import sys
import threading
import webbrowser
from collections.abc import Sequence
from contextlib import suppress
from importlib.metadata import version

from webapp.cli.sockets import listen, network_hosts, own_host, url_at
from webapp.jobs import serving
from webapp.limits import MOST_PROCESSES
from webapp.server.page_process import Site
from webapp.server.supervisor import page_processes
from webapp.server_key import KeyUnavailable, server_key
from webapp.solver import GAMES

WORK = [f"webapp.views.{game}" for game in GAMES]  # the modules that most jobs run in


def main(argv: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(argv)
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that all is tidied up
    with suppress(KeyboardInterrupt), listen(options.host, options.port) as listener, serving(WORK):
        try:
            server_key()  # now, so that a fault is told once
        except KeyUnavailable as error:
            sys.exit(str(error))
        port, prefix, hosts = listener.getsockname()[1], options.prefix, network_hosts(listener)
        network_site = url_at(hosts[0], port, "").rstrip("/") if hosts else None
        site = Site(listener, prefix, options.proxy, network_site)
        with page_processes(site, options.processes) as supervise:
            url = url_at(own_host(listener), port, prefix)
            print(f"Puzzle Parlour is open at {url} (Ctrl+C closes it)", flush=True)
            for host in hosts:
                print(f"Others on your network can open {url_at(host, port, prefix)}", flush=True)
            if not options.no_browser:
                # A text-mode browser would block until it is closed.
                threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
            supervise()


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def _count(text: str) -> int:
    # Windows can wait for 63 handles at once, and each process has two.
    if not (text.isdecimal() and 1 <= int(text) <= 30):
        raise argparse.ArgumentTypeError("the number of processes is from 1 to 30")
    return int(text)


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
    parser.add_argument(
        "--processes",
        type=_count,
        default=min(_cores(), MOST_PROCESSES),
        metavar="N",
        help=f"how many draw pages (one for each core, up to {MOST_PROCESSES})",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--version", action="version", version=f"%(prog)s {version('puzzle-parlour')}"
    )
    return parser
