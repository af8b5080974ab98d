"""The compiled search, for any game whose rules are kernels."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from arcply._compiled.store import Kernels
from arcply._core.budget import Budget
from arcply._core.cores import usable_cores
from arcply._topics.games.compiled_game import CompiledGame, kernel_unit
from arcply._topics.games.engine import hints, sharing
from arcply._topics.games.engine.analysis import Analysis
from arcply._topics.games.engine.controller import SearchController
from arcply._topics.games.engine.kernels.table import NOTHING
from arcply._topics.games.engine.mcts import compiled_tree
from arcply._topics.games.engine.options import TABLE_MB, Algorithm, Options
from arcply._topics.games.engine.parallel import ParallelWorkspace
from arcply._topics.games.engine.searchers.base import Searcher
from arcply._topics.games.engine.tables import LazyTable, Table
from arcply._topics.games.engine.workspace import load_kernels
from arcply._topics.games.game import Game, P, Selective
from arcply._topics.games.state import GameState

_PULL_SHARE, _MAX_PULL_SECONDS = 0.1, 0.1
_HINTS_SHARE = 0.25  # hints take one round trip, which a tenth of a very short search may not cover


class CompiledSearcher(Searcher[P]):
    """A search that is limited by depth or nodes must repeat exactly, so it never uses the machine's table."""

    def __init__(self, shared: sharing.Sharing) -> None:
        super().__init__(shared)
        self._common = ParallelWorkspace(shared.machine) if shared.machine else None
        self._own = None if shared.machine else ParallelWorkspace(Table(TABLE_MB))
        self._unpublished: Callable[[], None] | None = None

    @staticmethod
    def kernels(game: Game[P]) -> Kernels:
        start = game.start()

        def load() -> None:
            game.legal_moves(start)
            load_kernels(start)
            compiled_tree.load_kernel(start)

        return Kernels(kernel_unit(start.__class__), load)

    def _own_workspace(self, table_mb: int) -> ParallelWorkspace:
        table = self._own and self._own.table
        if not self._own or self._own.table.megabytes != table_mb or (isinstance(table, LazyTable) and table.is_spent):
            self._own = ParallelWorkspace(LazyTable(table_mb) if self._common else Table(table_mb))
        return self._own

    def search(self, state: GameState[P], options: Options, budget: Budget) -> Iterator[Analysis]:
        game, position = state.game, state.position
        assert isinstance(game, CompiledGame)
        selective = options.selective((options.depth is None and game.defaults_without_depth) or game.defaults)
        namespace = f"{game.name}:{sorted(game.rules.items())}:{selective}"
        is_repeatable = options.depth is not None or budget.max_nodes is not None
        is_isolated = options.fresh_table or is_repeatable
        workspace = (not is_repeatable and self._common) or self._own_workspace(options.table_mb)
        is_alone = is_repeatable or not options.transposition_table
        workspace.threads = 1 if is_alone else min(options.threads, usable_cores())
        remote = self.shared.remote if options.transposition_table and not options.fresh_table else None
        self._unpublished = None
        with workspace.table.generation(budget.seconds_left) as generation:
            workspace.begin(game, position, state.history, None if is_isolated else namespace, generation)
            _set_switches(workspace, options, selective)
            seeded = int(workspace is self._common and _knows(workspace, game, position))
            repeats = game.facts(position).repeats
            seconds = min(_MAX_PULL_SECONDS, budget.seconds_left * (_HINTS_SHARE if repeats else _PULL_SHARE))
            if remote and not repeats:
                workspace.set(log_threshold=sharing.COSTLY_NODES)
                seeded += 0 if is_isolated else sharing.pull(remote, namespace, workspace, game, position, seconds)
            elif remote and not is_isolated:
                workspace.collect_hints()
                seeded += hints.pull(remote, namespace, workspace, state, seconds)
            for analysis in SearchController(workspace, game, state, options, budget).run():
                yield replace(analysis, seeded=seeded)
        if remote and not repeats:
            self._unpublished = partial(sharing.publish, remote, namespace, workspace, game, position, budget)
        elif remote and not is_isolated:
            self._unpublished = partial(hints.publish, remote, namespace, workspace, state, analysis.chosen.moves)

    def publish(self) -> None:
        unpublished, self._unpublished = self._unpublished, None
        if unpublished:
            unpublished()


def _set_switches(workspace: ParallelWorkspace, options: Options, selective: Selective) -> None:
    workspace.set(
        is_strict=options.depth is not None and selective == Selective(),
        uses_table=options.transposition_table,
        uses_history=options.history,
        uses_pvs=options.algorithm in (None, Algorithm.PVS),
        uses_quiescence=selective.quiescence,
        uses_null_move=selective.null_move,
        uses_reductions=selective.reductions,
    )


def _knows(workspace: ParallelWorkspace, game: CompiledGame[P], root: P) -> bool:
    """Returns whether an earlier search passed through this position, or began at it."""
    successors, entry = workspace.successors(root)
    if entry == NOTHING and successors:
        entry = workspace.successors(game.play(root, max(successors, key=lambda after: after.rank).move), 1)[1]
    return entry != NOTHING
