"""Finds a browser for the browser tests. Run as a module, it installs one if it has to."""

import os
import shutil
import subprocess
import sys

from playwright.sync_api import Error, sync_playwright

ADVICE = (
    "The browser tests need Chromium. Install it (on Debian: sudo apt-get install chromium), "
    "or set PARLOUR_BROWSER to the path of Chromium or Chrome."
)


def system_browser():
    """None leaves the choice to Playwright's own download."""
    on_path = filter(None, map(shutil.which, ["chromium", "chromium-browser"]))
    return os.environ.get("PARLOUR_BROWSER") or next(on_path, None)


def starts(path):
    with sync_playwright() as playwright:
        try:
            playwright.chromium.launch(executable_path=path).close()
        except Error:
            return False
    return True


def succeeds(*command):
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    return subprocess.run(command, env=environment).returncode == 0


def download():
    return succeeds(sys.executable, "-m", "playwright", "install", "chromium") and starts(None)


def install_debian_package():
    return (
        shutil.which("apt-get")
        and os.geteuid() == 0
        and succeeds("apt-get", "update", "-qq")
        and succeeds("apt-get", "install", "-qq", "--yes", "chromium")
    )


def main():
    if not system_browser():
        if starts(None) or download():
            return
        if not install_debian_package():
            sys.exit(ADVICE)
    if not starts(system_browser()):
        sys.exit(f"{system_browser()} does not start. {ADVICE}")


if __name__ == "__main__":
    main()
