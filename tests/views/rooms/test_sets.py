"""Putting a set together."""

import html
import re
from itertools import cycle
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest

from tests.support.visitors import CODE, STAR_IN_ONE, SUM, Visitor, in_process
from webapp.rooms import Puzzle
from webapp.solver import cryptarithm, pegs
from webapp.views.rooms.puzzles import replayed


@pytest.fixture
def teacher(start):
    """Return a browser. The form needs no database."""
    visitor = Visitor(in_process(app := start("none")))
    visitor.games = app.extensions["games"]
    visitor.go("/rooms/new")
    return visitor


def listing(teacher, *games):
    return teacher.go("/rooms/new?" + urlencode({"game": games}, doseq=True))


def titles(teacher):
    return [html.unescape(each) for each in re.findall(r"<bdi>(.*?)</bdi></a>", teacher.page)]


@pytest.mark.parametrize(
    ("address", "title"),
    [
        ("/pegs", "Star, hole 2 empty"),
        ("/pegs?board=star&empty=2&moves=8-2&show=solve&coach=1", "Star, hole 2 empty"),
        ("https://example.org/games/pegs/?board=english&pattern=cross#top", "English, Cross"),
        (" pegs?level=1 ", "Level 1: Star, 2 pegs"),
        ("/cryptarithm?puzzle=SEND%2BMORE%3DMONEY&show=solve", "SEND + MORE = MONEY"),
        ("/cryptarithm?level=5", "Level 5: TO + GO = OUT"),
        ("/bulls?game=a&guesses=0123&gaveup=1", "4 digits from 0 to 9"),
        ("/bulls?preset=mastermind", "Mastermind"),
        ("/bulls?mode=adversary", "Adversary, 4 digits from 0 to 9"),
    ],
)
def test_an_address_adds_its_puzzle_from_the_start(teacher, address, title):
    assert listing(teacher, address).status == 200
    assert titles(teacher) == [title]
    (kept,) = teacher.hidden()["game"]
    assert not re.search("moves|guesses|gaveup|solve|coach", kept)
    listing(teacher, kept)
    assert (teacher.hidden()["game"], titles(teacher)) == ([kept], [title])


@pytest.mark.parametrize(
    ("address", "cause"),
    [
        ("/lab", "not the address of a game"),
        ("/pegs?board=moon", "moon"),
        ("/pegs?edit=1", "still being set up"),
        ("/pegs?pegs=3&finish=3", "No peg can jump"),
        ("/pegs?empty=6", "No peg can jump"),
        ("/cryptarithm?puzzle=A%2BA%3D8;A%3D4", "nothing left to solve"),
        ("/cryptarithm?puzzle=A%2B%40", "@"),
        ("/bulls?mode=computer", "pupil alone guesses"),
        ("/bulls?mode=duel", "pupil alone guesses"),
    ],
)
def test_a_bad_address_is_named_and_the_others_are_kept(teacher, address, cause):
    assert listing(teacher, SUM, address, CODE).status == 400
    assert cause in teacher.find(r'role="status".*?<p>(.*?)</p>')
    assert len(titles(teacher)) == 2


def test_a_set_has_at_most_twenty(teacher):
    assert listing(teacher, *[SUM] * 20).status == 200
    for action in ("ladder", "generate", "paste"):
        assert teacher.submit("/rooms/new", do=action, text="A+A=B").status == 422
        assert "at most 20 puzzles" in teacher.says
        assert len(titles(teacher)) == 20
    assert listing(teacher, *[SUM] * 21).status == 400


def test_levels_are_added_moved_and_removed_and_the_set_is_its_address(teacher):
    teacher.submit("/rooms/new", do="ladder", ladder="bulls", first=4, last=2, title="7B")
    teacher.submit("/rooms/new", **{"raise": 3}, title="7B")
    teacher.submit("/rooms/new", remove=1, title="7B")
    teacher.go()
    assert [each.split(":")[0] for each in titles(teacher)] == ["Level 4", "Level 3"]
    assert 'value="7B"' in teacher.page
    assert 'value="1" checked' not in teacher.page


