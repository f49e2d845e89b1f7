"""Real server processes: killed, started again, run side by side, and put under a path."""

import re
import subprocess
import sys

import pytest

from tests.support.installation import PARLOUR, serving
from tests.support.pages import words
from tests.support.player import Player
from webapp.server_key import key_file, server_key

GAMES = {
    "/pegs": (
        [{"jump": move} for move in ["8-2,12-5", "11-9", "4-10-8,1-9", "0-5-7,8-10-4-2"]],
        "Solved",
    ),
    "/cryptarithm?puzzle=TO%2BGO%3DOUT&show=play": (
        [{"cell": f"digit-{letter}", "value": digit} for letter, digit in ["T2", "O1", "G8", "U0"]],
        "Solved",
    ),
    "/bulls?game=a": (
        [{"do": "guess", "guess": code} for code in ["0123", "4567", "8901", "8417"]],
        "You won",
    ),
}


def play(players, sites, turns):
    for turn in turns:
        for player, (actions, _) in zip(players, GAMES.values(), strict=True):
            player.site = sites[turn % len(sites)]
            player.act(**actions[turn])


def all_won(players):
    return all(
        ending in words(each.page)
        for each, (_, ending) in zip(players, GAMES.values(), strict=True)
    )


def run_until_it_dies(program, folder):
    """`die()` ends the process on the spot, with no clean-up."""
    prelude = "import os\ndef die(*_, **__): os._exit(9)\n"
    assert subprocess.run([sys.executable, "-c", prelude + program], cwd=folder).returncode == 9


def test_games_go_on_after_the_server_is_killed(tmp_path):
    players = [Player("", address) for address in GAMES]
    for turns in ([0, 1], [2, 3]):
        with serving(PARLOUR, tmp_path) as site:
            play(players, [site], turns)
    assert all_won(players)


def test_two_servers_take_turns_at_one_game(tmp_path):
    players = [Player("", address) for address in GAMES]
    with serving(PARLOUR, tmp_path) as one, serving(PARLOUR, tmp_path) as other:
        play(players, [one, other], range(4))
    assert all_won(players)


@pytest.mark.skipif(sys.platform != "linux", reason="moves the data folder in Linux's way")
@pytest.mark.parametrize("moment", ["fsync", "link", "rmdir"])
def test_a_server_killed_while_it_writes_its_key_starts_again(tmp_path, monkeypatch, moment):
    monkeypatch.delenv("PARLOUR_SECRET_KEY", raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    run_until_it_dies(f"import webapp.app\nos.{moment} = die\nwebapp.create_app()", tmp_path)
    written = key_file().read_bytes().strip() if moment == "rmdir" else None
    assert key_file().exists() == bool(written)
    assert server_key() == (written or server_key())
    assert re.fullmatch(b"[0-9a-f]{64}", server_key())


def test_under_a_prefix_every_link_keeps_it(tmp_path):
    with serving(PARLOUR, tmp_path, "--prefix", "/games") as site:
        for address in ("/", "/pegs?show=solve", "/cryptarithm?show=solve", "/bulls?mode=computer"):
            player = Player(site, "/games" + address)
            player.visit()
            assert set(re.findall(r'(?:href|src|action|hx-get)="/(\w*)', player.page)) == {"games"}
        player.act(bulls=1)
        assert player.address.startswith("/games/bulls?")
