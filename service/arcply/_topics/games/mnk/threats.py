"""What a stone would threaten, worked out for every cell at once.

A window is k cells in a line with none of the other side's stones. The names are gomoku's, whatever k is: a stone
makes a five if it fills a window, a four if the window then lacks one stone, and so on. A shape is open if it lies
in two windows that are a step apart, with both outer ends empty; no single stone can then block both.
"""

from typing import NamedTuple

from arcply._compiled.functions import inline
from arcply._compiled.lanes import Lanes, from_words
from arcply._topics.games.mnk.board import MnkBoard, ahead, behind, empty_cells

GRADES = 16


class Windows(NamedTuple):
    """The first cells of the windows in one direction."""

    mine: Lanes
    theirs: Lanes
    lacking: tuple[Lanes, Lanes, Lanes, Lanes, Lanes]  # by the number of empty cells, whoever has the others


class _Tally(NamedTuple):
    """The cells that make a shape in one direction or more, and in two or more."""

    once: Lanes
    twice: Lanes


class Threats(NamedTuple):
    """The cells on which one side's stone would make each shape. Only a direction's best shape is tallied."""

    five: Lanes
    open_four: Lanes
    four: _Tally
    open_three: _Tally
    three: _Tally
    open_two: _Tally


@inline
def windows(board: MnkBoard, down: int, right: int) -> Windows:
    mine = my_cell = from_words(board.my_room)
    theirs = their_cell = from_words(board.their_room)
    one = mine & theirs
    none = ~one
    two = three = four = one & 0
    for _ in range(board.length - 1):
        my_cell, their_cell = ahead(my_cell, down, right), ahead(their_cell, down, right)
        mine, theirs, empty = mine & my_cell, theirs & their_cell, my_cell & their_cell
        four, three, two = four & ~empty | three & empty, three & ~empty | two & empty, two & ~empty | one & empty
        one, none = one & ~empty | none & empty, none & ~empty
    return Windows(mine, theirs, (none, one, two, three, four))


@inline
def _counted(tally: _Tally, cells: Lanes) -> _Tally:
    return _Tally(tally.once | cells, tally.twice | tally.once & cells)


@inline
def _with_direction(found: Threats, board: MnkBoard, seen: Windows, own: Lanes, down: int, right: int) -> Threats:
    empty = empty_cells(board)
    five, four, three, two = own & seen.lacking[1], own & seen.lacking[2], own & seen.lacking[3], own & seen.lacking[4]
    open_four = four & behind(four & empty, down, right)
    open_three = three & behind(three & empty, down, right)
    open_two = two & behind(two & empty, down, right)
    for step in range(1, board.length):  # from the first cell of each window to all of them
        five, four, three = (
            five | behind(five, down, right),
            four | behind(four, down, right),
            three | behind(three, down, right),
        )
        if step > 1:  # the two windows of an open shape share one cell fewer
            open_four |= behind(open_four, down, right)
            open_three |= behind(open_three, down, right)
            open_two |= behind(open_two, down, right)
    return Threats(
        found.five | five & empty,
        found.open_four | open_four & empty,
        _counted(found.four, four & empty),
        _counted(found.open_three, open_three & empty & ~four),
        _counted(found.three, three & empty & ~(four | open_three)),
        _counted(found.open_two, open_two & empty & ~(four | three)),
    )


@inline
def _with_both(both: tuple[Threats, Threats], board: MnkBoard, down: int, right: int) -> tuple[Threats, Threats]:
    seen = windows(board, down, right)
    mine = _with_direction(both[0], board, seen, seen.mine, down, right)
    return mine, _with_direction(both[1], board, seen, seen.theirs, down, right)


@inline
def survey(board: MnkBoard) -> tuple[Threats, Threats]:
    """Returns the mover's threats and the opponent's. The compiler drops the work on those that a caller ignores."""
    none = empty_cells(board) & 0
    never = _Tally(none, none)
    blank = Threats(none, none, never, never, never, never)
    both = _with_both(_with_both((blank, blank), board, 0, 1), board, 1, 0)
    return _with_both(_with_both(both, board, 1, 1), board, 1, -1)


@inline
def forks(threats: Threats) -> Lanes:
    """Returns the cells that would threaten two different fives."""
    return threats.open_four | threats.four.twice


@inline
def grades(threats: Threats) -> tuple[Lanes, ...]:
    """Returns the cells that reach each grade. A cell's grade is the highest that it reaches."""
    four, open_three, three, open_two = threats.four.once, threats.open_three, threats.three, threats.open_two
    return (
        ~(four & 0),
        open_two.once,
        three.once,
        open_two.twice,
        three.once & open_two.once,
        three.twice,
        open_three.once,
        four,
        four & open_two.once,
        open_three.once & open_two.once,
        open_three.once & three.once,
        four & three.once,
        open_three.twice,
        four & open_three.once,
        forks(threats),
        threats.five,
    )
