"""Divides a search's budget between iterative deepening and proofs."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import Generic

from arcply._core.budget import Budget, OutOfBudget
from arcply._topics.games.compiled_game import CompiledGame
from arcply._topics.games.engine.analysis import Analysis, Line, Outcome
from arcply._topics.games.engine.kernels.state import MAX_DEPTH, MAX_PLY
from arcply._topics.games.engine.options import Algorithm, Options
from arcply._topics.games.engine.root import Root, RootMove
from arcply._topics.games.engine.workspace import Workspace
from arcply._topics.games.game import P
from arcply._topics.games.protocol import DECISIVE, MATE
from arcply._topics.games.state import GameState

_ALL = 2**62
_NODES_PER_SECOND = 1e7  # only to judge whether a proof is within reach
_MAX_PROOF_BUDGETS = 20  # proofs vary so much in cost that one estimated at this many budgets is still worth a try
_PROOF_SHARE = 0.8  # the rest is kept for finding a good move if the proof fails
_WARM_UP_SHARE = 0.01  # of a proof's cost: deepening first gives it a guess and a move order
_SHORT_PROOF_NODES = 30_000
_MATE_SEARCH_PLIES = 5  # a mate in three
_MATE_SEARCH_AFTER_NODES = 300_000  # a shorter search cannot spare the time to look for that
_MATE_SEARCH_NODES = 200_000


class SearchController(Generic[P]):
    def __init__(
        self, workspace: Workspace, game: CompiledGame[P], state: GameState[P], options: Options, budget: Budget
    ) -> None:
        self._workspace, self._game, self._state = workspace, game, state
        self._options, self._budget = options, budget
        self._root = Root(workspace, game, state)
        if wanted := set(options.root_moves):
            self._root.moves = [move for move in self._root.moves if move.move in wanted]
        self._lines = min(options.max_lines, len(self._root.moves))
        self._repeats = game.facts(state.position).repeats
        # With a limit on depth or nodes the clock may stop the search, but never steers it.
        self._is_timed = options.depth is None and budget.max_nodes is None
        self._horizon = min(options.depth or MAX_DEPTH, MAX_DEPTH)
        self._depth = 0
        self._seconds = budget.seconds_left
        self._has_saved_time = False
        self._may_miss_zugzwang = self._repeats and bool(workspace["uses_null_move"])

    @property
    def is_proven(self) -> bool:
        return self._root.proven == self._lines

    def run(self) -> Iterator[Analysis]:
        cost, plies_left = self._game.proof_cost(self._state.position), self._game.plies_left(self._state.position)
        sees_the_end = self._options.depth is None or self._options.depth >= plies_left
        if sees_the_end and math.isfinite(cost) and cost <= _MAX_PROOF_BUDGETS * self._affordable_nodes():
            if self._options.iterative_deepening:
                yield from self._deepen(self._budget.nodes + min(cost, self._affordable_nodes()) * _WARM_UP_SHARE)
            self._prove(share=1 if self._options.depth and self._budget.max_nodes is None else _PROOF_SHARE)
        yield from self._deepen(_ALL)
        if self._depth >= min(self._horizon, plies_left):
            if sees_the_end and not self._repeats:
                self._prove(share=1)
            elif self._game.scores_margins or self._first_open_line_is_even():
                self._confirm(self._horizon)
        self._extend_proven_lines()
        yield self._analysis(is_final=True)

    def _affordable_nodes(self) -> float:
        return self._budget.seconds_left * _NODES_PER_SECOND if self._is_timed else self._budget.nodes_left

    def _first_open_line_is_even(self) -> bool:
        """Returns whether the first unproven line scores 0; or the best line, if all are proven."""
        line = self._root.proven if self._root.proven < self._lines else 0
        return self._root.moves[line].score == 0

    def _deepen(self, until_nodes: float) -> Iterator[Analysis]:
        last = min(self._horizon, self._game.plies_left(self._state.position))
        with suppress(OutOfBudget):
            while not self.is_proven and self._depth < last and self._budget.nodes < until_nodes:
                if self._depth and self._should_save_time():
                    self._has_saved_time = True
                    break
                depth = self._depth + 1 if self._options.iterative_deepening else int(last)
                self._workspace.allow(self._budget, _ALL, math.inf)
                self._root.deepen(depth, self._lines, self._options.algorithm or Algorithm.PVS)
                self._depth = depth
                self._try_mate_search()
                self._confirm_wins()
                if self._options.reports_depths and not self.is_proven:
                    self._root.read_lines(depth, self._lines)
                    yield self._analysis(is_final=False)
        self._root.read_lines(self._depth, self._lines)

    def _should_save_time(self) -> bool:
        """On a game clock, start no depth that is unlikely to finish, and think little about a forced move."""
        used = 1 - self._budget.seconds_left / self._seconds
        return self._options.saves_time and used > (0.6 if len(self._root.moves) > 1 else 0.02)

    def _prove(self, share: float) -> None:
        seconds = self._budget.seconds_left * share if self._is_timed else math.inf
        self._workspace.allow(self._budget, int(self._budget.nodes_left * share), seconds)
        with suppress(OutOfBudget):
            while not self.is_proven:
                estimate = self._root.moves[self._root.proven].score
                self._root.prove_next(estimate if self._game.scores_margins or abs(estimate) > DECISIVE else 0)

    def _try_mate_search(self) -> None:
        """Composed problems turn on zugzwang and quiet moves, which forward pruning hides at any depth."""
        is_due = self._may_miss_zugzwang and self._budget.nodes >= _MATE_SEARCH_AFTER_NODES
        if is_due and self._root.moves[0].score < DECISIVE:
            self._may_miss_zugzwang = False
            self._workspace.allow(self._budget, _MATE_SEARCH_NODES, math.inf)
            with suppress(OutOfBudget):
                self._root.look_for_win(_MATE_SEARCH_PLIES)

    def _confirm_wins(self) -> None:
        """A win or loss that deepening saw may rest on forward pruning, or not be the quickest. Try to prove it."""
        while not self.is_proven and abs(score := self._root.moves[self._root.proven].score) > DECISIVE:
            if not self._confirm(MATE - abs(score) + 1 if self._repeats else MAX_PLY):
                return

    def _confirm(self, ply_limit: int) -> bool:
        """Spend about as much again as has been spent, on proving the next line."""
        if self.is_proven or (self._repeats and abs(self._root.moves[self._root.proven].score) < DECISIVE):
            return False
        self._workspace.allow(self._budget, _SHORT_PROOF_NODES + self._budget.nodes, math.inf, ply_limit)
        expected = self._root.moves[self._root.proven].score
        try:
            self._root.prove_next(expected, only=expected if self._workspace["is_strict"] else None)
        except OutOfBudget:
            return False
        return True

    def _extend_proven_lines(self) -> None:
        self._workspace.allow(self._budget, 2000 + self._budget.nodes // 20, math.inf)
        with suppress(OutOfBudget):
            for move in self._root.moves[: self._root.proven]:
                self._root.extend_proven_line(move)

    def _is_repeatable(self) -> bool:
        """Returns whether more time, or another replica, would give the same scores."""
        if self._is_timed:
            return self.is_proven
        return not (self._has_saved_time or self._budget.is_interrupted())

    def _analysis(self, is_final: bool) -> Analysis:
        root = self._root
        lines = [self._line(move, place < root.proven) for place, move in enumerate(root.moves[: self._lines])]
        depth = self._depth
        if self.is_proven:
            depth = max(depth, min(self._workspace["deepest"], self._options.depth or MAX_PLY))
        return Analysis(lines[0], lines, depth, self._is_repeatable(), is_final)

    def _line(self, move: RootMove, proven: bool) -> Line:
        names, position = [], self._state.position
        for step in (move.move, *move.line):
            names.append(self._game.format_move(position, step))
            position = self._game.play(position, step)
        mate_in = None
        if self._repeats and abs(move.score) > DECISIVE:
            mate_in = (MATE - abs(move.score) + 1) // 2 * (1 if move.score > 0 else -1)
        outcome = Outcome.of(move.score) if proven else Outcome.UNKNOWN
        return Line(names, self._game.public_score(move.score), proven, outcome, mate_in)
