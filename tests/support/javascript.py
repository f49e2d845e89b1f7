"""Run as a module, it checks the scripts with Biome and TypeScript, which it installs if need be.

biome.json and tsconfig.json leave out the scripts that are older than these checks.
"""

import shutil
import sys

from tests.support.installation import PROJECT, install_from_debian, run, succeeds

FOLDER = PROJECT / ".venv" / "javascript"
PACKAGES = ("@biomejs/biome@2.6.12", "typescript@5.9.3")
ADVICE = "Checking the scripts needs Node.js 18 or newer, with npm. Install it, and try again."


def main():
    stamp, programs = FOLDER / "installed", FOLDER / "node_modules" / ".bin"
    if not (stamp.exists() and stamp.read_text() == str(PACKAGES)):
        if not (shutil.which("npm") or install_from_debian("npm")):
            sys.exit(ADVICE)
        run("npm", "install", "--silent", "--no-audit", "--prefix", FOLDER, *PACKAGES)
        stamp.write_text(str(PACKAGES))
    checks = [(programs / "biome", "ci"), (programs / "tsc", "--checkJs", "--project", PROJECT)]
    sys.exit(not all(succeeds(*check) for check in checks))


if __name__ == "__main__":
    main()
