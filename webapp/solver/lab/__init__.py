"""What the search lab's methods have in common. Each game's `METHODS` holds its own."""

from webapp.solver.lab.events import CUTS, Event, Kind, Node
from webapp.solver.lab.methods import Method, Switch, Way, read_way
from webapp.solver.lab.run import Counters, Measure, Outcome, Run, Work
from webapp.solver.lab.tree import DrawnNode, Tree
