"""What a room's host is told of a lost game: the jump that lost it."""

from webapp import limits
from webapp.jobs import Question
from webapp.solver import Message, Plural, Sentences, Text, pegs
from webapp.solver.pegs import Loss, obstacles
from webapp.views.midend.wait import Ask
from webapp.views.pegs.screen import Screen, arrow_text
from webapp.views.pegs.status import obstacle_in_words
from webapp.views.registry import Mistake


def mistake(screen: Screen, ask: Ask) -> Mistake | None:
    """Find the losing jump. Games share its key if they differ only by order or by symmetry."""
    game = screen.game
    if game.won or not game.jumps:
        return None
    if len(screen.board.holes) <= pegs.TINY_BOARD:
        # One question serves the whole class, and a second all who lost by the same jumps.
        wins = ask(Question(pegs.winnable_positions, (game.start,), limits.DIAGNOSING))
        if not wins or game.position.pegs in wins:
            return None
        game = game.at_jump(sum(each.pegs in wins for each in game.positions))
    if not (loss := ask(Question(pegs.find_loss, (game, pegs.BRIEF), limits.DIAGNOSING))):
        return None
    made = len(game.start.pegs) - len(loss.position.pegs)
    return Mistake(
        (loss.form, loss.is_certain),
        _reason(made + 1, loss),
        loss,
        state=Screen(game.at_jump(made), names=True),
        variation=Message("Some made it mirrored or turned."),
    )


def _reason(number: int, loss: Loss) -> Text:
    board = loss.position.board
    lost = Message("<strong>Jump %(number)s lost the game:</strong> %(jump)s.")
    if not loss.is_certain:
        lost = Message(
            "<strong>The game was lost by jump %(number)s</strong>, %(jump)s, or perhaps earlier."
        )
    kept = Message("Playing %(jump)s would have kept the win.")
    return Sentences(
        lost.filled(number=number, jump=arrow_text(board, loss.jump)),
        _why(loss),
        loss.better and kept.filled(jump=arrow_text(board, loss.better)),
    )


def _why(loss: Loss) -> Text | None:
    after = loss.position.after(loss.jump)
    if len(after.pegs) == 1 and after.finish_name:
        return Message("It leaves the last peg in the wrong hole.")
    if loss.stranded and after.legal_jumps():
        return Plural(
            "It strands %(count)s peg, which can never jump or be jumped over.",
            "It strands %(count)s pegs, which can never jump or be jumped over.",
            len(loss.stranded),
        )
    if isinstance(loss.obstacle, obstacles.NoJump):
        return Message("After it no peg can jump.")
    is_plain = not isinstance(loss.obstacle, obstacles.Exhausted)
    return obstacle_in_words(after, loss.obstacle) if is_plain else None
