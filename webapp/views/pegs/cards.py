"""The cards that show the solver's advice: the coach, the search, the review and a proof."""

from typing import NamedTuple

from webapp.jobs import Steps
from webapp.solver import Listing, Message, Plural, Sentences, Text, pegs
from webapp.solver.pegs import Jump, obstacles
from webapp.views.pegs.buttons import search_longer
from webapp.views.pegs.frames import rendered
from webapp.views.pegs.screen import arrow_text
from webapp.views.pegs.situation import Situation
from webapp.views.pegs.status import reason
from webapp.views.widgets import Button

SIGNS = {"winnable": "✓", "undecided": "?", "lost": "✕"}
OUTCOMES = {
    "winnable": Message("wins"),
    "undecided": Message("undecided"),
    "lost": Message("loses"),
}


class CoachRow(NamedTuple):
    jump: Jump
    text: str
    verdict: str
    sign: str
    outcome: Text
    figures: tuple[int, int] | None  # the solutions left, and the moves of the best win


class Coach(NamedTuple):
    tally: Text
    rows: list[CoachRow]
    is_counted: bool
    is_too_large: bool  # to count
    longer: Button | None


def coach(now: Situation) -> Coach:
    game, marks, outlooks = now.game, now.advice.marks, now.advice.outlooks

    def row(jump: Jump) -> CoachRow:
        made, outlook = game.moves + game.position.cost(jump), outlooks.get(jump)
        figures = (outlook.solutions, made + outlook.moves) if outlook else None
        text, verdict = arrow_text(now.board, jump), marks[jump]
        return CoachRow(jump, text, verdict, SIGNS[verdict], OUTCOMES[verdict], figures)

    rows = [row(jump) for verdict in SIGNS for jump in sorted(marks) if marks[jump] == verdict]
    wins, undecided, _ = (sum(row.verdict == verdict for row in rows) for verdict in SIGNS)
    if undecided:
        tally = Plural(
            "%(wins)s of %(count)s jump can win, %(undecided)s undecided",
            "%(wins)s of %(count)s jumps can win, %(undecided)s undecided",
            len(rows),
            wins=wins,
            undecided=undecided,
        )
    else:
        tally = Plural(
            "%(wins)s of %(count)s jump can win",
            "%(wins)s of %(count)s jumps can win",
            len(rows),
            wins=wins,
        )
    is_too_large = wins > 0 and not outlooks and now.job == "finished"
    longer = search_longer(now) if undecided and not now.undecided else None
    return Coach(tally, rows, bool(outlooks), is_too_large, longer)


class Search(NamedTuple):
    result: Text
    solution: list[str]
    note: Text | None
    is_streamed: bool
    batches: list[Steps]  # of a search that ended early, which come with the page
    longer: Button | None
    in_the_lab: dict[str, str]  # the game's settings


def search(now: Situation) -> Search:
    game, advice, route = now.game, now.advice, now.advice.route
    has_run = bool(route) or isinstance(advice.obstacle, obstacles.Exhausted)
    is_streamed = now.job == "finished" and (has_run or pegs.suits_deepening(now.board))
    has_batches = advice.steps and not (is_streamed or now.pending)
    return Search(
        _result(now),
        pegs.notation.bracketed(now.board, route.jumps if route else []),
        _route_note(now, route) if route and route.jumps else None,
        is_streamed,
        [*rendered(advice.steps, now.board, bool(game.jumps))] if has_batches else [],
        search_longer(now) if route and not route.exact else None,
        pegs.write_game(game),
    )


def _result(now: Situation) -> Text:
    route, made = now.advice.route, now.game.moves
    if now.advice.verdict == "lost":
        return Sentences(Message("<strong>No solution.</strong>"), reason(now))
    if not route and now.pending:
        return Message("Searching…")
    if not route:
        return Message("The search found no solution, but it did not rule one out.")
    if not route.jumps:
        return Message("There is nothing left to do.")
    if not route.exact:
        label = Message("<strong>Best found:</strong>")
    elif made:
        label = Message("<strong>Shortest solution from here:</strong>")
    else:
        label = Message("<strong>Shortest solution:</strong>")
    if not made:
        return Sentences(label, Plural("%(count)s move", "%(count)s moves", route.outlook.moves))
    length = Plural(
        "%(count)s move in all, counting the %(made)s that you have made.",
        "%(count)s moves in all, counting the %(made)s that you have made.",
        made + route.outlook.moves,
        made=made,
    )
    return Sentences(label, length)


