"""Plain models of the three games, for random play. They use none of the product's rules.

Each one draws a legal move, makes it on a page, and says what the page must show after some moves.
"""

import re
from itertools import permutations

from e2e.controls import button, field, hole


def score(secret, guess):
    bulls = sum(one == other for one, other in zip(secret, guess, strict=True))
    return bulls, len(set(secret) & set(guess)) - bulls


def turns_shown(page, side):
    rows = page.locator(f"#{side} li").all_text_contents()
    found = (re.search(r"(\d{4})\s*(\d) bulls?, (\d)", row) for row in rows)
    return [(each[1], (int(each[2]), int(each[3]))) for each in found]


class Pegs:
    address = "/pegs?board=triangle15&empty=0"
    can_play_ahead = True
    can_tap_again = False  # that picks up the peg that has landed, for all to see
    holes = tuple((row, at) for row in range(5) for at in range(row + 1))
    lines = ((0, 1), (1, 0), (1, 1), (0, -1), (-1, 0), (-1, -1))

    def expected(self, moves):
        pegs = set(self.holes[1:])
        for start, over, end in moves:
            pegs = pegs - {start, over} | {end}
        return pegs

    def shown(self, page):
        labels = page.locator(".hole").evaluate_all("all => all.map(hole => hole.ariaLabel)")
        return {each for each, label in zip(self.holes, labels, strict=True) if ", peg" in label}

    def draw(self, page, moves, dice):
        pegs = self.expected(moves)
        jumps = [
            ((row, at), (row + down, at + across), (row + 2 * down, at + 2 * across))
            for row, at in sorted(pegs)
            for down, across in self.lines
        ]
        legal = [each for each in jumps if each[1] in pegs and each[2] in {*self.holes} - pegs]
        return dice.choice(legal) if legal else None

    def make(self, page, move, click):
        start, _, end = (hole(page, self.holes.index(each)) for each in move)
        if sum(move[0]) % 2:
            start.drag_to(end)
        else:
            click(start)
            click(end)


class Sum:
    address = "/cryptarithm?puzzle=SEND%2BMORE%3DMONEY&show=play"
    can_play_ahead = can_tap_again = True
    cells = (*(f"Digit for {each}" for each in "SEMO"), "Carry into column 2")

    def expected(self, moves):
        return {(cell, dict(moves).get(cell, "")) for cell in self.cells}

    def shown(self, page):
        pairs = "all => all.map(cell => [cell.ariaLabel, cell.value])"
        cells = page.locator(".entry-cell").evaluate_all(pairs)
        return {(cell, value) for cell, value in cells if cell in self.cells}

    def draw(self, page, moves, dice):
        cell = dice.choice(self.cells)
        return cell, dice.choice(sorted({"", "0", "1", "5"} - {dict(moves).get(cell, "")}))

    def make(self, page, move, click):
        click(field(page, move[0]).last)
        page.keyboard.press(move[1] or "Backspace")


class Guessing:
    address = "/bulls?game=a"
    can_play_ahead = can_tap_again = True
    secret = "8417"

    def expected(self, moves):
        return [(guess, score(self.secret, guess)) for guess in moves]

    def shown(self, page):
        return turns_shown(page, "mine")

    def draw(self, page, moves, dice):
        return dice.choice(sorted({*map("".join, permutations("012347", 4))} - {*moves}))

    def make(self, page, move, click):
        field(page, "Your guess").fill(move)
        click(button(page, "Guess"))


class Replying:
    address = "/bulls?mode=computer&game=a"
    can_play_ahead = False  # a reply is to a guess that has been seen
    can_tap_again = True
    secret = "3219"

    def expected(self, moves):
        return [(guess, score(self.secret, guess)) for guess in moves], 0

    def shown(self, page):
        return turns_shown(page, "theirs"), page.locator(".taps [aria-pressed=true]").count()

    def draw(self, page, moves, dice):
        guess = page.locator("#asked").text_content()
        return None if guess == self.secret else guess

    def make(self, page, move, click):
        for number, name in zip(score(self.secret, move), ("bull", "cow"), strict=True):
            click(button(page, f"{number} {name}{'s' * (number != 1)}"))


class Helper(Replying):
    address = "/bulls?mode=helper"
    can_play_ahead = True
    draw = Guessing.draw

    def make(self, page, move, click):
        field(page, "Play this, or type what you played").fill(move)
        super().make(page, move, click)
