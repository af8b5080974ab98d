"""Which moves are worth searching, and in what order. A listed move carries its rank, as that is found with it."""

import numpy as np

from arcply._compiled.functions import inline, kernel
from arcply._compiled.lanes import Lanes, union
from arcply._compiled.primitives import Words, lowest_index, without_lowest
from arcply._topics.games import protocol
from arcply._topics.games.mnk.board import CELL_BITS, MnkBoard, empty_cells, row_of, size
from arcply._topics.games.mnk.evaluation import has_network
from arcply._topics.games.mnk.rules import LOST, MY_FIVE, MY_FORK, MY_FOUR, THEIR_FIVE, THEIR_FORK
from arcply._topics.games.mnk.threats import GRADES, Threats, forks, grades, survey
from arcply._topics.games.protocol import MAX_RANK, TACTICAL, implements

# What a cell is worth for each grade that it has for the mover, and for the opponent.
_ATTACK = np.array([0, 15, 20, 40, 55, 70, 80, 30, 70, 130, 140, 150, 280, 800, 900, 1000]) * 140
_DEFENCE = np.array([0, 10, 10, 30, 40, 50, 60, 40, 70, 100, 110, 120, 200, 260, 340, 400]) * 140
_DULL = 8000  # a move of this worth has the rank 0
_ENOUGH_MOVES = 10

_Digits = tuple[Lanes, Lanes, Lanes, Lanes]


@inline
def _with_grade(digits: _Digits, cells: Lanes, grade: int) -> _Digits:
    a, b, c, d = digits[0] & ~cells, digits[1] & ~cells, digits[2] & ~cells, digits[3] & ~cells
    return (
        a | cells & -(grade & 1),
        b | cells & -(grade >> 1 & 1),
        c | cells & -(grade >> 2 & 1),
        d | cells & -(grade >> 3),
    )


@inline
def _in_binary(threats: Threats) -> _Digits:
    """Returns the cells that have each binary digit set in their grade."""
    reached = grades(threats)
    digits = reached[1] & 0, reached[1] & 0, reached[1] & 0, reached[1] & 0
    for grade in range(1, GRADES):
        digits = _with_grade(digits, reached[grade], grade)
    return digits


@inline
def _digits_in_row(digits: _Digits, row: int) -> tuple[int, int, int, int]:
    return row_of(digits[0], row), row_of(digits[1], row) << 1, row_of(digits[2], row) << 2, row_of(digits[3], row) << 3


@inline
def _grade_at(digits: tuple[int, int, int, int], column: int) -> int:
    return digits[0] >> column & 1 | digits[1] >> column & 2 | digits[2] >> column & 4 | digits[3] >> column & 8


@inline
def _rank_of(board: MnkBoard, row: int, column: int, mine: int, theirs: int) -> int:
    off_centre = abs(2 * row + 1 - board.rows) + abs(2 * column + 1 - board.columns)
    return int(_ATTACK[mine] + _DEFENCE[theirs] - _DULL - 20 * off_centre)


@inline
def _urgent_cells(board: MnkBoard, mine: Threats, theirs: Threats) -> Lanes:
    """Returns the empty cells, less those that lose sooner or win later than another."""
    if board.signs & (MY_FIVE | THEIR_FIVE):
        return mine.five if board.signs & MY_FIVE else theirs.five
    if board.signs & (MY_FORK | THEIR_FORK):
        return forks(mine) if board.signs & MY_FORK else mine.four.once | theirs.four.once
    return empty_cells(board)


@inline
def _on_a_line(threats: Threats) -> Lanes:
    return threats.four.once | threats.open_three.once | threats.three.once | threats.open_two.twice


@kernel
def _list_moves(board: MnkBoard, out: Words, is_selective: bool, is_tactical: bool) -> int:
    mine, theirs = survey(board)
    cells = _urgent_cells(board, mine, theirs)
    if is_tactical:
        if not board.signs & (MY_FIVE | MY_FORK):
            cells = mine.four.once & (mine.open_three.once | mine.three.once | mine.open_two.once)
    elif is_selective and not board.signs & (MY_FIVE | THEIR_FIVE | MY_FORK | THEIR_FORK):
        likely = _on_a_line(mine) | _on_a_line(theirs) | mine.open_two.once & theirs.open_two.once
        if size(likely) < _ENOUGH_MOVES:
            likely |= mine.open_two.once | theirs.open_two.once
        cells = likely if union(likely) else cells
    attack, defence, count = _in_binary(mine), _in_binary(theirs), 0
    for row in range(0 if board.signs & LOST else board.rows):
        columns = row_of(cells, row)
        if not columns:
            continue
        own, other = _digits_in_row(attack, row), _digits_in_row(defence, row)
        while columns:
            column = lowest_index(columns)
            rank = _rank_of(board, row, column, _grade_at(own, column), _grade_at(other, column))
            rank = max(rank, TACTICAL + (rank + 2 * _DULL) // 64) if is_tactical else rank
            out[count] = MAX_RANK + rank << CELL_BITS | row * board.columns + column
            count += 1
            columns = without_lowest(columns)
    return count


@implements(protocol.candidates, MnkBoard)
def _candidates(board: MnkBoard, out: Words) -> int:
    return _list_moves(board, out, False, False)


@implements(protocol.likely_moves, MnkBoard)
def _likely_moves(board: MnkBoard, out: Words) -> int:
    return _list_moves(board, out, True, False)


@implements(protocol.tactical_moves, MnkBoard)
def _tactical_moves(board: MnkBoard, out: Words) -> int:
    """Lists the fours that make something else too, so that quiescence finds a win by continuous fours."""
    return _list_moves(board, out, False, True) if board.signs & (MY_FIVE | MY_FOUR) else 0


@kernel
def _rank_unlisted(board: MnkBoard, move: int) -> int:
    (mine, theirs), (row, column) = survey(board), divmod(move, board.columns)
    own, other = _digits_in_row(_in_binary(mine), row), _digits_in_row(_in_binary(theirs), row)
    return _rank_of(board, row, column, _grade_at(own, column), _grade_at(other, column))


@implements(protocol.rank, MnkBoard)
def _rank(board: MnkBoard, move: int) -> int:
    return (move >> CELL_BITS) - MAX_RANK if move >> CELL_BITS else _rank_unlisted(board, move)


@implements(protocol.must_respond, MnkBoard)
def _must_respond(board: MnkBoard) -> bool:
    return board.signs & (LOST | THEIR_FIVE) != 0


@implements(protocol.may_have_no_moves, MnkBoard)
def _may_have_no_moves(board: MnkBoard) -> bool:
    return union(empty_cells(board)) == 0


@implements(protocol.futility_margin, MnkBoard)
def _futility_margin(board: MnkBoard) -> int:
    return 65 if has_network(board) else 0
