"""The line above the board: what has just happened, or what to do next."""

from webapp.solver import Listing, Message, Plural, Sentences, Text, pegs
from webapp.solver.pegs import Jump, obstacles
from webapp.views.pegs.plan import words
from webapp.views.pegs.questions import Facts
from webapp.views.pegs.screen import PURGE, Screen, arrow_text
from webapp.views.widgets import Status

# By the number of a level of the ladder.
LESSONS = {
    1: Message("Pick a peg, then the empty hole behind its neighbour. The neighbour comes off."),
    **dict.fromkeys((2, 3), Message("Jumps in a row by one peg count as one move.")),
}

CAN_LAND = Message("Peg %(peg)s can land in hole %(holes)s.")
CANNOT_JUMP = Message("Peg %(peg)s cannot jump just now. Pick another.")
GO_ON = Message("The same peg may go on to hole %(holes)s, or you can pick another.")
PICK = Message("Pick a peg, then its landing.")


def status(facts: Facts, level: int | None = None) -> Status:
    """Return the status of the first case that applies."""
    screen, game, turning = facts.screen, facts.game, facts.advice.turning
    if screen.picking:
        return Status(_picking(facts))
    if screen.editing and not screen.show:
        return Status(_editing(game.position))
    if screen.show == "review":
        number = facts.advice.reviewed
        text = Message(
            "The board shows your game just before <strong>jump %(number)s</strong>, %(jump)s.",
            number=number,
            jump=arrow_text(facts.board, game.jumps[number - 1]),
        )
        return Status(text)
    if screen.unplayable and screen.in_play and screen.empty is not None:
        text = Message(
            "This start cannot be played: no peg can jump into hole %(hole)s, as no line has two "
            "pegs on one side of it. Pick another peg to take out.",
            hole=facts.board.names[screen.empty],
        )
        return Status(text, "warning")
    if game.position.solved and not game.jumps:
        if game.start.ends_in_pattern:
            return Status(Message("The pegs are in their pattern, so there is nothing left to do."))
        return Status(Message("There is only one peg, so there is nothing left to do."))
    if game.position.solved:
        return Status(Sentences(_won(game.moves, facts.par), _how_read(screen)), "won")
    if facts.just_pasted:
        return Status(Sentences(_how_read(screen), _pegs_left(game)))
    is_unrescued = turning.last_winnable is None and turning.first_lost != 0
    if screen.show == "rescue" and facts.lost and is_unrescued:
        return Status(_rescuing(facts))
    if game.over and game.jumps:
        return Status(_stuck(facts), "warning")
    if facts.hopeless and screen.selected is None:
        return Status(_hopeless(facts), "warning")
    if facts.lost:
        return Status(_lost(facts), "warning")
    return Status(_next_step(facts, level))


def _next_step(facts: Facts, level: int | None) -> Text:
    screen, names, hint = facts.screen, facts.board.names, facts.hint
    landings = Listing(facts.board.names_of(facts.landings), "or")
    if hint and screen.show == "hint":
        return _hint(facts, hint)
    if screen.selected is not None:
        peg = names[screen.selected]
        if facts.landings:
            return CAN_LAND.filled(peg=peg, holes=landings)
        return CANNOT_JUMP.filled(peg=peg)
    if hint:
        move = Message("Move <strong>the peg in hole %(hole)s</strong>.", hole=names[hint.start])
        if facts.hinted_purge:
            return Sentences(words.next_purge(facts.advice.stages, facts.board), move)
        return Sentences(move, Message("Ask again to see where."))
    if screen.show == PURGE and facts.hinted_purge:
        return words.next_purge(facts.advice.stages, facts.board)
    if facts.undecided:
        return _undecided(facts)
    if screen.show == "plan":
        return _plan(facts)
    if screen.show == "solve":
        return Sentences(_solving(facts), Message("Your game is kept as it was."))
    if screen.show:
        return _winnable(screen)
    if facts.landings:
        return GO_ON.filled(holes=landings)
    if screen.coach:
        first = Message("<strong>This position can be won.</strong> Jumps marked ✓ keep it so.")
    else:
        first = LESSONS.get(level or 0) or PICK
    return Sentences(first, goal(facts.game.start))


def goal(start: pegs.Problem) -> Text:
    if start.ends_in_pattern:
        return Message("Leave pegs in just the ringed holes.")
    if start.finish is None:
        return Message("Leave one peg, anywhere.")
    return Message("Leave one peg, in the ringed hole.")


