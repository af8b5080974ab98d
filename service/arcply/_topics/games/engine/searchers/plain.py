"""Iterative deepening for games in plain Python. With nothing to evaluate by, a large game goes to Monte Carlo."""

import math
import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import accumulate, cycle
from typing import NamedTuple

from arcply._core.budget import Budget, OutOfBudget
from arcply._topics.games.engine.analysis import Analysis, Line, Outcome
from arcply._topics.games.engine.expectiminimax import Expectiminimax
from arcply._topics.games.engine.options import Options
from arcply._topics.games.engine.plain_search import DECIDED, PlainSearch, Score
from arcply._topics.games.engine.searchers.base import Searcher
from arcply._topics.games.engine.searchers.monte_carlo import MonteCarlo
from arcply._topics.games.engine.sharing import Sharing
from arcply._topics.games.plain.game import PlainGame, PlainPosition
from arcply._topics.games.plain.rules import AnyRules
from arcply._topics.games.plain.watchdog import Watchdog
from arcply._topics.games.state import GameState

_TRIAL_SHARE = 0.33  # of the budget, for finding out whether a game with no evaluation can be solved
_HOPEFUL_SHARE = 0.85  # the same, while it looks as if it can
_LEVELLING_OFF = 3  # the table has levelled off if two iterations grow it by at most this factor
_LEAST_SHORTENING_NODES = 10_000
_LEAST_PROOF_NODES = 2000
_PLIES_SAMPLED = 1000  # of random games, to test `max_utility` before a proof rests on it


class _RootMove(NamedTuple):
    action: object
    score: Score
    is_exact: bool = False


class PlainSearcher(Searcher[PlainPosition]):
    def __init__(self, shared: Sharing) -> None:
        super().__init__(shared)
        self._monte_carlo = MonteCarlo[PlainPosition](shared)
        self._deepening: _Deepening | None = None  # kept until the answer has been sent, as freeing it takes time

    def search(self, state: GameState[PlainPosition], options: Options, budget: Budget) -> Iterator[Analysis]:
        assert isinstance(state.game, PlainGame)
        rules = state.game.textbook
        is_left_to_us = options.algorithm is None and (options.depth is None or options.playouts is not None)
        may_sample = is_left_to_us and not rules.has_evaluation
        if not (may_sample and options.playouts and options.depth):  # else it is a weak level, which proves nothing
            deepening = self._deepening = _Deepening(rules, state.position, options, budget)
            yield from deepening.run(is_trial=may_sample)
            if not may_sample or deepening.is_decided or budget.is_interrupted():
                yield deepening.analysis()
                return
        has_work_limit = budget.max_nodes is not None or options.playouts is not None
        for analysis in self._monte_carlo.search(state, options, budget):
            yield replace(analysis, is_repeatable=analysis.is_repeatable and has_work_limit)

    def publish(self) -> None:
        self._deepening = None
        self._monte_carlo.publish()


