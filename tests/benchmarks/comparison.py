"""Compares the project's speed with that of the revision named on the command line.

Each tree runs in a process of its own, and the two take turns on one core, to share its noise.
"""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path
from statistics import geometric_mean, median

ROUNDS = 25
SOURCE = ("webapp", "templates", "static")
HTMX, STREAM = {"HX-Request": "true"}, {"Accept": "text/event-stream"}
STAR = "/pegs?board=star&empty=2"
SUM = "/cryptarithm?puzzle=SEND%2BMORE%3DMONEY"
FRESH = "import webapp; assert webapp.create_app().test_client().get('/').status_code == 200"


def cases():
    """Return the work to time, by name, for whichever tree is on the path."""
    import webapp
    from tests.support.visitors import Visitor, in_process
    from webapp.solver import bulls, cryptarithm, pegs

    app = webapp.create_app()
    client, numbers = app.test_client(), count()

    def request(address, form=None, headers=HTMX):
        def send():
            method = "POST" if form else "GET"
            reply = client.open(address, method=method, data=form, headers=headers)
            assert (reply.status_code, bool(reply.data)) == (200, True), address

        return send

    def run(*arguments):
        return lambda: subprocess.run([sys.executable, *arguments], capture_output=True, check=True)

    host = Visitor(in_process(app)).open_room(STAR, SUM)
    pupils = [Visitor(in_process(app)).join(host.link, f"P{each}") for each in range(30)]
    star = pegs.Problem(pegs.board("star"), frozenset(range(13)) - {2}, 2)
    solve = "import sys; from webapp.cli.solve import main; sys.exit(main())"
    return {
        "Front page": request("/", headers={}),
        "Ladder": request("/ladder", headers={}),
        "Pick a peg": request(STAR, {"hole": "8"}),
        "English jump": request("/pegs?board=english&moves=d2-d4", {"jump": "d5-d3"}),
        "Peg hint": request(STAR + "&moves=8-2", {"do": "hint"}),
        "Write a digit": request(SUM + "&show=play", {"cell": "digit-M", "value": "1"}),
        "Solve a sum": request(SUM, {"do": "solve", "puzzle": "SEND+MORE=MONEY"}),
        "Guess": request("/bulls?game=a&guesses=0123,4567", {"do": "guess", "guess": "8901"}),
        "Reply": request("/bulls?mode=computer&game=a", {"bulls": "0", "cows": "2"}),
        "A pupil's click": lambda: pupils[0].act(hole="8"),
        "The host's table": host.go,
        "Replay the star's steps": request("/pegs/steps?board=star&empty=2", headers=STREAM),
        "Replay an explanation": request("/cryptarithm/explanation?show=solve", headers=STREAM),
        "A new stream of steps": lambda: request(
            f"/bulls/steps?mode=computer&game=g{next(numbers)}&replies=0123:0b2c", headers=STREAM
        )(),
        "API: search the star": lambda: [*pegs.search(star)],
        "API: solve a sum": lambda: [
            *cryptarithm.solutions(cryptarithm.parse("DONALD+GERALD=ROBERT"))
        ],
        "API: explain a sum": lambda: [*cryptarithm.explain(cryptarithm.parse("SEND+MORE=MONEY"))],
        "API: a guess": lambda: bulls.next_guess(
            bulls.Rules(), [(f"{next(numbers) % 7 + 3}012", (0, 2))], strategy="entropy"
        ),
        "Start to the first page": run("-c", FRESH),
        "parlour-solve": run("-c", solve, "cryptarithm", "SEND+MORE=MONEY"),
    }


def serve():
    """Print the cases' names, and then time each one that is asked for."""
    work = cases()
    print("|".join(work), flush=True)
    for name in sys.stdin:
        began, runs = time.perf_counter(), 0
        while time.perf_counter() < began + 0.03:
            work[name.strip()]()
            runs += 1
        print((time.perf_counter() - began) / runs, flush=True)


def started(tree, folder):
    folder.mkdir()
    settings = {
        "PYTHONPATH": str(tree),
        "PARLOUR_SECRET_KEY": "key",
        "PARLOUR_CACHE_DIR": str(folder),
        "PARLOUR_DATABASE_URL": f"sqlite:///{folder}/rooms",
    }
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    compileall.compile_dir(tree / "webapp", quiet=1)  # as an install does
    command = [sys.executable, __file__]
    return subprocess.Popen(command, cwd=tree, env=os.environ | settings, **pipes)


def timed(process, name):
    print(name, file=process.stdin, flush=True)
    return 1000 * float(process.stdout.readline())


def main(revision):
    project = Path(__file__).parents[2]
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    with tempfile.TemporaryDirectory() as folder:
        (earlier := Path(folder, "tree")).mkdir()
        archive = subprocess.check_output(["git", "archive", revision, *SOURCE], cwd=project)
        subprocess.run(["tar", "-x", "-C", earlier], input=archive, check=True)
        (earlier / "tests").symlink_to(project / "tests")
        with started(earlier, Path(folder, "a")) as old, started(project, Path(folder, "b")) as new:
            names, _ = (each.stdout.readline().strip().split("|") for each in (old, new))
            print(f"{'ms, the median':28}{revision:>10}{'this tree':>10}{'ratio':>7}")
            ratios = []
            for name in names:
                pairs = [(timed(old, name), timed(new, name)) for _ in range(ROUNDS + 1)][1:]
                before, after = map(median, zip(*pairs, strict=True))
                ratios.append(median(second / first for first, second in pairs))
                print(f"{name:28}{before:10.2f}{after:10.2f}{ratios[-1]:7.2f}", flush=True)
            print(f"{'Geometric mean':48}{geometric_mean(ratios):7.2f}")


if __name__ == "__main__":
    main(*sys.argv[1:]) if sys.argv[1:] else serve()
