"""Quiescence search and evaluation, for nodes at the depth limit."""

from arcply._compiled.functions import inline, recursive
from arcply._compiled.primitives import word
from arcply._topics.games import protocol as game
from arcply._topics.games.engine.kernels.ordering import MOVE_MASK, prioritise, take_best
from arcply._topics.games.engine.kernels.rules import estimate_at, is_stuck, result_at, side_after
from arcply._topics.games.engine.kernels.state import INFINITY, MAX_PLY, SearchState, move_list, must_stop
from arcply._topics.games.game import Position
from arcply._topics.games.guards import MOVE_BITS
from arcply._topics.games.protocol import DECISIVE, TACTICAL

_MAX_QUIESCENCE = 12
_FIRST_MOVES, _LATER_MOVES = 4, 2  # the most that are tried with reductions on, at the horizon and beyond it


@recursive
def _quiesce(state: SearchState, position: Position, depth: int, alpha: int, beta: int, ply: int) -> int:
    """Play out tactical moves until the position is quiet. `depth` counts down from 0."""
    moves, is_forced = move_list(state, ply), game.must_respond(position)
    best = word(-INFINITY)
    if not game.repeats(position):
        least, most = game.bounds(position, beta)
        if least == most:
            return least
    if is_forced:
        count = game.candidates(position, moves)
        if count == 0:
            return result_at(position, ply)
    else:
        if is_stuck(state, position, ply):
            return result_at(position, ply)
        best = estimate_at(state, position, ply)
        if best >= beta:
            return best
        count = game.tactical_moves(position, moves)
    if depth <= -_MAX_QUIESCENCE or ply >= MAX_PLY:
        return estimate_at(state, position, ply)
    prioritise(state, position, moves, word(0), count, depth, ply)
    most = _LATER_MOVES if depth else _FIRST_MOVES
    for index in range(min(count, most) if state.uses_reductions and not is_forced else count):
        listed = take_best(moves, index, count)
        is_quiet = listed >> MOVE_BITS < TACTICAL
        if (is_quiet and best > -DECISIVE and (not is_forced or index > 0)) or must_stop(state):
            break
        child = game.play(position, listed & MOVE_MASK)
        side = side_after(position, child)
        low, high = (max(alpha, best), beta) if side > 0 else (-beta, -max(alpha, best))
        best = max(best, side * _quiesce(state, child, depth - 1, low, high, ply + 1))
        if best >= beta:
            break
    return best


@inline
def at_horizon(state: SearchState, position: Position, alpha: int, beta: int, ply: int) -> int:
    if state.uses_quiescence:
        return _quiesce(state, position, word(0), alpha, beta, ply)
    may_be_over = game.must_respond(position) or game.may_have_no_moves(position)
    is_over = may_be_over and game.moves(position, move_list(state, ply)) == 0
    return result_at(position, ply) if is_over else estimate_at(state, position, ply)
