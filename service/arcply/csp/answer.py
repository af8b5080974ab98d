"""What any constraint solver answers."""

from dataclasses import dataclass, field
from enum import Enum, auto

from arcply.csp.expressions.tree import Value

Solution = list[Value]  # by variable


class Status(Enum):
    SATISFIABLE = auto()
    UNSATISFIABLE = auto()
    UNKNOWN = auto()


@dataclass
class Answer:
    solutions: list[Solution] = field(default_factory=list)
    count: int = 0
    complete: bool = False  # the whole space was searched
    counters: dict[str, int] = field(default_factory=dict)
    assignment_order: list[int] = field(default_factory=list)
    best_assignment: Solution | None = None  # from a local search that gave up

    @property
    def status(self) -> Status:
        return Status.SATISFIABLE if self.count else Status.UNSATISFIABLE if self.complete else Status.UNKNOWN
