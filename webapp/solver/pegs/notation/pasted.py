"""Reads a pasted solution or board. The numbering is the one that makes the most moves legal."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, pairwise
from typing import NamedTuple

from webapp.solver.errors import PuzzleError
from webapp.solver.normalising import plain
from webapp.solver.pegs import starts
from webapp.solver.pegs.boards import BOARDS, Board, Jump
from webapp.solver.pegs.game import Game
from webapp.solver.pegs.notation.chains import Chain, Written, legs, words_in
from webapp.solver.pegs.notation.diagrams import Diagrams, diagrams_in
from webapp.solver.pegs.notation.numberings import Numbering, numberings
from webapp.solver.pegs.rules import Problem
from webapp.solver.wording import quoted

TELLING = 3  # legal moves, before a text with a fault is taken to be for another board


class Reading(NamedTuple):
    game: Game  # up to the first fault
    numbering: Numbering | None  # None for pictures alone
    legal: int = 0  # moves, as written
    fault: str = ""

    @property
    def key(self) -> str:
        return f"{self.game.start.board.name}:{self.numbering.key if self.numbering else ''}"


def readings(text: str, current: Game) -> list[Reading]:
    """The one that fits best, or several different games that fit equally well."""
    text = _without_keys(plain(text).lower())
    diagrams = diagrams_in(text)
    moves = _moves(diagrams.rest if diagrams else text)
    if diagrams and not moves:
        return [_finished(_between(diagrams))]
    if not moves:
        raise PuzzleError("No move or board was found in that. Write moves as 8-2 or d2-d4.")
    if diagrams:
        current = Game(_start(diagrams))
    own = current.start.board
    tried = [*_tried(own, moves, current, is_given=bool(diagrams))]
    most = max(each.legal for each in tried)
    if most < len(moves) and not diagrams:
        others = (e for b in BOARDS.values() if b != own for e in _tried(b, moves, None))
        enough = min(len(moves), most + TELLING)
        tried += [each for each in others if each.legal >= enough]

    def fit(reading: Reading) -> tuple[int, ...]:
        game = reading.game
        return reading.legal, len(game.position.pegs) == 1, game.start == current.start

    best = max(map(fit, tried))
    fitting = [each for each in tried if fit(each) == best]
    if not best[0]:
        return [
            min(fitting, key=lambda each: _unknown(each.numbering, moves))._replace(game=current)
        ]
    return [*map(_finished, _different(fitting))]


def _without_keys(text: str) -> str:
    """Less any diagram of a numbering, and the letters or numbers over a picture's columns."""
    headings = [
        (*each[:size],) for each in ("abcdefghi", "0123456789", "123456789") for size in (9, 7)
    ]
    for names in (*sorted(_all_names(), key=len, reverse=True), *headings):
        text = re.sub(r"^[ \t]*" + r"\s+".join(names) + r"\s*$", "", text, flags=re.MULTILINE)
    return text


def _moves(text: str) -> list[Written]:
    """A mistyped one counts too, to be refused in its turn, unless it is in a line of prose."""
    moves: list[Written] = []
    for _, line in groupby(words_in(text), lambda word: word.line):
        words = [*line]
        is_prose = any(str(word).isalpha() and not word.is_holes for word in words)
        for word in words:
            has_digit = any(map(str.isdigit, str(word)))
            is_move = len(word.chain) > 1 and (word.is_holes or (has_digit and not is_prose))
            is_stray = has_digit and not is_prose
            is_range = is_prose and not moves and word.chain in _ranges()
            if (is_move and not is_range) or (
                is_stray and moves and (words[1:] or not word.is_holes)
            ):
                moves.append(word)
    return moves


def _ranges() -> set[Chain]:
    """As in "holes numbered 1 to 15"."""
    return {(names[0], names[-1]) for names in _all_names()}


def _all_names() -> list[tuple[str, ...]]:
    """Of every numbering of every board."""
    return [each.names for board in BOARDS.values() for each in numberings(board).values()]


def _tried(
    board: Board, moves: list[Written], current: Game | None, is_given: bool = False
) -> Iterator[Reading]:
    """From the current start, on from the current position, or from a standard start."""
    for numbering in numberings(board).values():
        games = [Game(current.start), current] if current else []
        if not is_given:
            landing = next(legs(board, numbering.names, moves[0].chain), ("", ""))[1]
            if landing in numbering.names:
                start = starts.vacated(board, numbering.names.index(landing), None)
                games.append(Game(replace(start, finish=starts.menu_finish(start))))
            games += map(Game, starts.patterns(board).values()) if len(moves) >= TELLING else []
        for game in games:
            yield _played(game, numbering, moves)


def _played(game: Game, numbering: Numbering, moves: list[Written]) -> Reading:
    position, jumps = game.position, []
    for number, move in enumerate(moves, 1):
        try:
            for jump in _jumps(position, numbering, move):
                position = position.after(jump, numbering.names)
                jumps.append(jump)
        except PuzzleError as error:
            fault = f"Move {number}, {quoted(str(move))}, is not legal. {error}"
            return Reading(game.play(*jumps), numbering, number - 1, fault)
    return Reading(game.play(*jumps), numbering, len(moves))


def _jumps(position: Problem, numbering: Numbering, move: Written) -> Iterator[Jump]:
    board, names = position.board, numbering.names
    if len(move.chain) < 2:
        raise PuzzleError("A move needs at least two holes.")
    for leg in legs(board, names, move.chain):
        if unknown := [name for name in leg if name not in names]:
            raise PuzzleError(f"This board has no hole {quoted(unknown[0])}.")
        yield board.jump_between(names.index(leg[0]), names.index(leg[1]), names)


def _unknown(numbering: Numbering | None, moves: list[Written]) -> int:
    names = numbering.names if numbering else ()
    return sum(name not in names for move in moves for name in move.chain)


def _different(fitting: list[Reading]) -> list[Reading]:
    """Of readings that are the same game but for a turn of the board, the first."""
    kept: dict[object, Reading] = {}
    for each in fitting:
        board, game = each.game.start.board, each.game
        images = (
            (sorted(turn[h] for h in game.start.pegs), [[turn[h] for h in j] for j in game.jumps])
            for turn in board.symmetries
        )
        kept.setdefault((board.name, repr(min(images))), each)
    return [*{each.key: each for each in reversed(kept.values())}.values()][::-1]


def _start(diagrams: Diagrams) -> Problem:
    start = Problem(diagrams.board, diagrams.positions[0])
    return replace(start, finish=starts.menu_finish(start))


def _between(diagrams: Diagrams) -> Reading:
    """Some programs print the board after every jump."""
    game = Game(_start(diagrams))
    for number, (before, after) in enumerate(pairwise(diagrams.positions), 2):
        made = [jump for jump in game.position.legal_jumps() if before ^ after == set(jump)]
        if not made:
            return Reading(game, None, fault=f"Picture {number} is not one jump on from the last.")
        game = game.play(made[0])
    return Reading(game, None)


def _finished(reading: Reading) -> Reading:
    """A solution that ends in another hole was meant to end anywhere."""
    game = reading.game
    if len(game.position.pegs) > 1 or game.position.solved:
        return reading
    return reading._replace(game=replace(game, start=replace(game.start, finish=None)))
