"""What one search of a game hands to the next, on any replica, in games whose positions repeat.

There a value depends on the path, so only best moves are passed on, to be tried first. A few gain nothing, so
thousands go as one block. A wrong one costs only time.
"""

from collections.abc import Sequence
from functools import reduce

import numpy as np

from arcply._core.shared_entry import RemoteTable
from arcply._topics.games.compiled_game import CompiledGame
from arcply._topics.games.engine.sharing import canonical_bytes
from arcply._topics.games.engine.workspace import Workspace
from arcply._topics.games.game import P
from arcply._topics.games.state import GameState

_HINT = np.dtype([("key", "<i8"), ("move", "<u2")])


def pull(shared: RemoteTable, namespace: str, workspace: Workspace, state: GameState[P], seconds: float) -> int:
    """Seeds the table with the hints that were left for this turn. Returns how many there were."""
    assert isinstance(state.game, CompiledGame)
    position = state.position if state.previous is None else state.previous
    block = shared.fetch_hints(namespace, canonical_bytes(state.game, position), seconds)
    hints = np.frombuffer(block, _HINT, len(block) // _HINT.itemsize)
    workspace.seed_hints(state.position, np.column_stack([hints["key"], hints["move"].astype(np.int64)]))
    return len(hints)


def publish(
    shared: RemoteTable, namespace: str, workspace: Workspace, state: GameState[P], line: Sequence[str]
) -> None:
    """Leaves the last search's hints under the position after the first move of its best `line`.

    A caller who sends no moves will not name that position, so its hints go after the expected reply.
    """
    assert isinstance(state.game, CompiledGame)
    moves = line[: 2 if state.previous is None else 1]
    after = reduce(lambda before, move: before.play(before.read_move(move)), moves, state)
    rows = workspace.hints[workspace.hints[:, 1] > 0]
    hints = np.empty(len(rows), _HINT)
    hints["key"], hints["move"] = rows[:, 0], rows[:, 1] & 0xFFFF
    shared.publish_hints(namespace, canonical_bytes(state.game, after.position), hints.tobytes())