@pytest.mark.parametrize("kind", ["sum", "blanks", "triangle15", "bulls"])
def test_the_generator_adds_as_many_as_are_asked_for(teacher, kind):
    assert teacher.submit("/rooms/new", do="generate", kind=kind, count=2).status == 200
    assert len(titles(teacher)) == 2
    assert "no solution" not in teacher.says
    if kind == "sum":
        assert len({str(cryptarithm.parse(each)) for each in titles(teacher)}) == 2


@pytest.mark.parametrize(
    ("kind", "made"),
    [
        ("sum", [{"puzzle": each} for each in ("TO+GO=OUT", "GO+TO=OUT", "AB+CB=BDA", "A+A=B")]),
        ("star", [{"pegs": e, "finish": "any"} for e in ("6,7", "5,6", "3,6", "2,3")]),
        (
            "lock",
            [
                {"places": 3, "base": 5, "lowest": 1, "lock": "easy", "clues": each}
                for each in ("231:1b2c,143:0b2c", "341:0b2c,132:1b2c", "123:0b3c,312:0b3c")
            ],
        ),
    ],
)
def test_a_generator_adds_no_puzzle_twice_and_says_when_it_has_no_more(
    teacher, monkeypatch, kind, made
):
    offered = (game.room.generators for game in teacher.games.values())
    (generators,) = (each for each in offered if kind in each)
    monkeypatch.setitem(generators, kind, generators[kind]._replace(puzzles=lambda _: cycle(made)))
    assert teacher.submit("/rooms/new", do="generate", kind=kind, count=1).status == 200
    assert teacher.submit("/rooms/new", do="generate", kind=kind, count=3).status == 422
    assert "1 of the 3 was added. No more different ones were found." in teacher.says
    last = dict(parse_qsl(urlsplit(teacher.hidden()["game"][-1]).query.replace("+", "")))
    assert len(titles(teacher)) == 2
    assert last.items() >= {(name, str(e)) for name, e in made[-1].items() if name != "finish"}


def test_a_small_board_gives_different_challenges(teacher):
    for _ in range(2):
        teacher.submit("/rooms/new", do="generate", kind="star", count=10)
    queries = (dict(parse_qsl(urlsplit(each).query)) for each in teacher.hidden()["game"])
    starts = [pegs.read_game(each).start for each in queries]
    alike = {frozenset(map(each.image, each.board.symmetries)) for each in starts}
    assert len(alike) == len(starts) >= 10


@pytest.mark.parametrize(
    ("part", "added"), [("both", "eeeddd"), ("exercises", "eee"), ("drills", "ddd")]
)
def test_a_lesson_adds_its_exercises_or_its_drills(teacher, part, added):
    teacher.submit("/rooms/new", do="lesson", lesson="pegs/jumps", part=part)
    kinds = "".join(each.removeprefix("Jumps, ")[0] for each in titles(teacher))
    assert kinds == added
    before = teacher.hidden()["game"]
    teacher.go()
    assert teacher.hidden()["game"] == before


def test_a_drill_that_is_in_the_set_is_drawn_again(teacher, monkeypatch):
    seeds = cycle([1, 1, 2, 2, 3])
    monkeypatch.setattr("webapp.views.learn.scene.secrets.randbelow", lambda _: next(seeds))
    teacher.submit("/rooms/new", do="paste", text="http://localhost/learn/pegs/jumps")
    assert sorted(re.findall(r"seed=(\d)", " ".join(teacher.hidden()["game"]))) == [*"123"]
    teacher.submit("/rooms/new", do="lesson", lesson="pegs/jumps", part="drills")
    assert "No more different drills" in teacher.says


