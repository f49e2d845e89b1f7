"""A flag is honoured or refused, whatever it is combined with."""

import json
import shlex

import pytest

from webapp.cli import derive

HOLES = b"oooo\noooo\noooo"


@pytest.mark.parametrize(
    ("line", "stdin", "cause"),
    [
        ("pegs star 2 --empty 3", b"", "“empty” is given as both “3” and “2”"),
        ("pegs star --board hoppers", b"", "“board” is given as both"),
        ("pegs /pegs?empty=2&moves=8-2 --moves 10-2", b"", "“moves” is given as both"),
        ("pegs empty=2 empty=3", b"", "“empty” is given as both “2” and “3”"),
        ("pegs --peg-mark x", b"", "no picture of a position"),
        ("pegs 8-2 --peg-mark x", b"", "no picture of a position"),
        ("pegs --picture - --peg-mark o", HOLES, "no picture of a position"),
        ("pegs - --peg-mark x", HOLES, "has no mark “x”"),
        ("pegs - --peg-mark .", b"..xx\n. = empty", "legend says that “.” is not a peg"),
        ("pegs - --picture -", HOLES, "no puzzle in the input"),
        ("cryptarithm 'In octal, AB+BA=CC' --base 10", b"", "says base 8, but the base is set"),
        ("bulls --secret ''", b"", "A secret needs 4 digits"),
        ("bulls 0123:0b0c 4567:0b0c --secret 12", b"", "A secret needs 4 digits"),
    ],
)
def test_a_flag_that_cannot_be_honoured_is_refused(solve, line, stdin, cause):
    status, printed, complaints = solve(*shlex.split(line), stdin=stdin)
    assert (status, printed) == (2, "")
    assert cause in complaints


@pytest.mark.parametrize(
    ("line", "stdin", "facts"),
    [
        ("pegs star 2 --board star --empty 2 --finish any", b"", {"finish": None}),
        ("pegs square-ooo C1 --empty C1 --finish c1", b"", {"pegs": ["a1", "b1"]}),
        ("pegs - --peg-mark x", b"..xx\n. = empty", {"pegs": ["c1", "d1"]}),
    ],
)
def test_a_flag_may_say_again_what_the_text_says(solve, line, stdin, facts):
    _, printed, _ = solve(*shlex.split(line), "--json", stdin=stdin)
    assert json.loads(printed).items() >= facts.items()


@pytest.mark.parametrize("secret", ["123", "all"])
def test_a_game_that_is_played_out_is_explained(solve, secret):
    line = ["bulls", "--places=3", "--base=5", "--secret", secret, "--explain"]
    reasoning = json.loads(solve(*line, "--json")[1])["reasoning"]
    assert reasoning[0]["sentence"][:40] in solve(*line)[1]


def test_every_table_that_is_named_is_derived(capsys):
    assert derive.main(["--only", "3-of-3", "--only", "3-of-3-no-leading-zero"]) == 0
    derived = {line.partition(":")[0] for line in capsys.readouterr().out.splitlines()}
    assert derived == {"3-of-3", "3-of-3-no-leading-zero"}
