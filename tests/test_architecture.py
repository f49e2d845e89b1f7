"""Rules of docs/architecture.md that a program can check."""

import re
import subprocess
import sys
from pathlib import Path

from webapp.solver import GAMES, cryptarithm, pegs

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


def test_only_the_rooms_storage_knows_the_database():
    using = re.compile(r"^\s*(from|import) (sqlalchemy|alembic|psycopg|sqlite3)\b", re.M)
    files = (PROJECT / "webapp").rglob("*.py")
    users = {each.parent for each in files if using.search(each.read_text(encoding="utf-8"))}
    storage = PROJECT / "webapp" / "rooms" / "storage"
    assert storage in users
    assert [each for each in users if not each.is_relative_to(storage)] == []


def test_playing_alone_loads_no_database(monkeypatch):
    monkeypatch.setenv("PARLOUR_SECRET_KEY", "test key")
    program = (
        "import sys, webapp; client = webapp.create_app().test_client();"
        "print(client.get('/bulls?game=a').status_code,"
        "'sqlalchemy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program]).split() == [b"200", b"False"]


def test_a_subpackage_does_not_hide_the_function_of_its_name():
    assert all(map(callable, [pegs.search, cryptarithm.search, cryptarithm.explain]))


def test_no_colour_needs_a_recent_safari():
    sheets = [*PROJECT.glob("static/css/*.css"), *PROJECT.glob("templates/**/*.css")]
    assert sheets
    assert [each for each in sheets if "light-dark(" in each.read_text(encoding="utf-8")] == []


def test_no_line_of_a_template_is_too_long_to_read():
    files = [each for each in PROJECT.glob("templates/**/*.html") if each.name != "icons.html"]
    lines = [(each.name, line) for each in files for line in each.read_text("utf-8").splitlines()]
    assert lines
    assert [(name, line) for name, line in lines if len(line) > 120] == []


def test_the_mid_end_knows_no_game_level_or_room():
    features = "levels|rooms|registry|lab|" + "|".join(GAMES)
    assert [e for e in imports("views/midend") if re.search(rf"\.({features})\b", e)] == []
