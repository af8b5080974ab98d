"""A small NNUE-style network that evaluates quiet positions. tools/train_chess.py writes its weights.

Each side has a hidden layer of its own, which is the sum of one row of weights for each piece, as that side sees the
board. There is a set of rows for each zone that its king may be in. A move changes only a few rows, so the sums are
updated rather than added up again. The two layers feed one of several outputs, chosen by how many pieces are left.
"""

from pathlib import Path

import numpy as np

from arcply._compiled import layers
from arcply._compiled.functions import inline, kernel
from arcply._compiled.layers import LAYER_BYTES, OUTPUT_UNIT, SATURATED, Layer
from arcply._compiled.primitives import (
    ALIGNMENT,
    constant_address,
    count_bits,
    lowest_index,
    without_lowest,
    words_at,
    write_tuple,
)
from arcply._topics.games.chess.board import ChessBoard, flipped, kind_on, our_king

ZONES = 4
PLACEMENTS = 2 * 6 * 64  # whose piece, its kind and its square. The rows of one's own king hold the biases too
FEATURES = ZONES * PLACEMENTS
PHASES = 8
CENTIPAWNS = 250  # in an output of 1
WEIGHTS_FILE = Path(__file__).with_name("network.npy")  # int16s: a row for each feature, then two for each phase

_weights = constant_address(np.load(WEIGHTS_FILE).tobytes())

_NO_PIECES = ChessBoard(0, 0, 0, 0, 0, 0, 0, 0, 0)
_SIDE_BYTES = (
    ALIGNMENT + LAYER_BYTES
)  # a side's accumulator: the pieces that were summed, their `frame_of`, and the sums


@inline
def frame_of(view: ChessBoard) -> int:
    """Returns the first feature of the king's zone, plus 7 if the board is mirrored so that the king is on the left.

    The zones are a1 and b1, c1 and d1, the second rank, and the rest.
    """
    mirror = 7 if our_king(view) & 4 else 0
    king = our_king(view) ^ mirror
    return PLACEMENTS * (king // 2 if king < 8 else 2 if king < 16 else 3) + mirror


@inline
def feature_of(view: ChessBoard, square: int, frame: int) -> int:
    return 64 * (6 * (view.them >> square & 1) + kind_on(view, square)) + (square ^ frame)


@inline
def phase_of(board: ChessBoard) -> int:
    return (count_bits(board.us | board.them) - 1) // 4


@inline
def _updated(sums: Layer, old: ChessBoard, new: ChessBoard, frame: int) -> Layer:
    changed = old.us ^ new.us | old.them ^ new.them | old.pawns ^ new.pawns | old.knights ^ new.knights
    changed |= old.diagonal ^ new.diagonal | old.straight ^ new.straight
    left, entered = changed & (old.us | old.them), changed & (new.us | new.them)
    while left:
        sums = layers.minus(sums, _weights() + LAYER_BYTES * feature_of(old, lowest_index(left), frame))
        left = without_lowest(left)
    while entered:
        sums = layers.plus(sums, _weights() + LAYER_BYTES * feature_of(new, lowest_index(entered), frame))
        entered = without_lowest(entered)
    return sums


@inline
def _sums_from_accumulator(view: ChessBoard, earlier: int, accumulator: int) -> Layer:
    stored, frame = words_at(earlier), frame_of(view)
    old, sums = _NO_PIECES, layers.zeros()
    if stored[6] == frame:
        old = ChessBoard(stored[0], stored[1], stored[2], stored[3], stored[4], stored[5], 0, 0, 0)
        sums = layers.plus(sums, earlier + ALIGNMENT)
    write_tuple(accumulator, (view.us, view.them, view.pawns, view.knights, view.diagonal, view.straight, frame))
    return layers.store(_updated(sums, old, view, frame), accumulator + ALIGNMENT)


@inline
def _output(sums: Layer, board: ChessBoard, is_waiting: int) -> int:
    return layers.output(sums, _weights() + LAYER_BYTES * (FEATURES + 2 * phase_of(board) + is_waiting))


@inline
def _in_centipawns(total: int) -> int:
    return total * CENTIPAWNS // (SATURATED * SATURATED * OUTPUT_UNIT)


@kernel
def evaluate(board: ChessBoard) -> int:
    total = 0
    for is_waiting, view in enumerate((board, flipped(board))):
        total += _output(_updated(layers.zeros(), _NO_PIECES, view, frame_of(view)), board, is_waiting)
    return _in_centipawns(total)


@inline
def evaluate_incrementally(board: ChessBoard, earlier: int, accumulator: int) -> int:
    """Returns the same as `evaluate`, by updating the sums that were saved at `earlier`."""
    ours, theirs = _SIDE_BYTES * (board.plies & 1), _SIDE_BYTES * (~board.plies & 1)
    total = _output(_sums_from_accumulator(board, earlier + ours, accumulator + ours), board, 0)
    total += _output(_sums_from_accumulator(flipped(board), earlier + theirs, accumulator + theirs), board, 1)
    return _in_centipawns(total)
