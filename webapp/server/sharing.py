"""Sharing: serving one of this machine's networks as well as the machine itself."""

import errno
import socket
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, ExitStack
from typing import NamedTuple

from webapp.limits import SHARING_PORTS
from webapp.server.networks import Network, networks, site_at
from webapp.server.sockets import listen

Serve = Callable[[socket.socket], AbstractContextManager[object]]


class Status(NamedTuple):
    networks: tuple[Network, ...] = ()  # one for each adapter, the likeliest first
    adapter: str | None = None  # the one that is shared, even while it is disconnected
    site: str | None = None  # the address for other devices, if they can reach it now
    has_moved: bool = False  # whether that has changed by itself
    failure: str | None = None  # the system's reason why the adapter cannot be listened on
    can_stop: bool = True


class Sharing:
    """Keeps track of the address for other devices, and listens there.

    `serve` answers a listener's connections, and closes them as its context ends. It is None for a
    server that listens on every address anyway, where sharing only chooses the address to show.
    """

    def __init__(self, port: int, serve: Serve | None, ip_versions: Sequence[int] = (4, 6)) -> None:
        self._port, self._serve, self._ip_versions = port, serve, ip_versions
        self._chosen: str | None = None
        self._address: str | None = None  # that is being served
        self._first_site: str | None = None  # since the choice
        self._serving = ExitStack()
        self.status = Status(can_stop=serve is not None)

    @property
    def is_on(self) -> bool:
        return self._chosen is not None or self._serve is None

    def choose(self, adapter: str | None) -> Status:
        """Share on that adapter's network, or with None, stop."""
        self._chosen, self._first_site = adapter, None
        return self.refresh()

    def refresh(self) -> Status:
        """Follow the adapter's address. If it has none, wait, as nobody chose another network."""
        by_adapter: dict[str | None, Network] = {}
        for each in networks(self._ip_versions):
            by_adapter.setdefault(each.adapter, each)
        adapter = self._chosen
        if not self._serve and adapter not in by_adapter:
            adapter = next(iter(by_adapter), None)
        address = by_adapter[adapter].address if adapter in by_adapter else None
        site, failure = self.status.site, None
        if address != self._address:
            self.close()
            try:
                site = site_at(address, self._open(address)) if address else None
                self._address = address
            except OSError as error:
                site, failure = None, error.strerror
        self._first_site = self._first_site or site
        has_moved = site not in (None, self._first_site)
        found = tuple(by_adapter.values())
        self.status = Status(found, adapter, site, has_moved, failure, self.status.can_stop)
        return self.status

    def close(self) -> None:
        self._serving.close()
        self._address = None

    def _open(self, address: str) -> int:
        """Serve that address, and return the port."""
        if not self._serve:
            return self._port
        with ExitStack() as opened:
            listener = opened.enter_context(_listen_from(address, self._port))
            opened.enter_context(self._serve(listener))
            self._serving = opened.pop_all()
        return int(listener.getsockname()[1])


def _listen_from(address: str, first_port: int) -> socket.socket:
    """Take the first free port, so that after a restart the class has the same one."""
    *ports, last = range(first_port, min(first_port + SHARING_PORTS, 2**16))
    for port in ports:
        try:
            return listen(address, port)
        except OSError as error:
            if error.errno != errno.EADDRINUSE:
                raise
    return listen(address, last)