def _picking(facts: Facts) -> Text:
    if facts.screen.picking == "pattern":
        return _picking_pattern(facts.game.start)
    is_empty, finish = facts.screen.picking == "empty", facts.game.start.finish_name
    if len(facts.advice.impossible) == len(facts.board.holes):
        crosses = Message("But none can lead to a win.")
    elif is_empty and finish and facts.screen.chosen:
        crosses = Message("Those marked ✕ cannot lead to a win in hole %(hole)s.", hole=finish)
    elif is_empty and finish:
        crosses = Message("Those marked ✕ cannot lead to a win that ends in the same hole.")
    else:
        crosses = Message("Those marked ✕ cannot lead to a win.")
    return Sentences(
        Message("Pick the peg to take out.")
        if is_empty
        else Message("Pick the hole where the last peg must end."),
        facts.advice.impossible and crosses,
        facts.doubtful and Message("Those marked ? are undecided, and may be impossible."),
        facts.pars and Message("The tags show par."),
    )


def _picking_pattern(start: pegs.Problem) -> Text:
    is_ruled_out = start.finish is not None and not pegs.possible_finishes(start)
    return Sentences(
        Message("Ring each hole that must end with a peg."),
        is_ruled_out and Message("No game can end in just the holes ringed so far."),
    )


def _editing(position: pegs.Problem) -> Text:
    if position.ends_in_pattern:
        goal = Plural(
            "%(count)s peg, to end in the ringed holes.",
            "%(count)s pegs, to end in the ringed holes.",
            len(position.pegs),
        )
    elif position.finish is None:
        goal = Plural(
            "%(count)s peg, to end as one, anywhere.",
            "%(count)s pegs, to end as one, anywhere.",
            len(position.pegs),
        )
    else:
        goal = Plural(
            "%(count)s peg, to end as one in hole %(hole)s.",
            "%(count)s pegs, to end as one in hole %(hole)s.",
            len(position.pegs),
            hole=position.finish_name,
        )
    return Sentences(Message("Click a hole to put a peg in or take it out."), goal)


def _won(moves: int, par: pegs.Par | None) -> Text:
    won = Plural(
        "<strong>Solved in %(count)s move!</strong>",
        "<strong>Solved in %(count)s moves!</strong>",
        moves,
    )
    if not par:
        return won
    if moves > par.moves:
        return Sentences(won, Message("It can be done in %(par)s.", par=par.moves))
    if par.proved:
        return Sentences(won, Message("That is the fewest possible."))
    if moves == par.moves:
        return Sentences(won, Message("That equals the best found here."))
    beats = Message("That beats the best found here, which is %(par)s.", par=par.moves)
    return Sentences(won, beats)


def _how_read(screen: Screen) -> Text | None:
    if screen.numbering:
        return Message("Read with %(numbering)s.", numbering=screen.numbering.title)
    return Message("Read from the picture.") if screen.pasted else None


def _pegs_left(game: pegs.Game) -> Text:
    left = len(game.position.pegs)
    if game.over:
        return Plural("%(count)s peg left, and no jump.", "%(count)s pegs left, and no jump.", left)
    return Plural("%(count)s peg left.", "%(count)s pegs left.", left)


def _rescuing(facts: Facts) -> Text:
    if facts.pending:
        return Message("Looking for the last position that could be won…")
    return Message(
        "The search found no earlier position that can be won, but did not rule one out."
    )


def _stuck(facts: Facts) -> Text:
    position = facts.game.position
    count = len(position.pegs)
    if position.ends_in_pattern:
        left = Message("No peg can jump, and the pegs are not in just the ringed holes.")
    elif count == 1:
        left = Message("One peg is left, but not in hole %(hole)s.", hole=position.finish_name)
    else:
        left = Plural(
            "%(count)s peg is left, and cannot jump.",
            "%(count)s pegs are left, and none can jump.",
            count,
        )
    never = facts.hopeless or facts.advice.turning.first_lost == 0
    return Sentences(
        Message("<strong>Stuck.</strong>"),
        left,
        never and Message("It never could be won, from this start."),
    )


def _hopeless(facts: Facts) -> Text:
    if facts.screen.editing:
        return Sentences(Message("<strong>This position cannot be won.</strong>"), reason(facts))
    return Sentences(Message("<strong>This start is impossible.</strong>"), reason(facts))


def reason(facts: Facts) -> Text | None:
    return obstacle_in_words(facts.obstructed, facts.advice.obstacle)


