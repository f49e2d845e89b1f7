"""The `parlour-derive` command: works out again every table that ships in the package."""

import argparse
import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tqdm import tqdm

from webapp import levels
from webapp.levels import derivation
from webapp.solver import GAMES
from webapp.solver.bulls import comparison
from webapp.solver.bulls.optimal import trees
from webapp.solver.bulls.optimal.derivation import Derivation
from webapp.solver.bulls.rules import PRESETS, Rules
from webapp.solver.bulls.strategies import STRATEGIES
from webapp.solver.cryptarithm.generate import gallery
from webapp.solver.pegs import BOARDS, par

BAR = "{desc:34}{percentage:3.0f}% {bar} {elapsed}"


def main(argv: Sequence[str] | None = None) -> None:
    files: dict[Path, Callable[[], str]] = {
        trees.path_of(rules): partial(_tree, rules) for rules in trees.SOLVED
    }
    files |= {comparison.FILE: _records, gallery.FILE: gallery.grades_as_json, par.FILE: _par}
    for game in GAMES:
        files[levels.path_of("ladder", game)] = partial(_ladder, game)
        files[levels.path_of("daily", game)] = partial(_daily, game)
    parser = argparse.ArgumentParser(prog="parlour-derive", description=__doc__)
    names = [path.stem for path in files]
    parser.add_argument("--only", choices=names, metavar="TABLE", help="such as 4-of-10")
    parser.add_argument("--output", type=Path, help="a folder, in place of the package")
    options = parser.parse_args(argv)
    for path, derive in files.items():
        if options.only in (None, path.stem):
            folder = options.output or path.parent
            folder.mkdir(parents=True, exist_ok=True)
            (folder / path.name).write_text(derive(), encoding="utf-8", newline="\n")


def _tree(rules: Rules) -> str:
    name = trees.path_of(rules).stem
    with tqdm(desc=name, total=1.000001, bar_format=BAR, leave=False) as bar:
        openings = Derivation(rules, bar.update).openings()
    print(f"{name}: {openings[0].total:,} guesses for {rules.code_count:,} secrets is the least")
    return trees.as_json(openings)


def _records() -> str:
    """`best` plays the package's own trees."""
    played = {
        name: {
            strategy: comparison.play_every_secret(rules, strategy).found
            for strategy in tqdm(STRATEGIES, f"Playing {name}", bar_format=BAR, leave=False)
        }
        for name, rules in PRESETS.items()
    }
    return json.dumps(played) + "\n"


def _par() -> str:
    starts = [start for board in BOARDS.values() for start in par.standard_starts(board)]
    return par.as_json(par.solutions(tqdm(starts, "Par", bar_format=BAR, leave=False)))


def _ladder(game: str) -> str:
    return derivation.as_json(derivation.ladder(game))


def _daily(game: str) -> str:
    weeks = tqdm(range(derivation.WEEKS[game]), f"Daily {game}", bar_format=BAR, leave=False)
    return derivation.as_json(row for number in weeks for row in derivation.week(game, number))
