"""Any set on paper, its QR codes, and the ways between a sheet and a room."""

import html
import re
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest

from tests.support import toy
from tests.support.pages import says, words
from tests.support.visitors import CODE, STAR_IN_ONE, SUM, Visitor, in_process
from webapp import limits
from webapp.app import build_app
from webapp.solver import pegs
from webapp.views.sheets import codes

LOCK = "/bulls?places=3&clues=682:1b0c,614:0b1c,206:0b2c,738:0b0c,780:0b1c&lock=hard"
PRINTED = "eNrTTy6qLChJLMosyci1LyitqspJtQ3xVzVycvdXNXbxDw3h0i9ITS-2z0ktS82xNQQAlfQQIA"
TRIANGLE = "/pegs?board=triangle15&empty=0"


@pytest.fixture(scope="module")
def client():
    """Return a client of a server that has no database. Sheets leave nothing behind in it."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PARLOUR_SECRET_KEY", "test key")
        patch.setenv("PARLOUR_DATABASE_URL", "none")
        app = build_app([toy.GAME])
    app.testing = True
    return app.test_client()


def sheet_of(*games, **options):
    return "/sheet?" + urlencode({"game": games, **options}, doseq=True)


def articles(page, style):
    found = re.findall(rf'(?s)<article class="{style}[^>]*>(.*?)</article>', page.text)
    return [words(each.replace("<", " <")) for each in found]


def links(page, pattern):
    return [html.unescape(each) for each in re.findall(pattern, page.text)]


def scanned(page):
    return links(page, r'<a href="([^"]*)"><img')


def listed(page):
    return links(page, r'class="what"><a href="([^"]*)"')


def in_the_form(client, address):
    return links(client.get(address), r'name="game" value="([^"]*)"')


def test_every_game_is_printed_with_its_grade_and_with_no_cookie(client):
    page = client.get(sheet_of(SUM, TRIANGLE, LOCK, "/bulls?level=2", "/toy?target=6"))
    assert (page.status_code, "Set-Cookie" in page.headers) == (200, False)
    questions, key = articles(page, "task"), articles(page, "solved")
    assert [each.split()[2] for each in questions] == ["Easy", "Hard", "Easy", "Level", "Working"]
    assert "Leave one peg, in hole 0." in questions[1]
    assert questions[1].count("→") == 13
    assert "206 Two digits are right but wrongly placed." in questions[2]
    assert ["21 + 81 = 102" in key[0], "042" in key[2], "has no key" in key[4]] == [True] * 3
    assert "Puzzle 3. Find the secret that opens each lock." in says(page)


def test_the_key_of_a_peg_puzzle_wins_it(client):
    (key,) = articles(client.get(sheet_of(TRIANGLE)), "solved")
    moves = re.search(r"moves: (.*?) \.", key)[1].replace(" → ", "-").replace(" ", "")
    assert pegs.read_game({"board": "triangle15", "empty": "0", "moves": moves}).won


def test_a_lost_peg_puzzle_is_warned_of(client):
    page = client.get(sheet_of("/pegs?board=french&empty=d4", answers="none"))
    assert "Before you print Puzzle 1 has no solution." in says(page)


def test_a_game_against_a_secret_has_a_table_and_neither_clues_nor_key(client):
    page = client.get(sheet_of("/bulls?game=a&clues=0123:1b1c", CODE, answers="worked"))
    assert all("Guess Bulls Cows" in each for each in articles(page, "task"))
    assert all("has no key" in each for each in articles(page, "solved"))
    assert not re.search(r"\d{4}", " ".join(articles(page, "task") + articles(page, "solved")))


@pytest.mark.parametrize(
    ("exercise", "asked", "answer"),
    [
        ("pegs/backwards?exercise=1", "Where must a second peg stand", "Answer: 2 It is then won"),
        ("pegs/jumps?exercise=3", "It takes two jumps.", "8 → 6 → 1"),
        ("pegs/3-purge?exercise=1", "Start with c3 → c5.", "c3 → c5, e4 → c4"),
        ("bulls/replies?exercise=1", "0 bulls and 2 cows 1 bull and", "Answer: 1 bull and 1 cow 4"),
        ("bulls/replies?exercise=2", "085 Secret", "058 . A right guess has exactly 3 of the"),
        ("bulls/replies?exercise=3", "A bull is “well placed”", "wrongly placed. 5 and 8"),
        ("bulls/ruling-out?exercise=3", "1 2 4 5 0", "any one of 4 or 5 Take 4."),
        ("bulls/choosing?exercise=2", "One of these is the secret.", "418, it gets 1 bull and 0"),
        ("pegs/colours?exercise=2", "A B C None", "Answer: A A has 1"),
        ("pegs/colours?exercise=3", "On which colour would", "Answer: None"),
        ("pegs/backwards?exercise=2", "and on into the ring?", "Answer: 9"),
        ("pegs/6-purge?exercise=3", "Clear the block", "b5 → d5"),
        ("cryptarithm/leading-digit?exercise=1", "Find M.", "M = 1"),
    ],
)
def test_an_exercise_is_printed_with_its_task(client, exercise, asked, answer):
    page = client.get(sheet_of(f"/learn/{exercise}"))
    assert asked in articles(page, "task")[0]
    assert answer in articles(page, "solved")[0]
    assert "Warning" not in page.text


def test_no_exercise_needs_a_screen(client):
    for name, game in client.application.extensions["games"].items():
        for lesson in game.course if name != "toy" else ():
            for each in lesson.exercises:
                task = each.paper.task if each.paper else each.task
                assert not re.search(r"(?i)\b(tap|watch|arrows|keypad|the same)\b", str(task))


@pytest.mark.parametrize(
    ("exercise", "blanks", "answer"),
    [
        ("odd-and-even?exercise=1", "A =", "A = 3"),
        ("the-rules?exercise=2", "A = B =", "A = 5, B = 4"),
        ("times-0-or-1?exercise=2", "=", "C = 1"),  # which letter is the question
    ],
)
def test_an_exercise_has_blanks_only_for_what_it_asks(client, exercise, blanks, answer):
    page = client.get(sheet_of(f"/learn/cryptarithm/{exercise}"))
    assert words(re.search(r'(?s)<p class="blanks">(.*?)</p>', page.text)[1]) == blanks
    assert articles(page, "solved")[0].endswith(answer)


def test_a_cryptarithm_with_several_solutions_has_no_grade(client):
    text = "   AB\n  ---\nC)DEF\n  DG\n  ---\n   HF\n   HF\n  ---\n    0"
    page = client.get("/cryptarithm/worksheet?" + urlencode({"puzzle": [text, "TO+GO=OUT"]}, True))
    assert "Puzzle 1 has 9 solutions." in says(page)
    assert re.findall(r'class="grading">(\w+)', page.text) == ["Easy"]
    assert "Easy" in articles(page, "task")[1]


def test_a_lessons_sheet_keeps_its_drills_in_its_address(client):
    address = client.get(sheet_of("/learn/bulls/replies", title="7B")).location
    query = parse_qs(urlsplit(address).query)
    assert (sum("seed=" in each for each in query["game"]), query["title"]) == (3, ["7B"])
    assert client.get(address).status_code == 200


def test_each_version_has_a_code_and_a_room_of_its_own(client):
    texts = ["TO+GO=OUT", "I+BB=ILL", "A+A=B", "AB+B=BA"]
    query = urlencode({"puzzle": texts, "versions": 2, "base": 9, "title": "7B"}, doseq=True)
    page = client.get(f"/cryptarithm/worksheet?{query}")
    rooms = links(page, r'href="(/rooms/new[^"]*)"')
    for own, code, room in zip([texts[:2], texts[2:]], scanned(page), rooms, strict=True):
        addresses = listed(pupils := client.get(code))
        given = [parse_qs(urlsplit(each).query) for each in addresses]
        assert [(e["puzzle"][0].replace(" ", ""), *e["base"]) for e in given] == [
            (text, "9") for text in own
        ]
        assert not re.search("sheet\\?|answers|=solve", pupils.text)
        assert (in_the_form(client, room), "title=7B" in room) == (addresses, True)
    assert "1B" in says(pupils)


def test_a_sheet_of_locks_opens_as_a_room(client):
    page = client.get("/bulls/worksheet?" + LOCK.split("&")[1])
    (address,) = in_the_form(client, *links(page, r'href="(/rooms/new[^"]*)"'))
    assert "206 Two digits are right" in says(client.get(address))


def test_a_long_set_gets_several_codes_that_number_on(client):
    starts = [pegs.challenge(pegs.board("english"), "hard") for _ in range(20)]
    addresses = ["/pegs?" + urlencode(pegs.write_start(each)) for each in starts]
    with client.application.test_request_context():
        made = [*codes.codes_for("", addresses, "")]
    pages = [client.get(each.link) for each in made]
    assert len(made) > 1
    assert max(len(each.link) for each in made) <= limits.LONGEST_IN_A_CODE
    assert [each for page in pages for each in listed(page)] == addresses
    assert [int(n) for e in pages for n in links(e, r'class="number">(\d+)')] == [*range(1, 21)]


def test_a_puzzle_that_fits_no_code_is_said_to(client):
    long = "/cryptarithm?puzzle=" + "%2B".join(["AB"] * 900) + "%3DA"
    page = client.get(sheet_of(SUM, long, STAR_IN_ONE, answers="none"))
    assert "Puzzle 2 is too long for a QR code" in says(page)
    assert re.findall(r"Scan for (\d)", page.text) == ["1", "3"]


def test_a_printed_code_keeps_working(client):
    page = client.get(f"/puzzles/{PRINTED}?first=3")
    assert re.search(r"3 A TO \+ GO = OUT Cryptarithm 4 Level 1: Star", says(page))


@pytest.mark.parametrize(
    "packed",
    ["x", "é", codes.pack([SUM])[:-3], codes.pack([SUM] * 21), codes.pack(["A" * 10**6])],
    ids=["short", "foreign", "cut", "many", "huge"],
)
def test_a_damaged_code_is_refused(client, packed):
    for page in (client.get(f"/puzzles/{packed}"), client.get(f"/puzzles/{packed}/qr.svg")):
        assert (page.status_code, "damaged or cut short" in says(page)) == (400, True)


def test_a_code_links_to_nothing_but_this_sites_puzzles(client):
    page = client.get("/puzzles/" + codes.pack(["//example.org/", "https://example.org/pegs"]))
    assert listed(page) == ["/pegs?board=star&empty=2"]
    assert "1 Solve this one on paper." in says(page)


@pytest.mark.parametrize(("site", "is_warned"), [("localhost", True), ("school.example", False)])
def test_a_code_that_only_this_computer_can_open_is_pointed_out(client, site, is_warned):
    page = client.get(sheet_of(SUM), base_url=f"http://{site}")
    assert scanned(page)[0].startswith(f"http://{site}/puzzles/")
    assert ["Only this computer" in page.text, '"/rooms/sharing"' in page.text] == [is_warned] * 2


@pytest.mark.parametrize(
    ("site", "is_warned"),
    [
        *[(each, True) for each in ("192.168.1.5:8000", "[fd00::5]", "mac.local", "room12")],
        *[(each, False) for each in ("school.example", "localhost")],
    ],
)
def test_a_code_that_will_not_work_from_home_is_pointed_out(client, site, is_warned):
    page = client.get(sheet_of(SUM), base_url=f"http://{site}")
    assert (page.status_code, "not from home" in page.text) == (200, is_warned)


def test_the_code_can_be_left_out(client):
    (switch,) = links(client.get(sheet_of(SUM)), r'href="([^"]*)" data-titled>Leave the code out')
    page = client.get("/sheet" + switch)
    assert (scanned(page), len(articles(page, "task"))) == ([], 1)


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        (sheet_of(SUM, "/lab"), "Puzzle 2 of the worksheet is refused."),
        (sheet_of(*[SUM] * 21), "at most 20"),
        (sheet_of(SUM, qr="no"), "“qr” must be 0 or 1"),
    ],
)
def test_a_bad_sheet_is_refused_with_its_cause(client, address, cause):
    page = client.get(address)
    assert (page.status_code, cause in says(page)) == (400, True)


def test_a_set_goes_from_its_form_to_paper_and_back(client):
    teacher = Visitor(in_process(client.application))
    teacher.go("/rooms/new?" + urlencode({"game": STAR_IN_ONE}))
    teacher.submit("/rooms/new", do="print", text="TO+GO=OUT", title="7B", explanations=1)
    assert teacher.address.startswith("/sheet?")
    assert "21 + 81 = 102" in teacher.says
    teacher.go(teacher.find(r'href="(/rooms/new[^"]*)"'))
    assert len(teacher.hidden()["game"]) == 2
    assert re.findall(r'name="(\w+)" value="1" checked', teacher.page) == ["explanations"]
    assert 'name="title" value="7B"' in teacher.page


def test_only_a_rooms_host_prints_the_way_into_it(visitor, host, ann):
    link, address = host.link, host.address + "/sheet"
    page = host.go(address)
    code = re.search(r"/(\d{4})(\d{4})", link)
    assert (scanned(page), len(articles(page, "task"))) == ([link], 3)
    assert f"type the code {code[1]} {code[2]}." in host.says
    assert "8417" not in " ".join(articles(page, "task") + articles(page, "solved"))
    assert host.go(host.find(r'<img src="([^"]*qr.svg)')).status == 200
    assert [each.go(address).status for each in (ann, visitor())] == [403, 403]


@pytest.mark.parametrize("state", ["locked", "closed"])
def test_a_room_that_nobody_can_join_is_printed_with_a_code_to_its_puzzles(visitor, host, state):
    host.submit(host.address, state=state)
    (code,) = scanned(host.go(host.address + "/sheet"))
    assert f"The room is {state}, so" in host.says
    assert ("Back to the room" in host.says, "type the code" in host.says) == (True, False)
    assert len(listed(visitor().go(code))) == 3


def test_a_room_with_one_secret_for_all_is_printed(visitor):
    host = visitor().open_room("/bulls", same_secret=1)
    assert host.go(host.address + "/sheet").status == 200


def test_an_exact_division_keeps_its_last_rule_and_its_0(client):
    text = "     CA\n   ----\nB7)3477\n   342\n   ----\n     B7\n     B7\n   ----\n      0"
    page = client.get("/cryptarithm/worksheet?" + urlencode({"puzzle": text}))
    question, key = re.findall(r'(?s)<div class="boxes.*?</div>\s*</div>', page.text)
    for figure, last in [(question, "B7"), (key, "57")]:
        *_, above, row = re.findall(r"(?s)<div.*?</div>", figure)
        assert (words(above), words(row), "under-rule" in row) == (last, "0", True)
