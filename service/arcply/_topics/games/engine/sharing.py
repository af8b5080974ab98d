"""Table entries that replicas share: pulled from near the root before a search, and published after it.

The search itself never leaves its own table, since one round trip costs as much as a thousand nodes. Games whose
positions repeat share no values; see `hints.py`.
"""

import time
import zlib
from collections.abc import Iterator
from typing import Any, NamedTuple

from arcply._core.budget import Budget
from arcply._core.shared_entry import RemoteTable, SharedEntry
from arcply._topics.games.compiled_game import CompiledGame
from arcply._topics.games.engine.kernels import table
from arcply._topics.games.engine.kernels.state import INFINITY
from arcply._topics.games.engine.tables import MachineTable
from arcply._topics.games.engine.workspace import Successor, Workspace
from arcply._topics.games.game import P
from arcply._topics.games.sizes import words_of

COSTLY_NODES = 1000  # about one node in 500 has a subtree this large

_MAX_BATCH = 4000
_ALWAYS_SHARED = 32  # entries; about a millisecond's work


class Sharing(NamedTuple):
    """What an engine shares with others."""

    machine: MachineTable | None = None
    remote: RemoteTable | None = None


def _from_words(shape: Any, words: Iterator[int]) -> Any:
    items = [_from_words(item, words) if isinstance(item, tuple) else next(words) for item in shape]
    return type(shape)(*items) if hasattr(shape, "_fields") else tuple(items)


def canonical_bytes(game: CompiledGame[P], position: P) -> bytes:
    return b"".join(word.to_bytes(8, "little", signed=True) for word in words_of(game.canonical(position)))


def _move_checksum(after: bytes) -> int:
    """A move is shared as a checksum of where it leads, which symmetry leaves alone and only a legal move can match."""
    return zlib.crc32(after) & 0xFFFF


def pull(
    shared: RemoteTable, namespace: str, workspace: Workspace, game: CompiledGame[P], root: P, seconds: float
) -> int:
    """Seed the table, a ply at a time, for as long as entries are found and time remains. Returns how many were."""
    deadline, seeded = time.monotonic() + seconds, 0
    level: list[tuple[bytes, P]] = [(canonical_bytes(game, root), root)]
    seen = {root}
    moves: list[tuple[bytes, P, int]] = [
        (after.canonical, root, after.move) for after in workspace.successors(root, with_positions=True)[0]
    ]
    wanted = [level[0][0]]
    while (left := deadline - time.monotonic()) > 0 and (wanted := [*wanted, *dict.fromkeys(m[0] for m in moves)]):
        found = shared.fetch(namespace, wanted[:_MAX_BATCH], left)
        level += [(key, game.play(parent, move)) for key, parent, move in moves if key in found]
        moves, wanted = [], []
        for key, position in level:
            if key in found and (position is root or position not in seen) and time.monotonic() < deadline:
                seen.add(position)
                successors = workspace.successors(position, with_positions=True)[0]
                workspace.seed(position, _local_entry(found[key], successors))
                seeded += 1
                moves += [(after.canonical, position, after.move) for after in successors if position is not root]
        level = []
    return seeded


def _local_entry(entry: SharedEntry, successors: list[Successor]) -> int:
    move = next((after.move for after in successors if _move_checksum(after.canonical) == entry.move), table.NO_MOVE)
    has_value = entry.low > -INFINITY or entry.high < INFINITY
    return table.pack(entry.low, entry.high, move, entry.depth if has_value else 0)


def publish(
    shared: RemoteTable, namespace: str, workspace: Workspace, game: CompiledGame[P], root: P, budget: Budget
) -> None:
    """Publishes the last search's logged entries.

    This can take as long as the search did, so the costliest come first, and the budget's flag cuts the rest short.
    """
    size = 2 + sum(1 for _ in words_of(root))
    entries: dict[bytes, SharedEntry] = {}
    rows = workspace.log[: workspace["log_size"], :size]
    for data, _, *words in rows[(-rows[:, 1]).argsort()].tolist():
        if budget.stop_flag.value and len(entries) >= _ALWAYS_SHARED:
            break
        position = _from_words(root, iter(words))
        played = (game.play(position, m) for m in game.legal_moves(position) if m & 0xFFFF == table.move_of(data))
        mark = next((_move_checksum(canonical_bytes(game, after)) for after in played), table.NO_MOVE)
        entry = SharedEntry(min(table.depth_of(data), table.PROVEN), table.low_of(data), table.high_of(data), mark)
        key = canonical_bytes(game, position)
        entries[key] = entry.merged(entries[key]) if key in entries else entry
    if entries:
        shared.publish(namespace, entries)
