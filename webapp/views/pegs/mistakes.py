"""What a room's host is told of a lost game: the jump that lost it."""

from collections.abc import Sequence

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
    if not (forms := ask(Question(pegs.find_loss, (game, pegs.BRIEF), limits.DIAGNOSING))):
        return None
    made = len(game.start.pegs) - len(forms[0].position.pegs)
    played = game.positions[made].pegs, game.jumps[made]
    own = next(each for each in forms if (each.position.pegs, each.jump) == played)
    key = (*sorted(forms[0].position.pegs),), forms[0].jump, own.is_certain
    before = Screen(game.at_jump(made), names=True)
    return Mistake(key, _reason(made + 1, forms), own, _detail(own, forms), before)


def _reason(number: int, forms: Sequence[Loss]) -> Text:
    """Word a loss so that it is true of each of its forms."""
    loss, board = forms[0], forms[0].position.board
    jump, *jumps = dict.fromkeys(arrow_text(board, each.jump) for each in forms)
    named: object = jump
    if len(jumps) == 1:
        named = Message("%(jump)s (or by symmetry %(other)s)", jump=jump, other=jumps[0])
    elif jumps:
        named = Message("%(jump)s (or the same, turned or mirrored)", jump=jump)
    lost = Message("<strong>Jump %(number)s lost the game:</strong> %(jump)s.")
    if not loss.is_certain:
        lost = Message(
            "<strong>The game was lost by jump %(number)s</strong>, %(jump)s, or perhaps earlier."
        )
    return Sentences(lost.filled(number=number, jump=named), _why(loss), _better(forms))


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


def _better(forms: Sequence[Loss]) -> Text | None:
    """Name a jump that keeps the win, unless the forms have too many, or it loses in another."""
    board = forms[0].position.board
    if {each.better for each in forms} & {each.jump for each in forms}:
        return None
    match [*dict.fromkeys(arrow_text(board, each.better) for each in forms if each.better)]:
        case [jump]:
            return Message("%(jump)s would have kept the win.", jump=jump)
        case [jump, other]:
            told = Message("%(jump)s (or %(other)s) would have kept the win.")
            return told.filled(jump=jump, other=other)
    return None


def _detail(own: Loss, forms: Sequence[Loss]) -> Text | None:
    """Say which form this game has."""
    if len(forms) == 1:
        return None
    board = own.position.board
    told = Message("Here it was %(jump)s.")
    if own.better:
        told = Message("Here it was %(jump)s, and %(better)s would have kept the win.")
    better = own.better and arrow_text(board, own.better)
    return told.filled(jump=arrow_text(board, own.jump), better=better)
