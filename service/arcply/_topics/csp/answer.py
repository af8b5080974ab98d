"""The result that every constraint solver returns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from fractions import Fraction

from arcply._expressions.tree import Value

Solution = list[Value]  # by variable


class Status(Enum):
    SATISFIABLE = auto()
    OPTIMAL = auto()
    UNSATISFIABLE = auto()
    UNKNOWN = auto()


class Solver(Enum):
    TEXTBOOK = auto()
    BITSET = auto()
    LOCAL_SEARCH = auto()
    CP_SAT = auto()
    ANNEALING = auto()
    COUNTING = auto()


@dataclass
class Answer:
    solutions: list[Solution] = field(default_factory=list)
    count: int = 0
    complete: bool = False  # the whole space was searched
    solver: Solver = Solver.TEXTBOOK
    objective: int | None = None
    bound: int | None = None  # no solution has a better objective
    ratio: Fraction | None = None  # in place of the objective, where that is one
    is_optimal: bool = False
    is_repeatable: bool = True  # neither the clock nor a race of threads has steered the search
    counters: dict[str, int] = field(default_factory=dict)
    assignment_order: list[int] = field(default_factory=list)
    best_assignment: Solution | None = None  # from a local search that gave up
    domains: list[Sequence[Value]] = field(default_factory=list)  # after the backward pass over a tree

    @property
    def status(self) -> Status:
        if self.is_optimal:
            return Status.OPTIMAL
        return Status.SATISFIABLE if self.count else Status.UNSATISFIABLE if self.complete else Status.UNKNOWN
