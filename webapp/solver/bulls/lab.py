"""Strategies at play in the lab: against one secret, or against each in turn."""

from dataclasses import replace
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from webapp.solver import Message, Number, Plural, PuzzleError, answer
from webapp.solver.budget import DEFAULT, UNLIMITED, Budget, budgeted
from webapp.solver.bulls.codebook import codebook
from webapp.solver.bulls.contradictions import consistent
from webapp.solver.bulls.optimal.trees import look_up
from webapp.solver.bulls.own_strategy import own_strategy
from webapp.solver.bulls.performance import Performance, play_every_secret, shipped_records
from webapp.solver.bulls.rules import Code, Reply, Rules, Turn, score
from webapp.solver.bulls.strategies import STRATEGIES, Position, Strategy
from webapp.solver.lab.events import Event, Events, Node
from webapp.solver.lab.findings import Check, Finding
from webapp.solver.lab.functions import Caller, Function, name_of
from webapp.solver.lab.methods import Method, OwnMethod
from webapp.solver.lab.run import Run, finished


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


def _search(strategy: Strategy, trial: Trial) -> Events:
    rules, secret, clues = trial
    if secret and any(score(secret, guess) != reply for guess, reply in clues):
        cause = Message("The secret %(secret)s would not have given those replies.", secret=secret)
        raise PuzzleError(cause)

    def events() -> Events:
        start = Position(book := codebook(rules), clues, consistent(book, clues))
        secrets = [secret] if secret else [*book.codes(start.secrets)]
        yield from play(strategy, start, secrets)

    return events()


METHODS = {
    name: Method(name, partial(_search, STRATEGIES[name]), complete=True, finds_all=True)
    for name in ("simple", "minimax", "entropy", "best")
}


def _own_search(trial: Trial, caller: Caller) -> Events:
    return _search(partial(own_strategy, caller), trial)


def _check(run: Run, caller: Caller) -> Check:
    """Set a strategy that has played every secret beside our best."""
    rules, secret, clues = run.problem
    legal = Finding("passed", Message("Every guess is legal, and the rules gave every reply."))
    if secret:
        return Check((legal,))
    own = Performance([work.found for work in run.work_by("depth").values()])
    best = None if clues else shipped_records(rules).get("best")
    best = best or play_every_secret(rules, "best", caller.budget, clues)
    is_optimal = bool(look_up(rules, clues))
    ours = Message("Optimal") if is_optimal else Message("Our best")
    headings = Message("Secrets found in"), Message("Yours"), ours
    rows = enumerate(zip_longest(own.found, best.found, fillvalue=0), 1)
    totals = Message("Guesses in all"), own.total, best.total
    table = (headings, *((_guesses(count), *secrets) for count, secrets in rows), totals)
    comparison = Finding("noted", _compared(own, best, is_optimal), table=table)
    facts = {"best": best.total, "optimum": best.total if is_optimal else None}
    return Check((legal, comparison), facts)


def _guesses(count: int) -> Plural:
    return Plural("%(count)s guess", "%(count)s guesses", count)


def _compared(own: Performance, best: Performance, is_optimal: bool) -> Message:
    if is_optimal and own.total == best.total:
        return Message("It is optimal: no strategy needs fewer guesses in all.")
    if is_optimal:
        text = Message("It needs %(own)s guesses on average, and the optimum is %(best)s.")
    else:
        text = Message(
            "It needs %(own)s guesses on average. Our best needs %(best)s, "
            "and is not proved optimal here."
        )
    return text.filled(own=Number(own.mean, 4), best=Number(best.mean, 4))


def _own_method(strategy: Function) -> Method:
    name = name_of(strategy)
    method = Method(name, _own_search, complete=True, finds_all=True)
    return replace(method, function=strategy, check_after=_check)


OWN_METHOD = OwnMethod(("(rules, history)",), _own_method)


@budgeted
def check_strategy(strategy: Function, rules: Rules, budget: Budget = DEFAULT) -> Run:
    """Play a student's strategy against every secret, and compare it with the optimum."""
    return finished(_own_method(strategy).set(), Trial(rules), budget)
