"""The memory that a search works in, and the calls into the kernels."""

import ctypes
import hashlib
import os
import struct
import time
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from arcply._compiled.primitives import CLOCK, signed
from arcply._core.budget import Budget, OutOfBudget
from arcply._topics.games.compiled_game import CompiledGame, kernel_unit
from arcply._topics.games.engine.kernels import entries, table
from arcply._topics.games.engine.kernels.state import (
    ACCUMULATOR_SLOTS,
    HINT_SLOTS,
    LOG_ROW_WORDS,
    LOG_ROWS,
    MAX_PLY,
    PAST,
    STATE,
)
from arcply._topics.games.engine.tables import Generation, Table, aligned_zeros, untouched_zeros
from arcply._topics.games.game import P, Position
from arcply._topics.games.guards import LIST_OVERHEAD
from arcply._topics.games.limits import MAX_LEGAL_MOVES
from arcply._topics.games.protocol import ACCUMULATOR_BYTES

_NODES_ALWAYS_SEARCHED = 200  # whatever the clock says, so that even a late answer has looked at its moves
_NEVER = 2**62
_ROW_BYTES = LOG_ROW_WORDS * 8
_HISTORY_WORDS = (STATE["history"].itemsize + STATE["replies"].itemsize) // 8  # the last two fields
_SLOT = {name: index for index, name in enumerate(STATE.names or ())}


class _Kernels(NamedTuple):
    score_move: Callable[[int, Position, int, int, int, int, int], int]
    list_moves: Callable[[int, Position, int, int, int], tuple[int, int, int]]
    seed_entry: Callable[[int, Position, int], int]
    seed_hints: Callable[[int, Position, int, int], int]


_KERNELS: dict[type, _Kernels] = {}  # by type of position


def load_kernels(position: Position) -> _Kernels:
    if type(position) not in _KERNELS:
        load = kernel_unit(position.__class__).load
        _KERNELS[type(position)] = _Kernels(
            load(entries.score_move, 0, position, 0, 0, 0, 0, 0),
            load(entries.list_moves, 0, position, 0, 0, 0),
            load(entries.seed_entry, 0, position, 0),
            load(entries.seed_hints, 0, position, 0, 0),
        )
    return _KERNELS[type(position)]


class Successor(NamedTuple):
    move: int
    rank: int
    canonical: bytes  # the position after it, if asked for


