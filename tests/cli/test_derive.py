"""`parlour-derive`, on a copy of the released tables and with quick stand-ins for its searches."""

import shutil
import subprocess
import sys
from functools import partial

import pytest

from webapp import levels
from webapp.cli import derive
from webapp.levels import derivation
from webapp.solver.pegs import tables


@pytest.fixture
def package(tmp_path, monkeypatch):
    """Make a folder of shipped tables. The ladders and `par` come out as "other" when derived."""
    folder = shutil.copytree(levels.FOLDER, tmp_path / "package")
    (folder / "par.json").write_text("shipped")
    monkeypatch.setattr(levels, "path_of", partial(levels.path_of, folder=folder))
    monkeypatch.setattr(tables, "TABLES", {folder / "par.json": lambda bar: "other"})
    monkeypatch.setattr(derivation, "ladder_table", lambda game, bar: "other")
    return folder


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.json")}


@pytest.mark.parametrize("name", ["ladder-pegs", "par"])
def test_by_default_it_reports_a_difference_and_writes_nothing(package, capsys, name):
    before = contents(package)
    assert derive.main(["--only", name]) == 1
    assert f"{name}: differs from" in capsys.readouterr().out
    assert contents(package) == before


def test_a_released_table_can_be_written_elsewhere(package, tmp_path):
    assert derive.main(["--only", "ladder-pegs", "--output", str(tmp_path / "new")]) == 0
    assert contents(tmp_path / "new") == {"ladder-pegs.json": b"other"}


def test_any_other_table_can_be_renewed_in_the_package(package, capsys):
    assert derive.main(["--only", "par", "--output", str(package)]) == 0
    assert derive.main(["--only", "par"]) == 0
    assert "par: the same as" in capsys.readouterr().out


@pytest.mark.parametrize("only", [[], ["--only", "ladder-pegs"], ["--only", "daily-bulls"]])
@pytest.mark.parametrize("folder", ["package", "absent/../package", "linked"])
def test_a_released_table_is_never_replaced(package, tmp_path, capsys, only, folder):
    before = contents(package)
    (tmp_path / "linked").mkdir()
    for name in before:
        (tmp_path / "linked" / name).hardlink_to(package / name)
    with pytest.raises(SystemExit, match="2"):
        derive.main([*only, "--output", str(tmp_path / folder)])
    assert "is released" in capsys.readouterr().err
    assert contents(package) == before


def test_it_imports_nothing_of_the_web():
    process = [sys.executable, "-X", "importtime", "-c"]
    process += ["from webapp.cli.derive import main; main()", "--help"]
    imports = subprocess.run(process, capture_output=True, text=True, check=True).stderr
    assert "webapp.solver.pegs.par" in imports
    assert "flask" not in imports
