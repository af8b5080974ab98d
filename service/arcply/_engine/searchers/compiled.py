"""The compiled search, for any game whose rules are kernels."""

from collections.abc import Iterator
from dataclasses import replace

from arcply._compiled.store import Kernels
from arcply._core.budget import Budget
from arcply._core.cores import usable_cores
from arcply._engine import sharing
from arcply._engine.analysis import Analysis
from arcply._engine.options import TABLE_MB, Algorithm, Options
from arcply._engine.sampling import compiled_tree
from arcply._engine.searchers.base import Searcher
from arcply._engine.team import Team
from arcply._engine.thinking import Thinking
from arcply._engine.workspace import load_kernels
from arcply._games.compiled_game import CompiledGame, kernel_unit
from arcply._games.game import Game, P, Selective
from arcply._games.state import GameState

_PULL_SHARE, _MAX_PULL_SECONDS = 0.1, 0.1


class CompiledSearcher(Searcher[P]):
    """It keeps its table between searches."""

    def __init__(self, shared: sharing.SharedTable | None) -> None:
        super().__init__(shared)
        self._workspace = Team(TABLE_MB)
        self._unpublished: tuple[str, CompiledGame[P], P, Budget] | None = None

    @staticmethod
    def kernels(game: Game[P]) -> Kernels:
        start = game.start()

        def load() -> None:
            game.legal_moves(start)
            load_kernels(start)
            compiled_tree.load_kernel(start)

        return Kernels(kernel_unit(start.__class__), load)

    def search(self, state: GameState[P], options: Options, budget: Budget) -> Iterator[Analysis]:
        if self._workspace.table_mb != options.table_mb:
            self._workspace = Team(options.table_mb)
        game, position, workspace = state.game, state.position, self._workspace
        assert isinstance(game, CompiledGame)
        selective = options.selective(game.defaults)
        namespace = f"{game.name}:{sorted(game.rules.items())}:{selective}"
        is_repeatable = options.depth is not None or budget.max_nodes is not None
        is_isolated = options.fresh_table or is_repeatable
        workspace.threads = (
            1 if is_repeatable or not options.transposition_table else min(options.threads, usable_cores())
        )
        workspace.begin(game, position, state.history, None if is_isolated else namespace)
        workspace.set(
            is_strict=options.depth is not None and selective == Selective(),
            uses_table=options.transposition_table,
            uses_history=options.history,
            uses_scouts=options.algorithm in (None, Algorithm.PVS),
            uses_quiescence=selective.quiescence,
            uses_null_move=selective.null_move,
            uses_reductions=selective.reductions,
        )
        seeded, self._unpublished = 0, None
        shared = self.shared if options.transposition_table and not options.fresh_table else None
        if shared:
            workspace.set(log_threshold=sharing.COSTLY_NODES)
        if shared and not is_isolated:
            seconds = min(_MAX_PULL_SECONDS, budget.seconds_left * _PULL_SHARE)
            seeded = sharing.pull(shared, namespace, workspace, game, position, seconds)
        for analysis in Thinking(workspace, game, state, options, budget).run():
            yield replace(analysis, seeded=seeded)
        if shared:
            self._unpublished = namespace, game, position, budget

    def publish(self) -> None:
        if self.shared and self._unpublished:
            namespace, game, root, budget = self._unpublished
            if entries := sharing.costly_entries(self._workspace, game, root, budget):
                self.shared.publish(namespace, entries)
        self._unpublished = None
