"""The ways to install and start the program agree with it. No test has a Docker engine."""

import json
import os
import re
import shutil
import subprocess
import sys
import threading
import tomllib
from pathlib import Path
from wsgiref.simple_server import make_server

import pytest
from packaging.requirements import Requirement

from webapp.cli import serve
from webapp.server_key import key_file
from webapp.solver import cache_folder

PROJECT = Path(__file__).parents[1]
PYPROJECT = tomllib.loads((PROJECT / "pyproject.toml").read_text())
DOCKERFILE = dict(re.findall(r"^([A-Z]+) (.*)", (PROJECT / "Dockerfile").read_text(), re.M))
COMPOSE = (PROJECT / "compose.yaml").read_text()


def test_the_image_is_built_from_all_that_the_package_needs():
    wheel = PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]
    files = PYPROJECT["project"]["readme"], "pyproject.toml", "requirements.lock"
    copied = re.findall("^!(.*)", (PROJECT / ".dockerignore").read_text(), re.M)
    assert {*copied} == {*files, *wheel["packages"], *wheel["force-include"]}
    extra = re.search(r"\[(\w+)\]", DOCKERFILE["RUN"])[1]
    assert extra in PYPROJECT["project"]["optional-dependencies"]


def test_the_container_starts_parlour_on_its_port_and_its_health_check_passes(client):
    program, *arguments = json.loads(DOCKERFILE["ENTRYPOINT"])
    added = json.loads(re.sub(r"\$\{\w+:-\}", "", re.search("command: (.*)", COMPOSE)[1]))
    options = serve._parser().parse_args([*arguments, *added])
    assert program in PYPROJECT["project"]["scripts"]
    assert (options.host, options.proxy) == ("0.0.0.0", ())
    port = DOCKERFILE["EXPOSE"]
    assert options.port == int(port)
    assert f':{port}"]' in COMPOSE

    check = json.loads(DOCKERFILE["HEALTHCHECK"].partition("CMD ")[2])[-1]
    assert port in check
    with make_server("127.0.0.1", 0, client.application) as server:
        threading.Thread(target=server.handle_request, daemon=True).start()
        own_port = check.replace(port, str(server.server_port))
        subprocess.run([sys.executable, "-c", own_port], check=True, timeout=60)


@pytest.mark.skipif(sys.platform != "linux", reason="the image is Linux")
def test_the_key_and_the_cache_are_on_volumes(monkeypatch):
    for setting in DOCKERFILE["ENV"].split():
        monkeypatch.setenv(*setting.split("="))
    for path, volume in zip(
        (key_file(), cache_folder()), json.loads(DOCKERFILE["VOLUME"]), strict=True
    ):
        assert path.is_relative_to(volume)
        assert f":{volume}\n" in COMPOSE


def llvmlite_for_an_intel_mac(python):
    mac = {"sys_platform": "darwin", "platform_machine": "x86_64", "python_version": python}
    needs = map(Requirement, PYPROJECT["project"]["dependencies"])
    return [str(e.specifier) for e in needs if e.name == "llvmlite" and e.marker.evaluate(mac)]


def test_an_intel_mac_gets_a_wheel_by_the_readme_and_otherwise_is_told_why_not():
    python = re.search(r"uvx --python (\S+)", (PROJECT / "README.md").read_text("utf-8"))[1]
    assert llvmlite_for_an_intel_mac(python) == ["==0.45.*"]
    assert llvmlite_for_an_intel_mac("3.14") == []
    program = "import sys; sys.modules['llvmlite'] = None; import webapp.cli.serve"
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert ended.stderr.startswith("Puzzle Parlour needs llvmlite")


# It answers scripts/setup with its version, and copies itself into a .venv.
FAKE_PYTHON = """#!/bin/sh
case "$2" in
    *base_prefix*) echo %s ;;
    venv) rm -rf .venv && mkdir -p .venv/bin && cp "$0" .venv/bin/python ;;
esac
"""


@pytest.mark.skipif(sys.platform == "win32", reason="runs a shell script")
def test_setup_makes_the_venv_again_only_for_another_python(tmp_path):
    def setup(python):
        environment = {**os.environ, "PYTHON": python and str(tmp_path / python)}
        script = tmp_path / "scripts" / "setup"
        return subprocess.run([script], env=environment, capture_output=True, text=True)

    shutil.copytree(PROJECT / "scripts", tmp_path / "scripts")
    for name in "pyproject.toml", "requirements.lock", "python 12", "python 13":
        (tmp_path / name).write_text(FAKE_PYTHON % name)
        (tmp_path / name).chmod(0o700)
    assert "Making .venv" in setup("python 12").stdout
    assert setup("python 12").stdout == ""
    assert "Making .venv" in setup("python 13").stdout
    assert "cannot be used" in setup("missing").stderr
    assert setup("").stdout == ""
    assert "python 13" in (tmp_path / ".venv/bin/python").read_text()
