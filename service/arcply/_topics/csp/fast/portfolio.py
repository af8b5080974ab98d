"""The algorithm AUTO: a portfolio of solvers, as no one of them is fastest on every problem.

The bitset search goes first, on a budget; then local search, for large loose problems; then CP-SAT and annealing, in
turns. Clauses go straight to CP-SAT, and an exam timetable has an annealing of its own.
Turns are measured in work, not time, so that the same request gets the same answer.
"""

from collections.abc import Callable
from contextlib import suppress
from itertools import product
from math import prod

from arcply._core.budget import Budget, OutOfBudget
from arcply._core.errors import too_large
from arcply._core.seeded import Draws
from arcply._topics.csp.answer import Answer, Solution, Solver
from arcply._topics.csp.constraints.all_different import AllDifferent
from arcply._topics.csp.constraints.clause import Clause
from arcply._topics.csp.constraints.packing import Packing
from arcply._topics.csp.exams import Exams
from arcply._topics.csp.fast.annealing.annealer import load_kernels as load_annealing
from arcply._topics.csp.fast.collector import Collector, Listener
from arcply._topics.csp.fast.compiled import FOREVER, load_kernels
from arcply._topics.csp.fast.counting_proofs import CountingProofs
from arcply._topics.csp.fast.flat import DoesNotFit
from arcply._topics.csp.fast.interleaving import InterleavedSearch
from arcply._topics.csp.fast.numbering import Numbering
from arcply._topics.csp.fast.ratios import best_ratio
from arcply._topics.csp.fast.shortages import find_shortage
from arcply._topics.csp.fast.tabulation import tabulated
from arcply._topics.csp.fast.timetable_annealer import Annealer
from arcply._topics.csp.limits import MAX_COUNT
from arcply._topics.csp.model import Problem

# CP-SAT can step through every value in the gaps of a domain such as {2, 20000}. With few combinations, we try each.
_WIDE_SPAN = 100  # for each value
_MAX_COMBINATIONS = 20_000
_MANY_CONSTRAINTS = 10_000  # looking for a proof by counting then takes longer than CP-SAT's first solution
_FIRST_MOVES_PER_EXAM, _LAST_MOVES_PER_EXAM = 200, 1_000_000
_MAX_EXAMS_PROVED, _TRIAL_CONFLICTS = 15, 30_000


def solve(
    problem: Problem,
    budget: Budget | None = None,
    max_solutions: int = 1,
    count: bool = False,
    seed: str = "",
    on_solution: Listener | None = None,
    solver: Solver | None = None,
    threads: int = 1,
) -> Answer:
    """Solves a problem. `on_solution` is called with each solution, or each better one. `solver` forces one solver."""
    load_kernels()  # first, so that a request which has to wait for them has done nothing yet
    if on_solution and problem.optimizes:  # or a stream would begin again. Others load these only if they get that far
        load_annealing()
    budget = budget or Budget()
    if problem.divisor:
        return best_ratio(
            problem, lambda step, on_found: solve(step, budget, 1, False, seed, on_found, solver, threads), on_solution
        )
    portfolio = _Portfolio(problem, budget, max_solutions, count, seed, on_solution)
    with suppress(OutOfBudget):
        portfolio.run(solver, threads)
    return portfolio.collector.answer


def _is_small_but_wide(problem: Problem) -> bool:
    combinations = max(1, len(problem.constraints))
    for domain in problem.domains:
        combinations *= len(domain)
        if combinations > _MAX_COMBINATIONS:
            return False
    ranges = map(problem.range_of, range(len(problem.domains)))
    spans = (bounds.high - bounds.low for bounds in ranges)
    return any(span > _WIDE_SPAN * len(domain) for span, domain in zip(spans, problem.domains, strict=True))


