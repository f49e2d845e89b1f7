"""Seeded random play on a bad connection, with the page held against a plain model of the game."""

import os
from random import Random

import pytest
from playwright.sync_api import Locator, expect

from e2e import models
from e2e.controls import answered, button, notice
from tests.support.waits import eventually

SEEDS = range(int(os.environ.get("PLAY_SEEDS", 1)))  # raised for a long run
FAILURES = {
    "request lost": lambda route: route.abort(),
    "answer lost": lambda route: route.fetch() and route.abort(),
    "busy": lambda route: route.fulfill(status=429),
    "broken": lambda route: route.fulfill(status=500),
}


class Play:
    """A game on a page, beside the model's list of the moves and the undone moves of each stop."""

    def __init__(self, page, gate, model, dice):
        self.page, self.gate, self.model, self.dice = page, gate, model, dice
        self.history = [((), ())]

    def draw(self, kinds=("move", "move", "move", "Undo", "Redo")):
        """Advances the model, and returns the gesture that should do the same to the page."""
        page, (moves, undone) = self.page, self.history[-1]
        kind, move = self.dice.choice(kinds), self.model.draw(page, moves, self.dice)
        if kind == "Redo" and undone:
            self.history.append(((*moves, undone[0]), undone[1:]))
            return lambda click: button(page, "Redo").click()
        if move is None or (kind == "Undo" and moves):
            self.history.append((moves[:-1], (moves[-1], *undone)))
            return lambda click: button(page, "Undo").click()
        self.history.append(((*moves, move), undone[1:] if undone[:1] == (move,) else ()))
        return lambda click: self.model.make(page, move, click)

    def calmly(self):
        self.draw()(Locator.click)

    def double_clicking(self):
        self.draw()(Locator.dblclick)

    def delayed(self):
        self.gate.actions.clear()
        self.draw()(self.dice.choice([Locator.click, Locator.dblclick]))
        for _ in range(self.dice.randrange(3) * self.model.can_play_ahead):
            if self.model.draw(self.page, self.history[-1][0], self.dice):
                self.draw(["move"])(Locator.click)
        self.gate.open()

    def failing(self):
        self.page.route(self._is_the_game, FAILURES[self.dice.choice([*FAILURES])], times=1)
        self.draw()(Locator.click)
        eventually(self._retry)

    def repeating_while_offline(self):
        gesture = self.draw()
        self.page.context.set_offline(True)
        for _ in range(2):
            gesture(Locator.click)
            expect(notice(self.page)).to_be_visible()
        self.page.context.set_offline(False)
        eventually(self._retry)

    def going_back(self):
        if len(self.history) > 1:
            self.history.pop()
            self.page.go_back()

    def reloading(self):
        self.page.reload()

    def check(self):
        answered(self.page)
        expected = self.model.expected(self.history[-1][0])
        try:
            eventually(lambda: self.model.shown(self.page) == expected, seconds=10)
        finally:
            assert self.model.shown(self.page) == expected
        expect(notice(self.page)).to_have_count(0)

    def _retry(self):
        """Tell whether all is answered. A gesture's second click may have retried its first."""
        return self.page.evaluate("""async () => {
            document.getElementById("retry").click();
            const { src } = document.querySelector("[src$='/actions.js']");
            return !(await import(src)).unanswered.size;
        }""")

    def _is_the_game(self, address):
        return f"{self.model.address.partition('?')[0]}?" in address


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("model", [models.Pegs, models.Sum, models.Guessing, models.Replying])
def test_the_page_follows_the_model(page, gate, model, seed):
    dice = Random(f"{model.__name__} {seed}")
    play = Play(page, gate, model(), dice)
    ways = [play.calmly, play.double_clicking, play.delayed, play.failing]
    ways += [play.repeating_while_offline, play.going_back, play.reloading]
    page.goto(model.address)
    for way in dice.sample(ways * 5, 5 * len(ways)):
        way()
        print(way.__name__, play.history[-1])  # for a failure's report
        play.check()
