"""Forward pruning: guessing, from the evaluation, which nodes and moves deserve less search or none."""

from typing import NamedTuple

import numpy as np

from arcply._compiled.functions import inline
from arcply._compiled.primitives import word
from arcply._topics.games import protocol as game
from arcply._topics.games.engine.kernels import table
from arcply._topics.games.engine.kernels.rules import estimate_at
from arcply._topics.games.engine.kernels.state import INFINITY, SearchState
from arcply._topics.games.game import Position
from arcply._topics.games.protocol import DECISIVE

_FUTILE_DEPTH = 6  # up to here, an evaluation far from the window is trusted
_PRIORITY_PER_PLY = 5500  # a quiet move is reduced by a ply less for so much priority
_SINGULAR_DEPTH = 6
_PROBCUT_DEPTH = 3
_LOGARITHMS = (16 * np.log(np.arange(128).clip(1))).round().astype(np.int64)  # in sixteenths
UNVERIFIED_NULL_MOVE_DEPTH = 5  # above this, a cut-off by a null move is checked with real moves, for zugzwang


class NodeInfo(NamedTuple):
    """What is known of a node before its moves are searched."""

    estimate: int
    margin: int  # how far a quiet ply may move the estimate; 0 turns off what relies on that
    is_open: bool  # its window is wider than a null window, so it may be on the best line
    is_forced: bool
    is_improving: bool  # the estimate is no worse than at the mover's last turn


@inline
def node_info(state: SearchState, position: Position, entry: int, is_open: bool, is_forced: bool, ply: int) -> NodeInfo:
    margin = game.futility_margin(position) if state.uses_reductions else 0
    if is_forced:  # the evaluation would mean nothing
        estimate = state.evaluations[max(0, ply - 2)]
    else:
        estimate = estimate_at(state, position, ply) if margin or state.uses_null_move else 0
    state.evaluations[ply] = estimate
    is_improving = ply < 3 or estimate >= state.evaluations[ply - 2]
    if margin:  # even a shallow search knows better than the evaluation
        low, high = table.bounds_of(entry, position, ply)
        if max(low, -high) < DECISIVE:
            estimate = max(low, min(estimate, high))
    return NodeInfo(estimate, margin, is_open, is_forced, is_improving)


@inline
def _may_prune(node: NodeInfo, beta: int) -> bool:
    return not node.is_open and not node.is_forced and abs(beta) < DECISIVE


@inline
def is_reverse_futile(node: NodeInfo, depth: int, beta: int) -> bool:
    thirds = max(2, 3 * depth - 4) if node.is_improving else 3 * depth  # of a ply
    is_ahead = node.margin != 0 and node.estimate - node.margin * thirds // 3 >= beta
    return _may_prune(node, beta) and depth <= _FUTILE_DEPTH and is_ahead


@inline
def should_try_null_move(
    state: SearchState, position: Position, node: NodeInfo, depth: int, beta: int, ply: int
) -> bool:
    """Returns whether to test if the node is ahead even after giving up the move."""
    if not (_may_prune(node, beta) and state.uses_null_move and depth > 2) or state.must_move[ply]:
        return False
    return node.estimate >= beta and game.can_pass(position)


@inline
def null_move_depth(node: NodeInfo, depth: int, beta: int) -> int:
    """The further ahead the node is, the less search it takes to confirm that."""
    lead = min(2, (node.estimate - beta) // (2 * node.margin)) if node.margin else 0
    return depth - 4 - 5 * depth // 16 - lead


@inline
def probcut_bar(state: SearchState, position: Position, node: NodeInfo, depth: int, beta: int, ply: int) -> int:
    """Returns a score far to one side of `beta`, for Buro's Multi-ProbCut; or `beta`, if that is not worth a try."""
    is_allowed = state.uses_reductions and depth >= _PROBCUT_DEPTH and _may_prune(node, beta)
    margin = game.probcut_margin(position, depth) if is_allowed else 0
    lead = estimate_at(state, position, ply) - beta if margin else 0
    return beta if 4 * abs(lead) < margin else beta + margin if lead > 0 else beta - margin


@inline
def probcut_depth(depth: int) -> int:
    """Returns about half the depth. It keeps the parity, since an evaluation may favour the side that moved last."""
    return depth // 4 * 2 + depth % 2


@inline
def singular_beta(state: SearchState, position: Position, node: NodeInfo, entry: int, depth: int, ply: int) -> int:
    """Returns the bound for the singular-extension search, or INFINITY if that search is not worthwhile."""
    low = table.bounds_of(entry, position, ply)[0]
    is_known = table.depth_of(entry) >= depth - 3 and table.move_of(entry) != table.NO_MOVE and abs(low) < DECISIVE
    if node.margin and is_known and depth >= _SINGULAR_DEPTH and ply < 2 * state.root_depth:
        return low - node.margin * depth // 50
    return word(INFINITY)


@inline
def futile_score(node: NodeInfo, depth: int, reduction: int, index: int, floor: int) -> int:
    """Returns the score to assume for a late quiet move that is pruned, or INFINITY if it must be searched."""
    if depth - reduction > _FUTILE_DEPTH:
        return word(INFINITY)
    hope = node.estimate + node.margin * (5 * (depth - reduction) + 8) // 8
    is_hopeless = node.margin > 0 and hope <= floor
    is_late = index > (5 + 3 * depth * depth // 2) // (1 if node.is_improving or node.is_open else 2)
    if not (is_hopeless or is_late):
        return word(INFINITY)
    return min(floor, hope) if node.margin else floor


@inline
def loses_exchange(position: Position, move: int, node: NodeInfo, depth: int) -> bool:
    """Returns whether the move loses more at once than so shallow a search would win back."""
    return depth <= _FUTILE_DEPTH + 2 and game.loses_exchange(position, move, node.margin * depth * 5 // 4)


@inline
def reduction_of(node: NodeInfo, depth: int, index: int, priority: int) -> int:
    """Returns the late-move reduction: about log(depth) · log(index) / 2 plies, and less for promising moves."""
    sixteenths = _LOGARITHMS[min(depth, 127)] * _LOGARITHMS[min(index + 1, 127)] // 34
    sixteenths += 7 if node.is_open else 23 if node.is_improving else 37
    sixteenths -= max(-24, min(40, 16 * priority // _PRIORITY_PER_PLY))
    return int(max(0, min(depth - 2, sixteenths >> 4)))
