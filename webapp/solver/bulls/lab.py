"""The lab's method for bulls and cows: a strategy plays one secret, or each secret in turn."""

from functools import partial
from typing import NamedTuple

from webapp.solver.budget import UNLIMITED
from webapp.solver.bulls.codebook import codebook
from webapp.solver.bulls.contradictions import consistent
from webapp.solver.bulls.rules import Code, Reply, Rules, Turn, score
from webapp.solver.bulls.strategies import STRATEGIES, Position, Strategy
from webapp.solver.errors import PuzzleError
from webapp.solver.lab.events import Event, Events, Node
from webapp.solver.lab.methods import Method
from webapp.solver.messages import Message
from webapp.solver.steps import answer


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
        raise PuzzleError(
            Message("The secret %(secret)s would not have given those replies.", secret=secret)
        )

    def events() -> Events:
        start = Position(book := codebook(rules), clues, consistent(book, clues))
        secrets = [secret] if secret else [*map(book.code, start.secrets)]
        yield from play(STRATEGIES[strategy], start, secrets)

    return events()


METHODS = {
    name: Method(name, partial(_search, name), complete=True, finds_all=True)
    for name in ("simple", "minimax", "entropy", "best")
}