class _Deepening:
    def __init__(self, rules: AnyRules, root: PlainPosition, options: Options, budget: Budget) -> None:
        self._root, self._options, self._budget = root, options, budget
        self._search = (Expectiminimax if rules.is_averaged else PlainSearch)(rules, root.player, options, budget)
        with Watchdog():
            estimate = self._search.estimate(root.state)
        self._moves = [
            _RootMove(root.actions[move], estimate) for move in options.root_moves or range(len(root.actions))
        ]
        self._lines = min(options.max_lines, len(self._moves))
        self._depth, self._table_sizes = 0, list[int]()  # after each iteration
        self._seconds, self._nodes = budget.seconds_left, budget.nodes_left
        self._is_timed = options.depth is None and budget.max_nodes is None  # else the clock never steers the search
        self._has_saved_time = False
        self._may_have_slow_win = False  # a search with no horizon has run, which takes any win and not the shortest
        self._rules, self._has_repeats = rules, root.has_repeats()
        self._fastest: tuple[Score, list[object]] = math.nan, []  # a winning score, and the shortest line to it

    @property
    def _is_proven(self) -> bool:
        return all(move.is_exact for move in self._moves[: self._lines])

    @property
    def is_decided(self) -> bool:
        """Returns whether MCTS could find no better move."""
        has_seen_every_state = len(self._table_sizes) > 3 and 0 < self._table_sizes[-1] == self._table_sizes[-3]
        is_converging = self._rules.has_chance and has_seen_every_state  # deepening is then value iteration
        return self._is_proven or not -DECIDED < self._moves[0].score < DECIDED or is_converging

    def run(self, is_trial: bool) -> Iterator[Analysis]:
        """Yields each finished depth, if that is wanted."""
        last = min(self._options.depth or self._search.max_depth, self._search.max_depth)
        with suppress(OutOfBudget):
            while self._depth < last and not self._is_proven and not self._saves_time():
                if is_trial:
                    self._allow(1 if self.is_decided else _HOPEFUL_SHARE if self._is_levelling_off() else _TRIAL_SHARE)
                depth, nodes = self._depth + 1 if self._options.iterative_deepening else last, self._budget.nodes
                self._rank_moves(depth)
                self._depth = depth
                self._table_sizes.append(self._search.entries)
                if self._options.depth is None and self._is_levelling_off() and not self._is_proven:
                    self._may_have_slow_win = True
                    self._try_to_prove(_LEAST_PROOF_NODES + (self._budget.nodes - nodes) // 2)
                self._shorten_win()
                if self._options.reports_depths and not self._is_proven:
                    yield self.analysis(is_final=False)
            if self._moves[0].is_exact and self._search.rests_on_bounds(self._moves[0].score):
                self._sample_endings()

    def _shorten_win(self) -> None:
        """In a game with cycles, not every winning move gets nearer the end. A move counter can hide the cycles."""
        best, search, last_node = self._moves[0], self._search, self._search.last_node
        has_cycles = self._has_repeats or search.has_met_cycle
        is_won = search.verdict(best.score, best.is_exact)[1] == 1
        if not is_won or best.score == self._fastest[0] or not (has_cycles or self._may_have_slow_win):
            return
        if not has_cycles:
            search.last_node = min(
                last_node, self._budget.nodes + max(_LEAST_SHORTENING_NODES, self._budget.nodes // 4)
            )
        try:
            with Watchdog():
                line = search.fastest_win(
                    self._root.state, [m.action for m in self._moves], best.score, self._search.max_depth
                )
        except OutOfBudget:
            if has_cycles:
                raise
            line = []
        finally:
            search.last_node = last_node
        if line:
            self._fastest = best.score, line
            self._moves = [best._replace(action=line[0]), *(m for m in self._moves if m.action is not line[0])]

    def _sample_endings(self) -> None:
        """The search stops at a win of `max_utility`, so it may never meet a larger one that disproves the bound."""
        rules, root, rng = self._rules, self._root, random.Random(0)
        openings, state = cycle(root.actions), root.state
        with Watchdog():
            for _ in range(_PLIES_SAMPLED):
                if self._budget.seconds_left < self._seconds / 2:
                    return
                state = rules.result(state, next(openings) if state is root.state else rules.random_action(state, rng))
                if rules.is_terminal(state):
                    rules.lead(state, root.player)
                    state = root.state

    def _allow(self, share: float) -> None:
        budget = self._budget
        if budget.max_nodes is not None:
            self._search.last_node = budget.max_nodes - int((1 - share) * self._nodes)
        elif math.isfinite(self._seconds):
            self._search.deadline = budget.deadline - (1 - share) * self._seconds

    def _is_levelling_off(self) -> bool:
        return len(self._table_sizes) > 3 and 0 < self._table_sizes[-1] <= _LEVELLING_OFF * self._table_sizes[-3]

    def _saves_time(self) -> bool:
        """On a game clock, start no depth that is unlikely to finish, and think little about a forced move."""
        is_late = self._budget.seconds_left < 0.4 * self._seconds or len(self._moves) == 1
        self._has_saved_time = self._options.saves_time and self._depth > 0 and is_late
        return self._has_saved_time

    def _try_to_prove(self, nodes: int) -> None:
        """A search with no horizon meets each state once, where deepening meets it again at every depth."""
        search, moves, last_node = self._search, self._moves, self._search.last_node
        search.may_guess, search.last_node = False, min(last_node, self._budget.nodes + nodes)
        try:
            self._rank_moves(self._search.max_depth)
        except OutOfBudget:
            self._moves = moves  # what it did prove stays in the table
        search.may_guess, search.last_node = True, last_node

    def _rank_moves(self, depth: int) -> None:
        search, best = self._search, list[tuple[Score, int]]()  # scores and places; of equals, the earlier first
        search.guesses = 0
        for place, move in enumerate(self._moves):
            is_needed = len(best) < self._lines
            alpha = -math.inf if is_needed else best[-1][0]
            if alpha == math.inf:
                break
            try:
                with Watchdog():
                    score = search.score_move(self._root.state, move.action, depth, alpha, is_needed)
            except OutOfBudget:
                if best and self._lines == 1 and best[0][0] <= -DECIDED < self._moves[0].score:  # this may not lose
                    self._moves = [move._replace(score=self._moves[0].score), *self._moves[place + 1 :]]
                elif best and self._lines == 1:  # the last depth's best move went first, so this one is no worse
                    self._promote(best, is_finished=False)
                raise
            if is_needed or score > alpha:
                best = sorted([*best, (score, place)], key=lambda pair: -pair[0])[: self._lines]
        self._promote(best, is_finished=True)

    def _promote(self, best: list[tuple[Score, int]], is_finished: bool) -> None:
        saw_all = self._search.guesses == 0
        promoted = {
            place: _RootMove(self._moves[place].action, score, is_finished and (saw_all or math.isinf(score)))
            for score, place in best
        }
        self._moves = [*promoted.values(), *(move for place, move in enumerate(self._moves) if place not in promoted)]

    def analysis(self, is_final: bool = True) -> Analysis:
        with Watchdog():
            lines = [self._line(move) for move in self._moves[: self._lines]]
        is_stopped = self._has_saved_time or self._budget.is_interrupted()
        is_repeatable = self._is_proven if self._is_timed else not is_stopped
        return Analysis(lines[0], lines, max(self._depth, len(lines[0].moves)), is_repeatable, is_final)

    def _line(self, move: _RootMove) -> Line:
        if move is self._moves[0] and move.score == self._fastest[0] and move.action is self._fastest[1][0]:
            states = accumulate(self._fastest[1], self._rules.result, initial=self._root.state)
            names = [
                self._rules.name_of(state, action) for action, state in zip(self._fastest[1], states, strict=False)
            ]
        else:
            names = self._search.line_from(
                self._root.state, move.action, self._search.max_depth if move.is_exact else self._depth
            )
        score, result = self._search.verdict(move.score, move.is_exact)
        result = None if self._rules.is_solo else result
        outcome = Outcome.of(result) if move.is_exact and result is not None else Outcome.UNKNOWN
        return Line(names, score + 0, move.is_exact, outcome, chance=(1 + result) / 2 if result else None)
