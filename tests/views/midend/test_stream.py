import re

import pytest

from tests.support.pages import STREAM, captions, events, says
from webapp import limits
from webapp.solver import cryptarithm
from webapp.solver.cryptarithm import Folded
from webapp.solver.cryptarithm.explain.deductions import Deduction
from webapp.solver.cryptarithm.generate import composer
from webapp.solver.steps import Milestone, Partial, Progress, Result, Step
from webapp.views.bulls import steps as bulls
from webapp.views.cryptarithm import questions as sums
from webapp.views.midend import steps as pictures


def test_a_sample_is_bounded_and_keeps_every_milestone():
    sampler, detail = pictures.Sampler(), Step()
    sent = [number for number in range(1_000_000) if sampler.wants(detail)]
    assert sent[: pictures.STEPS_IN_FULL] == list(range(pictures.STEPS_IN_FULL))
    assert sent[-1] > 950_000
    assert len(sent) < pictures.STEPS_IN_FULL + 600
    assert sampler.wants(Milestone())


def test_a_sampled_stream_says_so_and_numbers_the_real_steps(client):
    steps = list(cryptarithm.search(cryptarithm.parse("SEND+MORE=MONEY")))
    stream = client.get("/cryptarithm/steps", headers=STREAM)
    numbers = [int(each) for each in re.findall(r'<li value="(\d+)"', stream.text)]
    assert f' of {len(steps):,}.">You see a sample of {len(numbers):,}.' in stream.text
    tries = [(n, c) for n, c in zip(numbers, captions(stream), strict=True) if " Try " in c][1:]
    assert tries[-1][0] > pictures.STEPS_IN_FULL
    for number, caption in tries:
        step = steps[number - 1]
        assert caption.endswith(f"Try {step.letter} = {step.sheet.digits[step.letter]}.")


def test_the_first_step_is_sent_alone(client):
    stream = client.get("/pegs/steps", headers=STREAM)
    assert stream.mimetype == "text/event-stream"
    assert next(each for each in events(stream) if "<li" in each).count("<li") == 1


@pytest.mark.parametrize(
    "address",
    [
        "/pegs/steps",
        "/pegs/thinking?board=french&show=hint",
        "/pegs/thinking?board=english&moves=d2-d4",
        "/cryptarithm/steps?puzzle=TO%2BGO%3DOUT",
        "/cryptarithm/explanation",
        "/cryptarithm/compose/thinking?words=sun+moon+pluto",
        "/bulls/steps?mode=computer",
        "/bulls/thinking?mode=helper",
    ],
)
def test_every_stream_speaks_one_protocol(client, jobs, address):
    """Any steps, then a tally, then perhaps the page. Only the last tally says that it is over."""
    shape = r"\s*(<li.*</li>\s*)?<hx-partial hx-target=.find .tally.[^>]*><span data-state=.(\w+).*"
    states = [
        re.fullmatch(shape, each, re.S)[2] for each in events(client.get(address, headers=STREAM))
    ]
    assert states == ["running"] * (len(states) - 1) + ["finished"]


def test_a_search_out_of_time_claims_nothing(client, jobs, monkeypatch):
    monkeypatch.setattr(limits, "WATCHING", limits.WATCHING._replace(seconds=0))
    stream = client.get("/cryptarithm/steps", headers=STREAM)
    assert [caption.split()[0] for caption in captions(stream)] == ["Start", "Out"]
    assert 'data-state="stopped"' in events(stream)[-1]


def test_every_type_of_step_has_a_picture():
    def kinds(base):
        return {kind for each in base.__subclasses__() for kind in {each, *kinds(each)}}

    framed = {each for each in kinds(Step) if ".pegs." in each.__module__}  # see test_view_model.py
    pictured = {*framed, *sums.PICTURES, *bulls.PICTURES}
    folded = {Folded, Deduction, *kinds(Deduction)}
    unwatched = {Milestone, Result, Progress, Partial, composer.Combined, composer.Composed}
    assert kinds(Step) - pictured - folded == unwatched


def test_without_scripts_the_steps_are_a_page(client):
    page = client.get("/pegs/steps")
    assert page.mimetype == "text/html"
    assert "Limit 6 fails" in says(page)
