"""Names for hints and checks, by which a room counts each one once.

A name holds what the player is told, so an entry that has no bearing on that does not change it.
"""

from collections.abc import Iterable

from webapp.solver.cryptarithm import Attempt, Deduction, Mistake, Place, Tip, Verdict
from webapp.views.cryptarithm.entries import written_in
from webapp.views.cryptarithm.play.hints import ShownHint
from webapp.views.cryptarithm.questions import question
from webapp.views.cryptarithm.screen import Screen
from webapp.views.midend.wait import Ask


def help_shown(screen: Screen, ask: Ask) -> str | None:
    attempt, asked = screen.attempt, question(screen)
    if not (attempt and asked) or attempt.won:
        return None
    if screen.checking:
        return _check(screen, attempt, ask(asked))
    shown = ShownHint.of(screen, ask(asked))
    match shown.hint:
        case Tip(letter=letter, digit=digit):
            return f"tip {letter}={digit}"
        case Mistake(culprits=culprits):
            told = "why wrong" if shown.shown else "wrong"
            return f"{told} {_listed([*culprits.entries.items(), *culprits.carries.items()])}"
    if shown.coming:
        return f"stage {screen.stage} {_subject(shown.coming.folded.step)}"
    if shown.lead:
        step = shown.lead.folded.step
        return f"deduction {_subject(step)} {[step.found[each] for each in step.news]}"
    return None


def _check(screen: Screen, attempt: Attempt, verdict: Verdict) -> str:
    written = written_in(screen.entries)
    if verdict.mistake:  # as a hint names it, since both say that it cannot be right
        return f"wrong {_listed(each for each in written if each[0] == verdict.wrong)}"
    if verdict.mismarked:
        return f"mismarked {_listed((e, screen.marks[e]) for e in verdict.mismarked)}"
    marks = [each for each in screen.marks.items() if each[0] not in attempt.digits]
    return f"right {_listed([*written, *marks])}"


def _subject(step: Deduction) -> str:
    return f"{step.technique} {sorted(map(tuple, step.cells))} {step.spoken_of}"


def _listed(cells: Iterable[tuple[Place, object]]) -> str:
    return ",".join(sorted(f"{place}={value}" for place, value in cells))
