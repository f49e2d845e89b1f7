"""What each click does to the peg page."""

from dataclasses import replace

from webapp.solver import Message, PuzzleError, one_of, quoted
from webapp.solver.pegs import DIFFICULTIES, Advice, Finish, Game, Hole, notation, plans, starts
from webapp.views.midend.backend import Refusal
from webapp.views.midend.wait import Ask
from webapp.views.parameters import Parameters
from webapp.views.pegs import questions
from webapp.views.pegs.edits import WHOLE_BOARD, Draft
from webapp.views.pegs.paste import paste, swap_marks
from webapp.views.pegs.questions import Facts, advice_so_far
from webapp.views.pegs.screen import HINTS, PURGE, ROUTED, Screen, choosing_empty, numbers_at


def act(screen: Screen, form: Parameters, ask: Ask) -> Screen:
    board, game = screen.board, screen.game
    if "hole" in form or "jump" in form:
        _require_own_board(screen, form)
    if "peg" in form:  # which the page picked up, or put down, without asking
        screen = replace(screen, selected=board.hole_named(form["peg"]) if form["peg"] else None)
    if "hole" in form:
        return _click(screen, board.hole_named(form["hole"]), ask)
    if "jump" in form:
        _require_play(screen)
        jumps = notation.read_jumps(board, form["jump"])
        return _moved(screen, _on_the_board(screen, ask).play(*jumps), ask)
    if at := one_of(form, "at", numbers_at(game, screen.show)):
        return replace(screen if screen.show in ("review", "plan") else _review(screen), at=at)
    if pattern := one_of(form, "pattern", starts.patterns(board)):
        return screen.playing(Game(starts.patterns(board)[pattern]))
    if difficulty := one_of(form, "challenge", DIFFICULTIES):
        drawn = Game(ask(questions.challenge(board, difficulty)))
        return replace(screen.playing(drawn), challenge=difficulty)
    verb = form.get("do", "")
    if verb in ("paste", "paste-the-rest") or "reading" in form:
        return paste(screen, form)
    if verb == "swap-marks":
        return swap_marks(screen)
    if after := _consult(screen, verb, ask) or _set_up(screen, verb, ask):
        return after
    raise PuzzleError(Message("There is no action %(verb)s.", verb=quoted(verb)))


def _consult(screen: Screen, verb: str, ask: Ask) -> Screen | None:
    match verb:
        case "hint":
            _require_play(screen)
            stage = HINTS.index(screen.show) + 1 if screen.show in HINTS else screen.show == PURGE
            return replace(screen, selected=None, show=HINTS[min(stage, len(HINTS) - 1)], at=None)
        case "solve":
            _require_play(screen)
            return replace(screen, selected=None, show="solve", raw=False, at=None)
        case "plan":
            _require_play(screen)
            return replace(screen, selected=None, show="plan", at=None)
        case "check" if screen.editing:
            return replace(screen, show="verdict", picking=None)
        case "review":
            return _review(screen)
        case "coach":
            return replace(screen.without_search(), coach=not screen.coach)
        case "names":
            return replace(screen, names=not screen.names)
        case "longer" if not screen.can_search_longer:
            raise PuzzleError(Message("That was the longest search that this site runs."))
        case "longer":
            return replace(screen, longer=screen.longer + 1)
        case "resume" | "close":
            _require_start(screen)
            return screen.playing(_on_the_board(screen, ask) if verb == "resume" else screen.game)
        case "cancel" if screen.picking == "empty":
            return screen.playing(Game(starts.from_the_menu(screen.board)))
        case "cancel":
            return replace(screen, picking=None)
        case "rescue":
            _require_play(screen)
            # The page may know already. If not, it shows the search, and goes back when that ends.
            for each in (screen, replace(screen.playing(screen.game), show="rescue")):
                if (made := advice_so_far(each, ask).turning.last_winnable) is not None:
                    return screen.playing(screen.game.at_jump(made))
            return each
    return None


