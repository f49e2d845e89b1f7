"""A duel by link, on both databases."""

import random
import re

import pytest

from tests.support.pages import STREAM
from webapp.rooms import Duel
from webapp.solver import PuzzleError, bulls

SECRETS = {"Ann": "7351", "Bob": "9468"}
MISSES = ["0123", "4567", "8901"]


def begun(visitor, rules="", secrets=SECRETS):
    """Return the starter and the other, each with a `name`, a `secret` and a `target` to find."""
    ann = visitor().duel(f"/rooms/duel?{rules}", "Ann", secrets["Ann"])
    bob = visitor().duel(ann.link, "Bob", secrets["Bob"])
    ann.poll()
    for each, name, other in [(ann, "Ann", "Bob"), (bob, "Bob", "Ann")]:
        each.name, each.secret, each.target = name, secrets[name], secrets[other]
    return (ann, bob) if "you start" in ann.says else (bob, ann)


def guess(player, code):
    player.poll()
    return player.act(do="guess", guess=code)


def reviewed(player):
    player.go(player.address + "/thinking")
    return player.says


def test_a_whole_duel_its_review_and_a_rematch(visitor):
    first, second = begun(visitor)
    assert guess(second, "0123").status == 422
    assert "not your turn" in second.says
    guess(first, "0123")
    assert f"Your 0123 has {bulls.score(first.target, '0123')}" in first.says
    guess(second, "4567")
    guess(first, first.target)
    assert "You won!" in first.says
    assert guess(second, second.target).status == 422
    assert f"{first.name} wins" in reviewed(second)
    assert re.search(f"Your game.*Your choices?.*{first.name}’s game.*Their choice", second.says)
    assert f'aria-label="{second.target}"' in second.page

    second.act(do="secret", secret="5678")
    first.poll()
    assert f"{second.name} wants a rematch" in first.says
    assert "5678" not in first.page
    first.act(do="secret", secret="2468")
    assert f"round 2 You 1 – 0 {second.name} Your secret 2468 The lot is" in first.says


def test_no_secret_reaches_the_other_before_the_end(visitor):
    first, second = begun(visitor, "last=1")
    stranger = visitor()

    def all_that_is_sent_to(player):
        own = first.address
        replies = [player.request("GET", own + each) for each in ("", "/thinking")]
        replies += [player.request("GET", own + "/thinking", None, STREAM)]
        if player is not stranger:
            replies += [player.go(), player.act(do="guess", guess="x"), player.act(do="secret")]
        markup = "".join(each.text + str(each.headers) for each in replies)
        return re.sub(r"[\w-]{8,}", "", markup + re.sub("<[^>]*>", "", markup))  # less the tokens

    for code in MISSES:
        for player in (first, second):
            guess(player, code)
            for each in (first, second):
                sent = all_that_is_sent_to(each)
                assert each.secret in sent
                assert each.target not in sent
    guess(first, first.target)
    assert second.target not in all_that_is_sent_to(second)
    assert "one last turn" in second.go().text
    guess(second, second.target)
    assert "A draw" in second.says
    assert not re.search("7351|9468|Ann|Bob", all_that_is_sent_to(stranger))


def test_what_is_sent_does_not_depend_on_the_others_secret(visitor, sql):
    """Not even as a checksum, from which a browser could work it out."""
    first, second = begun(visitor)
    before = first.go().text
    sql.exec_driver_sql(
        f"""UPDATE duels SET state = replace(state, '"{first.target}"', '"0246"')"""
    )
    assert first.go().text == before
    assert 'aria-label="0246"' in second.go().text


def test_a_third_visitor_is_told_that_it_is_full(visitor):
    ann, late = visitor().duel("/rooms/duel", "Ann", "1234"), visitor()
    late.go(ann.link)
    assert "Ann challenges you" in late.says
    visitor().duel(ann.link, "ann", "5678")
    assert late.submit(do="join", name="Cy", secret="1234").status == 403
    assert "This duel is full" in late.says
    late.go("/rooms/duel")
    form = {"csrf": late.hidden()["csrf"], "turn": "1.0"}
    for verb in ("guess", "give-up", "secret", "delete"):
        assert late.request("POST", ann.address, form | {"do": verb}).status == 403
    assert "ann (2)" in ann.go().text


