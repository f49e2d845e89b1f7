"""Finds the browsers for the browser tests. Run as a module, it installs those that it can.

Chromium is needed. Without Firefox or WebKit, their tests are skipped.
"""

import os
import shutil
import sys
from pathlib import Path

from playwright.sync_api import Error, sync_playwright

from tests.support.installation import install_from_conda_forge, install_from_debian, succeeds

ADVICE = (
    "The browser tests need Chromium. Install it (on Debian: sudo apt-get install chromium), "
    "or set PARLOUR_BROWSER to the path of Chromium or Chrome."
)
NO_FIREFOX = (
    "Firefox was skipped. Install it (on Debian: sudo apt-get install firefox-esr), and put "
    "geckodriver on the PATH, or micromamba for scripts/test to fetch it with."
)
NO_WEBKIT = (
    "WebKit was skipped. Install WebKitWebDriver and Xvfb, which need Linux "
    "(on Debian: sudo apt-get install webkit2gtk-driver xvfb)."
)
HEADLESS = "chromium-headless-shell"  # opens a page with less than half of the full browser's work
GECKODRIVER_FOLDER = Path(__file__).parents[1] / ".venv" / "geckodriver"


def first_program(*names):
    return next(filter(None, map(shutil.which, names)), None)


def system_browser():
    """Chromium's path. None leaves the choice to Playwright's own download."""
    return os.environ.get("PARLOUR_BROWSER") or first_program(
        HEADLESS, "chromium", "chromium-browser"
    )


def has_firefox():
    return bool(first_program("firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"))


def geckodriver():
    return first_program("geckodriver", str(GECKODRIVER_FOLDER / "bin" / "geckodriver"))


def has_webkit():
    return all(map(shutil.which, ["WebKitWebDriver", "Xvfb"]))


def starts(path):
    with sync_playwright() as playwright:
        try:
            playwright.chromium.launch(executable_path=path).close()
        except Error:
            return False
    return True


def install_chromium():
    # Debian's comes first, as it brings the font with Arial's widths that printed pages count on.
    if not (os.environ.get("PARLOUR_BROWSER") or first_program(HEADLESS)):
        install_from_debian(HEADLESS)
    if not system_browser():
        download = (sys.executable, "-m", "playwright", "install", "chromium")
        if starts(None) or (succeeds(*download) and starts(None)):
            return
        sys.exit(ADVICE)
    if not starts(system_browser()):
        sys.exit(f"{system_browser()} does not start. {ADVICE}")


def install_firefox():
    if not has_firefox():
        install_from_debian("--no-install-recommends", "firefox-esr")
    # Debian has no geckodriver.
    if has_firefox() and not geckodriver():
        install_from_conda_forge(GECKODRIVER_FOLDER, "geckodriver")


def install_webkit():
    if not has_webkit():
        install_from_debian("--no-install-recommends", "webkit2gtk-driver", "xvfb")


def main():
    install_chromium()
    install_firefox()
    install_webkit()


if __name__ == "__main__":
    main()