def _set_up(screen: Screen, verb: str, ask: Ask) -> Screen | None:
    board, game = screen.board, screen.game
    match verb:
        case "choose":
            return choosing_empty(screen, game.start.finish is None)
        case "finish-anywhere" | "finish-at-start" if screen.picking == "empty":
            return choosing_empty(replace(screen, chosen=False), verb == "finish-anywhere")
        case "finish-anywhere":
            return _finishing(screen, None)
        case "finish-at-start":
            return _finishing(screen, screen.empty)
        case "finish-chosen" | "finish-pattern" if screen.picking == "empty" and screen.chosen:
            return screen
        case "finish-chosen":
            _require_start(screen)
            return replace(screen.playing(game), picking="finish", draft=screen.draft)
        case "finish-pattern":
            _require_start(screen)
            return replace(screen.playing(game), picking="pattern", draft=screen.draft)
        case _ if verb in ("edit", *WHOLE_BOARD):
            draft = screen.draft or Draft(board, _on_the_board(screen, ask).position.pegs)
            return screen.drafting(draft if verb == "edit" else draft.after(verb))
    return None


def _click(screen: Screen, hole: Hole, ask: Ask) -> Screen:
    start = screen.game.start
    if screen.picking == "finish":
        return replace(_finishing(screen, hole), chosen=True)
    if screen.picking == "pattern":
        holes = start.finish_holes ^ {hole}
        return replace(_finishing(screen, holes or None), picking="pattern", chosen=bool(holes))
    if screen.draft:
        return screen.drafting(screen.draft.after(screen.board.names[hole]))
    if screen.picking == "empty" or screen.unplayable:
        start = starts.start_without(start, hole, screen.chosen)
        return Screen(Game(start), screen.coach, screen.names, chosen=screen.chosen)
    if screen.show == "review":
        screen = screen.playing(_on_the_board(screen, ask))
    game = screen.game
    if hole in game.position.pegs:
        return replace(screen.without_search(), selected=None if hole == screen.selected else hole)
    if screen.selected is not None:
        return _moved(screen, game.play(screen.board.jump_between(screen.selected, hole)), ask)
    advice = (
        advice_so_far(screen, ask) if screen.show in HINTS else Advice(questions.query_of(screen))
    )
    for jump in Facts(screen, advice).one_click_jumps:
        if jump.end == hole:
            return _moved(screen, game.play(jump), ask)
    cause = Message("Hole %(hole)s is empty. Pick a peg first.", hole=screen.board.names[hole])
    raise Refusal(cause, screen.without_search())


def _moved(screen: Screen, game: Game, ask: Ask) -> Screen:
    """Close any hint after a jump, but keep its purge shaded while the player carries it on."""
    after, stages = (
        screen.playing(game),
        advice_so_far(screen, ask).stages if screen.show in ROUTED else (),
    )
    purge = next((stage for stage in stages if stage.block), None)
    is_unfinished = purge and len(game.position.pegs) > len(purge.after)
    return (
        replace(after, show=PURGE)
        if is_unfinished and plans.rest_of(stages, game.position)
        else after
    )


def _on_the_board(screen: Screen, ask: Ask) -> Game:
    """Return the game that a player acts on, which in a review is an earlier one."""
    return advice_so_far(screen, ask).shown if screen.show == "review" else screen.game


def _review(screen: Screen) -> Screen:
    if not screen.game.jumps:
        raise PuzzleError(Message("There is nothing to review yet. Make a jump first."))
    return replace(screen.playing(screen.game), show="review")


def _finishing(screen: Screen, finish: Finish) -> Screen:
    game = replace(screen.game, start=replace(screen.game.start, finish=finish))
    after = replace(screen, game=game, picking=None) if screen.editing else screen.playing(game)
    return replace(after, chosen=False)


def _require_own_board(screen: Screen, form: Parameters) -> None:
    """Refuse a click on the position that a search's step has put on the board."""
    own = notation.write_holes(screen.board, screen.game.position.pegs)
    if form.get("staged", own) != own:
        cause = Message("That was on the search’s board, so it was not played. Here is your game.")
        if screen.show == "plan":
            cause = Message(
                "That was on the plan’s board, so it was not played. Here is your game."
            )
        raise Refusal(cause, screen.without_search())


def _require_start(screen: Screen) -> None:
    if screen.picking == "empty":
        raise PuzzleError(Message("First pick the peg to take out."))


def _require_play(screen: Screen) -> None:
    _require_start(screen)
    if not screen.in_play:
        raise PuzzleError(Message("First finish setting up the board."))
