import pytest

from e2e import chromium


@pytest.fixture
def machine(monkeypatch):
    """A pretend machine with no browser, on which installing fails unless a test allows it."""
    state = {"path": None, "downloads": False, "root": False, "tried": []}

    def download():
        state["tried"].append("download")
        return state["downloads"]

    def install():
        state["tried"].append("package")
        state["path"] = "chromium" if state["root"] else None
        return state["root"]

    monkeypatch.setattr(chromium, "system_browser", lambda: state["path"])
    monkeypatch.setattr(chromium, "starts", lambda path: path == "chromium")
    monkeypatch.setattr(chromium, "download", download)
    monkeypatch.setattr(chromium, "install_debian_package", install)
    return state


@pytest.mark.parametrize(
    ("has", "tried"),
    [
        ({"path": "chromium"}, []),
        ({"downloads": True}, ["download"]),
        ({"root": True}, ["download", "package"]),
    ],
)
def test_the_least_intrusive_source_is_used(machine, has, tried):
    machine.update(has)
    chromium.main()
    assert machine["tried"] == tried


@pytest.mark.parametrize("path", [None, "broken"])
def test_with_no_working_browser_it_says_what_to_install(machine, path):
    machine["path"] = path
    with pytest.raises(SystemExit, match="apt-get install chromium"):
        chromium.main()
