"""What the bulls and cows page asks the solver."""

from collections.abc import Generator, Sequence
from typing import Any, NamedTuple

from webapp import limits
from webapp.jobs import Question
from webapp.solver import Budget, Message, Partial, PuzzleError, bulls
from webapp.solver.bulls import Mode, Rules, Side, Situation, Turn
from webapp.solver.lab import Fault, Finding, Overrun
from webapp.views.bulls.screen import HINTS, Screen
from webapp.views.bulls.steps import rendered

TASKS = {"starting": Message("Working out the best play")}


class Answers(NamedTuple):
    """The answer so far to a page's question, under its topic."""

    advice: bulls.Advice | None = None
    choice: bulls.Chosen | None = None
    contradiction: bulls.Contradiction | None = None
    review: Sequence[bulls.Reviewed] = ()
    deductions: Sequence[bulls.Deduction] = ()  # alone, or as the reasons for one of the others
    fault: Finding | None = None  # why a student's strategy made no choice


def answers_in(screen: Screen, answer: Any) -> Answers:
    if not (answer and (topic := topic_of(screen))):
        return Answers()
    match topic:
        case "choice" if isinstance(answer, Finding):
            return Answers(fault=answer)
        case "choice":
            return Answers(choice=screen.game.situation.disguised(answer))
        case "advice":
            return Answers(advice=answer, deductions=answer.deductions)
        case "contradiction":
            return Answers(contradiction=answer[0], deductions=answer[1])
    return Answers(**{topic: answer})


def topic_of(screen: Screen) -> str | None:
    game = screen.game
    if screen.lock:
        return "deductions" if game.over or screen.hints else None
    if game.over:
        return "review" if screen.reviewing and screen.has_own_turns else None
    if not game.to_move:
        return "contradiction" if game.contradicted else None
    if game.mode is Mode.HELPER or (screen.hints and game.to_move is Side.PLAYER):
        return "advice"
    return "choice" if game.to_move is Side.COMPUTER else None


def question(screen: Screen) -> Question | None:
    game, turns = screen.game, screen.coached_turns
    match topic_of(screen):
        case "review":
            return Question(bulls.review, (game.rules, turns), limits.COACHING)
        case "contradiction":
            return Question(_contradiction, (game.rules, game.computer_turns), limits.MOVE)
        case "deductions":
            return explanation(game.rules, game.clues)
        case "advice":
            suggest = game.mode is Mode.HELPER or screen.hints == HINTS
            allowance = limits.COACHING if suggest else limits.MOVE
            return Question(bulls.advise, (game.rules, turns, suggest), allowance)
        case "choice":
            return choice(game.situation)
    return None


def _contradiction(
    rules: Rules, turns: tuple[Turn, ...], budget: Budget
) -> tuple[bulls.Contradiction | None, list[bulls.Deduction]]:
    return bulls.contradiction(rules, turns, budget), [*bulls.explain(rules, turns, budget)]


def explanation(rules: Rules, clues: tuple[Turn, ...]) -> Question:
    return Question(bulls.explain_lock, (rules, clues), limits.HINTING)


def choice(situation: Situation) -> Question:
    return Question(_choice, (situation.undisguised,), limits.MOVE)


def _choice(
    situation: Situation, budget: Budget
) -> Generator[Partial, None, bulls.Chosen | Finding]:
    try:
        return situation.choice(budget)
    except Fault as fault:
        return fault.finding
    except Overrun as overrun:
        yield Partial(overrun.finding)
        raise


def no_guess(situation: Situation) -> Message:
    return Message("%(name)s has made no guess.", name=str(situation.strategy))


def steps(screen: Screen) -> Question:
    if topic_of(screen) != "choice":
        raise PuzzleError(Message("The computer has no guess to choose in this game just now."))
    return Question(rendered, (screen.game.situation,), limits.WATCHING)
