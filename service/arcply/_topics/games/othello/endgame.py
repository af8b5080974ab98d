"""Shortens proofs with stable discs, and with a special search for the last few moves, where most nodes are.

Here values are leads in discs, and each search tests whether the lead is at least `beta`.
"""

from collections.abc import Callable

import numpy as np

from arcply._compiled.functions import inline, kernel
from arcply._compiled.primitives import count_bits, lowest_index, shift_right, without_lowest
from arcply._topics.games import protocol
from arcply._topics.games.othello.board import (
    C_SQUARES,
    CORNERS,
    DISC,
    FIRST_COLUMN,
    RAYS,
    X_SQUARES,
    Discs,
    around,
    final_lead,
    flips,
    legal_squares,
    quadrant,
    stable,
)
from arcply._topics.games.protocol import UNSETTLED, Book, implements

# These were tuned on the FFO endgames 20 to 39.
_LAST_EMPTIES = 6
_TABLE_EMPTIES = 8
_LOOK_AHEAD_EMPTIES = 11
_LOCAL_EMPTIES = 11
_UNSTABLE_LEAD = 16  # the opponent nearly always has eight discs that are not stable

_COLUMN_TO_ROW = 0x0102040810204080
_NO_MOVE = -65

# It takes mine, theirs, beta, and the quadrants with an odd number of empties.
EndgameSearch = Callable[[int, int, int, int], int]


def _flipped_in_line(place: int, mine: int) -> int:
    """Returns the discs flipped in a line of eight cells that is full but for the one played."""
    before, after = range(place - 1, -1, -1), range(place + 1, 8)
    return sum(next((run for run, cell in enumerate(cells) if mine >> cell & 1), 0) for cells in (before, after))


_FLIPPED = np.array([_flipped_in_line(place, mine) for place in range(8) for mine in range(256)], np.int8)
_DIAGONALS = np.array(
    [RAYS[8 * square + lane] | RAYS[8 * square + 4 + lane] for square in range(64) for lane in (1, 3)]
)


@inline
def _last_flips(mine: int, square: int) -> int:
    """Each line through the square is gathered into a byte, and looked up."""
    column, row = square & 7, square >> 3 & 7
    upright = shift_right((mine >> column & FIRST_COLUMN) * _COLUMN_TO_ROW, 56)
    count = _FLIPPED[256 * row + upright] + _FLIPPED[256 * column + (mine >> 8 * row & 255)]
    for diagonal in range(2):
        line = mine & _DIAGONALS[2 * (square & 63) + diagonal]
        count += _FLIPPED[256 * column + shift_right(line * FIRST_COLUMN, 56)]
    return int(count)


@inline
def _solve_one(mine: int, theirs: int, beta: int, square: int) -> int:
    lead = 2 * count_bits(mine) - 63
    flipped = _last_flips(mine, square)
    if flipped:
        return lead + 2 * flipped + 1
    most = lead + 1 if lead > 0 else lead - 1
    if most < beta:
        return most
    flipped = _last_flips(theirs, square)
    return lead - 2 * flipped - 1 if flipped else most


@inline
def _best_of_two(mine: int, theirs: int, beta: int, odd: int) -> int:
    empty, best = ~(mine | theirs), _NO_MOVE
    first, second = lowest_index(empty), lowest_index(without_lowest(empty))
    flipped = flips(mine, theirs, first)
    if flipped:
        best = -_solve_one(theirs ^ flipped, mine | flipped | 1 << first, 1 - beta, second)
        if best >= beta:
            return best
    flipped = flips(mine, theirs, second)
    if flipped:
        best = max(best, -_solve_one(theirs ^ flipped, mine | flipped | 1 << second, 1 - beta, first))
    return best


def _with_passes(best_move: EndgameSearch) -> EndgameSearch:
    @kernel
    def solve(mine: int, theirs: int, beta: int, odd: int) -> int:
        for sign in (1, -1):
            best = best_move(mine, theirs, beta, odd)
            if best != _NO_MOVE:
                return sign * best
            mine, theirs, beta = theirs, mine, 1 - beta
        return final_lead(mine, theirs)

    return solve


@inline
def _lead_limit(mine: int, theirs: int, beta: int) -> int:
    """Returns an upper bound on the lead. It counts stable discs only if the bound may well fall under `beta`."""
    return 64 - 2 * count_bits(stable(theirs, mine)) if beta > 64 - 2 * count_bits(theirs) + _UNSTABLE_LEAD else 64


def _endgame_search(empties: int, solve_child: EndgameSearch) -> EndgameSearch:
    """There is a function for each number of empties, so that the processor learns each one's branches apart."""

    @inline
    def best_move(mine: int, theirs: int, beta: int, odd: int) -> int:
        """Whoever moves into a region with an odd number of empties is likely to get its last move too."""
        limit = _lead_limit(mine, theirs, beta) if empties > 3 else 64
        if limit < beta:
            return limit
        squares = legal_squares(mine, theirs) if empties > 4 else around(theirs) & ~(mine | theirs)
        best = _NO_MOVE
        while squares:
            likely = squares & odd or squares
            if empties > 3:
                likely = likely & CORNERS or likely & ~(X_SQUARES | C_SQUARES) or likely
            square = lowest_index(likely)
            squares ^= 1 << square
            flipped = flips(mine, theirs, square)
            if flipped:
                after = theirs ^ flipped, mine | flipped | 1 << square
                best = max(best, -solve_child(after[0], after[1], 1 - beta, odd ^ quadrant(square)))
                if best >= beta:
                    break
        return best

    return _with_passes(best_move)


_solve_two = _with_passes(_best_of_two)
_solve_three = _endgame_search(3, _solve_two)
_solve_four = _endgame_search(4, _solve_three)
_solve_five = _endgame_search(5, _solve_four)
_solve_six = _endgame_search(6, _solve_five)


@inline
def _odd_quadrants(empty: int) -> int:
    odd = 0
    for corner in (0, 7, 56, 63):
        odd |= quadrant(corner) & -(count_bits(empty & quadrant(corner)) & 1)
    return odd


@inline
def _in_discs(beta: int) -> int:
    """Returns the least lead in discs that reaches `beta`. Leads are even."""
    return -(-beta // (2 * DISC)) * 2


@implements(protocol.settle, Discs)
def _settle(position: Discs, beta: int, book: Book) -> int:
    empty = ~(position.mine | position.theirs)
    if count_bits(empty) != _LAST_EMPTIES:
        return UNSETTLED
    return DISC * _solve_six(position.mine, position.theirs, _in_discs(beta), _odd_quadrants(empty))


@implements(protocol.bounds, Discs)
def _bounds(position: Discs, beta: int) -> tuple[int, int]:
    if count_bits(position.mine | position.theirs) == 64 - _LAST_EMPTIES:
        return -64 * DISC, 64 * DISC
    return -64 * DISC, DISC * _lead_limit(position.mine, position.theirs, _in_discs(beta))


@implements(protocol.is_shallow, Discs)
def _is_shallow(position: Discs) -> bool:
    return count_bits(position.mine | position.theirs) > 64 - _TABLE_EMPTIES


@implements(protocol.looks_ahead, Discs)
def _looks_ahead(position: Discs) -> bool:
    return count_bits(position.mine | position.theirs) <= 64 - _LOOK_AHEAD_EMPTIES


@implements(protocol.is_local, Discs)
def _is_local(position: Discs) -> bool:
    return count_bits(position.mine | position.theirs) >= 64 - _LOCAL_EMPTIES
