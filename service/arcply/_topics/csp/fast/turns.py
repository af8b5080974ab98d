"""CP-SAT and the annealing take turns at a hard problem, and each starts from the best solution so far.

A solver that has just improved the solution goes on; otherwise the other has a turn. CP-SAT alternates between two
strategies. Each of a solver's turns is longer than its last. Turns are measured in work, so that a request repeats
exactly, unless one would take too large a share of the time that is left. The clock then ends it, and the answer is not
repeatable.
"""

import math
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import cycle

from arcply._core.budget import Budget, OutOfBudget
from arcply._topics.csp.answer import Solution, Solver
from arcply._topics.csp.fast.annealing.annealer import ModelAnnealer
from arcply._topics.csp.fast.annealing.model import GraphModel
from arcply._topics.csp.fast.annealing.packing import NO_SOLUTION
from arcply._topics.csp.fast.collector import Collector
from arcply._topics.csp.fast.cp_sat import CpSatSearch, Strategy, Turn
from arcply._topics.csp.fast.flat import DoesNotFit
from arcply._topics.csp.fast.numbering import Numbering
from arcply._topics.csp.model import Problem

_GROWTH = 3
_FIRST_CP_SAT_WORK, _NO_LP_WORK, _PROVING_WORK, _LATER_CP_SAT_WORK = 0.3, 1.0, 2.0, 3.0  # "deterministic seconds"
_NARROW_GAP = 0.25  # between the objective and its bound, after which CP-SAT's default often ends in a proof
_LEAST_SECONDS_PER_SIZE = 3e-5  # CP-SAT would spend a shorter turn on loading the model
_FIRST_WORK_PER_VARIABLE, _MAX_FIRST_WORK = 2e6, 1e8  # of the annealing; the most is about a quarter of a second
# The most that each may take of the time that is left:
_FIRST_SHARE, _NO_LP_SHARE, _PROVING_SHARE, _LATER_SHARE, _BUILDING_SHARE = 0.12, 0.25, 0.3, 0.6, 0.3
_LAST_TURN_SHARE = 0.3  # with less than this share of the whole time left, a turn takes it all
_SEARCHING_PER_CHECK = 10  # a solution is checked and reported only after so many times as long as a check takes
_SECONDS_PER_REPORT = 0.1  # of the annealing, which improves too often to report each solution


