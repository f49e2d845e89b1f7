import pytest

from webapp.solver.cryptarithm import Count
from webapp.views.cryptarithm.editor.result import Result
from webapp.views.cryptarithm.editor.view_model import Editor
from webapp.views.cryptarithm.questions import Answer
from webapp.views.cryptarithm.screen import Screen


@pytest.mark.parametrize(
    ("screen", "told", "tone", "verbs"),
    [
        (Screen("A+A=B"), "Edit the text or the tiles", "", "hint explain play"),
        (Screen("A^2=BC"), "Edit the text, then", "", "hint explain play"),
        (Screen("A+A=B", show="explain"), "Go a step at a time", "", "hint play"),
        (Screen("A+"), "A word is missing", "", "hint explain play"),
        (Screen("ABCDE+FGHIJ=K"), "more letters than digits", "warning", "hint explain play"),
        (Screen("A+A=B. B is lucky"), "not understood", "warning", ""),
    ],
)
def test_the_status_and_the_tools_follow_the_text(screen, told, tone, verbs):
    editor = Editor(screen)
    assert told in str(editor.status.text)
    assert editor.status.tone == tone
    assert [verb for verb, _ in editor.tools] == verbs.split()


@pytest.mark.parametrize(
    ("count", "heading"),
    [
        (Count(0, True), "No solution"),
        (Count(0, False), "Undecided"),
        (Count(1, True), "Exactly one solution"),
        (Count(1, False), "At least 1 solution"),
        (Count(5040, True), "5,040 solutions"),
    ],
)
def test_a_result_claims_only_what_was_proved(count, heading):
    assert str(Result(Screen("A+A=B"), Answer(count)).heading) == heading
