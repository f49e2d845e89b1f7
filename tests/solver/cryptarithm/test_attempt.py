"""Marks and hints for a player who is solving a puzzle."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.support.wordsums import brute_force, conditions, formulas, layouts, other_rules, sums
from webapp.solver.cryptarithm import Attempt, hint, parse, sentence, solutions
from webapp.solver.cryptarithm.explain import hints

SEND = parse("SEND+MORE=MONEY")


def completes(solution, attempt):
    carries = dict(enumerate(attempt.puzzle.carries(solution)))
    return (
        attempt.entries.items() <= solution.items() and attempt.carries.items() <= carries.items()
    )


@settings(max_examples=200)
@given(
    sums() | formulas() | conditions() | layouts() | other_rules(), st.randoms(use_true_random=True)
)
def test_marks_and_hints_agree_with_brute_force(puzzle, dice):
    assume(not puzzle.conflict)
    everything = list(brute_force(puzzle))
    model = dice.choice(everything) if everything and dice.random() < 0.6 else {}
    letters = [x for x in puzzle.unknowns if x not in dict(puzzle.givens) and dice.random() < 0.5]
    columns = range(1, puzzle.sum.width) if puzzle.sum else ()
    attempt = Attempt(
        puzzle,
        {letter: model.get(letter, dice.randrange(puzzle.base)) for letter in letters},
        {column: dice.randrange(3) for column in columns if dice.random() < 0.15},
    )
    ahead = [each for each in everything if completes(each, attempt)]
    advice = hint(attempt)
    assert attempt.won == (attempt.digits in everything) == (advice is None)
    if ahead:
        assert not attempt.clashing + attempt.zeros_in_front
        assert not attempt.wrong_columns + attempt.wrong_equations + attempt.wrong_conditions
    assert isinstance(advice, hints.Mistake) == (not ahead and not attempt.won)
    match advice:
        case hints.Mistake(culprits, steps):
            assert not any(completes(each, culprits) for each in everything)
            for letter in culprits.entries:
                fewer = {x: digit for x, digit in culprits.entries.items() if x != letter}
                assert any(
                    completes(e, Attempt(puzzle, fewer, culprits.carries)) for e in everything
                )
            assert not steps or steps[-1].fails
            assert all(map(sentence, steps))
        case hints.Lead(steps):
            settled = {x: min(ds) for x, ds in steps[-1].candidates.items() if len(ds) == 1}
            assert settled.keys() - attempt.digits.keys()
            assert all(settled.items() <= each.items() for each in ahead)
            assert all(map(sentence, steps))
        case hints.Tip(letter, digit, forced):
            digits = {each[letter] for each in ahead}
            assert digit in digits
            assert forced == (len(digits) == 1)


def test_hints_lead_from_the_players_own_entries():
    assert [*map(sentence, hint(Attempt(SEND)).steps)] == [
        "Two four-digit numbers add to less than 20,000, so M is 1."
    ]
    assert sentence(hint(Attempt(SEND, {"M": 1, "D": 7, "E": 5})).steps[0]).startswith(
        "In column 1, 7 + 5 = 12. So Y is 2"
    )


def test_the_wrong_entry_is_singled_out():
    assert hint(Attempt(SEND, {"M": 1, "S": 8, "O": 0})).culprits.entries == {"S": 8}
    assert hint(Attempt(SEND, {"M": 1}, {3: 1})).culprits == Attempt(SEND, {}, {3: 1})
    two = parse("TWO+TWO=FOUR")
    assert hint(Attempt(two, {"F": 1, "T": 7, "O": 8})).culprits.entries == {"T": 7, "O": 8}


@pytest.mark.parametrize(
    ("text", "entries", "carries", "wrong"),
    [
        ("SEND+MORE=MONEY", {"D": 7, "E": 5, "Y": 3}, {}, [0]),
        ("SEND+MORE=MONEY", {"D": 7, "E": 5}, {1: 0}, [0]),
        ("SEND+MORE=MONEY", {"N": 6, "R": 8, "E": 5}, {}, []),
        ("SEND+MORE=MONEY", {"N": 6, "R": 8, "E": 5}, {1: 0}, [1]),
        ("SEND+MORE=MONEY", {"M": 2}, {}, [4]),
        ("SEE*SO=MIMEO;SEE*O=EMOO;SEE*S=MESS", {"E": 2, "S": 3}, {}, [1]),
        ("LIGHT/MEW=GO-LMNO=ENIT-HIIH=LGG", {"W": 7, "G": 9, "O": 2}, {}, [1]),
        ("LIGHT/MEW=GO-LMNO=ENIT-HIIH=LGG", {"W": 7, "G": 9, "O": 3}, {}, []),
    ],
)
def test_wrong_columns_are_marked(text, entries, carries, wrong):
    assert Attempt(parse(text), entries, carries).wrong_columns == wrong


def test_any_solution_wins():
    puzzle = parse("TWO+TWO=FOUR")
    assert [Attempt(puzzle, each).won for each in solutions(puzzle)] == [True] * 7
