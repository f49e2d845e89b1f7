"""The optimal strategies that ship with the package, and how a game finds its place in one."""

import json
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from webapp.solver.bulls.rules import CLASSIC, MASTERMIND, Code, Reply, Rules, Turn
from webapp.solver.bulls.symmetry import relabellings

FOLDER = Path(__file__).parents[1] / "derived"
SOLVED = (
    *(Rules(3, base, False, zero) for base in range(3, 11) for zero in (True, False)),
    MASTERMIND.from_zero,
    Rules(4, 9),
    CLASSIC,
)


class Node(NamedTuple):
    guess: Code
    total: int  # guesses over all the secrets that get here, this one included
    branches: dict[Reply, "Node"]


def is_solved(rules: Rules) -> bool:
    return rules.from_zero in SOLVED


def path_of(rules: Rules) -> Path:
    name = f"{rules.length}-of-{rules.base}{'-repeats' * rules.repeats}"
    return FOLDER / f"{name}{'-no-leading-zero' * (not rules.leading_zero)}.json"


def as_json(trees: list[Node]) -> str:
    """Write each node as [guess, total, {bulls and cows: node}], and a lone secret as its code."""

    def plain(node: Node) -> object:
        branches = {f"{bulls}{cows}": plain(each) for (bulls, cows), each in node.branches.items()}
        return [node.guess, node.total, branches] if branches else node.guess

    return json.dumps([plain(tree) for tree in trees], separators=(",", ":")) + "\n"


@lru_cache(maxsize=4)
def openings(rules: Rules) -> list[Node]:
    """Load a tree for each kind of first guess, the best first. Unsolved rules have none."""

    def node(plain: Any) -> Node:
        guess, total, branches = (plain, 1, {}) if isinstance(plain, str) else plain
        return Node(
            guess, total, {Reply(*map(int, at)): node(each) for at, each in branches.items()}
        )

    return [*map(node, json.loads(path_of(rules).read_bytes()))] if rules in SOLVED else []


def look_up(rules: Rules, turns: tuple[Turn, ...]) -> tuple[Code, int] | None:
    """Return an optimal guess and its total, if a relabelled tree has played these turns."""
    if rules.lowest:
        down = str.maketrans(rules.digits, rules.from_zero.digits)
        up = str.maketrans(rules.from_zero.digits, rules.digits)
        found = look_up(rules.from_zero, tuple(Turn(g.translate(down), r) for g, r in turns))
        return found and (found[0].translate(up), found[1])
    for tree in openings(rules):
        for relabelling in relabellings(rules):
            node = tree
            for guess, reply in turns:
                if reply not in node.branches or not (
                    more := relabelling.extended(node.guess, guess)
                ):
                    break
                node, relabelling = node.branches[reply], more
            else:
                return relabelling.completed(rules.digits)(node.guess), node.total
    return None