def _route_note(now: Situation, route: pegs.Route) -> Text:
    goes_on = route.jumps[0].start == now.game.position.moving and Message(
        "The first of these goes on with your last move, so it is not counted again."
    )
    if route.exact:
        count = Plural(
            "%(count)s sequence of jumps wins in all.",
            "%(count)s sequences of jumps win in all.",
            route.outlook.solutions,
        )
        return Sentences(goes_on, count)
    beaten = now.advice.beaten
    return Sentences(
        goes_on,
        Message("Looking for one in fewer moves…")
        if now.pending
        else Message("There may be one in fewer moves."),
        beaten and Message("Earlier solutions took %(moves)s.", moves=Listing(beaten)),
    )


class ReviewedJump(NamedTuple):
    effect: Text  # with no full stop, as it is also a button's name
    sign: str
    style: str


class Review(NamedTuple):
    summary: Text
    timeline: list[ReviewedJump]
    number: int  # of the jump under review, from 1
    better: Text | None
    solution_title: Text
    solution: list[str]  # if it is shorter than the game
    longer: Button | None


def review(now: Situation) -> Review:
    game, advice, turning, route = now.game, now.advice, now.advice.turning, now.advice.route
    jumps = Listing([arrow_text(now.board, jump) for jump in advice.better], "or")
    if advice.reviewed in advice.wasted:
        better = Message("Playing %(jumps)s would have cost none.", jumps=jumps)
    else:
        better = Message("Playing %(jumps)s could have won.", jumps=jumps)
    is_located = (
        turning.losing_jump or turning.first_lost == 0 or turning.last_winnable == len(game.jumps)
    )
    is_judged = advice.fewest if game.position.solved else "undecided" not in advice.marks.values()
    return Review(
        _summary_of_win(now) if game.position.solved else _summary(now),
        [_reviewed_jump(now, number) for number in range(1, len(game.jumps) + 1)],
        advice.reviewed,
        better if jumps.items else None,
        Message("Shortest solution:") if route and route.exact else Message("A better solution:"),
        pegs.notation.bracketed(
            now.board, route.jumps if route and route.outlook.moves < game.moves else []
        ),
        None if is_located and is_judged else search_longer(now),
    )


def _summary_of_win(now: Situation) -> Text:
    moves, fewest, route = now.game.moves, now.advice.fewest, now.advice.route
    if fewest == moves:
        verdict = Message("That is the fewest possible.")
    elif fewest:
        verdict = Message("The fewest possible is <strong>%(moves)s</strong>.", moves=fewest)
    elif now.pending:
        verdict = Message("Looking for the fewest possible…")
    elif route and route.outlook.moves < moves:
        verdict = Message(
            "It can be done in <strong>%(moves)s</strong>, and perhaps in fewer.",
            moves=route.outlook.moves,
        )
    else:
        verdict = Message("The search found no way in fewer, but could not rule one out.")
    won = Plural(
        "You won in <strong>%(count)s move</strong>.",
        "You won in <strong>%(count)s moves</strong>.",
        moves,
    )
    return Sentences(won, verdict)


def _summary(now: Situation) -> Text:
    turning, total = now.advice.turning, len(now.game.jumps)
    winnable, lost = turning.last_winnable, turning.first_lost
    if turning.losing_jump:
        return Message(
            "The game was lost with <strong>jump %(number)s</strong> of %(total)s.",
            number=lost,
            total=total,
        )
    if lost == 0:
        return Message("This game could never have been won: its start is impossible.")
    if winnable == total:
        return Message("No jump so far has lost the game: it can still be won.")
    if now.pending:
        return Message("Looking for the jump that mattered…")
    return Sentences(
        winnable == 0 and Message("It could still be won at the start."),
        winnable and Message("It could still be won after jump %(number)s.", number=winnable),
        lost and Message("It was lost by jump %(number)s.", number=lost),
        Message("The jumps marked ? are undecided."),
    )


