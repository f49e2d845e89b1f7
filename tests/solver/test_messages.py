import pickle
from datetime import date

import pytest
from markupsafe import escape

from webapp.solver import ENGLISH, Listing, Message, Number, Plural, PuzzleError, Sentences


def pegs(count):
    return Plural("%(count)s peg", "%(count)s pegs", count)


@pytest.mark.parametrize(
    ("text", "english"),
    [
        (pegs(1), "1 peg"),
        (pegs(5040), "5,040 pegs"),
        (Message("%(year)s, 100%%", year="2026"), "2026, 100%"),
        (Message("On %(day)s", day=date(2026, 9, 4)), "On 4 Sep 2026"),
        (Message("Keep %(some)s.", some=Listing([pegs(1), "d4", 8], "or")), "Keep 1 peg, d4 or 8."),
        (Sentences(Message("One."), None, "", Message("Two.")), "One. Two."),
        (Number(1234.567, 2), "1,234.57"),
    ],
)
def test_a_text_is_english_as_a_string_and_can_be_sent_to_a_worker(text, english):
    assert str(text) == str(PuzzleError(text)) == english
    assert {pickle.loads(pickle.dumps(PuzzleError(text))).message} == {text}


def test_on_a_page_only_the_blanks_are_escaped():
    text = Message("<b>%(names)s</b>", names=Listing(["<i>", Message("%(name)s", name="%(a)s&")]))
    assert text.worded(ENGLISH, escape) == "<b>&lt;i&gt; and %(a)s&amp;</b>"
