"""An argument as its reader meets it: only the steps that it needs, each after its reasons."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, fields, replace

import numpy as np
from numpy.typing import NDArray

from webapp.solver.budget import DEFAULT, UNLIMITED, Budget, budgeted
from webapp.solver.bulls.codebook import Codebook, Indexes, codebook
from webapp.solver.bulls.contradictions import fewest_culprits
from webapp.solver.bulls.explain.argument import Arguer
from webapp.solver.bulls.explain.facts import Fact, Tally, placings
from webapp.solver.bulls.explain.knowledge import Inference, Knowledge, proof_of
from webapp.solver.bulls.explain.techniques import TOLD_IN_FULL, Form, Reason, Technique
from webapp.solver.bulls.rules import Code, History, Rules, Turn
from webapp.solver.display import displayed_by, displayed_lazily

EVERY_TECHNIQUE = frozenset(Technique)
LONGEST_OBJECTION = 3  # steps
MOST_TURNS_READ = 10  # past them, a turn that ruled out no secret is left out


@displayed_by("bulls.html", "deduction")
@dataclass(frozen=True, eq=False, kw_only=True)
class Deduction(Reason):
    """A step of an explanation. After a contradiction, no place has any candidates."""

    depth: int  # how many suppositions are open
    candidates: tuple[frozenset[str], ...]  # for each place, the digits still possible
    secret: Code | None = None  # if this step completes it
    tried: int = 0  # the codes that a trial goes through


@displayed_lazily("bulls.html", "explanation")
@budgeted
def explain(
    rules: Rules,
    history: History,
    budget: Budget = DEFAULT,
    *,
    techniques: Iterable[str] = EVERY_TECHNIQUE,
) -> Iterator[Deduction]:
    """Argue to the secret, or to a contradiction. If several secrets fit, say what can be deduced.

    With fewer `techniques`, the argument may stop short.
    """
    book, turns = codebook(rules), rules.checked_turns(history)
    allowed, secrets = frozenset(map(Technique, techniques)), book.fitting(turns)
    if not len(secrets):
        turns = tuple(turns[index] for index in fewest_culprits(book, turns))
    elif len(turns) > MOST_TURNS_READ:
        turns = tuple(_informative(book, turns))
    known, has_end = Knowledge(rules, turns), len(secrets) <= 1
    argument = Arguer(allowed, budget).argue(known, _certain(book, known, secrets), has_end)
    goals = argument.goals + ([] if has_end else _open_relations(argument.known))
    yield from _replayed(rules, [*_in_order(argument.known, goals)], argument.findings)
    if has_end and not argument.is_finished and Technique.TRIAL in allowed:
        yield _trial(book, argument.findings, secrets)


def objection(
    rules: Rules, turns: tuple[Turn, ...], guess: Code, budget: Budget
) -> tuple[Deduction, ...]:
    """Return a few steps that show that a guess is not the secret, or none if it takes more."""
    known = Knowledge(rules, turns[:MOST_TURNS_READ])
    Arguer(EVERY_TECHNIQUE, budget, eager=True).advance(known, LONGEST_OBJECTION)
    against = [
        each for each in known.steps if not all(f.is_true_of(guess) for f in each.conclusions)
    ]
    if not against:
        return ()
    goal = min(against, key=lambda each: each.cost)
    broken = [fact for fact in goal.conclusions if not fact.is_true_of(guess)]
    steps = tuple(_replayed(rules, [*_in_order(known, [goal])], broken))
    return steps if len(steps) <= LONGEST_OBJECTION else ()


def proof(
    rules: Rules, turns: tuple[Turn, ...], fact: Fact, techniques: Iterable[Technique]
) -> list[Deduction]:
    """Return the steps that lead to a fact, or none if those techniques do not reach it."""
    known, arguer = Knowledge(rules, turns), Arguer(frozenset(techniques), UNLIMITED, eager=True)
    while not known.knows(fact):  # a round at a time, to keep the most direct reason
        before = len(known.steps)
        if len(arguer.advance(known, rounds=1).known.steps) == before:
            return []
    grounds = [*known.grounds[fact if fact.holds else ~fact]]
    return [*_replayed(rules, [*_in_order(known, [known.stated[f] for f in grounds])], grounds)]


def _informative(book: Codebook, turns: tuple[Turn, ...]) -> Iterator[Turn]:
    secrets = book.everything
    for turn in turns:
        fits = book.replies_to(turn.guess, secrets) == book.reply_number(turn.reply)
        if not fits.all():
            secrets = secrets[fits]
            yield turn


def _truths(book: Codebook, places: NDArray[np.uint8], fact: Fact) -> NDArray[np.bool_]:
    """Return whether a fact is true of each code, given a row of digits for each place."""
    stands = places == book.rules.digits.index(fact.digit)
    truths = stands[fact.place] if fact.has_place else stands.sum(axis=0) >= fact.times
    return np.asarray(truths == fact.holds)


def _certain(book: Codebook, known: Knowledge, secrets: Indexes) -> frozenset[Fact] | None:
    """Return the facts that are true of all these secrets, or None if there are none."""
    if not len(secrets):
        return None
    facts, places = known.secret.facts.union(*known.digits_at), book.places[:, secrets]
    either = (each for fact in facts for each in (fact, ~fact))
    return frozenset(fact for fact in either if _truths(book, places, fact).all())


def _trial(book: Codebook, findings: list[Fact], secrets: Indexes) -> Deduction:
    places = book.places
    for fact in findings:
        places = places[:, _truths(book, places, fact)]
    secret = book.code(secrets[0]) if len(secrets) else None
    return Deduction(
        Technique.TRIAL,
        Form.TRIED,
        conclusions=tuple(sorted(placings(secret or ""))),
        depth=0,
        candidates=tuple(map(frozenset, secret or [""] * book.rules.length)),
        secret=secret,
        tried=places.shape[1],
    )


def _open_relations(known: Knowledge) -> list[Inference]:
    """Return the smallest relations that are still open, with no digit in two of them."""
    groups = [each for each in known.stated if isinstance(each, Tally)]
    chosen, covered = [], known.true | known.false
    for group in sorted(groups, key=lambda each: (len(each.facts), known.stated[each].cost)):
        if covered.isdisjoint(group.facts):
            chosen.append(known.stated[group])
            covered |= group.facts
    return chosen


def _in_order(known: Knowledge, goals: list[Inference]) -> Iterator[tuple[Inference, int]]:
    """Yield the steps and their depths, in the order found. A minor one waits until it is used."""
    needed, told = proof_of(goals), set[Inference]()

    def reasons_first(step: Inference, seen: set[Inference]) -> Iterator[Inference]:
        if step not in seen:
            seen.add(step)
            for parent in sorted(step.parents, key=_is_minor):
                yield from reasons_first(parent, seen)
            yield step

    major = [each for each in known.steps if each in needed and not _is_minor(each)]
    for goal in (*major, *goals):
        steps = [*reasons_first(goal, told)]
        supposed = goal.parents[0] if goal.form is Form.REFUTED else None
        inner = [each for each in steps[:-1] if supposed in (each, *each.ancestors)]
        yield from ((each, 0) for each in steps[:-1] if each not in inner)
        yield from ((each, 1) for each in inner)
        yield from ((each, 0) for each in steps[-1:])


def _is_minor(step: Inference) -> bool:
    """Return whether a step only says where digits are not, and needed no supposition."""
    is_negative = all(fact.has_place and not fact.holds for fact in step.conclusions)
    return is_negative and step.technique is not Technique.SUPPOSING


def _replayed(
    rules: Rules, steps: list[tuple[Inference, int]], findings: list[Fact]
) -> Iterator[Deduction]:
    """Give each step the candidates that follow from the steps told, less what is never used."""
    used = set(findings).union(*(step.uses for step, _ in steps))
    certain = reader = Knowledge(rules)
    relations = set[Tally]()
    for step, depth in steps:
        reader = certain.branch() if step.form is Form.SUPPOSED else reader if depth else certain
        found = step.conclusions
        if step.form not in TOLD_IN_FULL:
            is_whole = not depth and _settles_a_clue(step)
            found = tuple(f for f in found if not reader.knows(f) and (is_whole or f in used))
        if (step.conclusions and not found) or step.relation in relations:
            continue  # two suppositions each came upon it
        if step.relation and not depth:
            relations.add(step.relation)
        for fact in found:
            reader.learn(fact)
        said = {each.name: getattr(step, each.name) for each in fields(Reason)}
        said["conclusions"] = found
        told = Deduction(**said, depth=depth, candidates=reader.candidates)
        if step.is_contradiction:
            told = replace(told, candidates=(frozenset(),) * rules.length)
        elif step is steps[-1][0] and reader.is_complete:
            told = replace(told, secret="".join(map(min, told.candidates)))
        yield told


def _settles_a_clue(step: Inference) -> bool:
    is_plain = step.form in (Form.REST_OUT, Form.REST_IN) and bool(step.tallies[0].guess)
    return is_plain and step.technique is not Technique.PLACING
