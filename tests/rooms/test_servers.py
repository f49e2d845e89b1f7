"""Rooms on real server processes: started together, killed, out of disk, and behind a proxy."""

import re
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from http.client import HTTPException
from itertools import cycle

import psutil
import pytest
from sqlalchemy import inspect

from tests.support.installation import PARLOUR, launched
from tests.support.visitors import SUM, SUM_ENTRIES, Visitor, over_http
from tests.support.waits import eventually

COMMAND = [PARLOUR, "--port", "0", "--no-browser"]


def test_parlour_migrates_as_it_starts(tmp_path, database, sql):
    with launched(COMMAND, tmp_path, database):
        eventually(lambda: "rooms" in inspect(sql).get_table_names())


def test_servers_that_start_together_share_their_rooms(tmp_path, database):
    with ExitStack() as stack, ThreadPoolExecutor(3) as pool:
        servers = [launched(COMMAND, tmp_path, database) for _ in range(3)]
        sites = [site for site, _ in pool.map(stack.enter_context, servers)]
        hosts = list(pool.map(lambda site: Visitor(over_http(site)).open_room(SUM), sites))
        assert [each.table() for each in hosts] == [{}] * 3
        ann = Visitor(over_http(sites[1])).join(hosts[0].link, "Ann")
        for site, entry in zip(cycle(sites), SUM_ENTRIES):
            ann.send = over_http(site)
            ann.act(**entry)
        assert "Solved" in hosts[0].table()["Ann"]


def test_all_that_was_acknowledged_survives_a_kill_amid_writes(tmp_path, database):
    def play(pupil):
        with suppress(OSError, HTTPException):
            for digit in cycle("23"):
                assert pupil.act(cell="digit-T", value=digit).status == 200

    def turns():
        return [int(each.hidden()["turn"]) for each in pupils]

    with ThreadPoolExecutor(6) as pool, launched(COMMAND, tmp_path, database) as (site, _):
        host = Visitor(over_http(site)).open_room(SUM)
        pupils = [Visitor(over_http(site)).join(host.link, "Ann") for _ in range(6)]
        playing = pool.map(play, pupils)
        eventually(lambda: min(turns()) >= 10)
    list(playing)
    acknowledged = turns()
    with launched(COMMAND, tmp_path, database) as (site, _):
        for pupil in pupils:
            pupil.send = over_http(site)
            pupil.go()
    assert {now - then for now, then in zip(turns(), acknowledged, strict=True)} <= {0, 1}


@pytest.mark.skipif(sys.platform != "linux", reason="limits the size of a process's files")
def test_with_the_disk_full_rooms_say_so_can_be_read_and_lose_nothing(tmp_path):
    def limit_files(process, size):
        for each in psutil.Process(process.pid).children():
            each.rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))

    with launched([*COMMAND, "--processes", "1"], tmp_path) as (site, process):
        host = Visitor(over_http(site)).open_room(SUM)
        ann = Visitor(over_http(site)).join(host.link, "Ann")
        ann.act(**SUM_ENTRIES[0])
        limit_files(process, 0)
        reply = ann.act(**SUM_ENTRIES[1])
        assert reply.status == 503
        assert "disk is full" in reply.text
        assert "disk is full" in Visitor(over_http(site)).join(host.link, "Bob").says
        assert "3 letters to go" in ann.go().text
        assert list(host.table()) == ["Ann"]
        assert "Ann" in host.request("GET", host.address + "/results.csv").text
        for address in ("/", "/pegs", "/bulls", "/cryptarithm", "/ladder", "/lab"):
            assert Visitor(over_http(site)).go(address).status == 200
        limit_files(process, psutil.RLIM_INFINITY)
        for entry in SUM_ENTRIES[1:]:
            ann.act(**entry)
        assert "Solved" in host.table()["Ann"]


def test_behind_a_proxy_links_and_cookies_keep_its_scheme_and_prefix(tmp_path):
    def through_the_proxy(client):
        send = over_http(site)
        added = {"Host": "school.example", "X-Forwarded-Proto": "https", "X-Forwarded-For": client}
        return Visitor(lambda *request: send(*request[:3], request[3] | added))

    flags = ["--prefix", "/games", "--proxy", "127.0.0.1"]
    with launched([*COMMAND, *flags], tmp_path) as (site, _):
        host = through_the_proxy("192.0.2.1").open_room(SUM)
        assert host.link.startswith("https://school.example/games/rooms/")
        assert "Secure; HttpOnly; Path=/games/rooms" in host.go().headers["Set-Cookie"]
        ann = through_the_proxy("192.0.2.2").join(host.link, "Ann")
        duellist = through_the_proxy("192.0.2.2").duel("/games/rooms/duel", "Cy", "1234")
        host.table()
        pages = host.page + ann.page + duellist.page + host.go(f"/games/rooms/new?game={SUM}").text
        assert set(re.findall(r'(?:href|src|action|hx-get)="/(\w*)', pages)) == {"games"}
        guesses = [through_the_proxy("192.0.2.3").go("/games/rooms/00000001") for _ in range(101)]
        assert guesses[-1].status == 429
        assert through_the_proxy("192.0.2.4").go("/games/rooms/00000001").status == 404