def test_the_address_holds_the_text_that_is_not_yet_added(teacher):
    teacher.submit("/rooms/new", do="ladder", text="TO+GO\r\n=OUT", source="lessons", count=7)
    teacher.go()
    assert teacher.find(r"(?s)<textarea[^>]*>\n(.*?)</textarea>") == "TO+GO\n=OUT"
    assert re.search(r'value="lessons"[^>]* checked', teacher.page)
    assert '<option value="7" selected' in teacher.page


@pytest.mark.parametrize(
    ("games", "fields", "cause"),
    [([], {}, "Add a puzzle"), ([SUM], {"title": "x" * 81}, "80"), ([SUM], {"text": "A+@"}, "@")],
)
def test_a_set_that_cannot_be_printed_keeps_its_form(teacher, games, fields, cause):
    listing(teacher, *games)
    assert teacher.submit("/rooms/new", do="print", **fields).status == 422
    assert cause in teacher.find(r'role="status".*?<p>(.*?)</p>')
    assert len(titles(teacher)) == len(games)


def test_a_room_keeps_the_tick_for_explanations(visitor):
    host = visitor().open_room(SUM, hints=False, explanations=1)
    host.go(host.find(r'href="(/rooms/new[^"]*)"'))
    assert re.findall(r'name="(\w+)" value="1" checked', host.page) == ["explanations"]


def test_pasted_lines_may_be_sums_and_a_bad_one_stays_in_the_box(teacher):
    text = f"ＴＯ ＋ ＧＯ ＝ ＯＵＴ\r\n\r\nA+@\r\nhttp://localhost:8000{STAR_IN_ONE}\r\n"
    assert teacher.submit("/rooms/new", do="paste", text=text).status == 422
    assert titles(teacher) == ["TO + GO = OUT", "Level 1: Star, 2 pegs"]
    assert teacher.find(r"<textarea[^>]*>\n(.*?)</textarea>") == "A+@"


@pytest.mark.parametrize(
    ("text", "added", "left"),
    [
        ("  TO\r\n+ GO\r\n----\r\n OUT\r\n \r\nA+A=B\r\nAB+BA=CC", 3, ""),
        ("TO+GO=OUT\nWhat is G+O?", 1, ""),
        ("TO+GO=OUT\nG is even", 1, ""),
        (f"{SUM}\nTO+GO", 1, "TO+GO"),
    ],
)
def test_a_pasted_paragraph_may_be_one_puzzle_but_no_line_is_dropped(teacher, text, added, left):
    teacher.submit("/rooms/new", do="paste", text=text)
    assert titles(teacher)[0].startswith("TO + GO = OUT")
    assert len(titles(teacher)) == added
    assert teacher.find(r"<textarea[^>]*>\n(.*?)</textarea>") == left


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("* /pegs?level=2\n2) http://x/bulls?level=3", ["/pegs?level=2", "/bulls?level=3"]),
        ("/pegs?level=2#top /bulls", ["/pegs?level=2", "/bulls"]),
        ("/pegs?board=english&amp;pattern=cross", ["/pegs?board=english&pattern=cross"]),
        ("1\tTO+GO=OUT\n2\tTO+GO=OUT\t/pegs", [SUM, SUM, "/pegs"]),
        ("TO+GO=OUT\tG=8", ["/cryptarithm?puzzle=TO%2BGO%3DOUT;G%3D8"]),
        ("Easy /pegs?level=2", []),
        ("/learn/pegs", []),
    ],
)
def test_a_list_is_read_as_it_was_meant_or_is_refused(teacher, text, meant):
    assert teacher.submit("/rooms/new", do="paste", text=text).status == (200 if meant else 422)
    added = titles(teacher)
    listing(teacher, *meant)
    assert added == titles(teacher)


