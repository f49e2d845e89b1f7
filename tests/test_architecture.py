"""Rules of docs/architecture.md and docs/running.md that a program can check."""

import re
from pathlib import Path

from webapp import limits
from webapp.solver import cryptarithm, pegs

PROJECT = Path(__file__).parents[1]


def imports(*folders):
    files = [file for folder in folders for file in (PROJECT / "webapp" / folder).rglob("*.py")]
    texts = "".join(file.read_text(encoding="utf-8") for file in files)
    return set(re.findall(r"^\s*(?:from|import) ([\w.]+)", texts, re.M))


def test_the_application_uses_only_the_solvers_surfaces():
    used = {
        each for each in imports("views", "jobs", "cli/solve") if each.startswith("webapp.solver")
    }
    surfaces = ("", ".lab", ".pegs", ".cryptarithm", ".bulls")
    assert used == {"webapp.solver" + game for game in surfaces}


def test_solvers_and_jobs_know_nothing_of_the_web():
    assert not [
        each
        for each in imports("solver", "jobs", "cli/solve")
        if re.match("flask|webapp.views", each)
    ]


def test_a_subpackage_does_not_hide_the_function_of_its_name():
    assert all(map(callable, [pegs.search, cryptarithm.search, cryptarithm.explain]))


def test_the_manual_describes_every_limit():
    manual = (PROJECT / "docs" / "running.md").read_text(encoding="utf-8")
    assert [name for name in vars(limits) if name.isupper() and f"`{name}`" not in manual] == []


def test_no_colour_needs_a_recent_safari():
    sheets = [*PROJECT.glob("static/css/*.css"), *PROJECT.glob("templates/**/*.css")]
    assert sheets
    assert [each for each in sheets if "light-dark(" in each.read_text(encoding="utf-8")] == []