class _Portfolio:
    def __init__(
        self, problem: Problem, budget: Budget, wanted: int, counts: bool, seed: str, listener: Listener | None
    ) -> None:
        self._problem, self._budget, self._wanted, self._counts = problem, budget, wanted, counts
        self._wants_one = wanted == 1 and not counts
        self._seed_text, self._seed = seed, Draws(seed).below(2**60) if seed else 0
        self.collector = Collector(problem, budget, wanted, listener)

    def run(self, solver: Solver | None, threads: int) -> None:
        problem, collector = self._problem, self.collector
        constants = [constraint for constraint in problem.hard_constraints() if not constraint.scope]
        if not all(problem.domains) or not all(constraint.is_satisfied(()) for constraint in constants):
            return collector.finish()
        if self._counts and (free := problem.free_variables()):
            return self._count_with_free_variables(free, solver)
        if constants:
            problem = problem.with_constraints(c for c in problem.constraints if c.scope or c.weight)
        if solver is None and self._run_dedicated_solver(problem):
            return None
        problem = problem if solver else tabulated(problem, self._budget)
        numbering = Numbering(problem)
        if solver is not Solver.CP_SAT and not collector.optimizes:
            with suppress(DoesNotFit):
                search = InterleavedSearch(
                    problem, numbering, collector, self._budget, self._wanted, self._counts, solver
                )
                if search.run(self._seed) or (solver is None and self._enumerate(search)):
                    return None
        if solver is None and not collector.answer.count and collector.optimizes:
            self._start_from_any_solution(problem, numbering)
        takes_turns = solver is None and (collector.optimizes or self._wants_one)
        counts_later = takes_turns and len(problem.constraints) > _MANY_CONSTRAINTS
        if solver is None and not counts_later and self._refute_by_counting(problem):
            return None
        if takes_turns:
            from arcply._topics.csp.fast.turns import Turns  # it imports OR-Tools

            collector.answer.solver = collector.answer.solver if collector.answer.count else Solver.CP_SAT
            turns = Turns(problem, numbering, collector, self._budget, self._seed, threads)
            turns.start()
            if not (counts_later and self._refute_by_counting(problem)):
                turns.finish()
        elif solver in (None, Solver.CP_SAT):
            self._run_cp_sat(problem, numbering, self._budget)
        return None

    def _refute_by_counting(self, problem: Problem) -> bool:
        """Returns whether that shows that there is no solution."""
        answer = self.collector.answer
        if answer.count or answer.complete:
            return False
        if CountingProofs(problem, self._budget).from_all_different() or find_shortage(problem, self._budget):
            answer.solver = Solver.COUNTING
            self.collector.finish()
        return answer.complete

    def _run_dedicated_solver(self, problem: Problem) -> bool:
        """Runs the dedicated solver for this kind of problem, if there is one. Returns whether that settled it."""
        kinds = {type(constraint) for constraint in problem.constraints}
        if _is_small_but_wide(problem):
            self._try_every_combination(problem)
        elif (
            kinds == {Clause}
            and self._wants_one
            and not self.collector.optimizes
            and set(problem.domains) == {range(2)}
        ):
            self._run_cp_sat(problem, Numbering(problem), self._budget, is_sat=True)
        elif kinds - {AllDifferent} and CountingProofs(problem, self._budget).from_capacities():
            self.collector.answer.solver = Solver.COUNTING
            self.collector.finish()
        elif problem.exams and (
            problem.exams.has_costs or (problem.exams.seats and self._wants_one and not self.collector.optimizes)
        ):
            with suppress(DoesNotFit):
                return self._run_annealing(problem, problem.exams)
            return False
        else:
            return False
        return True

    def _count_with_free_variables(self, free: list[int], solver: Solver | None) -> None:
        """Counts without searching the variables that are in no constraint, which only multiply the count."""
        problem, collector = self._problem, self.collector
        factor = prod(len(problem.domains[variable]) for variable in free[:64])
        if self._wanted:
            collector.answer = solve(problem, self._budget, self._wanted, on_solution=collector.listener, solver=solver)
        if not (answer := collector.answer).complete:
            fixed = problem.with_domains({variable: problem.domains[variable][:1] for variable in free})
            rest = solve(fixed, self._budget, 0, count=True, solver=solver)
            if rest.count * factor > MAX_COUNT:
                raise too_large("solutions", MAX_COUNT, "count")
            answer.count = max(answer.count, rest.count * factor)
            answer.complete, answer.solver = rest.complete, rest.solver

    def _try_every_combination(self, problem: Problem) -> None:
        collector, hard = self.collector, problem.hard_constraints()
        collector.answer.solver = Solver.TEXTBOOK
        for values in map(list, product(*problem.domains)):
            self._budget.spend()
            if not all(constraint.is_satisfied(values) for constraint in hard):
                continue
            if collector.optimizes:
                with suppress(ZeroDivisionError):  # where the objective is undefined, there is no solution
                    collector.accept_if_better(values, Solver.TEXTBOOK)
                continue
            collector.accept(values)
            if collector.answer.count == self._wanted and not self._counts:
                return
        collector.finish()

    def _run_annealing(self, problem: Problem, exams: Exams) -> bool:
        collector, budget = self.collector, self._budget
        seats = [constraint for constraint in exams.constraints[-1:] if isinstance(constraint, Packing)]
        rules = [constraint for constraint in problem.hard_constraints() if constraint not in seats]
        clash_free = problem.with_constraints(rules, keeps_objective=False)
        first = self._starting_solution(clash_free) or solve(clash_free, budget, seed=self._seed_text)
        if not first.count:
            collector.answer = first
            return True
        timetable = Annealer(problem, first.solutions[0], collector, budget, self._seed)
        try:
            return self._anneal(problem, timetable, len(exams.sizes))
        finally:
            budget.interrupted |= timetable.used_clock and bool(collector.answer.count)

    def _anneal(self, problem: Problem, annealer: Annealer, size: int) -> bool:
        """A short run gives a fair timetable early. CP-SAT may then prove a small one. A long run takes the rest."""
        collector, budget = self.collector, self._budget
        annealer.cool(_FIRST_MOVES_PER_EXAM * size)
        if not collector.answer.count and size > _MAX_EXAMS_PROVED:
            annealer.cool(_LAST_MOVES_PER_EXAM * size, share=0.7)
        if not collector.answer.count:
            return False
        if not annealer.is_perfect and size <= _MAX_EXAMS_PROVED:
            trial = budget.part(budget.seconds_left / 2, min(budget.nodes_left, _TRIAL_CONFLICTS))
            with suppress(OutOfBudget):
                self._run_cp_sat(problem, Numbering(problem), trial)
            budget.nodes += trial.nodes
            annealer.used_clock |= trial.interrupted
        if not collector.answer.is_optimal:
            annealer.cool(_LAST_MOVES_PER_EXAM * size)
        if annealer.is_perfect and collector.optimizes:
            collector.finish()
        return True

    @staticmethod
    def _starting_solution(problem: Problem) -> Answer | None:
        """Returns the caller's starting assignment, if it is complete and still a solution."""
        values = [problem.start[at] for at in range(len(problem.names)) if at in problem.start]
        is_whole = len(values) == len(problem.names) and all(map(problem.allows, range(len(values)), values))
        return Answer([values], 1) if is_whole and not problem.violated_by(values) else None

    def _start_from_any_solution(self, problem: Problem, numbering: Numbering) -> None:
        """Searches briefly for any solution, so that there is one to return even if CP-SAT finds none in time."""
        hard = problem.with_constraints(problem.hard_constraints(), keeps_objective=False)
        helper = Collector(hard, self._budget, 1, None)
        with suppress(DoesNotFit, ZeroDivisionError):  # the objective may be undefined at that solution
            if not (found := self._starting_solution(hard)):
                InterleavedSearch(hard, numbering, helper, self._budget, 1, False, None).run(
                    seed=0, most=2 if hard.start else 1
                )
                found = helper.answer
            for solution in found.solutions:
                self.collector.accept_if_better(solution, found.solver)

    def _enumerate(self, turns: InterleavedSearch) -> bool:
        """Enumerates by bitset search, which is far faster at it, once CP-SAT has shown that there is a solution."""
        if self._wants_one or not turns.can_enumerate:
            return False
        first, collector = solve(self._problem, self._budget, solver=Solver.CP_SAT), self.collector
        if not first.count:
            collector.answer = first
            return True
        try:
            return turns.run_bitset(FOREVER)
        finally:
            if not collector.answer.count:
                collector.answer.solutions, collector.answer.count = first.solutions[: self._wanted], 1

    def _run_cp_sat(self, problem: Problem, numbering: Numbering, budget: Budget, is_sat: bool = False) -> None:
        from arcply._topics.csp.fast.cp_sat import (  # importing OR-Tools takes longer than most problems do
            CpSatSearch,
            Strategy,
            Turn,
        )

        collector, answer = self.collector, self.collector.answer
        answer.solver = answer.solver if answer.count else Solver.CP_SAT
        hint = dict(enumerate(answer.solutions[0])) if problem.start and answer.solutions else problem.start
        search = CpSatSearch(problem, numbering, budget)
        search.hint(hint)

        def on_solution(read: Callable[[], Solution]) -> bool:
            if collector.optimizes:
                answer.bound = search.bound
                collector.accept_if_better(read(), Solver.CP_SAT)
            elif answer.count < self._wanted:
                collector.accept(read())
            else:
                answer.count += 1
            return collector.optimizes or self._counts or answer.count < self._wanted

        strategy = Strategy.CLAUSES if is_sat else Strategy.DEFAULT
        if search.run(on_solution, budget, Turn(self._seed, strategy=strategy, enumerates=not self._wants_one)):
            answer.solver = Solver.CP_SAT
            collector.finish()
        else:
            answer.bound = search.bound
