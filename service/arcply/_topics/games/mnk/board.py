"""A board of up to 19×19 as one bitboard of eight lanes, so that an operation looks at every cell at once.

Row r is in lane r % 8, from bit 21 · (r // 8) on. The spare columns and rows keep a line from wrapping round.
A move is its cell's number, from 0 at the top left.
"""

from typing import NamedTuple

from arcply._compiled.functions import inline
from arcply._compiled.lanes import Lanes, count_each, from_next, from_previous, from_words, lane, total, where_zero

LANES, ROW_BITS = 8, 21
CELL_BITS = 16  # a listed move may have its rank above these

_ROW = (1 << ROW_BITS) - 1


class MnkBoard(NamedTuple):
    my_room: tuple[int, ...]  # the cells that are mine or empty
    their_room: tuple[int, ...]
    stones: int
    signs: int  # what `rules.play` saw, as flags
    rows: int
    columns: int
    length: int  # of a winning line


@inline
def ahead(cells: Lanes, down: int, right: int) -> Lanes:
    """Returns the cells whose neighbour in this direction is among `cells`."""
    if down:
        cells = from_next(cells) >> from_words((0, 0, 0, 0, 0, 0, 0, ROW_BITS))
    return cells >> right if right >= 0 else cells << 1


@inline
def behind(cells: Lanes, down: int, right: int) -> Lanes:
    """Returns the neighbours of the cells in this direction."""
    if down:
        cells = from_previous(cells) << from_words((ROW_BITS, 0, 0, 0, 0, 0, 0, 0))
    return cells << right if right >= 0 else cells >> 1


@inline
def single(row: int, column: int) -> Lanes:
    return where_zero(from_words((0, 1, 2, 3, 4, 5, 6, 7)) ^ row % LANES) & 1 << ROW_BITS * (row // LANES) + column


@inline
def row_of(cells: Lanes, row: int) -> int:
    return lane(cells, row & LANES - 1) >> ROW_BITS * (row >> 3) & _ROW


@inline
def size(cells: Lanes) -> int:
    return total(count_each(cells))


@inline
def empty_cells(board: MnkBoard) -> Lanes:
    return from_words(board.my_room) & from_words(board.their_room)