def obstacle_in_words(position: pegs.Problem, obstacle: obstacles.Obstacle | None) -> Text | None:
    """Say in a sentence why the position is lost, if an obstacle has been found."""
    left, hole = len(position.pegs), position.finish_name
    match obstacle:
        case None:
            return None
        case _ if left == 0:
            return Message("It has no pegs.")
        case _ if left == 1 and hole:
            return Message("Its one peg is not in hole %(hole)s.", hole=hole)
        case obstacles.NoJump():
            return Message("No peg can jump.")
        case obstacles.TooFewPegs():
            return Message("Every jump takes a peg, and the pattern leaves none to spare.")
        case obstacles.WrongClass():
            return Message(
                "Counting the pegs as odd or even shows that the finish is out of reach."
            )
        case obstacles.TooLight() if position.ends_in_pattern:
            return Message("Weighing the pegs shows that they cannot come down to the pattern.")
        case obstacles.WrongColour(last_colour=None):
            return Message(
                "Counting the pegs on three colours shows that at least two must remain."
            )
        case obstacles.WrongColour() if hole:
            return Message(
                "Counting the pegs on three colours shows that the last cannot end in hole "
                "%(hole)s.",
                hole=hole,
            )
        case obstacles.WrongColour():
            return Message(
                "Counting the pegs on three colours shows that the last cannot end anywhere."
            )
        case obstacles.TooLight() if hole:
            return Message(
                "Weighing the pegs shows that they cannot come down to one in hole %(hole)s.",
                hole=hole,
            )
        case obstacles.TooLight():
            return Message("Weighing the pegs shows that they cannot come down to one.")
    if hole:
        text = Message("A search has ruled out every line of play that ends in hole %(hole)s.")
        return text.filled(hole=hole)
    return Message("A search has ruled out every line of play.")


def _lost(facts: Facts) -> Text:
    jump = facts.advice.turning.first_lost
    if facts.advice.turning.losing_jump:
        when = Message("It was lost with jump %(number)s.", number=jump)
    elif jump == 0:
        when = Message("It never could be, from this start.")
    else:
        when = Message("It was lost by jump %(number)s, perhaps earlier.", number=jump)
    lost = Message("<strong>This position can no longer be won.</strong>")
    return lost if jump is None else Sentences(lost, when)


def _hint(facts: Facts, jump: Jump) -> Text:
    holes = dict(zip(jump._fields, facts.board.names_of(jump), strict=True))
    if jump.start == facts.game.position.moving:
        way = Message(
            "Go on with the same peg: jump <strong>from %(start)s over %(over)s to "
            "%(end)s</strong>.",
            **holes,
        )
    else:
        way = Message("Jump <strong>from %(start)s over %(over)s to %(end)s</strong>.", **holes)
    if facts.hinted_purge:
        return Sentences(way, words.jumps_to_go(facts.advice.stages))
    total = Plural(
        "You can still finish in %(count)s move in all.",
        "You can still finish in %(count)s moves in all.",
        facts.game.moves + (facts.advice.route.outlook.moves if facts.advice.route else 0),
    )
    return Sentences(way, total)


def _undecided(facts: Facts) -> Text:
    if facts.pending:
        meanwhile = not facts.asked and Message("You can begin meanwhile.")
        return Sentences(Message("Working out whether this can be won…"), meanwhile)
    if facts.stopped:
        why = Message("The search was stopped before it found a win, or proved that there is none.")
    elif facts.job == "failed":
        why = Message("The search ended before it found a win, or proved that there is none.")
    else:
        why = Message(
            "The search reached its limit before it found a win, or proved that there is none."
        )
    warning = not facts.asked and Message("This start may be impossible.")
    return Sentences(Message("<strong>Undecided.</strong>"), warning, why)


def _solving(facts: Facts) -> Text:
    route = facts.advice.route
    if not route or not route.jumps or route.is_shortest:
        if facts.pending:
            return Message("Searching.")
        if facts.screen.raw:
            return Message("The board shows the search.")
        return Message("The board shows a solution.") if route else Message("No solution yet.")
    if facts.pending:
        return Plural(
            "<strong>Best found so far: %(count)s move.</strong>",
            "<strong>Best found so far: %(count)s moves.</strong>",
            route.outlook.moves,
        )
    return Plural(
        "<strong>Best found: %(count)s move.</strong>",
        "<strong>Best found: %(count)s moves.</strong>",
        route.outlook.moves,
    )


def _plan(facts: Facts) -> Text:
    if facts.stage:
        place = words.stage_of(facts.stage_number, len(facts.advice.stages))
        return Sentences(place, words.sentence(facts.stage, facts.board))
    if facts.pending:
        return Message("Looking for a plan…")
    return Sentences(words.NO_PLAN, Message("The position can still be won, jump by jump."))


def _winnable(screen: Screen) -> Text:
    if screen.game.jumps:
        verdict = Message("<strong>This position can still be won.</strong>")
    else:
        verdict = Message("<strong>This position can be won.</strong>")
    if screen.editing:
        return Sentences(verdict, Message("Play it, and ask for hints on the way."))
    more = screen.show == "verdict" and Message("Ask again to see which peg to move.")
    return Sentences(verdict, more)
