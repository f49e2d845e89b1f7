"""How hard a puzzle is, by the techniques that it needs."""

from itertools import takewhile
from typing import NamedTuple

from webapp.solver.budget import DEFAULT, UNLIMITED, Budget, budgeted
from webapp.solver.cryptarithm.explain.constraints.selection import constraints_of
from webapp.solver.cryptarithm.explain.deductions import Opened, Stalled
from webapp.solver.cryptarithm.explain.domains import Domains, digits_in, is_dead, is_known
from webapp.solver.cryptarithm.explain.explanation import explain
from webapp.solver.cryptarithm.explain.model import Model
from webapp.solver.cryptarithm.explain.proofs import Propagate, Replayer
from webapp.solver.cryptarithm.explain.techniques import Tier
from webapp.solver.cryptarithm.puzzle import Puzzle
from webapp.solver.messages import Message

GRADE_TITLES = {
    "easy": Message("Easy"),
    "medium": Message("Medium"),
    "hard": Message("Hard"),
    "fiendish": Message("Fiendish"),
}
GRADES = tuple(GRADE_TITLES)


class Grade(NamedTuple):
    name: str
    steps: int | None  # folded ones included; None if no short explanation was found

    @property
    def title(self) -> Message:
        return GRADE_TITLES[self.name]


@budgeted
def grade(puzzle: Puzzle, budget: Budget = DEFAULT) -> Grade:
    """Grade a puzzle. One with several solutions goes by the reasoning that narrows it down."""
    steps = [*explain(puzzle, budget)]
    reasoned = [*takewhile(lambda step: not isinstance(step, Stalled), steps)]
    match steps[len(reasoned) :]:
        case [Stalled(several=True), *_]:
            return Grade(GRADES[max(step.technique.tier for step in reasoned)], len(steps))
        case [Stalled(), *_]:
            return Grade(GRADES[difficulty(puzzle, budget)], None)
    return Grade(GRADES[difficulty(puzzle, budget)], len(steps))


def difficulty(puzzle: Puzzle, budget: Budget = UNLIMITED, most: int = len(GRADES) - 1) -> int:
    """Return an index into GRADES. Anything beyond `most` is given as the last.

    Easy takes the basic techniques alone, and medium the advanced ones too. Hard takes an expert
    one, or trying the digits of a single unknown. Fiendish takes more suppositions than that.
    """
    model = Model(puzzle)
    replayer, domains = Replayer(model, budget), Opened.on(model, model.initial_domains({})).domains
    constraints = constraints_of(model, Tier(min(most, Tier.EXPERT)))
    tiers = [[Propagate(e, tier) for e in constraints if e.tier <= tier] for tier in Tier]

    def settled(domains: Domains, tier: int) -> Domains:
        """Propagate to a fixed point, with a harder technique only when the easier run dry."""
        trying = 0
        while trying <= tier and not is_dead(domains):
            budget.check()
            after = replayer.replay((*tiers[trying],), domains)
            trying, domains = (trying + 1 if after == domains else 0), after
        return domains

    for tier in range(min(most, Tier.EXPERT) + 1):
        if model.is_over(domains := settled(domains, tier)):
            return tier
    if most < Tier.EXPERT:
        return len(GRADES) - 1
    open_ = [each for each, mask in enumerate(domains) if not is_known(mask)]
    for unknown in sorted(open_, key=lambda each: domains[each].bit_count()):
        trials = (replayer.supposing(domains, unknown, e) for e in digits_in(domains[unknown]))
        if all(model.is_over(settled(each, Tier.EXPERT)) for each in trials):
            return int(Tier.EXPERT)
    return len(GRADES) - 1
