"""Choose the next guess in bulls and cows, or play a strategy against a secret."""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Iterator
from dataclasses import replace
from textwrap import fill

from webapp.cli.solve.arguments import given
from webapp.cli.solve.progress import Clock
from webapp.cli.solve.report import Report, checked, counted, counters_line, undecided
from webapp.solver import Budget, Step, bulls, count, listing
from webapp.solver.bulls import METHODS, PRESETS, Basis, Code, Rules, Trial, Turn, notation, steps
from webapp.solver.lab import Run

USUAL_METHOD = "best"
RULES = ("preset", "places", "base", "lowest", "repeats", "zero")
REASONS = {
    "only": "It is the only code that fits every reply.",
    "simple": "It is the first code that fits every reply, in an order that puts 0 last.",
    "tree": "A full search has proved that no guess needs fewer turns on average.",
    "estimate": "Of those weighed, it has the fewest estimated turns to go.",
    "minimax": "Of those weighed, none leaves fewer secrets at worst.",
    "entropy": "Of those weighed, none tells more on average.",
    "own": "Your function chose it.",
}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("puzzle", nargs="*", metavar="TURN", help="such as 0123:0b3c, or - for standard input")
    add("--secret", metavar="CODE|all", help="play on against that secret, or each that fits")
    add("--preset", choices=PRESETS, help="in place of the rules below")
    add("--places", metavar="N", help="from 3 to 6 (as in the turns, or 4)")
    add("--base", metavar="N", help="from 2 to 16 (10)")
    add("--lowest", metavar="0|1", help="the lowest digit (0, or 1 in Mastermind)")
    add("--repeats", action="store_const", const="1", help="digits may repeat")
    add("--no-leading-zero", action="store_const", const="0", dest="zero")


def solve(text: str, options: Namespace, clock: Clock) -> Report:
    settings = given(options, RULES)
    if options.preset and settings.keys() - {"preset", "lowest"}:
        options.fail("a preset has its own rules, of which only --lowest can be changed")
    reading = bulls.read_game(text, bulls.spell_preset(settings), options.skip_unread)
    report = _answer(reading, options, clock)
    return _with_reading(report, reading) if reading.turns else report


def _with_reading(report: Report, reading: bulls.Reading) -> Report:
    """Head the answer with what was left out, and with how the rest was read."""
    read = {
        "places": reading.rules.length,
        "digits": reading.rules.digits,
        "repeats": reading.rules.repeats,
        "turns": _as_json(reading.turns),
        "set_aside": reading.set_aside,
    }
    turns = (
        f"{number}. {guess}  {reply}" for number, (guess, reply) in enumerate(reading.turns, 1)
    )
    notes = (fill(str(each), 80) for each in reading.notes)
    account = "\n".join([str(reading.summary), *turns, *notes])
    warning = fill(str(reading.warning or ""), 80)
    facts = report.facts | {"read": read} | ({"unread": reading.unread} if reading.unread else {})
    return Report(report.outcome, facts, [warning, account, *report.paragraphs])


def _as_json(turns: Iterable[Turn]) -> list[dict[str, object]]:
    return [{"guess": guess, **reply._asdict()} for guess, reply in turns]


def _answer(reading: bulls.Reading, options: Namespace, clock: Clock) -> Report:
    rules, colours, turns = reading.rules, reading.colours, reading.turns
    is_one = options.secret not in (None, "all")
    secret = notation.read_code(rules, options.secret, colours, "secret") if is_one else None
    if cause := bulls.contradiction(rules, turns, clock.budget):
        facts: dict[str, object] = {"remaining": 0, "guess": None, "reason": str(cause)}
        verdict = fill(f"Impossible. {cause}", 80)
        if not options.explain:
            return Report("impossible", facts, [verdict])
        facts["reasoning"], reasoning = _reasoning(rules, turns, clock.budget)
        return Report("impossible", facts, [reasoning, verdict])
    if options.secret is None:
        return _advice(rules, turns, colours, options, clock.budget)
    way = options.way or METHODS[USUAL_METHOD].set()
    run = clock.run(way, Trial(rules, secret, turns))
    if run.outcome == "undecided":
        facts, words = {}, [undecided(run.ran_out, options.seconds, run)]
    else:
        facts, words = _one_game(run) if secret else _every_game(run)
    report = Report(run.outcome, facts | counted(run), [*words, counters_line(run), *checked(run)])
    is_explained = options.explain and run.outcome == "found"
    return _with_argument(report, rules, run, clock.budget) if is_explained else report


