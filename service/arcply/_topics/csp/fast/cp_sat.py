"""OR-Tools CP-SAT: for wide domains, scheduling, optimising, and problems that need clause learning."""

import math
import threading
from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import NamedTuple

from ortools.sat.python import cp_model
from ortools.sat.python.cp_model_helper import SatParameters

from arcply._core.budget import Budget, OutOfBudget
from arcply._core.errors import InputError
from arcply._expressions.ranges import Range
from arcply._expressions.tree import Value
from arcply._topics.csp.answer import Solution
from arcply._topics.csp.fast.cp_sat_constraints import ConstraintTranslator
from arcply._topics.csp.fast.cp_sat_expressions import Term
from arcply._topics.csp.fast.numbering import Numbering
from arcply._topics.csp.model import Problem

_POLL_SECONDS = 0.005
_STOP_SECONDS = 0.04  # how long CP-SAT gets to stop. Parts of its presolve go on for seconds, whatever it is told
_LARGE_SIZE = 15_000  # a full presolve of such a model takes about a second or more
_THREAD_NAME = "cp-sat"
# What one thread interleaves with its neighbourhoods. The first finds solutions, and the second proves bounds.
_STRATEGIES = ("quick_restart_no_lp", "default_lp")


class Strategy(Enum):
    """Each is the best on some models, and on others finds no solution."""

    DEFAULT = auto()  # clause learning with a linear relaxation, after a full presolve
    NO_LP = auto()  # clause learning alone, after one round of presolve; it starts several times sooner
    MIXED = auto()  # several strategies, interleaved with large neighbourhood search
    CLAUSES = auto()  # for a model of only clauses, so what is meant for integers is left out


class Turn(NamedTuple):
    """How to run one search."""

    seed: int = 0
    work: float = math.inf  # in CP-SAT's deterministic seconds
    strategy: Strategy = Strategy.DEFAULT
    threads: int = 1
    enumerates: bool = False


def has_abandoned_search() -> bool:
    """Returns whether a CP-SAT search that did not stop in time is still running in this process."""
    return any(thread.name == _THREAD_NAME for thread in threading.enumerate())


class _Listener(cp_model.CpSolverSolutionCallback):
    def __init__(self, on_found: Callable[[cp_model.CpSolverSolutionCallback], bool]) -> None:
        super().__init__()
        self._on_found = on_found
        self.has_enough = False
        self.failure: Exception | None = None
        self.lock = threading.Lock()

    def on_solution_callback(self) -> None:
        try:
            with self.lock:
                self.has_enough = self.has_enough or not self._on_found(self)
        except Exception as failure:  # it must not unwind through CP-SAT, which would abort the process
            self.has_enough, self.failure = True, failure
        if self.has_enough:
            self.stop_search()


