import pytest

from webapp.solver import PuzzleError, pegs
from webapp.solver.pegs.notation import bracketed, read_jumps, write_jumps
from webapp.solver.pegs.rules import Game

STAR = pegs.board("star")
START = pegs.Problem(STAR, frozenset(range(13)) - {2}, finish=2)


def game(moves):
    return Game(START, read_jumps(STAR, moves))


def test_jumps_and_moves_are_counted_apart():
    played = game("8-2,12-5,11-9,4-10,10-8")
    assert (len(played.jumps), played.moves) == (5, 4)
    assert "".join(bracketed(STAR, played.jumps)) == "[8,2][12,5][11,9][4,10,8]"
    assert write_jumps(STAR, played.jumps) == "8-2,12-5,11-9,4-10-8"


def test_a_game_can_be_cut_short_and_played_on():
    assert game("8-2,12-5").at_jump(1) == game("8-2") == game("").play(pegs.Jump(8, 5, 2))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: pegs.board("moon"), "no board called “moon”"),
        (lambda: pegs.Problem(STAR, frozenset({13})), "no hole 13"),
        (lambda: pegs.Problem(STAR, frozenset({1}), finish=-1), "no hole -1"),
        (lambda: pegs.Problem(STAR, frozenset({1}), moving=2), "it is empty"),
        (lambda: START.after(pegs.Jump(0, 6, 2)), "no jump"),
        (lambda: game("8"), "at least two holes"),
        (lambda: game("8-x"), "no hole “x”"),
        (lambda: game("8-3"), "no jump from 8 to 3"),
        (lambda: game("2-8"), "no peg in hole 2"),
        (lambda: game("8-10"), "hole 10: it is not empty"),
        (lambda: game("8-2,2-8"), "no peg in hole 5 to jump over"),
    ],
)
def test_refusals_name_the_cause(make, cause):
    with pytest.raises(PuzzleError, match=cause):
        make()


def test_no_pegs_is_impossible_and_one_peg_at_home_is_solved():
    assert pegs.solve(pegs.Problem(STAR, frozenset())) is None
    assert pegs.solve(pegs.Problem(STAR, frozenset({3}), finish=2)) is None
    assert pegs.shortest(pegs.Problem(STAR, frozenset({2}), finish=2)) == []
