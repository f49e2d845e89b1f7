"""What the lab needs of a game."""

from collections.abc import Hashable, Mapping
from typing import Any, ClassVar, Literal, NamedTuple, Protocol, Self

from webapp.solver import Message, Text
from webapp.solver.lab import Kind, Method, Node, OwnMethod, Run, Way
from webapp.views.parameters import Parameters, Values

START = Message("start")  # the label of a root
NOTES: Mapping[Kind, Text] = {
    "bound": Message("bound"),
    "seen": Message("seen before"),
    "pagoda": Message("pagoda"),
    "clash": Message("clash"),
    "dropped": Message("dropped"),
    "beam": Message("outside the beam"),
    "wrong": Message("wrong"),
    "found": Message("solution"),
}


class Field(NamedTuple):
    """A control of the lab's form."""

    kind: Literal["menu", "tick", "text", "number", "textarea"]
    name: str
    label: Text
    value: object = ""
    options: Mapping[Any, object] = {}  # of a menu: each value's label
    placeholder: Text | str = ""
    style: str = ""

    def __hash__(self) -> int:  # without the options, so that its macro can be memoised
        return hash((self.name, self.value))


class Line(NamedTuple):
    """A line of pseudocode."""

    indent: int
    text: Text | str
    lit_by: Kind | None = None
    settings: tuple[str, ...] = ()  # such as "memo=1" or "bound=own": if any, a way needs one


class Example(NamedTuple):
    """A ready experiment. A test holds the figures in its lesson against its run."""

    query: str
    title: Text
    lesson: Text


class Homework(NamedTuple):
    """A kind of function that a student can write. `{}` in an address stands for its name."""

    signatures: tuple[str, ...]
    title: Text
    query: str  # the experiment that sets it beside ours
    game_query: str = ""  # the game in which it can be played against


class LabPuzzle(Hashable, Protocol):
    """A game's puzzle in the lab. It is hashable, as it is part of a job's question.

    The game's lab.html extends lab/page.html with the picture of a node.
    """

    problem: Any  # what the methods search

    methods: ClassVar[Mapping[str, Method]]
    titles: ClassVar[Mapping[str, Text]]  # of the methods
    own_method: ClassVar[OwnMethod]
    homework: ClassVar[tuple[Homework, ...]]
    examples: ClassVar[tuple[Example, ...]] = ()
    notes: ClassVar[Mapping[Kind, Text]] = NOTES  # beside a node of the tree
    implied_by: ClassVar[str | None] = None  # a parameter with which an address may omit `game`

    @classmethod
    def read(cls, given: Parameters) -> Self: ...

    def write(self) -> Values: ...

    def changed(self, form: Parameters) -> Self:
        """Return the puzzle that this one's `fields` have been changed to."""
        return self.read(form)

    @property
    def offered(self) -> Mapping[str, Method]:
        """The methods that suit this puzzle."""
        return self.methods

    @property
    def defaults(self) -> tuple[str, str]:
        """The method of each side, unless the address names one."""

    def fields(self) -> list[Field]: ...

    def switches(self) -> list[Field]:
        """Return a field for each switch of any method, by the switch's name."""
        return []

    def pseudocode(self, method: str) -> list[Line]: ...

    def label(self, way: Way, node: Node[Any], bound: int | None) -> Text | str:
        """Name a node in the tree. `bound` is the method's bound on moves at the time."""

    def account(self, way: Way, node: Node[Any], kind: Kind, bound: int | None) -> Text:
        """Say what an event did to a node."""

    def cells(self, state: Any) -> str | dict[str, str]:
        """Return what each `data-cell` of the picture holds at a node, by its name or index."""

    def verdict(self, run: Run) -> Text:
        """Say what a run that has ended found and proved."""


def undecided(run: Run) -> Text:
    """Say why a run decided nothing."""
    if run.ran_out == "time":
        return Message("Undecided: it ran out of time.")
    if run.ran_out == "work":
        return Message("Undecided: it went on too long.")
    if run.ran_out:
        return Message("Undecided: it ran out of room for what it stores.")
    if run.way.method.complete:
        return Message(
            "Undecided: the beam found no solution, but it dropped positions that may have one."
        )
    return Message("Undecided: it found no solution, but that does not prove that there is none.")
