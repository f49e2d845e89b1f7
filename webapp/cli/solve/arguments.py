"""The command line. Only the game that it names is imported."""

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Mapping
from importlib import import_module

from webapp import limits
from webapp.solver import GAMES, PuzzleError, listing, one_of
from webapp.solver.lab import Method, OwnMethod, Remote, Way

STATUS = "The exit status is 0 if found, 1 if impossible, 2 for bad input and 3 if undecided."
OWN = "FILE:FUNCTION"


def parse(argv: list[str]) -> Namespace:
    """Parse the command line, and add the game's `solve` function and the lab's `way` or None."""
    if not (name := next((each for each in argv if each in GAMES), None)):
        _general_parser().parse_args(argv)  # which ends the program
    argv.remove(str(name))
    game = import_module(f"webapp.cli.solve.{name}")
    solver = import_module(f"webapp.solver.{name}")
    usage = "%(prog)s [--help] [options] [puzzle]"
    parser = ArgumentParser(f"parlour-solve {name}", usage, game.__doc__, STATUS)
    game.add_arguments(parser)
    _add_methods(parser, solver.METHODS)
    add = parser.add_argument
    add("--json", action="store_true", help="print a JSON object, for programs")
    add("--explain", action="store_true", help="give the reasoning too")
    add("--skip-unread", action="store_true", help="go without any part that cannot be read")
    add("--each-line", action="store_true", help="the argument is a file with a puzzle to a line")
    add("--seconds", type=_seconds, metavar="N", help="the time allowed for each puzzle")
    parser.set_defaults(solve=game.solve, fail=parser.error)
    options = parser.parse_intermixed_args(argv)
    try:
        options.way = _way(options, solver.METHODS, solver.OWN_METHOD, game.USUAL_METHOD)
    except PuzzleError as error:
        parser.error(str(error))
    usual = limits.EXPERIMENTING.seconds if options.way else limits.COMMAND_SECONDS
    options.seconds = options.seconds or usual
    return options


def given(options: Namespace, names: Iterable[str]) -> dict[str, str]:
    """Return the values of the named flags that were used, as an address would have them."""
    return {name: text for name in names if (text := vars(options).get(name)) is not None}


def _general_parser() -> ArgumentParser:
    from importlib.metadata import version  # which is slow to import

    parser = ArgumentParser(
        "parlour-solve",
        description="Solve peg solitaire, a cryptarithm, or bulls and cows.",
        epilog=f"For a game's own options: parlour-solve GAME --help. {STATUS}",
    )
    parser.add_argument("game", choices=GAMES)
    release = f"%(prog)s {version('puzzle-parlour')}"
    parser.add_argument("--version", action="version", version=release)
    return parser


def _add_methods(parser: ArgumentParser, methods: Mapping[str, Method]) -> None:
    add = parser.add_argument_group("the search lab's methods and switches").add_argument
    add("--method", metavar="|".join([*methods, OWN]), help="one of ours, or a function of yours")
    switches = {each.name: each for method in methods.values() for each in method.switches}
    for name, switch in switches.items():
        users = [each for each in methods if methods[each].has(name)]
        about = switch.help + f", for {listing(users)}" * (len(users) < len(methods))
        if switch.is_on_or_off:
            add(f"--{name}", action="store_const", const="1", help=about)
            add(f"--no-{name}", action="store_const", const="0", dest=name)
        else:
            listed = switch.options if type(switch.options) is tuple else ()
            words = "|".join([*map(str, listed), *[OWN] * bool(switch.signatures)])
            add(f"--{name}", metavar=words or None, help=about)


def _way(
    options: Namespace, methods: Mapping[str, Method], own: OwnMethod, usual: str
) -> Way | None:
    """Return the way asked for. Switches alone choose a method that has them: `usual` first."""
    switches = {each.name: each for method in methods.values() for each in method.switches}
    settings = {
        name: (switches[name].signatures and _function(text)) or text
        for name, text in given(options, switches).items()
    }
    if options.method is None and not settings:
        return None

    def fit(method: Method) -> tuple[bool, bool]:
        return all(map(method.has, settings)), method.name == usual

    if function := _function(options.method or ""):
        return own.make(function).set(**settings)
    named = one_of(given(options, ["method"]), "method", [*methods, OWN])
    return (methods[named] if named else max(methods.values(), key=fit)).set(**settings)


def _function(text: str) -> Remote | None:
    """Return the student's function that a flag names, or None if it names no file."""
    if ":" not in text and not text.endswith(".py"):
        return None
    from webapp.methods import named_function  # which only this needs

    return named_function(text)


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not seconds > 0:
        raise ArgumentTypeError("that must be a number above 0")
    return seconds
