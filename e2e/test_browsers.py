from types import SimpleNamespace

import pytest

from e2e import browsers
from e2e.browsers import HEADLESS
from e2e.webdriver import launch
from tests.support import installation

PROGRAMS = {"firefox-esr": "firefox", "webkit2gtk-driver": "WebKitWebDriver", "xvfb": "Xvfb"}
OTHERS = {"firefox", "geckodriver", "WebKitWebDriver", "Xvfb"}


@pytest.fixture
def machine(monkeypatch):
    """Pretend to be Debian with no browser, no root and no way to download Chromium."""
    machine = SimpleNamespace(programs={"apt-get"}, root=False, downloads=False, tried=[])

    def succeeds(*command):
        if "playwright" in command:
            machine.tried.append("download")
            return machine.downloads
        if "update" not in command:
            machine.tried.append(command[-1])
            machine.programs |= {PROGRAMS.get(word, word) for word in command[1:]}
        return True

    def starts(path):
        return (
            path in ("chromium", HEADLESS)
            if path
            else machine.downloads and "download" in machine.tried
        )

    monkeypatch.delenv("PARLOUR_BROWSER", raising=False)
    monkeypatch.setattr("shutil.which", lambda name: name if name in machine.programs else None)
    monkeypatch.setattr("os.geteuid", lambda: 0 if machine.root else 1000, raising=False)
    for module in (browsers, installation):
        monkeypatch.setattr(module, "succeeds", succeeds)
    monkeypatch.setattr(browsers, "starts", starts)
    return machine


@pytest.mark.parametrize(
    ("programs", "can", "tried"),
    [
        ({HEADLESS, "micromamba", *OTHERS}, "root", []),
        ({"chromium", *OTHERS}, "downloads", []),
        (OTHERS, "downloads", ["download"]),
        ({"micromamba"}, "downloads", ["download"]),
        ({"firefox", "micromamba"}, "downloads", ["download", "geckodriver"]),
        ({"chromium"}, "root", [HEADLESS, "firefox-esr", "xvfb"]),
        ({"micromamba"}, "root", [HEADLESS, "firefox-esr", "geckodriver", "xvfb"]),
    ],
)
def test_only_what_is_missing_is_installed(machine, programs, can, tried):
    machine.programs |= programs
    setattr(machine, can, True)
    browsers.main()
    assert machine.tried == tried


@pytest.mark.parametrize("programs", [set(), {"chromium-browser"}], ids=["none", "broken"])
def test_with_no_working_chromium_it_says_what_to_install(machine, programs):
    machine.programs |= programs
    with pytest.raises(SystemExit, match="apt-get install chromium"):
        browsers.main()


@pytest.mark.parametrize(
    ("start", "missing", "advice"),
    [
        (launch.firefox, "firefox", "Firefox .* firefox-esr"),
        (launch.firefox, "geckodriver", "Firefox .* geckodriver"),
        (launch.webkit, "WebKitWebDriver", "WebKit .* webkit2gtk-driver"),
        (launch.webkit, "Xvfb", "WebKit .* xvfb"),
    ],
)
def test_another_browser_with_a_part_missing_is_skipped_by_name(machine, start, missing, advice):
    machine.programs |= OTHERS - {missing}
    with pytest.raises(pytest.skip.Exception, match=advice), start():
        pass
