"""What the search lab's methods have in common. Each game's `METHODS` holds its own."""

from webapp.solver.lab.events import CUTS, Event, Kind, Node
from webapp.solver.lab.findings import Check, Fault, Finding, Overrun
from webapp.solver.lab.functions import Caller, Function, Remote, name_of
from webapp.solver.lab.methods import Method, OwnMethod, Setting, Switch, Way
from webapp.solver.lab.run import Counters, Measure, Outcome, Run, Work
from webapp.solver.lab.tree import DrawnNode, Tree
