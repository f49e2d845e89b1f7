"""Finds the pupils' mistakes for the host, and groups those that are the same."""

import time
from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from threading import Lock, Semaphore, Thread
from typing import Any, NamedTuple

from cachetools import LRUCache

from webapp.jobs import Busy, Question, runner
from webapp.jobs.runner import Runner
from webapp.limits import BACKGROUND_DIAGNOSES, DIAGNOSES_KEPT, MOMENT, REDIAGNOSING_SECONDS
from webapp.rooms import Player, Room
from webapp.solver import Message, PuzzleError, Sentences, Series, Text
from webapp.views.midend.wait import wait_for
from webapp.views.pages import from_htmx
from webapp.views.registry import Mistake
from webapp.views.rooms.puzzles import Replay, attempted
from webapp.views.rooms.results import Row

NONE_FOUND = Message("No mistake was found. They may not know how to go on.")


class Pending(Exception):
    """A search that the diagnosis needs is still running."""


class Diagnosis(NamedTuple):
    revision: int  # of the attempt
    mistake: Mistake | None
    made: float


class Group(NamedTuple):
    """Players at one puzzle who made the same mistake, or who are stuck with none."""

    number: int  # of the puzzle
    reason: Text
    rows: list[Row]


_diagnoses: LRUCache[Hashable, Diagnosis] = LRUCache(DIAGNOSES_KEPT)
_lock, _background = Lock(), Semaphore(BACKGROUND_DIAGNOSES)


def deadline() -> float:
    """Return the time until which this request may diagnose. A poll will soon come again."""
    return time.monotonic() + (MOMENT if from_htmx() else 1)


def mistake_in(replay: Replay, until: float) -> Mistake | None:
    """Find a position's mistake, or raise `Pending`."""
    if not (learning := replay.learning):
        return replay.game.room.mistake(replay.page.state, partial(_ask, until))
    outcome, text, _ = learning.verdict
    if outcome != "wrong":
        return None
    reason: Text = Message("The lesson told them: <q>%(verdict)s</q>", verdict=text)
    if learning.quiz and learning.answer:
        answered = Message("<strong>They answered:</strong> <q>%(answer)s</q>")
        answered = answered.filled(answer=learning.quiz.name_of(learning.answer))
        reason = Series("<br>", (answered, reason))
    return Mistake(reason, reason)


def diagnose(room: Room, players: Iterable[Player]) -> dict[int, Diagnosis]:
    """Diagnose each unsolved current position, by its player's number, as far as there is time.

    A poll keeps an older diagnosis for a few seconds, so that a class at full speed costs little.
    """
    until, fresh = deadline(), time.monotonic() - REDIAGNOSING_SECONDS * from_htmx()
    unsolved = [each for each in players if not each.attempt(each.current).solved]
    keys = {each.number: (room.seed, each.id, each.current) for each in unsolved}
    with _lock:
        found = {number: _diagnoses[key] for number, key in keys.items() if key in _diagnoses}
    for player in sorted(unsolved, key=lambda e: found[e.number].made if e.number in found else 0):
        revision, old = player.attempt(player.current).revision, found.get(player.number)
        if time.monotonic() > until or (old and (old.revision == revision or old.made > fresh)):
            continue
        with suppress(Pending, PuzzleError):
            replay = attempted(room, player, player.current) if revision else None
            mistake = mistake_in(replay, until) if replay else None
            found[player.number] = Diagnosis(revision, mistake, time.monotonic())
            with _lock:
                _diagnoses[keys[player.number]] = found[player.number]
    return found


def grouped(rows: Iterable[Row], diagnoses: Mapping[int, Diagnosis]) -> list[Group]:
    """Group the players who need help. The largest group of mistakes comes first."""
    alike = defaultdict[tuple[int, Hashable], list[Row]](list)
    for row in (each for each in rows if each.number in diagnoses):
        if (mistake := diagnoses[row.number].mistake) or row.activity == "stuck":
            alike[row.current, mistake and mistake.key].append(row)
    groups = [
        Group(number, _shared([diagnoses[each.number].mistake for each in members]), members)
        for (number, _), members in alike.items()
    ]
    return sorted(groups, key=lambda e: (e.reason is NONE_FOUND, -len(e.rows), e.number))


def _shared(mistakes: Iterable[Mistake | None]) -> Text:
    """Word a group's mistake as its first member's, with the detail if that is true of all."""
    if not (found := [*filter(None, mistakes)]):
        return NONE_FOUND
    first, *others = found
    if any(each.reason != first.reason for each in others):
        return Sentences(first.reason, first.variation)
    return Sentences(first.reason, all(e.detail == first.detail for e in others) and first.detail)


def _ask(until: float, question: Question) -> Any:
    job = wait_for(question, until - time.monotonic())
    if job.state != "running":
        return job.answer if job.state == "finished" else None
    if _background.acquire(blocking=False):
        Thread(target=_wait_for_the_next_poll, args=(runner(), question), daemon=True).start()
    raise Pending


def _wait_for_the_next_poll(jobs: Runner, question: Question) -> None:
    """Keep a job running, as one that nobody waits for is stopped."""
    try:
        with suppress(Busy), jobs.join(question) as job:
            job.ended.wait()
    finally:
        _background.release()
