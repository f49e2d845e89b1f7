import re

from tests.pages import STREAM, captions, says
from webapp.solver import cryptarithm
from webapp.solver.steps import Milestone, Step
from webapp.views import streaming


def test_a_sample_is_bounded_and_keeps_every_milestone():
    sampler, detail = streaming.Sampler(), Step()
    sent = [number for number in range(1_000_000) if sampler.wants(detail)]
    assert sent[: streaming.STEPS_IN_FULL] == list(range(streaming.STEPS_IN_FULL))
    assert sent[-1] > 950_000
    assert len(sent) < streaming.STEPS_IN_FULL + 600
    assert sampler.wants(Milestone())


def test_a_sampled_stream_says_so_and_numbers_the_real_steps(client):
    steps = list(cryptarithm.search(cryptarithm.parse("SEND+MORE=MONEY")))
    stream = client.get("/cryptarithm/steps", headers=STREAM)
    numbers = [int(each) for each in re.findall(r'<li value="(\d+)"', stream.text)]
    assert f"of {len(steps):,}. You see a sample of {len(numbers):,}." in stream.text
    tries = [(n, c) for n, c in zip(numbers, captions(stream), strict=True) if " Try " in c][1:]
    assert tries[-1][0] > streaming.STEPS_IN_FULL
    for number, caption in tries:
        step = steps[number - 1]
        assert caption.endswith(f"Try {step.letter} = {step.sheet.digits[step.letter]}.")


def test_the_first_step_is_sent_alone_and_each_event_is_one_line(client):
    stream = client.get("/pegs/steps", headers=STREAM)
    assert stream.mimetype == "text/event-stream"
    events = stream.text.split("\n\n")[:-1]
    assert events[0].count("<li") == 1
    assert all(event.startswith("data: ") and "\n" not in event for event in events)


def test_a_search_stops_when_its_client_goes_and_claims_nothing(client):
    stream = client.get(
        "/cryptarithm/steps",
        headers=STREAM,
        environ_overrides={"waitress.client_disconnected": lambda: True},
    )
    assert [caption.split()[0] for caption in captions(stream)] == ["Start", "Out"]
    assert 'data-state="stopped"' in stream.text


def test_without_scripts_the_steps_are_a_page(client):
    page = client.get("/pegs/steps")
    assert page.mimetype == "text/html"
    assert "Limit 6 fails" in says(page)
