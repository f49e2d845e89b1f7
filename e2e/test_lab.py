"""The search lab, as a lecturer uses it."""

import re
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from e2e.controls import button, field, link, notice, wait_for_stream
from webapp import limits


@pytest.fixture(autouse=True)
def time_for_a_busy_machine(monkeypatch):
    monkeypatch.setattr(limits, "EXPERIMENTING", limits.EXPERIMENTING._replace(seconds=50))


def way(page, side):
    return page.get_by_role("region", name=f"Way {side}")


def counter(page, side, name):
    return way(page, side).locator(f"[data-counter={name}]")


def finish(page):
    wait_for_stream(page, "finished")
    button(page, "Skip to the result").click()
    expect(page.locator(".verdict:not(:empty)")).to_have_count(2)


def go_to_step(page, step):
    wait_for_stream(page, "finished")
    page.get_by_role("slider").fill(str(step - 1))


@pytest.mark.parametrize(
    ("name", "measure", "figures"),
    [
        ("A lower bound", "tried", ["130", "12,974"]),
        ("Time against memory", "stored", ["4,042", "12"]),
    ],
)
def test_a_ready_experiment_runs_to_its_figures(page, name, measure, figures):
    page.goto("/lab?moves=8-2")
    link(page, name).click()
    expect(link(page, name)).to_have_attribute("aria-current", "page")
    finish(page)
    for side, figure in zip("AB", figures, strict=True):
        expect(counter(page, side, measure)).to_have_text(figure)
        expect(way(page, side).get_by_role("status")).to_contain_text("Solved")
        assert way(page, side).get_by_role("treeitem").count() > 3
    expect(page.locator("#plot")).to_have_attribute("aria-label", re.compile("B at .* tried"))


def test_the_tree_grows_before_the_search_has_ended(page, gate):
    gate.streams.clear()
    page.goto("/lab?board=english&a=breadth-first&b=deepening")
    expect(way(page, "A").get_by_role("treeitem")).not_to_have_count(0)
    wait_for_stream(page, "running")


def test_a_step_lights_its_line_and_going_back_shrinks_the_tree(page):
    page.goto("/lab")
    finish(page)
    lit = way(page, "A").locator(".pseudocode [aria-current=step]")
    expect(lit).to_contain_text("solved")
    go_to_step(page, 2)
    expect(lit).to_contain_text("moves + bound > limit")
    expect(way(page, "A").get_by_role("treeitem")).to_have_count(2)
    expect(way(page, "A").get_by_role("treeitem").last).to_have_accessible_name("10→2, bound")


@pytest.mark.parametrize("query", ["", "secret=9876", "a=a-star"])
def test_a_small_tree_ends_with_its_solution_in_sight(page, query):
    page.goto(f"/lab?{query}")
    finish(page)
    expect(way(page, "A").locator(".tree .found rect")).to_be_in_viewport()


def test_a_phone_shows_every_column_of_a_sum(page):
    page.set_viewport_size({"width": 320, "height": 640})
    page.goto("/lab?puzzle=CROSS%2BROADS%3DDANGER")
    finish(page)
    hidden = "all => all.map(each => each.scrollWidth - each.clientWidth)"
    assert page.locator(".pencilled").evaluate_all(hidden) == [0, 0]


def test_a_node_shows_its_board_and_folds(page):
    page.goto("/lab?moves=8-2,12-5,11-9&a=depth-first")
    finish(page)
    a = way(page, "A")
    root = a.get_by_role("treeitem").first
    pegs = a.locator("circle:is([data-holds=o], [data-holds=t])")
    expect(pegs).to_have_count(1)
    root.click()
    expect(pegs).to_have_count(9)
    root.click()
    made = sum(int(counter(page, "A", name).inner_text()) for name in ("tried", "cut"))
    expect(a.get_by_role("treeitem")).to_have_text([f"start+{made}"])
    a.get_by_role("button", name="Unfold all").click()
    expect(a.get_by_role("treeitem")).to_have_count(made + 1)


def test_the_tree_is_walked_by_keyboard(page):
    page.goto("/lab?puzzle=TO%2BGO%3DOUT")
    finish(page)
    tree = way(page, "A").get_by_role("tree")
    chosen = tree.get_by_role("treeitem", selected=True)
    for key, is_open in [("Home", "true"), ("ArrowLeft", "false"), ("Enter", "true")]:
        tree.press(key)
        expect(chosen).to_contain_text("start")
        expect(chosen).to_have_attribute("aria-expanded", is_open)
    for key, place in [("ArrowRight", "1"), ("End", "9")]:
        tree.press(key)
        expect(chosen).to_have_attribute("aria-posinset", place)
    expect(tree).to_have_attribute("aria-activedescendant", chosen.get_attribute("id"))
    expect(way(page, "A").locator(".account")).to_contain_text("Try O=")


def test_a_switch_is_a_new_address_and_back_undoes_it(page):
    page.goto("/lab")
    bound = way(page, "B").get_by_label("Lower bound")
    bound.focus()
    bound.select_option("tips")
    expect(page).to_have_url(re.compile("b=deepening$"))
    expect(bound).to_be_focused()
    finish(page)
    expect(counter(page, "B", "tried")).to_have_text("130")
    way(page, "B").get_by_label("Method").select_option("breadth-first")
    expect(bound).to_have_count(0)
    expect(way(page, "B").get_by_label("Memo")).to_be_checked()
    page.go_back()
    expect(bound).to_have_value("tips")
    expect(way(page, "B").get_by_label("Memo")).not_to_be_checked()


def test_a_bad_puzzle_is_kept_and_can_be_mended(page):
    page.goto("/lab?game=cryptarithm")
    field(page, "Puzzle").fill("TO+GO=")
    field(page, "Puzzle").press("Enter")
    expect(notice(page)).to_contain_text("missing")
    expect(field(page, "Puzzle")).to_have_value("TO+GO=")
    field(page, "Puzzle").fill("TO+GO=OUT")
    field(page, "Puzzle").press("Enter")
    expect(notice(page)).to_have_count(0)
    finish(page)
    expect(way(page, "B").get_by_role("status")).to_contain_text("G=8")


def test_the_tree_is_saved_as_it_is_shown(page):
    page.goto("/lab")
    finish(page)
    with page.expect_download() as saved:
        way(page, "A").get_by_role("button", name="SVG").click()
    nodes = ElementTree.parse(saved.value.path()).findall("{*}g")
    shown = way(page, "A").get_by_role("treeitem").all_text_contents()
    assert ["".join(node.itertext()) for node in nodes] == shown
    assert all(node.find("{*}rect").get("fill") for node in nodes)


@pytest.mark.browser_context_args(java_script_enabled=False)
def test_it_gives_its_results_without_scripts(page):
    page.goto("/lab")
    way(page, "B").get_by_label("Method").select_option("breadth-first")
    button(page, "Run").click()
    link(page, "Run both, and read the results").click()
    expect(counter(page, "B", "tried")).to_have_text("3,590")
