"""Seeded random play through a proxy that delays, drops and repeats requests.

Nothing presses Retry, and most gestures do not wait for an answer. The page must end in exactly the
game that a plain model makes of the gestures, and so must the server.
"""

import os
from random import Random

import pytest
from playwright.sync_api import Locator, expect

from e2e import models
from e2e.controls import answered, button, join, notice, open_room
from e2e.proxy import FATES, proxied

SEEDS = range(int(os.environ.get("PLAY_SEEDS", 1)))  # raised for a long run


class Play:
    """A game on a page, beside the model's list of the moves and the undone moves of each stop."""

    def __init__(self, page, gate, model, dice, can_undo=True):
        self.page, self.gate, self.model, self.dice = page, gate, model, dice
        self.kinds = ["move"] * 3 + ["Undo", "Redo"] * can_undo
        self.history = [((), ())]

    def draw(self, kinds=None):
        """Advances the model, and returns the gesture that should do the same to the page."""
        page, (moves, undone) = self.page, self.history[-1]
        kind, move = self.dice.choice(kinds or self.kinds), self.model.draw(page, moves, self.dice)
        if kind == "Redo" and undone:
            self.history.append(((*moves, undone[0]), undone[1:]))
            return lambda click: button(page, "Redo").click()
        if move is None or (kind == "Undo" and moves):
            self.history.append((moves[:-1], (moves[-1], *undone)))
            return lambda click: button(page, "Undo").click()
        self.history.append(((*moves, move), undone[1:] if undone[:1] == (move,) else ()))
        return lambda click: self.model.make(page, move, click)

    def hurrying(self):
        self.draw()(self.dice.choice([Locator.click, Locator.dblclick]))
        for _ in range(self.dice.randrange(1, 4) * self.model.can_play_ahead):
            if self.model.draw(self.page, self.history[-1][0], self.dice):
                self.draw(["move"])(Locator.click)

    def hurrying_offline(self):
        self.page.context.set_offline(True)
        self.hurrying()
        expect(notice(self.page)).to_be_visible()
        self.page.context.set_offline(False)

    def tapping_again(self):
        """Tap the last control again, because the server has not answered."""
        self.gate.actions.clear()
        clicked = []
        self.draw(["move"])(lambda control: clicked.append(control) or control.click())
        if self.model.can_tap_again and clicked:
            clicked[-1].click()
        self.gate.open()

    def reloading_too_soon(self):
        self.gate.actions.clear()
        self.draw()(Locator.click)
        self.page.reload()
        self.gate.open()

    def going_back(self):
        if len(self.history) > 1:
            self.history.pop()
            with self.page.expect_response(lambda response: response.request.method == "GET"):
                self.page.go_back()

    def check(self):
        answered(self.page)
        assert self.model.shown(self.page) == self.model.expected(self.history[-1][0])
        expect(notice(self.page)).to_have_count(0)

    def through(self, proxy, ways):
        proxy.is_faulty = True
        for way in self.dice.sample(ways * 2, 2 * len(ways)):
            way()
            print(way.__name__, self.history[-1], proxy.fates)  # for a failure's report
            self.check()
        self.page.reload()
        self.check()
        assert {*proxy.fates} == {*FATES}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize(
    "model", [models.Pegs, models.Sum, models.Guessing, models.Replying, models.Helper]
)
def test_a_game_ends_as_its_taps_describe(page, gate, base_url, model, seed):
    play = Play(page, gate, model(), Random(f"{model.__name__} {seed}"))
    with proxied(base_url, Random(seed)) as proxy:
        page.goto(proxy.site + model.address)
        ways = [play.hurrying, play.hurrying_offline, play.tapping_again, play.reloading_too_soon]
        play.through(proxy, [*ways, play.going_back])


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("model", [models.Pegs, models.Sum, models.Guessing])
def test_so_does_one_that_a_room_stores(page, gate, base_url, model, seed):
    can_undo = model is not models.Guessing
    play = Play(page, gate, model(), Random(f"{model.__name__} in a room {seed}"), can_undo)
    with proxied(base_url, Random(seed)) as proxy:
        join(page, open_room(page, model.address, site=proxy.site), "Ann")
        ways = [play.hurrying, play.hurrying_offline, play.tapping_again, play.reloading_too_soon]
        play.through(proxy, ways)
