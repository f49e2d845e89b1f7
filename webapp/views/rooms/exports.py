"""A class's results as a file to download."""

import csv
import io
from collections.abc import Iterable

from flask import Blueprint, Response, send_file

from webapp.languages import as_text
from webapp.rooms import Player, Room
from webapp.solver import Message, plain
from webapp.views.rooms.access import CODE, hosted, store
from webapp.views.rooms.puzzles import title_of
from webapp.views.rooms.results import BEGUN, SOLVED

blueprint = Blueprint("exports", __name__, url_prefix=f"{CODE}/host")


@blueprint.get("/results.csv")
def download(code: int) -> Response:
    room = hosted(code)
    text = io.BytesIO(as_csv(room, store().classrooms.players(room)))
    return send_file(text, "text/csv", as_attachment=True, download_name=f"room-{code}.csv")


def as_csv(room: Room, players: Iterable[Player]) -> bytes:
    """Write the results, with a byte order mark, by which Excel knows UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    header = [*map(as_text, [Message("Name"), Message("Puzzles solved"), Message("Hints")])]
    for number, puzzle in enumerate(room.puzzles, 1):
        columns = title_of(puzzle), Message("Moves"), Message("Hints"), Message("Seconds")
        header += [f"{number}. {as_text(each)}" for each in columns]
    writer.writerow(header)
    for player in players:
        row: list[object] = [_inert(player.name), len(player.solved), player.hints]
        for attempt in map(player.attempt, room.numbers):
            result = SOLVED if attempt.solved else BEGUN if attempt.revision else ""
            row += [as_text(result), attempt.moves, attempt.hints, attempt.seconds]
        writer.writerow(row)
    return text.getvalue().encode("utf-8-sig")


def _inert(name: str) -> str:
    """Quote a name that begins like a formula, which a spreadsheet would run."""
    return f"'{name}" if plain(name).lstrip().startswith(("=", "+", "-", "@")) else name
