"""A student writes a bound, finds that it overestimates, mends it, and charts it beside ours."""

import csv
import re

from playwright.sync_api import expect

from e2e.controls import button, fits_and_passes_axe, link, wait_for_stream
from e2e.rooms import PARLOUR
from tests.support.installation import launched

BOUND = "def tips(problem):\n    return len(problem.pegs & problem.tips{})\n"


def test_a_bound_is_checked_mended_and_charted(page, tmp_path):
    (mine := tmp_path / "mine.py").write_text(BOUND.format(""))
    command = [PARLOUR, "--no-browser", "--port", "0", "--processes", "1", "--methods", mine]
    with launched(command, tmp_path) as (site, _):
        page.goto(f"{site}/lab")
        link(page, "mine.py:tips").click()
        check = page.get_by_role("region", name="The check")
        wait_for_stream(page, "finished")
        expect(check).to_contain_text("Not admissible")
        expect(check.get_by_role("img").first).to_have_accessible_name(re.compile("Pegs: 5, 8."))
        button(page, "Skip to the result").click()
        expect(page.locator("#way-a .verdict")).to_contain_text("may not be the fewest")
        fits_and_passes_axe(page)

        mine.write_text(BOUND.format(" - {problem.moving}"))
        button(page, "Run the saved file again").click()
        check.get_by_text("Admissible: it overestimates at none").wait_for()
        button(page, "Skip to the result").click()
        expect(page.locator("[data-counter=tried]")).to_have_text(["130", "130"])
        expect(page.locator("#plot")).to_have_attribute("aria-label", re.compile("A at .* B at"))
        with page.expect_download() as saved:
            link(page, "Counters as CSV").click()
        total = next(csv.DictReader(saved.value.path().read_text().splitlines()))
        assert (total["tried"], "bound=mine.py:tips" in total["switches"]) == ("130", True)
