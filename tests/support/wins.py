"""How to win the game at an address, under the key "test key"."""

from itertools import pairwise
from urllib.parse import parse_qsl, urlsplit

from flask import Flask

from webapp.solver import cryptarithm, pegs
from webapp.views import bulls as bulls_page
from webapp.views import cryptarithm as cryptarithm_page
from webapp.views import pegs as pegs_page
from webapp.views.levels.solo import read_solo

PAGES = {"/pegs": pegs_page, "/cryptarithm": cryptarithm_page, "/bulls": bulls_page}


def solution_of(address):
    """Return a peg game's moves by their holes' names, a sum's digits, or the secret."""
    path, query = urlsplit(address)[2:4]
    server = Flask(__name__)
    server.secret_key = b"test key"
    with server.app_context():
        screen = read_solo(PAGES[path].GAME, dict(parse_qsl(query))).state
    if path == "/pegs":
        names = screen.board.names
        return [[names[hole] for hole in move] for move in pegs.shortest(screen.game.position)]
    return screen.game.secret if path == "/bulls" else next(cryptarithm.solutions(screen.puzzle))


def winning_actions(address):
    match solution_of(address):
        case str(secret):
            return [{"do": "guess", "guess": secret}]
        case dict(digits):
            return [{"cell": f"digit-{each}", "value": digit} for each, digit in digits.items()]
        case moves:
            return [{"jump": "-".join(ends)} for move in moves for ends in pairwise(move)]