class Workspace:
    """Serves one search at a time. The table is kept from one to the next."""

    def __init__(self, memory: Table) -> None:
        self.table = memory
        self._record = np.zeros(1, STATE)
        self._words = self._record.view(np.int64).data  # by index, as naming a field costs ten times as much
        self._move_lists = untouched_zeros(8 * (MAX_PLY + 1) * (MAX_LEGAL_MOVES + LIST_OVERHEAD))
        self._rows = untouched_zeros(MAX_LEGAL_MOVES * _ROW_BYTES).reshape(-1, LOG_ROW_WORDS)
        self._accumulators = aligned_zeros(ACCUMULATOR_SLOTS * ACCUMULATOR_BYTES)
        self._local_table = aligned_zeros(table.BUCKET_BYTES << table.LOCAL_BUCKET_BITS)
        self.log = untouched_zeros(LOG_ROWS * _ROW_BYTES).reshape(-1, LOG_ROW_WORDS)
        self.hints = untouched_zeros(16 * HINT_SLOTS).reshape(-1, 2)
        self.address, self._rows_address = self._record.ctypes.data, self._rows.ctypes.data
        self._row_bytes = self._rows.data.cast("B")
        self._constants = {
            "table": memory.entries.ctypes.data,
            "local_table": self._local_table.ctypes.data,
            "busy_until": memory.busy_until.ctypes.data,
            "bucket_bits": (memory.entries.nbytes // table.BUCKET_BYTES).bit_length() - 1,
            "move_lists": self._move_lists[1:].ctypes.data,
            "accumulators": self._accumulators.ctypes.data,
            "log": self.log.ctypes.data,
            "clock": CLOCK,
        }
        self._namespace: str | None = None

    def __getitem__(self, name: str) -> int:
        return self._words[_SLOT[name]]

    def set(self, **fields: int) -> None:
        for name, value in fields.items():
            self._words[_SLOT[name]] = value

    def begin(
        self, game: CompiledGame[P], position: P, past: Sequence[int], namespace: str | None, generation: Generation
    ) -> None:
        """Start a search that learns from earlier ones in the same namespace; with None, from no other."""
        is_alike, self._namespace = namespace is not None and namespace == self._namespace, namespace
        self._record.view(np.int64)[: -_HISTORY_WORDS if is_alike else None] = 0
        unique = signed(int.from_bytes(os.urandom(8)))
        repeats = game.facts(position).repeats
        # Where positions repeat, a search trusts only its own values, and one beside it would overwrite them.
        apart = f"{namespace}:{generation.lap}:{generation.lane}" if repeats else namespace
        salt = unique if namespace is None else signed(int.from_bytes(hashlib.sha256(f"{apart}".encode()).digest()[:8]))
        self.set(**self._constants, age=generation.age, began=time.monotonic_ns(), log_threshold=_NEVER)
        self.set(salt=salt, proof_salt=~unique if repeats else salt, scatter=salt if self.table.is_shared else 0)
        self.prepare_for(game, position)
        book = game.book()
        self.set(book_address=book.address, book_size=book.size)
        self._record["killers"] = -1
        if past:
            self._record["keys"][0, PAST - len(past) : PAST] = past

    def prepare_for(self, game: CompiledGame[P], position: P) -> None:
        self._score_move, self._list_moves, self._seed_entry, self._seed_hints = load_kernels(position)
        list_words = game.max_legal_moves + LIST_OVERHEAD
        self._move_lists[: (MAX_PLY + 1) * list_words : list_words] = game.max_legal_moves
        self._accumulators.fill(0)
        self._local_table.fill(0)
        self.set(list_bytes=8 * list_words)

    def copy_state(self, other: "Workspace") -> None:
        """Copies the other's search state, keeping this one's own buffers. A helper logs nothing for sharing."""
        self._words[:] = other._words
        self.set(**self._constants, log_threshold=_NEVER, hints=0)

    def allow(self, budget: Budget, nodes: int, seconds: float, ply_limit: int = MAX_PLY) -> None:
        """Let the calls that follow use so much of what is left of the budget."""
        seconds = min(seconds, budget.seconds_left, 1e9)
        self.budget, node_limit = budget, budget.nodes + min(nodes, budget.nodes_left)
        self.set(
            nodes=budget.nodes,
            next_poll=min(node_limit, max(budget.nodes, _NODES_ALWAYS_SEARCHED)),
            node_limit=node_limit,
            deadline=time.monotonic_ns() + int(seconds * 1e9) + 1000,
            stop_flag=budget.flag_address,
            thread_limit=ctypes.addressof(budget.threads),
            stopped=0,
            ply_limit=min(ply_limit, MAX_PLY),
        )

    def score_move(self, position: Position, move: int, depth: int, alpha: int, beta: int, ply: int = 0) -> int:
        """Raises OutOfBudget when what was allowed is used up."""
        try:
            return self.run_kernel(position, move, depth, alpha, beta, ply)
        finally:
            self.budget.nodes = self._words[_SLOT["nodes"]]

    def run_kernel(self, position: Position, move: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        score: int = self._score_move(self.address, position, move, depth, alpha, beta, ply)
        if self._words[_SLOT["stopped"]]:
            raise OutOfBudget
        return score

    def successors(self, position: Position, ply: int = 0, with_positions: bool = False) -> tuple[list[Successor], int]:
        """Returns the legal moves, and the table's entry for the position."""
        detail = entries.WITH_POSITIONS if with_positions else entries.WITH_RANKS
        count, size, entry = self._list_moves(self.address, position, ply, self._rows_address, detail)
        layout = f"qq{size}s{_ROW_BYTES - 16 - size}x"
        return list(map(Successor._make, struct.iter_unpack(layout, self._row_bytes[: count * _ROW_BYTES]))), entry

    def table_move(self, position: Position, ply: int) -> int | None:
        """Returns the legal move that the table's entry names, if any."""
        count, _, entry = self._list_moves(self.address, position, ply, self._rows_address, entries.MOVES_ONLY)
        moves = self._rows[:count, 0]
        return next(map(int, moves[moves & 0xFFFF == table.move_of(entry)]), None)

    def seed(self, position: Position, entry: int) -> None:
        self._seed_entry(self.address, position, entry)

    def seed_hints(self, position: Position, pairs: NDArray[np.int64]) -> None:
        """Each row holds a key, and a move to try first there."""
        self._seed_hints(self.address, position, pairs.ctypes.data, len(pairs))

    def collect_hints(self) -> None:
        """Makes this search fill `hints`."""
        self.hints.fill(0)
        self.set(hints=self.hints.ctypes.data)
