"""Made-up network adapters, and sharing that opens no socket."""

import socket
from contextlib import nullcontext
from types import SimpleNamespace
from unittest.mock import MagicMock

import psutil

from webapp.server import sharing


def connect(monkeypatch, adapters, unplugged=()):
    """Give the machine these adapters, each with its addresses between spaces."""

    def entry(address):
        family = socket.AF_INET6 if ":" in address else socket.AF_INET
        return SimpleNamespace(family=family, address=address)

    addresses = {name: [*map(entry, text.split())] for name, text in adapters.items()}
    states = {name: SimpleNamespace(isup=name not in unplugged) for name in adapters}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)


def offer_sharing(monkeypatch, app, refusals=None):
    """Do as `parlour` does on port 8000. `refusals` has the error for each port that fails."""

    def listen(host, port):
        if port in (refusals or {}):
            raise refusals[port]
        listener = MagicMock(getsockname=lambda: (host, port))
        listener.__enter__.return_value = listener
        return listener

    monkeypatch.setattr(sharing, "listen", listen)
    monkeypatch.setitem(app.extensions, "sharing", sharing.Sharing(8000, nullcontext))
    return app.extensions["sharing"]