def test_a_repeat_is_kept_and_marked_unless_it_has_a_secret_of_its_own(teacher):
    lock = "/bulls?places=3&clues=682:1b0c,614:0b1c,206:0b2c,738:0b0c,780:0b1c&lock=hard"
    twice = [lock, "/learn/pegs/jumps?exercise=1", "/bulls", "/bulls?game=a"] * 2
    listing(teacher, "/cryptarithm?level=5", *twice)

    def marked():
        items = enumerate(re.findall(r"(?s)<li>.*?</li>", teacher.page), 1)
        return {n: int(e) for n, item in items for e in re.findall(r"as puzzle (\d+)", item)}

    teacher.submit("/rooms/new", do="paste", text="to + go = out")
    assert marked() == {6: 2, 7: 3, 10: 1}
    teacher.submit("/rooms/new", same_secret=1)
    assert marked() == {6: 2, 7: 3, 9: 5, 10: 1}


def test_a_puzzle_with_no_solution_is_pointed_out(teacher, monkeypatch):
    monkeypatch.setattr("webapp.views.rooms.sources.CHECKING_SECONDS", 60)
    listing(teacher, "/cryptarithm?puzzle=AB%2BAB%3DA", SUM, "/pegs?board=french&empty=d4", "/pegs")
    items = re.findall(r"<li>.*?</li>", teacher.page, re.DOTALL)
    assert ["no solution" in each for each in items] == [True, False, True, False]


@pytest.mark.parametrize(
    ("games", "title", "cause"),
    [([], "", "Add a puzzle"), ([SUM], "x" * 81, "at most 80"), ([SUM], "7B", "unavailable")],
)
def test_a_room_that_cannot_be_opened_keeps_its_form(teacher, games, title, cause):
    teacher.open_room(*games, title=title)
    assert cause in teacher.says
    assert f'name="title" value="{title}"' in teacher.page
    assert len(titles(teacher)) == len(games)


@pytest.mark.parametrize("address", [STAR_IN_ONE, SUM, "/bulls?level=3", "/bulls?base=7"])
def test_a_games_page_offers_its_puzzle_to_a_room(teacher, address):
    listing(teacher, address)
    expected = titles(teacher)
    teacher.go(address)
    teacher.go(teacher.find(r'id="add-to-a-room"[^>]* href="([^"]*)"'))
    assert titles(teacher) == expected != []


@pytest.mark.parametrize("text", ["TO+GO=OUT. G is frumious.", "TO+GO=OUT\nG is frumious."])
def test_a_puzzle_with_an_unread_sentence_is_refused_whole(teacher, text):
    assert teacher.submit("/rooms/new", do="paste", text=text).status == 422
    assert titles(teacher) == []
    assert "was not understood, and it may change the answer: “G is frumious.”" in teacher.says
    assert teacher.find(r"(?s)<textarea[^>]*>\n(.*?)</textarea>") == text


def test_nor_is_it_taken_from_a_link_that_goes_without_the_sentence(teacher):
    game = "/cryptarithm?" + urlencode({"puzzle": "TO+GO=OUT. G is frumious.", "skip_unread": 1})
    assert teacher.submit("/rooms/new", do="paste", text=game).status == 422
    assert titles(teacher) == []


def test_a_title_keeps_the_conditions(teacher):
    teacher.submit("/rooms/new", do="paste", text="TWO+TWO=FOUR. O is even and no letter is 5.")
    assert titles(teacher) == ["TWO + TWO = FOUR; O is even; without the digit 5"]


def test_a_stored_puzzle_opens_whole_even_if_its_options_cannot_be_marked(app):
    text = "TWO + TWO = FOUR; W × O × U × R > 0; T not divisible by 2; find T (a) 7 (b) both wrong"
    with app.test_request_context("/rooms"):
        page = replayed(
            Puzzle("cryptarithm", urlencode({"puzzle": text, "show": "play", "digits": "T7"}))
        ).page
    assert str(page.state.puzzle) == text
    assert page.state.attempt.entries == {"T": 7}


def test_a_drawn_board_with_a_pattern_to_finish_in_is_played_in_a_room(visitor):
    host = visitor().open_room("/pegs?board=diagonal-ooo-oooo-ooo&pegs=a1,b2,d2&finish=c3,d2")
    ann = visitor().join(host.link, "Ann")
    ann.act(jump="a1-c3")
    assert "Solved" in ann.says
