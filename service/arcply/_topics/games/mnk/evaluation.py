"""The evaluation: for gomoku, a network that sees how many cells have each grade; else a count of windows."""

from pathlib import Path

import numpy as np

from arcply._compiled import bit_network
from arcply._compiled.functions import inline, kernel
from arcply._compiled.lanes import Lanes, count_each, total
from arcply._compiled.primitives import constant_address
from arcply._topics.games import protocol
from arcply._topics.games.mnk.board import MnkBoard, size
from arcply._topics.games.mnk.rules import MY_FIVE, THEIR_FORK
from arcply._topics.games.mnk.threats import Threats, Windows, grades, survey, windows
from arcply._topics.games.protocol import implements

WON = 10_000
POINTS_PER_LOGIT = 216
OUTPUTS = 2
WEIGHTS_FILE = Path(__file__).with_name("network.npy")

weights = constant_address(np.load(WEIGHTS_FILE).tobytes())

# A count's input is about its logarithm, so that the small ones are told apart.
_STEPS = np.searchsorted([0, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 18, 22, 27, 34], np.arange(19 * 19 + 1)).astype(np.int8)


@inline
def has_network(board: MnkBoard) -> bool:
    return board.length == 5 and min(board.rows, board.columns) >= 9


@inline
def _four_counts(a: Lanes, b: Lanes, c: Lanes, d: Lanes) -> int:
    """Returns a word with one bit set in each quarter, for the number of cells in each of these."""
    counts = total(count_each(a) | count_each(b) << 16 | count_each(c) << 32 | count_each(d) << 48)
    bits = 0
    for shift in range(0, 64, 16):
        bits |= 1 << shift + _STEPS[counts >> shift & 0xFFFF]
    return bits


@inline
def _side_inputs(own: Threats, other: Threats) -> tuple[int, int, int, int]:
    reached, forcing = grades(own), other.four.once | other.open_three.once
    strong = reached[9] | reached[10] | reached[11] | reached[12] | reached[13]
    blocking = (own.open_three.once | own.four.once) & (other.three.once | other.open_two.once)
    return (
        _four_counts(reached[1], reached[2], reached[3], reached[4]),
        _four_counts(reached[5], reached[6], reached[7], reached[8]),
        _four_counts(reached[9], reached[10], reached[11], reached[12]),
        _four_counts(reached[13], reached[14], strong & forcing, blocking),
    )


@inline
def network_inputs(board: MnkBoard) -> tuple[tuple[int, ...], int, int]:
    """Returns the inputs, which output to take, and the points to add to it."""
    mine, theirs = survey(board)
    return _side_inputs(mine, theirs) + _side_inputs(theirs, mine), int(board.signs & THEIR_FORK != 0), 0


@inline
def _promise(seen: Windows, own: Lanes) -> int:
    """Each stone nearer to a line makes a window about five times as valuable."""
    begun, lacking = own & ~(seen.mine & seen.theirs), seen.lacking
    return size(begun) + 149 * size(begun & lacking[1]) + 29 * size(begun & lacking[2]) + 5 * size(begun & lacking[3])


@kernel
def _by_windows(board: MnkBoard) -> int:
    mine = theirs = 0
    for down, right in ((0, 1), (1, 0), (1, 1), (1, -1)):
        seen = windows(board, down, right)
        mine, theirs = mine + _promise(seen, seen.mine), theirs + _promise(seen, seen.theirs)
    return 5 * mine // 4 - theirs


@kernel
def _by_network(board: MnkBoard) -> int:
    inputs, output, _ = network_inputs(board)
    return bit_network.estimate(weights(), inputs, output, POINTS_PER_LOGIT)


@implements(protocol.evaluate, MnkBoard)
def _evaluate(board: MnkBoard) -> int:
    score = (_by_network(board) if has_network(board) else _by_windows(board)) + (4000 if board.signs & MY_FIVE else 0)
    return max(1 - WON, min(WON - 1, score))