def _reviewed_jump(now: Situation, number: int) -> ReviewedJump:
    game, turning = now.game, now.advice.turning
    verdict = turning.verdict(number)
    sign, style = SIGNS[verdict], f"{verdict} turning" if number == turning.first_lost else verdict
    blanks = {"number": number, "jump": arrow_text(now.board, game.jumps[number - 1])}
    if wasted := now.advice.wasted.get(number):
        sign, style = f"+{wasted}", f"{style} wasteful"
        effect: Message = Plural(
            "Jump %(number)s, %(jump)s, cost %(count)s extra move",
            "Jump %(number)s, %(jump)s, cost %(count)s extra moves",
            wasted,
            **blanks,
        )
    elif game.position.solved and number == len(game.jumps):
        effect = Message("Jump %(number)s, %(jump)s, won the game", **blanks)
    elif verdict == "winnable":
        effect = Message("Jump %(number)s, %(jump)s, kept the win in reach", **blanks)
    elif number == turning.losing_jump:
        effect = Message("Jump %(number)s, %(jump)s, lost the game", **blanks)
    elif turning.verdict(number - 1) == "lost":
        sign = "·"
        effect = Message("Jump %(number)s, %(jump)s, came when the game was already lost", **blanks)
    elif verdict == "lost":
        effect = Message(
            "Jump %(number)s, %(jump)s, left a lost position, but it may have been lost before",
            **blanks,
        )
    else:
        effect = Message("Jump %(number)s, %(jump)s, left a position that is undecided", **blanks)
    return ReviewedJump(effect, sign, style)


class Proof(NamedTuple):
    """Why a position is lost, with a label for each hole to check it against."""

    is_by_colour: bool  # or else by weight
    labels: list[str]
    argument: Text
    finishes: Text | None


def proof(now: Situation) -> Proof | None:
    obstacle, start, finishes = now.advice.obstacle, now.game.start, None
    if not isinstance(obstacle, obstacles.WrongColour | obstacles.TooLight):
        return None
    holes = Listing(now.board.names_of(now.open_finishes), "or")
    if isinstance(obstacle, obstacles.WrongColour):
        if now.hopeless and holes.items:
            finishes = Message("The colours leave only hole %(holes)s for the finish.", holes=holes)
        labels = ["ABC"[colour] for colour in obstacle.colouring.colours]
        return Proof(True, labels, _by_colour(obstacle, start, labels), finishes)
    if start.finish is None and len(holes.items) < len(now.board.holes):
        finishes = Message(
            "By the three-colour count, the finish can only be %(holes)s.", holes=holes
        )
    labels = [*map(_signed, obstacle.pagoda.weights)]
    return Proof(False, labels, _by_weight(obstacle, start.finish_name), finishes)


def _by_colour(obstacle: obstacles.WrongColour, start: pegs.Problem, labels: list[str]) -> Text:
    counts = Message(
        "Here the pegs (filled in) number <strong>%(a)s on A, %(b)s on B and %(c)s on C</strong>.",
        **dict(zip("abc", obstacle.counts, strict=True)),
    )
    if obstacle.last_colour is None:
        return Sentences(
            counts,
            Message("Those are all odd, so they will always be all odd or all even.")
            if obstacle.counts[0] % 2
            else Message("Those are all even, so they will always be all odd or all even."),
            Message("One last peg would make them 1, 0 and 0."),
        )
    odd_one = Message(
        "%(colour)s is the odd one out and always will be, "
        "so a last peg would have to stand on %(colour)s.",
        colour="ABC"[obstacle.last_colour],
    )
    finish = start.finish is not None and Message(
        "Hole %(hole)s is %(colour)s.", hole=start.finish_name, colour=labels[start.finish]
    )
    return Sentences(counts, odd_one, finish)


def _by_weight(obstacle: obstacles.TooLight, finish: str | None) -> Text:
    blanks = {"hole": finish, "needed": _signed(obstacle.pagoda.needed)}
    total = Message(
        "Here the pegs (filled in) weigh <strong>%(weight)s</strong> in all.",
        weight=_signed(obstacle.weight),
    )
    if obstacle.pagoda.last_pegs > 1:
        return Sentences(
            total,
            Message(
                "The last jump needs a pair of pegs that can jump into hole %(hole)s.", **blanks
            )
            if finish
            else Message(
                "The last jump needs a pair of pegs that can jump into a possible finish."
            ),
            Message(
                "Any such pair weighs at least <strong>%(needed)s</strong>, which is more.",
                **blanks,
            ),
        )
    if finish:
        last = Message(
            "A last peg in hole %(hole)s would weigh <strong>%(needed)s</strong>, which is more.",
            **blanks,
        )
    else:
        last = Message(
            "A last peg in a possible finish would weigh at least <strong>%(needed)s</strong>, "
            "which is more.",
            **blanks,
        )
    return Sentences(total, last)


def _signed(number: int) -> str:
    return str(number).replace("-", "−")
