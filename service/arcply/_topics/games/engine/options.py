"""What a caller can ask of the engine."""

from dataclasses import dataclass
from enum import Enum, auto

from arcply._core.errors import InputError, no_meaning
from arcply._core.limits import MAX_THREADS
from arcply._topics.games.game import Selective
from arcply._topics.games.limits import MAX_LINES

FULL_STRENGTH = 10
# In the service it is fixed, as a node-limited answer depends on it and must be the same on every replica.
TABLE_MB = 64


class Algorithm(Enum):
    ALPHA_BETA = auto()
    PVS = auto()
    MTDF = auto()
    MCTS = auto()


@dataclass(frozen=True)
class Options:
    """The fields of `FindBestMoveRequest` and its `search`, under the same names; None follows the game."""

    depth: int | None = None
    max_lines: int = 1
    algorithm: Algorithm | None = None
    iterative_deepening: bool = True
    transposition_table: bool = True
    history: bool = True
    quiescence: bool | None = None
    null_move: bool | None = None
    reductions: bool | None = None
    threads: int = 1
    table_mb: int = TABLE_MB
    strength: int = FULL_STRENGTH
    seed: str = ""
    engine: str = ""
    playouts: int | None = None  # the most for MCTS, where it replaces `depth`
    saves_time: bool = False  # time not used is kept on a game clock
    fresh_table: bool = False
    root_moves: tuple[int, ...] = ()  # choose only among these; none means all
    reports_depths: bool = False

    def __post_init__(self) -> None:
        for name, most in (("max_lines", MAX_LINES), ("strength", FULL_STRENGTH), ("search.threads", MAX_THREADS)):
            if not 1 <= getattr(self, name.removeprefix("search.")) <= most:
                raise InputError(f"must be from 1 to {most}", name)
        if not self.iterative_deepening and self.depth is None:
            raise no_meaning("search.iterative_deepening", "false needs limits.depth")
        if self.algorithm is Algorithm.MCTS and self.depth is not None and self.playouts is None:
            raise no_meaning("limits.depth", "MCTS has no depth; limit its playouts with limits.nodes, or its time")

    def selective(self, defaults: Selective) -> Selective:
        return Selective(
            defaults.quiescence if self.quiescence is None else self.quiescence,
            defaults.null_move if self.null_move is None else self.null_move,
            defaults.reductions if self.reductions is None else self.reductions,
        )
