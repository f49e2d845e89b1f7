"""Many browsers on one event loop, so that the load takes little of the server's processors."""

import asyncio
import gzip
import random
import re
import time
from dataclasses import dataclass, field
from functools import cache
from itertools import count
from urllib.parse import urlencode, urlsplit

from webapp import levels
from webapp.solver import bulls, cryptarithm, pegs

PATIENCE_SECONDS = 30
BOARDS = ["star", "triangle15", "triangle21", "english", "french"]
HEADERS = (
    "User-Agent: Mozilla/5.0 (X11; Linux x86_64) Gecko/20100101 Firefox/140.0\r\n"
    "Accept: text/html\r\nAccept-Language: en-GB,en;q=0.5\r\nAccept-Encoding: gzip, deflate\r\n"
)
FORM = "HX-Request: true\r\nContent-Type: application/x-www-form-urlencoded\r\n"


class Refused(Exception):
    pass


class Browser:
    """Keeps one connection open, and posts actions as htmx would."""

    def __init__(self, site):
        self.address, self.page = "/", ""
        self._site, self._streams = urlsplit(site), None

    async def send(self, move):
        """Open an address, or post a form to the current one."""
        self._streams = self._streams or await asyncio.open_connection(
            self._site.hostname, self._site.port, limit=2**20
        )
        reader, writer = self._streams
        start = f"HTTP/1.1\r\nHost: {self._site.netloc}\r\n{HEADERS}"
        if isinstance(move, str):
            self.address = move
            writer.write(f"GET {move} {start}\r\n".encode())
        else:
            turn = re.search(r'name="turn" value="(\w+)"', self.page)
            form = urlencode({**move, "turn": turn[1]})
            length = f"Content-Length: {len(form)}\r\n"
            writer.write(f"POST {self.address} {start}{FORM}{length}\r\n{form}".encode())
        status, *lines = (await reader.readuntil(b"\r\n\r\n")).decode().strip().split("\r\n")
        headers = {name.lower(): value for name, value in (e.split(": ", 1) for e in lines)}
        body = await reader.readexactly(int(headers["content-length"]))
        self.page = (gzip.decompress(body) if "content-encoding" in headers else body).decode()
        if status.split()[1] != "200" or "</main>" not in self.page:
            raise Refused(status, self.address, move)
        if not isinstance(move, str):
            self.address = headers.get("hx-push-url") or headers["hx-replace-url"]

    def close(self):
        if self._streams:
            self._streams[1].close()
        self._streams = None


def peg_game(browser, dice):
    board = pegs.board(name := dice.choice(BOARDS))
    empty = dice.choice(board.holes)
    position = pegs.Problem(board, frozenset(board.holes) - {empty})
    yield f"/pegs?board={name}&empty={board.names[empty]}&finish=any"
    while jumps := position.legal_jumps():
        position = position.after(jump := dice.choice(jumps))
        yield {"jump": f"{board.names[jump.start]}-{board.names[jump.end]}"}


@cache
def solved_puzzles():
    """Return a year of daily puzzles of every kind, each with its solution."""
    rows = levels._table(levels.path_of("daily", "cryptarithm"))[:365]
    texts = [setup["puzzle"] for setup, *_ in rows if setup.keys() == {"puzzle", "show"}]
    return [(text, next(cryptarithm.solutions(cryptarithm.parse(text)))) for text in texts]


def cryptarithm_game(browser, dice):
    text, solution = dice.choice(solved_puzzles())
    yield "/cryptarithm?" + urlencode({"puzzle": text, "show": "play"})
    for unknown in dice.sample(sorted(solution), len(solution)):
        yield {"cell": f"digit-{unknown}", "value": solution[unknown]}


def bulls_game(browser, dice):
    """Guess at random, and in a duel reply to the computer's guesses too."""
    secret, *guesses = dict.fromkeys("".join(dice.sample("0123456789", 4)) for _ in range(9))
    mode = dice.choice(["", "mode=duel&first=you&"])
    yield f"/bulls?{mode}game={dice.getrandbits(32)}"
    for guess in guesses:
        yield {"do": "guess", "guess": guess}
        if "You won" in browser.page:
            return
        if mode:
            asked = re.search(r'<p id="asked".*?aria-label="(\d+)"', browser.page, re.S)[1]
            reply = bulls.score(secret, asked)
            yield {"bulls": reply.bulls, "cows": reply.cows}
            if asked == secret:
                return


def moves(browser, dice, number):
    """Play one game after another. A third of the players have each of the three."""
    while True:
        yield from [peg_game, cryptarithm_game, bulls_game][number % 3](browser, dice)


def pages(browser, dice, number):
    """Open pages from the middle of games. Two thirds are links that the players share."""
    while True:
        game = f"game={dice.getrandbits(32)}&guesses=0123"
        yield dice.choice(
            [
                "/pegs?moves=8-2,12-5",
                "/pegs?board=english&moves=d2-d4,d5-d3",
                "/cryptarithm",
                "/cryptarithm?show=play&digits=M1,O0",
                f"/bulls?{game}",
                f"/bulls?mode=duel&first=you&{game}",
            ]
        )


@dataclass
class Tally:
    waits: list = field(default_factory=list)
    faults: list = field(default_factory=list)


def run(site, players, seconds, script=moves, pause=1, seeds=count()):  # noqa: B008
    """Let each player make a request every `pause` seconds. A wait counts from when it was due."""
    tally = Tally()

    async def play(number, began):
        browser, dice = Browser(site), random.Random(next(seeds))
        requests, due = script(browser, dice, number), began + pause * dice.random()
        while due < began + seconds:
            move = next(requests)
            await asyncio.sleep(due - time.monotonic())
            try:
                async with asyncio.timeout(PATIENCE_SECONDS):
                    await browser.send(move)
            except (Refused, OSError, EOFError) as fault:
                tally.faults.append(fault)
                browser.close()
                requests = script(browser, dice, number)
            tally.waits.append(time.monotonic() - due)
            due = max(due + pause, time.monotonic())
        browser.close()

    async def everybody():
        began = time.monotonic() + 0.1
        await asyncio.gather(*(play(number, began) for number in range(players)))

    solved_puzzles()
    asyncio.run(everybody())
    return tally