@pytest.mark.parametrize(
    ("rules", "refused", "ann", "bob"),
    [
        ("places=3&base=7&lowest=1", "120", "123", "6 5 4"),
        ("base=16&repeats=1&zero=0", "0123", "aaB1", "FFFF"),
        ("preset=mastermind", "1236", "red red blue green", "0055"),
        ("preset=mastermind&lowest=1", "1237", "red red blue green", "6666"),
    ],
)
def test_any_rules_and_a_refused_secret_keeps_the_form(visitor, rules, refused, ann, bob):
    early = visitor().duel(f"/rooms/duel?{rules}", "Ann", refused)
    assert 'class="status warning"' in early.page
    assert 'value="Ann"' in early.page
    assert f'value="{refused}"' in early.page
    first, _ = begun(visitor, rules, {"Ann": ann, "Bob": bob})
    guess(first, first.target)
    assert "You won!" in first.says


@pytest.mark.parametrize(
    ("rules", "form", "chosen"),
    [
        ("", {"preset": "mastermind", "lowest": "0"}, "?preset=mastermind&amp;lowest=1"),
        ("preset=mastermind", {"preset": "mastermind"}, "?preset=mastermind"),
        ("preset=mastermind&lowest=1", {"preset": "mastermind"}, "?preset=mastermind&amp;lowest=1"),
        ("preset=mastermind&lowest=1", {"preset": ""}, ""),
    ],
)
def test_choosing_mastermind_gives_1_to_6_and_a_link_keeps_its_own(visitor, rules, form, chosen):
    host = visitor()
    host.go(f"/rooms/duel?{rules}")
    host.submit(do="rules", **form)
    assert f'action="/rooms/duel{chosen}"' in host.page


def test_rules_that_cannot_be_played_are_refused_on_the_form(visitor):
    early = visitor()
    assert early.go("/rooms/duel?places=6&base=4").status == 400
    assert "Change the rules" in early.says
    assert "6" in early.find(r'role="status".*?<p>(.*?)</p>')


def test_giving_up_stands_even_after_a_guess_that_was_not_seen(visitor):
    first, second = begun(visitor)
    guess(first, "0123")
    second.act(do="give-up")
    assert f"You gave up, so {first.name} wins" in second.says
    assert "No guess was made" in reviewed(second)


def test_an_old_form_does_nothing_in_a_later_round(visitor):
    first, second = begun(visitor)
    old = first.hidden()
    first.act(do="give-up")
    for each in (first, second):
        each.act(do="secret", secret="1234")
    for form in ({"do": "give-up"}, {"do": "secret", "secret": "5678"}):
        assert first.request("POST", first.address, old | form).status == 409
    first.go()
    assert first.act(do="secret", secret="5678").status == 422


def test_either_player_deletes_it(visitor):
    first, second = begun(visitor)
    second.submit(do="delete")
    reply = first.poll()
    assert (reply.status, reply.headers["HX-Refresh"]) == (404, "true")


@pytest.mark.parametrize("last_turn", [False, True])
def test_the_rules_agree_with_a_plain_model(last_turn):
    dice, codes, starters = random.Random(1), ["012", "102", "120", "210"], set()
    for _ in range(200):
        secrets = dice.choices(codes, k=2)
        duel = Duel("places=3&base=3", last_turn)
        duel = duel.joined("a", "Ann", secrets[0]).joined("b", "Bob", secrets[1])
        tries = [dice.sample(codes, 4) for _ in secrets]
        needed = [tries[seat].index(secrets[1 - seat]) for seat in (0, 1)]
        tied = None if last_turn else duel.first
        expected = tied if needed[0] == needed[1] else needed.index(min(needed))
        starters.add(seat := duel.first)
        while not duel.over:
            with pytest.raises(PuzzleError):
                duel.guessed(1 - seat, "021")
            duel, seat = duel.guessed(seat, tries[seat].pop(0)), 1 - seat
        assert duel.winner == expected
    assert starters == {0, 1}
