"""Bulls and cows, as a registered game."""

from webapp.solver import Message, Plural
from webapp.views.bulls import comparison, questions, room
from webapp.views.bulls.actions import act, is_automatic
from webapp.views.bulls.lab import BullsLab
from webapp.views.bulls.screen import read_moves, read_screen, standing, write_moves, write_screen
from webapp.views.bulls.view_model import describe
from webapp.views.midend.backend import AddressFormat, Backend, Searches, UndoRules
from webapp.views.registry import About, LevelRules, Registration

GAME = Registration(
    "bulls",
    About(
        Message("Bulls and cows"),
        Message("Bulls &amp; cows"),
        Message("Crack the computer’s code."),
        lambda count: Plural("%(count)s guess", "%(count)s guesses", count),
    ),
    Backend(
        read_screen,
        write_screen,
        act,
        AddressFormat(
            setup="mode places base repeats zero lowest preset clues game public first last "
            "strategy mine",
            preferences="in out placed seen ab",
            targets="fix",
            halves="bulls cows",
            read_moves=read_moves,
            write_moves=write_moves,
        ),
        UndoRules(
            is_final=lambda screen: screen.game.gave_up or screen.game.player_found,
            is_automatic=is_automatic,
        ),
        Searches(questions.question, questions.TASKS, {"steps": questions.steps}),
    ),
    describe,
    standing,
    LevelRules(
        Message(
            "Par is enough guesses for good play to find any secret, with no luck. "
            "Undo counts as help."
        ),
        undo_helps=True,
    ),
    room.RULES,
    comparison.blueprint,
    BullsLab,
)
