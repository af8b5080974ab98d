"""Collects solutions into the answer. Each is first verified against the model, whichever solver found it."""

import time
from collections.abc import Callable

from arcply._core.budget import Budget
from arcply._topics.csp.answer import Answer, Solution, Solver
from arcply._topics.csp.constraints.base import Constraint
from arcply._topics.csp.model import Problem

Listener = Callable[[Answer], None]


class Collector:
    def __init__(self, problem: Problem, budget: Budget, wanted: int, listener: Listener | None) -> None:
        self._problem, self._budget, self._wanted, self.listener = problem, budget, wanted, listener
        self.optimizes = problem.optimizes
        self.answer = Answer(solver=Solver.BITSET)
        self._has_set_aside = False
        self.checking_seconds = 0.0  # how long the last check of a solution took

    def accept(self, solution: Solution) -> None:
        broken = self._checked(solution)
        self._record(solution, self._problem.objective_of(solution, broken) if self.optimizes else None)

    def accept_if_better(self, solution: Solution, solver: Solver) -> None:
        problem, answer = self._problem, self.answer
        objective = problem.objective_of(solution, self._checked(solution))
        if answer.objective is None or (objective - answer.objective) * (1 if problem.maximizes else -1) > 0:
            answer.solutions, answer.count, answer.solver = [], 0, solver
            self._record(solution, objective if self.optimizes else None)

    def finish(self) -> None:
        """Records that the whole space has been searched."""
        answer = self.answer
        answer.is_optimal = self.optimizes and answer.count > 0
        answer.complete, answer.bound = not answer.is_optimal, answer.objective

    def _checked(self, solution: Solution) -> list[Constraint]:
        """Verifies a solution, and returns the soft constraints that it breaks."""
        if (
            self.optimizes and not self.checking_seconds
        ):  # the first check also compiles the constraints, so it is not timed
            self._problem.violated_by(solution)
        started, broken = time.monotonic(), self._problem.violated_by(solution)
        self.checking_seconds = time.monotonic() - started
        if not all(map(self._problem.allows, range(len(solution)), solution)) or not all(c.weight for c in broken):
            raise AssertionError(f"{self.answer.solver} returned an assignment that is no solution")
        return broken

    def _record(self, solution: Solution, objective: int | None) -> None:
        answer = self.answer
        answer.objective = objective
        answer.count += 1
        if answer.count <= self._wanted:
            answer.solutions.append(solution)
            if not self._has_set_aside or not self.optimizes:  # a better solution takes the place of the last
                self._budget.set_aside(len(solution))
                self._has_set_aside = True
        if self.listener:
            self.listener(answer)
