"""Lock puzzles: a few clues that just one code fits, graded by the techniques that they need."""

from collections import defaultdict
from collections.abc import Iterable
from random import Random

from webapp.solver import Listing, Message, PuzzleError, quoted
from webapp.solver.budget import DEFAULT, Budget, budgeted
from webapp.solver.bulls.codebook import Codebook, codebook
from webapp.solver.bulls.explain.deductions import EVERY_TECHNIQUE, Deduction, explain
from webapp.solver.bulls.explain.techniques import Technique
from webapp.solver.bulls.rules import History, Rules, Turn, score
from webapp.solver.display import DisplayedTuple
from webapp.solver.options import check_seed

Clues = tuple[Turn, ...]

_BASIC = frozenset(
    (Technique.RULING_OUT, Technique.RULING_IN, Technique.PLACING, Technique.LAST_PLACE)
)
GRADES = {  # the techniques that each may need
    "easy": _BASIC,
    "medium": _BASIC | {Technique.COMPARING, Technique.COUNTING},
    "hard": EVERY_TECHNIQUE - {Technique.TRIAL},
}
MOST_DRAWS = 1500  # sets of clues, before the rules are taken to have no such puzzle
SPARE_CLUES = 2  # a puzzle has at most this many more clues than places
REFINEMENTS = 4
STEPS_A_PLACE = 5  # at most, in its explanation
NO_SUCH_LOCK = Message("No such lock puzzle was found for these rules. Try other rules.")


@budgeted
def grade(rules: Rules, clues: History, budget: Budget = DEFAULT) -> str | None:
    """Return the lowest grade whose techniques reach the secret, or None if none do."""
    return next((name for name, each in GRADES.items() if _steps(rules, clues, each, budget)), None)


def explain_lock(rules: Rules, clues: History, budget: Budget) -> list[Deduction]:
    """Explain a puzzle with no technique beyond its grade."""
    tries = (_steps(rules, clues, techniques, budget) for techniques in GRADES.values())
    return next(filter(None, tries), None) or [*explain(rules, clues, budget)]


@budgeted
def lock_puzzle(rules: Rules, grade: str, seed: int = 0, budget: Budget = DEFAULT) -> Clues:
    """Return the clues of a puzzle of that grade, with one answer and no clue to spare."""
    if grade not in GRADES:
        cause = Message("There is no grade %(grade)s. Choose %(grades)s.")
        raise PuzzleError(cause.filled(grade=quoted(grade), grades=Listing(GRADES, "or")))
    check_seed(seed)
    lower = [frozenset(), *GRADES.values()][[*GRADES].index(grade)]
    return _drawn(rules, GRADES[grade], lower, Random(f"{grade}:{seed}"), budget)


@budgeted
def lock_needing(
    rules: Rules,
    technique: str,
    seed: int = 0,
    budget: Budget = DEFAULT,
    *,
    besides: Iterable[str] | None = None,
) -> Clues:
    """Return a puzzle that the techniques `besides` solve with this one, and not without it.

    By default they are those of an easy puzzle, and any others that are learned before this one.
    """
    check_seed(seed)
    needed, order = Technique(technique), [*Technique]
    usual = _BASIC.union(order[: order.index(needed)])
    others = (usual if besides is None else frozenset(map(Technique, besides))) - {needed}
    return _drawn(rules, others | {needed}, others, Random(f"{needed}:{seed}"), budget)


def fingerprint(clues: History) -> int:
    """Return a number that no order of the clues or places, and no renaming of digits, changes.

    It is found by colour refinement. Puzzles that differ may share one, but rarely do.
    """
    cells = [
        (("clue", number), ("place", place), ("digit", digit))
        for number, (guess, _) in enumerate(clues)
        for place, digit in enumerate(guess)
    ]
    colours = defaultdict[object, int](int)
    colours.update({("clue", number): hash(reply) for number, (_, reply) in enumerate(clues)})
    for _ in range(REFINEMENTS):
        around = defaultdict[object, list[tuple[int, ...]]](list)
        for cell in cells:
            for role, part in enumerate(cell):
                around[part].append((role, *(colours[each] for each in cell)))
        colours.update({part: hash((*sorted(seen),)) for part, seen in around.items()})
    return hash((*sorted(colours.values()),))


def _drawn(
    rules: Rules,
    enough: frozenset[Technique],
    too_few: frozenset[Technique],
    dice: Random,
    budget: Budget,
) -> Clues:
    book, seen = codebook(rules), set[frozenset[Turn]]()
    for _ in range(MOST_DRAWS):
        budget.check()
        clues = minimal_clues(book, dice)
        if frozenset(clues) in seen or not 0 <= len(clues) - rules.length <= SPARE_CLUES:
            continue
        seen.add(frozenset(clues))
        if too_few and _steps(rules, clues, too_few, budget):
            continue
        if 0 < len(_steps(rules, clues, enough, budget)) <= STEPS_A_PLACE * rules.length:
            return DisplayedTuple(clues).shown_as("bulls.html", "clues")
    raise PuzzleError(NO_SUCH_LOCK)


def minimal_clues(book: Codebook, dice: Random) -> Clues:
    """Draw clues to a secret until no other code fits, and drop any that the rest make needless."""
    count = book.rules.code_count
    secret, clues, left = dice.randrange(count), list[Turn](), book.everything
    while len(left) > 1:
        guess = book.code((secret + dice.randrange(1, count)) % count)
        clues.append(Turn(guess, reply := score(book.code(secret), guess)))
        left = left[book.replies_to(guess, left) == book.reply_number(reply)]
    for index in reversed(range(len(clues))):
        if len(book.fitting(others := clues[:index] + clues[index + 1 :])) == 1:
            clues = others
    dice.shuffle(clues)
    return tuple(clues)


def _steps(
    rules: Rules, clues: History, techniques: frozenset[Technique], budget: Budget
) -> list[Deduction]:
    """Return the explanation, or nothing if those techniques do not reach the secret."""
    steps = [*explain(rules, clues, budget, techniques=techniques)]
    return steps if steps and steps[-1].secret else []
