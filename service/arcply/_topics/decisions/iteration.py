"""Value iteration and policy iteration (Sutton and Barto, chapter 4).

Policy evaluation is value iteration in the process that has only the policy's actions.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from typing import Any, NamedTuple

import numpy as np

from arcply._core.budget import Budget, OutOfBudget
from arcply._core.errors import InputError
from arcply._core.limits import MAX_EXACT_BITS
from arcply._core.reals import Real, is_exact, shown
from arcply._topics.decisions.arrays import Arrays, Floats
from arcply._topics.decisions.equations import is_small, solve_exactly
from arcply._topics.decisions.limits import MAX_ITERATIONS
from arcply._topics.decisions.observer import Observer
from arcply._topics.decisions.process import Policy, Process, Values
from arcply._topics.decisions.structure import ending_policy, every_action, reaching, resting, staying

_ERROR = 1e-10  # that settled values may have; relative, if they are all below 1
_LEAST_GAP = 1e-3  # stands in for 1 − γ when there is no discount, and so no bound on the error
_ROUNDING = 1e-15  # a relative change that floating point cannot tell from none
_TIE = 1e-9  # rounded Q-values that differ by less than this share are equal
_EXACT_WORK = 50_000  # outcomes × sweeps, at about 5 µs each
_SHOWN_EXACTLY = 10  # the first sweeps of a long run, which a trace shows
_FIRST_CHECK = 256  # sweeps before divergence is looked for; the interval then doubles


class Solution(NamedTuple):
    values: Values
    q_values: Sequence[Sequence[Real]]
    policy: Policy
    iterations: int
    converged: bool
    complete: bool


@dataclass
class Solver:
    process: Process
    in_place: bool
    observer: Observer
    budget: Budget

    @cached_property
    def _arrays(self) -> Arrays:
        return Arrays(self.process)

    @cached_property
    def _rounded(self) -> Process:
        return self.process.in_floats()

    def q_values(self, values: Values) -> list[list[Real]]:
        if self.process.size <= _EXACT_WORK and all(map(is_exact, values)):
            return self.process.q_values(values)
        return self._arrays.q_values(np.array(values, float))

    def greedy(self, values: Values, q_values: Sequence[Sequence[Real]], is_settled: bool) -> Policy:
        best = [_best(row, 0) for row in q_values]
        if is_settled and self.process.discount == 1 and any(len(tied) > 1 for tied in best):
            return ending_policy(self.process, best, {state for state, value in enumerate(values) if not value})
        return [tied[0] if tied else None for tied in best]

    def value_iteration(self, iterations: int | None) -> Solution:
        values, done, converged, complete = self._iterate(iterations, None)
        policy = self.greedy(values, q_values := self.q_values(values), converged)
        if iterations is None and converged and self.process.discount == 1:
            self._check_earned(values, policy)
        if iterations is None and converged and is_small(self.process):
            exact = solve_exactly(self.process.following(policy))
            is_near = exact and np.allclose(np.array(exact, float), np.array(values, float), 1e-6, 1e-6)
            if exact and is_near and self.process.sweep(exact, in_place=False) == exact:
                values, policy = exact, self.greedy(exact, q_values := self.q_values(exact), True)
        return Solution(values, q_values, policy, done, converged, complete)

    def _check_earned(self, values: Values, policy: Policy) -> None:
        """A horizon lets play wait, and then take a reward on its last step without the cost that follows."""
        process, chosen = self.process, [[] if index is None else [index] for index in policy]
        rests = resting(process, chosen, {state for state, value in enumerate(values) if not value})
        if len(reaching(process, chosen, rests)) == len(values) or not (earned := self._evaluate(policy, values)):
            return
        for name, value, real in zip(process.states, values, earned, strict=True):
            if not np.isclose(float(value), float(real), 1e-6, 1e-6):
                detail = f"the value of {name} settles at {shown(value)}, which its best action does not earn"
                raise InputError(f"{detail}; give a discount below 1, or use policy iteration", "discount", "DIVERGES")

    def _exact_sweeps(self, iterations: int | None) -> int:
        process = self.process
        if process.size * min(iterations or _SHOWN_EXACTLY, _SHOWN_EXACTLY) > _EXACT_WORK:
            return 0
        growth = process.bits * (len(process.states) if self.in_place else 1)
        most = min(MAX_EXACT_BITS // growth, _EXACT_WORK // process.size)
        return most if iterations is not None and iterations <= most else min(most, _SHOWN_EXACTLY)

    def _iterate(self, iterations: int | None, start: Values | None) -> tuple[Values, int, bool, bool]:
        """Returns the values, the sweeps done, whether the values have settled, and whether no limit was met."""
        process, exact_sweeps = self.process, 0 if start else self._exact_sweeps(iterations)
        values: Any = np.array(start or [0] * len(process.states), object)
        watch = _Divergence(self) if iterations is None and process.discount == 1 else None
        done, converged = 0, False
        try:
            while done != iterations and not (converged and iterations is None):
                if done == MAX_ITERATIONS:
                    raise OutOfBudget
                self.budget.spend()
                self.budget.check()
                if done < exact_sweeps:
                    updated = np.array(process.sweep(values.tolist(), self.in_place), object)
                elif self.in_place:
                    updated = np.array(self._rounded.sweep(values.astype(float).tolist(), True), float)
                else:
                    updated = self._arrays.sweep(values.astype(float, copy=False))
                done, converged = done + 1, _has_settled(values, updated, float(process.discount))
                if self.observer.is_watching:
                    after = updated.tolist()
                    policy = self.greedy(after, self.q_values(after), converged)
                    self.observer.swept(done, process, values.tolist(), after, policy)
                values = updated
                if watch and not converged:
                    watch.see(done, values.astype(float, copy=False))
        except OutOfBudget:
            return values.tolist(), done, False, False
        return values.tolist(), done, converged, True

    def policy_iteration(self, given: Policy, iterations: int | None) -> Solution:
        """Where `given` has no action, it starts from the first that is not sure to go on for ever."""
        process, values = self.process, list[Real]([0] * len(self.process.states))
        allowed = [some if n is None else [n] for some, n in zip(every_action(process), given, strict=True)]
        policy: Policy = [some[0] if some else None for some in allowed]
        if process.discount == 1:
            policy = ending_policy(process, allowed, range(len(allowed)))
        for done in count():
            if done == iterations or (found := self._evaluate(policy, values)) is None:
                return Solution(values, self.q_values(values), policy, done, False, done == iterations)
            values, q_values = list(found), self.q_values(found)
            self.observer.evaluated(done + 1, process, values, policy)
            better = self._improve(policy, values, q_values)
            self.observer.improved(done + 1, process, values, policy, better)
            if better == policy:
                break
            policy = better
        return Solution(values, q_values, policy, done + 1, True, True)

    def _evaluate(self, policy: Policy, near: Values) -> Values | None:
        """Returns None if a limit is met."""
        fixed = self.process.following(policy)
        try:
            self.budget.spend()
        except OutOfBudget:
            return None
        if is_small(self.process) and (exact := solve_exactly(fixed)):
            return exact
        # With no discount, a loop that pays nothing keeps whatever values it starts with.
        start = near if fixed.discount < 1 else [0] * len(near)
        budget = self.budget.with_nodes(None)
        try:
            values, _, _, complete = Solver(fixed, False, Observer(), budget)._iterate(None, start)
        except InputError as error:
            raise InputError(f"under a policy that is tried, {error.detail}", error.field, error.reason) from None
        return values if complete else None

    def _improve(self, policy: Policy, values: Values, q_values: Sequence[Sequence[Real]]) -> Policy:
        process, scale = self.process, min(1, max(map(abs, values)))
        best = [_best(row, scale) for row in q_values]
        better = [n if n is None or n in tied else tied[0] for n, tied in zip(policy, best, strict=True)]
        if better == policy and process.discount == 1:
            # Resting for ever is worth 0, but its Q-value only ties with the policy's, so the greedy rule misses it.
            losing = {state for state, value in enumerate(values) if value < -_TIE * scale}
            rests = resting(process, every_action(process), losing)
            return [rests.get(state, choice) for state, choice in enumerate(policy)]
        return better


def _best(q_values: Sequence[Real], scale: Real) -> list[int]:
    """Returns the indices of the greatest. Rounded ones are compared to a share of their size, or of `scale`."""
    if not q_values:
        return []
    least = max(q_values)
    if isinstance(least, float):
        least -= _TIE * max(abs(least), scale)
    return [index for index, value in enumerate(q_values) if value >= least]


def _has_settled(before: Any, after: Any, discount: float) -> bool:
    """After a change of Δ, no value is further than Δγ / (1 − γ) from its limit."""
    change, scale = float(np.abs(after - before).max()), float(np.abs(after).max())
    return change * discount <= _ERROR * min(1, scale) * (1 - discount or _LEAST_GAP) or change <= _ROUNDING * scale


class _Divergence:
    """Refuses an undiscounted process as soon as its values provably never settle.

    Any values W prove it, if play can stay among actions that are worth more than W, or cannot leave the states whose
    best action is worth less. The mean of the recent values is such a W, even where the rewards come in cycles.
    """

    def __init__(self, solver: Solver) -> None:
        self._solver, self._due, self._count = solver, _FIRST_CHECK, 0
        self._total = np.zeros(len(solver.process.states))
        self._last = np.full(len(self._total), np.nan)

    def see(self, sweeps: int, values: Floats) -> None:
        process = self._solver.process
        self._total, self._count = self._total + values, self._count + 1
        if sweeps > _FIRST_CHECK and np.array_equal(values, self._last):
            raise _unsettled("the values go round in a cycle")
        if sweeps < self._due:
            return
        mean = (self._total / self._count).tolist()
        self._total, self._count, self._due, self._last = self._total * 0, 0, 2 * self._due, values
        rows, margin = self._solver.q_values(mean), _TIE * max(map(abs, mean))
        gaining = [[n for n, q in enumerate(row) if q > value + margin] for row, value in zip(rows, mean, strict=True)]
        for state in staying(process, gaining):
            raise _unsettled(f"the value of {process.states[state]} grows without bound")
        holding = (state for state, row in enumerate(rows) if max(row, default=0) >= mean[state] - margin)
        for state in sorted({*range(len(rows))} - reaching(process, every_action(process), holding).keys()):
            raise _unsettled(f"the value of {process.states[state]} falls without bound")


def _unsettled(what: str) -> InputError:
    return InputError(
        f"{what}; give a discount below 1, or a number of iterations of value iteration", "discount", "DIVERGES"
    )
