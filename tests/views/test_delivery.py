"""Compression, and what a browser may keep."""

import gzip
import io
import re
import shutil
from html import unescape
from urllib.parse import urljoin

import pytest
from flask import Flask, send_file, url_for
from waitress.buffers import ReadOnlyFileBasedBuffer

from tests.support.installation import PROJECT
from tests.support.pages import HTMX, STREAM
from webapp.assets import add_static_files
from webapp.compression import compress

GZIP = {"Accept-Encoding": "gzip, deflate, br"}


@pytest.mark.parametrize(
    ("address", "headers"),
    [("/pegs", {}), ("/pegs", HTMX), ("/static/css/base.css", {}), ("/pegs/star.css", {})],
)
def test_text_is_compressed_for_a_browser_that_accepts_it(client, address, headers):
    plain = client.get(address, headers={**headers, "Accept-Encoding": "gzip;q=0"})
    packed = client.get(address, headers={**headers, **GZIP})
    assert (plain.content_encoding, packed.content_encoding) == (None, "gzip")
    assert gzip.decompress(packed.data) == plain.data
    assert packed.content_length == len(packed.data) < len(plain.data) / 2
    assert "Accept-Encoding" in plain.vary
    assert packed.vary == plain.vary


@pytest.mark.parametrize("address", ["/pegs/steps", "/static/img/icon-192.png"])
def test_streams_and_photographs_go_as_they_are(client, address):
    with client.get(address, headers={**STREAM, **GZIP}) as reply:
        assert (reply.status_code, reply.content_encoding) == (200, None)


def test_the_length_of_a_private_page_varies(client):
    replies = [client.get("/rooms", headers=GZIP).data for _ in range(10)]
    assert len({*map(gzip.decompress, replies)}) == 1
    assert len({*map(len, replies)}) > 1


@pytest.mark.parametrize("page", ["/", "/pegs?board=english", "/cryptarithm", "/bulls", "/lab"])
def test_a_browser_may_keep_all_that_a_page_loads(client, page):
    named = re.findall(r'(?:src|href)="([^"]*\.(?:js|css)\b[^"]*)"', client.get(page).text)
    assert named
    for address in map(unescape, named):
        reply = client.get(address)
        imported = re.findall(r'(?:from |url\()"(\.[^"]*)"', reply.text)
        for each in [reply, *(client.get(urljoin(address, path)) for path in imported)]:
            assert (each.status_code, each.cache_control.immutable) == (200, True)


@pytest.mark.parametrize(
    "address", ["/static/css/base.css", f"/static/{'0' * 16}/css/base.css", "/pegs/star.css?v=0"]
)
def test_a_page_from_before_an_upgrade_gets_the_file_but_may_not_keep_it(client, address):
    reply = client.get(address)
    assert (reply.status_code, reply.headers["Cache-Control"]) == (200, "no-cache")
    assert client.get(address, headers={"If-None-Match": reply.headers["ETag"]}).status_code == 304


def test_a_change_to_one_file_moves_those_that_import_it(tmp_path):
    def address():
        add_static_files(app := Flask("test", static_folder=None), folder)
        with app.test_request_context():
            return url_for("static", filename="css/base.css")

    folder = shutil.copytree(PROJECT / "static", tmp_path / "static")
    before = address()
    assert address() == before
    (folder / "img" / "grain.svg").write_text("<svg/>")
    assert address() != before


def test_a_download_is_compressed_under_the_real_servers_file_wrapper():
    app = Flask("test")
    app.after_request(compress)
    app.add_url_rule("/", "file", lambda: send_file(io.BytesIO(b"a,b\n" * 999), "text/csv"))
    environ = {"wsgi.file_wrapper": ReadOnlyFileBasedBuffer}
    reply = app.test_client().get("/", headers=GZIP, environ_base=environ)
    assert gzip.decompress(reply.data) == b"a,b\n" * 999
