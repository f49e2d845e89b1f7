"""Strategies at play: against one secret or each in turn for the lab, or in a comparison."""

import json
from collections import Counter
from functools import lru_cache, partial
from typing import NamedTuple

from webapp.solver import Message, PuzzleError, answer
from webapp.solver.budget import UNLIMITED, Budget
from webapp.solver.bulls.codebook import codebook
from webapp.solver.bulls.contradictions import consistent
from webapp.solver.bulls.optimal.trees import FOLDER
from webapp.solver.bulls.rules import PRESETS, Code, Reply, Rules, Turn, score
from webapp.solver.bulls.strategies import STRATEGIES, Position, Strategy
from webapp.solver.lab.events import Event, Events, Node
from webapp.solver.lab.methods import Method

RECORDS = FOLDER / "records.json"


class Trial(NamedTuple):
    """The problem that a strategy is run on."""

    rules: Rules
    secret: Code | None = None  # None for every one that fits the clues
    clues: tuple[Turn, ...] = ()


def play(strategy: Strategy, start: Position, secrets: list[Code]) -> Events:
    """Play against each secret. Each guess is a try, and games with equal replies share nodes."""
    yield Event("start", root := Node(start))
    chosen: dict[Node[Position], tuple[Code, dict[Reply, Node[Position]]]] = {}
    for secret in secrets:
        node, guess = root, None
        while guess != secret:
            if node not in chosen:
                guess = answer(strategy(node.state, UNLIMITED)).guess
                chosen[node] = guess, _by_reply(node, guess)
            guess, children = chosen[node]
            node = children[score(secret, guess)]
            yield Event("try", node, stored=len(chosen))
            if len(secrets) == 1:
                yield from (Event("clash", each) for each in children.values() if each is not node)
        yield Event("found", node)


def _by_reply(node: Node[Position], guess: Code) -> dict[Reply, Node[Position]]:
    """Return a child for each reply that some secret would give."""
    book, turns, secrets = node.state[:3]
    groups = book.groups(guess, secrets)
    if len(hit := secrets[secrets == book.index(guess)]):
        groups[Reply(book.rules.length, 0)] = hit
    return {
        reply: node.child(Position(book, (*turns, Turn(guess, reply)), group))
        for reply, group in groups.items()
    }


def _search(strategy: str, trial: Trial) -> Events:
    rules, secret, clues = trial
    if secret and any(score(secret, guess) != reply for guess, reply in clues):
        cause = Message("The secret %(secret)s would not have given those replies.", secret=secret)
        raise PuzzleError(cause)

    def events() -> Events:
        start = Position(book := codebook(rules), clues, consistent(book, clues))
        secrets = [secret] if secret else [*map(book.code, start.secrets)]
        yield from play(STRATEGIES[strategy], start, secrets)

    return events()


METHODS = {
    name: Method(name, partial(_search, name), complete=True, finds_all=True)
    for name in ("simple", "minimax", "entropy", "best")
}


class Performance(NamedTuple):
    found: list[int]  # how many secrets fall to the first guess, to the second, and so on

    @property
    def total(self) -> int:
        return sum(guesses * secrets for guesses, secrets in enumerate(self.found, 1))

    @property
    def mean(self) -> float:
        return self.total / sum(self.found)

    @property
    def worst(self) -> int:
        return len(self.found)


def play_every_secret(
    rules: Rules, strategy: str, budget: Budget = UNLIMITED, clues: tuple[Turn, ...] = ()
) -> Performance:
    book, found = codebook(rules), Counter[int]()
    games = [Position(book, clues, book.fitting(clues))]
    while games:
        budget.check()
        game = games.pop()
        guess = answer(STRATEGIES[strategy](game, budget)).guess
        found[len(game.turns) - len(clues) + 1] += book.index(guess) in game.secrets
        for reply, group in book.groups(guess, game.secrets).items():
            games.append(Position(book, (*game.turns, Turn(guess, reply)), group))
    return Performance([found[guesses] for guesses in range(1, max(found) + 1)])


def compare(rules: Rules, budget: Budget) -> dict[str, Performance]:
    return {strategy: play_every_secret(rules, strategy, budget) for strategy in STRATEGIES}


@lru_cache(maxsize=16)
def shipped_records(rules: Rules) -> dict[str, Performance]:
    """Return each strategy's performance for a preset's rules, and nothing for other rules."""
    shipped = json.loads(RECORDS.read_bytes())
    by_rules = {PRESETS[name].from_zero: each for name, each in shipped.items()}
    records = by_rules.get(rules.from_zero, {})
    return {strategy: Performance(found) for strategy, found in records.items()}
