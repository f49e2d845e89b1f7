"""The `parlour-derive` command: works out again every table that ships in the package."""

import argparse
import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from tqdm import tqdm

from webapp.solver.bulls import comparison
from webapp.solver.bulls.optimal import trees
from webapp.solver.bulls.optimal.derivation import Derivation
from webapp.solver.bulls.rules import PRESETS, Rules
from webapp.solver.bulls.strategies import STRATEGIES
from webapp.solver.cryptarithm.generate import gallery

BAR = "{desc:34}{percentage:3.0f}% {bar} {elapsed}"


def main(argv: Sequence[str] | None = None) -> None:
    files: dict[Path, Callable[[], str]] = {
        trees.path_of(rules): partial(_tree, rules) for rules in trees.SOLVED
    }
    files |= {comparison.FILE: _records, gallery.FILE: gallery.grades_as_json}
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
