"""The example notebooks run from top to bottom in a real kernel."""

import os
import shutil
from pathlib import Path

import nbformat
from nbclient import NotebookClient

PROJECT = Path(__file__).parents[1]


def test_every_example_notebook_runs_without_an_error(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(PROJECT), prepend=os.pathsep)
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path / "ipython"))
    folder = shutil.copytree(PROJECT / "examples", tmp_path / "examples")  # they may write files
    paths = sorted(folder.glob("*.ipynb"))
    assert paths
    for path in paths:
        notebook = nbformat.read(path, as_version=4)
        client = NotebookClient(notebook, kernel_name="python3", timeout=120)
        client.execute(cwd=str(folder))
        # A drawing that raises leaves a traceback among the outputs, and its cell still succeeds.
        outputs = [each for cell in notebook.cells for each in cell.get("outputs", [])]
        errors = [(each.ename, each.evalue) for each in outputs if each.output_type == "error"]
        assert errors == [], path.name
