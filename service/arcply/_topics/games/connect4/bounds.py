"""Bounds on a position's value that need no search, and so shorten proofs."""

from arcply._compiled.functions import inline
from arcply._compiled.lanes import Lanes, union
from arcply._compiled.primitives import Words, count_bits, shift_right, without_lowest
from arcply._topics.games import protocol
from arcply._topics.games.connect4.board import (
    LOST,
    Board,
    Shape,
    column_cells,
    column_of,
    fours,
    is_second_to_move,
    on_any_board,
    playable,
    shape_of,
    spread,
    win_at,
)
from arcply._topics.games.connect4.rules import list_columns
from arcply._topics.games.protocol import DECISIVE

_NO_LIMIT = 2 * DECISIVE
_LOCAL_EMPTIES = 22


@inline
def _safe_cells(position: Board) -> int:
    """Returns the cells where the mover can play without losing at once."""
    cells = playable(position)
    forced = cells & position.their_threats
    if forced:
        cells = 0 if without_lowest(forced) else forced
    return cells & ~shift_right(position.their_threats & ~shape_of(position).bottom, 1)


@on_any_board(protocol.candidates)
def _candidates(position: Board, out: Words) -> int:
    return list_columns(shape_of(position), _safe_cells(position), out)


@inline
def _above(shape: Shape, cells: Lanes) -> Lanes:
    """Returns everything higher than the lowest of these cells in each column."""
    capped = cells | shape.bottom << shape.rows - 1
    return ~(capped ^ capped - shape.bottom) & shape.cells


@inline
def _follow_up_limit(position: Board) -> int:
    """Returns the most that the mover can get if the opponent answers every move on top of it, after Allis's rules.

    That gives the opponent every even-row cell that is not playable now. The playable ones come in pairs, of which each
    side gets one; here the mover is granted both. When the second player is to move the cells pair up only if one
    column counts from the other parity, which needs an odd-row threat of the opponent's in it. Nothing above a line
    that the opponent is sure to complete can be played in time. All this needs an even number of rows.
    """
    shape = shape_of(position)
    later, rows = shape.cells & ~position.both & ~playable(position), ~shape.odd_rows
    if shape.rows & 1:
        return _NO_LIMIT
    if is_second_to_move(position):
        odd_threats = position.their_threats & shape.odd_rows & later
        if not odd_threats:
            return _NO_LIMIT
        rows ^= column_cells(shape, column_of(shape, odd_threats))
    theirs = (position.mine ^ position.both) | rows & later
    sure_threats = position.their_threats & theirs
    unreached, their_lines = _above(shape, spread(sure_threats)), fours(shape, spread(theirs))
    if union(fours(shape, shape.cells & ~theirs & ~unreached) & ~_above(shape, their_lines)):
        return _NO_LIMIT
    if not union(their_lines) | sure_threats:
        return 0
    return -win_at(shape, shape.columns * shape.rows - count_bits(union(unreached)))


@on_any_board(protocol.bounds)
def _bounds(position: Board, beta: int) -> tuple[int, int]:
    shape, stones = shape_of(position), count_bits(position.both)
    if position.their_threats == LOST:
        return -win_at(shape, stones), -win_at(shape, stones)
    if position.my_threats & playable(position):
        return win_at(shape, stones + 1), win_at(shape, stones + 1)
    if not _safe_cells(position):
        return -win_at(shape, stones + 2), -win_at(shape, stones + 2)
    return -win_at(shape, stones + 4), min(win_at(shape, stones + 3), _follow_up_limit(position))


@on_any_board(protocol.looks_ahead)
def _looks_ahead(position: Board) -> bool:
    return True


@on_any_board(protocol.is_local)
def _is_local(position: Board) -> bool:
    return count_bits(shape_of(position).cells & ~position.both) <= _LOCAL_EMPTIES