class CpSatSearch:
    def __init__(self, problem: Problem, numbering: Numbering, budget: Budget) -> None:
        """Every domain must have a value. Raises OutOfBudget."""
        self._model, self._problem, self._numbering, self._budget = cp_model.CpModel(), problem, numbering, budget
        self._terms = [self._new_variable(numbering.domain(variable)) for variable in range(len(problem.names))]
        self._translator = ConstraintTranslator(self._model, self._terms, numbering)
        penalties = []
        for constraint in problem.constraints:
            budget.check()
            if constraint.weight:
                penalties.append(constraint.weight * ~self._translator.holds(constraint.as_expression()))
            else:
                self._translator.require_constraint(constraint)
        self._sign = -1 if problem.maximizes else 1
        if problem.objective:
            self._translator.require_defined(objective := self._translator.term(problem.objective))
            penalties.append(self._sign * objective.value)
        if problem.has_exam_costs and problem.exams:
            penalties.append(self._translator.term(problem.exams.cost_expression()).value)
        self._translator.finish()
        self._cost = cp_model.LinearExpr.sum(penalties) if penalties else None
        if self._cost is not None:
            self._model.minimize(self._cost)
        self._least_cost: int | None = None
        self._thread: threading.Thread | None = None

    @property
    def bound(self) -> int | None:
        """No solution has a better objective."""
        return None if self._least_cost is None else self._sign * self._least_cost

    @property
    def size(self) -> int:
        return len(self._model.proto.constraints) + len(self._model.proto.variables)

    @property
    def is_large(self) -> bool:
        return self.size > _LARGE_SIZE

    def wait(self, budget: Budget) -> None:
        """Waits for an earlier search that did not stop when asked, as it still reads the model. Raises OutOfBudget."""
        while self._thread and self._thread.is_alive():
            budget.check()
            self._thread.join(_POLL_SECONDS)

    def hint(self, values: Mapping[int, Value], cost: int | None = None) -> None:
        """Sets the values to try first. If they are a solution, give its cost, and no worse one is looked for."""
        self._model.clear_hints()  # type: ignore[no-untyped-call]
        for variable, value in values.items():
            if self._problem.allows(variable, value):
                self._model.add_hint(self._terms[variable].value, self._numbering.code(value))
        if cost is not None and self._cost is not None:
            self._model.add(self._cost <= cost)

    def _new_variable(self, domain: range | list[int]) -> Term:
        self._budget.tick()
        bounds = Range(domain[0], domain[-1])
        if isinstance(domain, range):
            variable = self._model.new_int_var(bounds.low, bounds.high, "")
        else:
            variable = self._model.new_int_var_from_domain(cp_model.Domain.from_values(domain), "")
        return Term(variable, bounds, literal=variable if bounds == Range() else None, listed=domain)

    def run(self, on_solution: Callable[[Callable[[], Solution]], bool], budget: Budget, turn: Turn) -> bool:
        """Calls `on_solution` for each solution, or each better one, while it returns True.

        The callback is given a function that reads the solution. Returns whether the search finished.
        """
        solver = cp_model.CpSolver()
        budget.check()
        solver.parameters.num_workers, solver.parameters.random_seed = turn.threads, turn.seed % 2**31
        solver.parameters.catch_sigint_signal, solver.parameters.enumerate_all_solutions = False, turn.enumerates
        solver.parameters.max_deterministic_time = turn.work
        self._set_strategy(solver.parameters, turn)
        solver.parameters.max_time_in_seconds = max(0, budget.seconds_left)
        solver.parameters.max_number_of_conflicts = budget.nodes_left
        # In 9.15 this part of the presolve loses solutions when a sum's coefficients total over 2^31, and the rest is
        # then "proven" optimal: https://github.com/google/or-tools/issues/5293
        solver.parameters.presolve_inclusion_work_limit = 0
        # This loses solutions too, when a coefficient times a bound overflows, as in `p + 8528807141*A != 17057614282`.
        solver.parameters.auto_detect_greater_than_at_least_one_of = False
        solver.parameters.absolute_gap_limit = 0  # the gap is a float, which rounds to 0 between large objectives

        def on_found(found: cp_model.CpSolverSolutionCallback) -> bool:
            self._note_bound(found.best_objective_bound)
            return on_solution(lambda: self._numbering.solution([found.value(term.value) for term in self._terms]))

        listener = _Listener(on_found)
        status = self._solve_in_time(solver, listener, budget)
        if listener.failure:
            raise listener.failure
        if status == cp_model.MODEL_INVALID:
            raise InputError("its domains or sums are so large that solving it could overflow", "problem", "TOO_LARGE")
        budget.nodes += min(budget.nodes_left, solver.num_conflicts)
        is_finished = status in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
        if status in (cp_model.OPTIMAL, cp_model.FEASIBLE):  # its bound means nothing until it has a solution
            self._note_bound(solver.best_objective_bound)
        if not is_finished and not listener.has_enough and budget.nodes_left and solver.deterministic_time < turn.work:
            budget.interrupted = True  # CP-SAT's clock may stop it just before ours would
        return is_finished and not listener.has_enough

    def _set_strategy(self, parameters: SatParameters, turn: Turn) -> None:
        if turn.threads > 1:  # CP-SAT then runs a different one on each
            return
        if turn.strategy is Strategy.MIXED:
            parameters.interleave_search, parameters.interleave_batch_size, parameters.use_rins_lns = True, 1, False
            parameters.subsolvers.extend(_STRATEGIES)
        if turn.strategy in (Strategy.NO_LP, Strategy.CLAUSES):
            parameters.linearization_level = 0
        if turn.strategy is Strategy.CLAUSES:
            parameters.cp_model_presolve, parameters.clause_cleanup_period = False, 3000
        if turn.strategy in (Strategy.NO_LP, Strategy.CLAUSES) or (turn.strategy is Strategy.MIXED and self.is_large):
            parameters.cp_model_probing_level = parameters.symmetry_level = 0
            parameters.max_presolve_iterations, parameters.find_big_linear_overlap = 1, False

    def _solve_in_time(self, solver: cp_model.CpSolver, listener: _Listener, budget: Budget) -> cp_model.CpSolverStatus:
        """Runs CP-SAT in a thread. If it does not stop when asked, leaves it running and raises OutOfBudget."""
        statuses: list[cp_model.CpSolverStatus] = []
        self._thread = search = threading.Thread(
            target=lambda: statuses.append(solver.solve(self._model, listener)), name=_THREAD_NAME
        )
        search.start()
        try:
            while search.is_alive() and not budget.is_interrupted():
                search.join(_POLL_SECONDS)
        finally:
            for _ in range(round(_STOP_SECONDS / _POLL_SECONDS)):
                solver.stop_search()  # again and again, as a stop sent before the search starts is lost
                search.join(_POLL_SECONDS)
        if not statuses:
            with listener.lock:
                listener.has_enough = True
            raise OutOfBudget
        return statuses[0]

    def _note_bound(self, bound: float) -> None:
        if self._cost is not None and (self._least_cost is None or bound > self._least_cost):
            self._least_cost = round(bound)
