"""Work out the package's tables again, and report whether each is the same as the one that ships.

The exit status is 1 if one differs, unless --output is given.
"""

import argparse
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from pathlib import Path

from tqdm import tqdm

from webapp import levels
from webapp.levels import derivation
from webapp.solver import GAMES

BAR = "{desc:34}{percentage:3.0f}% {bar} {elapsed}"

Derive = Callable[..., str]  # takes a maker of progress bars, and returns the table's text


def main(argv: Sequence[str] | None = None) -> int:
    tables: dict[Path, Derive] = {}
    released: dict[Path, Derive] = {}
    for game in GAMES:
        tables |= derivation.tables_of(game).TABLES
        released[levels.path_of("ladder", game)] = partial(derivation.ladder_table, game)
        released[levels.path_of("daily", game)] = partial(derivation.daily_table, game)
    tables |= released

    parser = argparse.ArgumentParser(prog="parlour-derive", description=__doc__)
    names = [path.stem for path in tables]
    about = "a table, by its name; repeat it for several"
    parser.add_argument("--only", action="append", choices=names, metavar="TABLE", help=about)
    parser.add_argument("--output", type=Path, help="also write the tables into this folder")
    options = parser.parse_args(argv)
    paths = [path for path in tables if path.stem in (options.only or names)]
    if folder := options.output:
        for path in paths:
            if _is_one_of(folder / path.name, released):
                parser.error(f"{folder / path.name} is released, and its puzzles must not change")
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            parser.error(f"cannot write into {folder}: {error.strerror}")

    differs = False
    for path in paths:
        text = tables[path](partial(tqdm, desc=path.stem, bar_format=BAR, leave=False))
        is_same = path.exists() and path.read_text("utf-8") == text
        print(f"{path.stem}: {'the same as' if is_same else 'differs from'} {path}")
        differs |= not is_same
        if folder:
            (folder / path.name).write_text(text, encoding="utf-8", newline="\n")
    return int(differs and not folder)


def _is_one_of(file: Path, others: Iterable[Path]) -> bool:
    """Return whether the file is one of the others, under any name or link."""
    file = file.resolve()  # a path through a folder that is yet to be made can still lead there
    return file.exists() and any(each.exists() and file.samefile(each) for each in others)
