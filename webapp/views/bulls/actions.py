"""What each button does to the bulls and cows page."""

from dataclasses import replace

from webapp.solver import PuzzleError
from webapp.solver.bulls.strategies import checked_strategy
from webapp.solver.wording import quoted
from webapp.views.bulls.screen import Screen, read_taps
from webapp.views.parameters import Parameters, one_of


def act(screen: Screen, form: Parameters) -> Screen:
    game = screen.game
    if "bulls" in form or "cows" in form:
        return _tap(screen, *read_taps(form, game.rules))
    if (key := one_of(form, "key", range(game.rules.length + 1))) is not None:
        return _tap(screen, key, None) if screen.bulls is None else _tap(screen, None, key)
    if number := one_of(form, "fix", range(1, len(game.computer_turns) + 1)):
        return Screen(game, screen.game_id, fixing=number)
    match verb := "strategy" if "strategy" in form else form.get("do", ""):
        case "guess":
            game = game.guess(form.get("guess", ""))
        case "give-up":
            game = game.give_up()
        case "strategy":
            game = replace(game, strategy=checked_strategy(form["strategy"]))
        case "cancel":
            pass
        case _:
            raise PuzzleError(f"There is no action {quoted(verb)}.")
    return Screen(game, screen.game_id)


def _tap(screen: Screen, bulls: int | None, cows: int | None) -> Screen:
    """A reply is a tap on the bulls and a tap on the cows, in either order."""
    game = screen.game
    if bulls == game.rules.length:
        cows = 0
    bulls = screen.bulls if bulls is None else bulls
    cows = screen.cows if cows is None else cows
    if bulls is None or cows is None:
        return replace(screen, bulls=bulls, cows=cows)
    if screen.fixing:
        return Screen(game.correct(screen.fixing, bulls, cows), screen.game_id)
    return Screen(game.reply(bulls, cows), screen.game_id)