def _with_argument(report: Report, rules: Rules, run: Run, budget: Budget) -> Report:
    """Add what the replies showed before the winning guess. Of several games, take a long one."""
    *earlier, last = max(run.solutions, key=lambda node: node.depth).state.turns
    replies = bulls.write_turns(earlier) or "none"
    heading = f"The replies before the winning guess, {last.guess}: {replies}."
    argument, reasoning = _reasoning(rules, tuple(earlier), budget)
    facts = report.facts | {"explanation": [heading], "reasoning": argument}
    return Report(report.outcome, facts, [fill(heading, 80), reasoning, *report.paragraphs])


def _advice(
    rules: Rules, turns: tuple[Turn, ...], colours: bool, options: Namespace, budget: Budget
) -> Report:
    """Report the next guess. With no strategy named it is the coach's, who searches further."""
    method = options.way and options.way.method
    strategy = (method.function or method.name) if method else "simple"
    search = [*bulls.search(rules, turns, strategy, budget)]
    choice = steps.chosen(iter(search))
    if not method and choice.remaining > 1:
        best = bulls.Coach(rules, turns, budget=budget).best
        basis = Basis.TREE if best.exact else Basis.ESTIMATE
        choice = replace(choice, guess=best.guess, basis=basis, fits=best.fits, split=best.split)
    facts: dict[str, object] = {
        "remaining": choice.remaining,
        "guess": choice.guess,
        "fits": choice.fits,
        "optimal": choice.basis in (Basis.ONLY, Basis.TREE),
        "method": method and method.name,
    }
    guess = _with_colours(choice.guess, rules) if colours else choice.guess
    if choice.remaining == 1:
        words = f"The secret is {guess}: no other code fits."
    else:
        words = f"{choice.remaining:,} secrets are possible. Guess {guess}."
    if not options.explain:
        return Report("found", facts, [words])
    facts["explanation"] = explanation = [*_explanation(search, turns, choice)]
    facts["reasoning"], reasoning = _reasoning(rules, turns, budget)
    counts = "\n".join(fill(each, 80) for each in explanation)
    return Report("found", facts, [counts, reasoning, words])


def _reasoning(rules: Rules, turns: tuple[Turn, ...], budget: Budget) -> tuple[object, str]:
    """Return the argument from the replies, as JSON and as a paragraph."""
    told = [(step, bulls.sentence(step)) for step in bulls.explain(rules, turns, budget)]
    lines = (
        fill(
            text,
            80,
            initial_indent="  " * step.depth + "- ",
            subsequent_indent="  " * (step.depth + 1),
        )
        for step, text in told
    )
    data = [{"technique": s.technique, "depth": s.depth, "sentence": text} for s, text in told]
    return data, "\n".join(lines)


def _with_colours(code: Code, rules: Rules) -> str:
    names = dict(zip(rules.digits, map(str, notation.COLOURS.values()), strict=True))
    return f"{code} ({', '.join(names[digit] for digit in code)})"


def _explanation(
    search: list[Step], turns: tuple[Turn, ...], choice: steps.Chosen
) -> Iterator[str]:
    for step in search:
        if isinstance(step, steps.Began):
            yield f"The rules allow {step.remaining:,} codes."
        elif isinstance(step, steps.Narrowed):
            guess, reply = turns[step.turn_number - 1]
            is_listed = step.remaining == len(step.examples)
            left = listing(step.examples) if is_listed else f"{step.remaining:,}"
            rejected = count(step.rejected, "code")
            yield f"{guess} has {reply}. That rules out {rejected}, and leaves {left}."
    sizes = ", ".join(f"{reply.short} {size:,}" for reply, size in choice.split)
    yield f"The replies to {choice.guess} would leave: {sizes}. {REASONS[choice.basis]}"


def _one_game(run: Run) -> tuple[dict[str, object], list[str]]:
    start, *positions = [node.state for node in run.solutions[0].path()]
    guesses = [position.turns[-1] for position in positions]
    lines = (
        f"{number}. {guess}  {reply}: {count(len(position.secrets), 'secret')} left"
        for number, ((guess, reply), position) in enumerate(zip(guesses, positions, strict=True), 1)
    )
    facts = {"remaining": len(start.secrets), "guess": guesses[0].guess, "turns": _as_json(guesses)}
    verdict = f"Found in {count(len(guesses), 'guess', 'guesses')}."
    return {**facts}, ["\n".join(lines), verdict]


def _every_game(run: Run) -> tuple[dict[str, object], list[str]]:
    total, _, worst, _, secrets = run.counters
    found = [work.found for work in run.work_by("depth").values()]
    facts = {"remaining": secrets, "total": total, "found": found}
    table = [f"{depth:7}  {size:7,}" for depth, size in enumerate(found, 1)]
    verdict = (
        f"{count(secrets, 'secret')} took {count(total, 'guess', 'guesses')}: "
        f"{total / secrets:.4f} on average, and {worst} at worst."
    )
    is_compared = any(each.table for each in run.check.findings)
    return facts, ["" if is_compared else "\n".join(["Guesses  Secrets", *table]), verdict]