class Turns:
    def __init__(
        self, problem: Problem, numbering: Numbering, collector: Collector, budget: Budget, seed: int, threads: int
    ) -> None:
        """Raises OutOfBudget."""
        self._problem, self._numbering, self._collector, self._budget = problem, numbering, collector, budget
        self._seed, self._threads, self._seconds = seed, threads, budget.seconds_left
        self._cp_sat, self._cp_sat_turns = CpSatSearch(problem, numbering, budget), 0
        self._strategies = [Strategy.NO_LP, Strategy.MIXED if collector.optimizes else Strategy.DEFAULT]  # in turn
        self._starting_seconds = 0.0  # how long CP-SAT has been seen to run before its first solution
        self._model: GraphModel | None = None
        self._annealers: list[ModelAnnealer] = []
        self._reported = -math.inf
        budget.set_aside(self._cp_sat.size)  # to free it

    def start(self) -> None:
        """Gives CP-SAT its first short turns, which settle most problems. Raises OutOfBudget."""
        if not self._cp_sat.is_large:
            self._cp_sat_turn(Strategy.DEFAULT, _FIRST_CP_SAT_WORK, _FIRST_SHARE)
        if self._is_gap_narrow:
            self._cp_sat_turn(Strategy.DEFAULT, _PROVING_WORK, _PROVING_SHARE)
        if not self._cp_sat_turn(Strategy.NO_LP, _NO_LP_WORK, _NO_LP_SHARE) and self._collector.answer.count:
            self._strategies.reverse()

    def finish(self) -> None:
        """Goes on until the problem is settled. Raises OutOfBudget."""
        if not self._is_settled:
            self._build_model()
        annealing_work = min(
            _MAX_FIRST_WORK, _FIRST_WORK_PER_VARIABLE * len(self._model.movable if self._model else ())
        )
        strategies, works = cycle(self._strategies), dict.fromkeys(Strategy, _LATER_CP_SAT_WORK)
        share = _FIRST_SHARE
        while not self._is_settled:
            has_improved = self._model is not None and self._take_turn(self._anneal, annealing_work, share)
            annealing_work, share = _GROWTH * annealing_work, _LATER_SHARE
            is_rival = self._model and any(each.best <= self._cost < NO_SOLUTION for each in self._annealers)
            if has_improved or (is_rival and self._budget.seconds_left < 2 * self._starting_seconds):
                continue
            shares = [_LATER_SHARE] if is_rival else [_LATER_SHARE, 1]
            for cp_sat_share, strategy in zip(shares, strategies, strict=False):
                self._cp_sat_turn(strategy, works[strategy], cp_sat_share)
                works[strategy] *= _GROWTH

    def _cp_sat_turn(self, strategy: Strategy, work: float, share: float) -> bool:
        least = self._cp_sat.size * _LEAST_SECONDS_PER_SIZE
        share = max(share, least / max(least, self._budget.seconds_left))
        return self._take_turn(partial(self._run_cp_sat, strategy), max(work, least), share)

    @property
    def _is_settled(self) -> bool:
        answer = self._collector.answer
        return answer.complete or answer.is_optimal or (answer.count > 0 and not self._collector.optimizes)

    @property
    def _is_gap_narrow(self) -> bool:
        objective, bound = self._collector.answer.objective, self._collector.answer.bound
        return objective is not None and bound is not None and abs(objective - bound) <= _NARROW_GAP * abs(objective)

    @property
    def _cost(self) -> int:
        answer = self._collector.answer
        return (answer.objective or 0) * (-1 if self._problem.maximizes else 1) if answer.count else NO_SOLUTION

    @property
    def _thread_count(self) -> int:
        return max(1, min(self._threads, self._budget.threads.value))

    def _is_report_due(self, least_seconds: float = 0) -> bool:
        pause = max(least_seconds, _SEARCHING_PER_CHECK * self._collector.checking_seconds)
        return time.monotonic() >= self._reported + pause

    def _report(self, solution: Solution, solver: Solver) -> None:
        self._collector.accept_if_better(solution, solver)
        self._reported = time.monotonic()

    def _take_turn(self, run: Callable[[float, Budget], None], work: float, share: float) -> bool:
        """Returns whether the turn improved the solution."""
        budget, collector, before = self._budget, self._collector, self._cost
        if self._is_settled:
            return False
        seconds = budget.seconds_left - 2 * collector.checking_seconds
        budget.interrupted |= seconds <= 0
        if budget.is_interrupted() or not budget.nodes_left:
            raise OutOfBudget
        share = 1 if seconds < _LAST_TURN_SHARE * self._seconds else share
        turn = budget.part(seconds * share, None if budget.max_nodes is None else math.ceil(budget.nodes_left * share))
        with suppress(OutOfBudget):
            run(work, turn)
        budget.nodes += turn.nodes
        answer = collector.answer
        answer.is_repeatable &= not turn.interrupted and self._threads == 1
        if collector.optimizes and answer.count and answer.objective == answer.bound:
            collector.finish()
        return self._cost < before

    def _run_cp_sat(self, strategy: Strategy, work: float, turn: Budget) -> None:
        search, answer, is_first = self._cp_sat, self._collector.answer, not self._cp_sat_turns
        search.wait(turn)
        if answer.count and (self._problem.start or self._annealers or not is_first):
            search.hint(dict(enumerate(answer.solutions[0])), self._cost)
        else:
            search.hint(self._problem.start)
        started, unreported, found_at = time.monotonic(), list[Solution](), list[float]()

        def on_solution(read: Callable[[], Solution]) -> bool:
            unreported[:], answer.bound = [read()], search.bound
            found_at.append(time.monotonic())
            if self._is_report_due():
                self._report(unreported.pop(), Solver.CP_SAT)
            return self._collector.optimizes

        self._cp_sat_turns += 1
        how = Turn(self._seed + self._cp_sat_turns - 1, work, strategy, self._thread_count)
        if turn.max_nodes is not None:  # only a single strategy obeys a limit on conflicts
            how = how._replace(strategy=Strategy.DEFAULT if strategy is Strategy.MIXED else strategy, threads=1)
        try:
            is_finished = search.run(on_solution, turn, how)
        finally:
            answer.bound = search.bound
            self._starting_seconds = max(self._starting_seconds, [*found_at, time.monotonic()][0] - started)
            for solution in unreported:
                self._report(solution, Solver.CP_SAT)
        if is_finished:
            answer.solver = Solver.CP_SAT
            self._collector.finish()

    def _build_model(self) -> None:
        """Leaves no model if the problem does not suit one, or building it takes too long."""
        trial = self._budget.part(self._budget.seconds_left * _BUILDING_SHARE, None)
        with suppress(DoesNotFit, OutOfBudget):
            self._model = GraphModel(self._problem, self._numbering, trial)
            self._budget.set_aside(len(self._model.nodes))
        self._collector.answer.is_repeatable &= not trial.interrupted

    def _anneal(self, work: float, turn: Budget) -> None:
        """Runs an independent search on each thread."""
        assert self._model
        problem, answer, count = self._problem, self._collector.answer, self._thread_count
        seeds = (self._seed + (number << 40) for number in range(len(self._annealers), count))
        self._annealers += [ModelAnnealer(self._model, seed) for seed in seeds]
        first, *others = self._annealers[:count]
        allowed = {variable: value for variable, value in problem.start.items() if problem.allows(variable, value)}
        for annealer in (first, *others):
            annealer.start_from(dict(enumerate(answer.solutions[0])) if answer.count else allowed)

        def report_now_and_then() -> None:
            is_wanted = self._collector.listener or not answer.count
            if is_wanted and first.best < self._cost and self._is_report_due(_SECONDS_PER_REPORT):
                turn.deadline += 2 * self._collector.checking_seconds
                self._report(first.best_solution(), Solver.ANNEALING)
                turn.deadline -= 2 * self._collector.checking_seconds

        with ThreadPoolExecutor(count) as pool:
            helping = [pool.submit(each.cool, work, turn.with_nodes(turn.max_nodes), lambda: None) for each in others]
            first.cool(work, turn, report_now_and_then)
        for future in helping:
            future.result()
        if (winner := min(self._annealers, key=lambda annealer: annealer.best)).best < self._cost:
            self._report(winner.best_solution(), Solver.ANNEALING)
        turn.interrupted |= first.used_clock
        if winner.is_at_bound:  # it can do no better, though that proves nothing of the problem
            self._model = None
