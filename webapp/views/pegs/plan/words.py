"""What is said of a plan's stages."""

from webapp.solver import Listing, Message, Plural, Text
from webapp.solver.pegs import STAGE_TITLES, Board, Pegs, Stage, Stages

NO_PLAN = Message("<strong>No plan of purges was found from here.</strong>")
RESTORED = Message("The block is clear, and the catalyst is just as it was.")

# By a stage's name.
_SENTENCES = {
    "2-purge": Message(
        "A <strong>2-purge</strong> clears the two shaded pegs, with %(holes)s as its catalyst."
    ),
    "3-purge": Message(
        "A <strong>3-purge</strong> clears the shaded line, with %(holes)s as its catalyst."
    ),
    "6-purge": Message(
        "A <strong>6-purge</strong> clears the shaded block, with %(holes)s as its catalyst."
    ),
    "L-purge": Message(
        "An <strong>L-purge</strong> clears the shaded L, with %(holes)s as its catalyst."
    ),
    "twin purge": Message(
        "A <strong>twin purge</strong> clears both shaded lines, with %(holes)s as its catalyst."
    ),
    "V-purge": Message(
        "A <strong>V-purge</strong> clears the six shaded pegs, with %(holes)s as its catalyst."
    ),
}


def listed(board: Board, holes: Pegs) -> Listing:
    return Listing(board.names_of(sorted(holes)))


def stage_of(number: int, total: int) -> Text:
    return Message("Stage %(number)s of %(total)s.", number=number, total=total)


def sentence(stage: Stage, board: Board) -> Text:
    """Say what a stage does, or what is left of one that is under way."""
    if not stage.block:
        start, over, end = board.names_of(stage.jumps[0])
        jump = Message(
            "One <strong>plain jump</strong> goes from %(start)s over %(over)s to %(end)s."
        )
        return jump.filled(start=start, over=over, end=end)
    if len(stage.jumps) < len(stage.block):
        return Plural(
            "The shaded <strong>%(purge)s</strong> has %(count)s jump to go.",
            "The shaded <strong>%(purge)s</strong> has %(count)s jumps to go.",
            len(stage.jumps),
            purge=STAGE_TITLES[stage.name],
        )
    return _SENTENCES[stage.name].filled(holes=listed(board, stage.catalyst))


def next_purge(stages: Stages, board: Board) -> Text:
    """Name a plan's first purge, which is shaded."""
    return sentence(stages[0], board) if stages[0].block else _prepared(stages)


def jumps_to_go(stages: Stages) -> Text:
    """Say what a plan's first jump does for its first purge."""
    if not (stage := stages[0]).block:
        return _prepared(stages)
    if len(stage.jumps) == 1:
        ends = Message("That ends the %(purge)s, and restores its catalyst.")
        return ends.filled(purge=STAGE_TITLES[stage.name])
    return Message(
        "That is jump %(number)s of the %(total)s in the shaded %(purge)s.",
        number=len(stage.block) - len(stage.jumps) + 1,
        total=len(stage.block),
        purge=STAGE_TITLES[stage.name],
    )


def _prepared(stages: Stages) -> Text:
    count, purge = next((number, each) for number, each in enumerate(stages) if each.block)
    return Plural(
        "The shaded <strong>%(purge)s</strong> comes next, after %(count)s plain jump.",
        "The shaded <strong>%(purge)s</strong> comes next, after %(count)s plain jumps.",
        count,
        purge=STAGE_TITLES[purge.name],
    )
