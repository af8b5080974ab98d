"""The chess evaluation, in centipawns. Each term has a middlegame and an endgame weight, blended by material."""

from typing import Any

import numpy as np

from arcply.compiled.functions import inline, kernel
from arcply.compiled.primitives import count_bits, lowest_index, shift_right, without_lowest
from arcply.games import protocol
from arcply.games.chess.board import (
    BISHOP,
    FILE_A,
    FILE_H,
    KING,
    KING_ATTACKS,
    KNIGHT,
    KNIGHT_ATTACKS,
    PAWN,
    QUEEN,
    ROOK,
    ChessBoard,
    attacks_down,
    attacks_up,
    bishop_attacks,
    flipped,
    kind_on,
    kings,
    rook_attacks,
)
from arcply.games.protocol import implements


def _both(middlegame: int, endgame: int) -> int:
    """Two weights in one integer, so that one addition sums both."""
    return (endgame << 32) + middlegame


def _placement(kind: int, rank: int, file: int) -> int:
    from_edge, from_end = min(file, 7 - file), min(rank, 7 - rank)
    centre = from_edge + from_end
    if kind == PAWN:
        advance = (0, 0, 3, 8, 12, 20, 30, 0)[rank] * (from_edge - 1)
        return _both(82 + advance + 3 * from_edge, 105 + 3 * rank)
    if kind == KNIGHT:
        return _both(300 + 9 * centre + 4 * min(rank, 5) - 15 * (from_edge == 0), 295 + 8 * centre)
    if kind == BISHOP:
        return _both(335 + 4 * centre - 15 * (rank == 0) + 8 * (from_edge == from_end), 320 + 4 * centre)
    if kind == ROOK:
        return _both(470 + 4 * from_edge + 20 * (rank == 6), 550 + 15 * (rank == 6))
    if kind == QUEEN:
        return _both(990 + centre, 980 + 7 * centre)
    return _both((20, 35, 15, -15, -5, -5, 35, 20)[file] - 25 * min(rank, 4), 13 * centre)


_PLACEMENT: Any = np.array([_placement(kind, at // 8, at % 8) for kind in range(6) for at in range(64)], np.int64)
_MOBILITY = (0, _both(5, 4), _both(5, 4), _both(3, 4), _both(1, 3))  # for each safe square beyond the usual number
_USUAL_MOBILITY = (0, 4, 6, 6, 12)
_KING_PRESSURE = (0, 7, 6, 7, 9)  # for each square beside the king that the piece attacks
_PASSED = tuple(_both(m, e) for m, e in ((0, 0), (0, 8), (0, 14), (8, 30), (25, 55), (55, 105), (95, 170), (0, 0)))
_ISOLATED, _DOUBLED, _CONNECTED = _both(-10, -12), _both(-10, -20), _both(7, 7)
_BISHOP_PAIR, _OPEN_FILE, _HALF_OPEN_FILE = _both(28, 50), _both(30, 8), _both(14, 8)
_PAWN_THREAT, _MINOR_THREAT, _HANGING = _both(45, 35), _both(30, 25), _both(10, 10)
_SHIELD, _BARE_FILE, _ENDGAME = _both(11, 0), _both(-22, 0), _both(0, 1)
_TEMPO = 14
_FULL_PHASE = 24


@inline
def _distance(first: int, second: int) -> int:
    return max(abs((first >> 3) - (second >> 3)), abs((first & 7) - (second & 7)))


@inline
def _beside(squares: int) -> int:
    return shift_right(squares & ~FILE_A, 1) | (squares & ~FILE_H) << 1


@inline
def _pawn_terms(board: ChessBoard, king: int, their_king: int) -> int:
    ours, theirs = board.pawns & board.us, board.pawns & board.them
    score = _CONNECTED * count_bits(ours & (attacks_up(ours) | _beside(ours)))
    pawns = ours
    while pawns:
        square = lowest_index(pawns)
        ahead = FILE_A << square + 8
        score += _PLACEMENT[square & 63] + _DOUBLED * (ahead & ours != 0)
        score += _ISOLATED * (_beside(FILE_A << (square & 7)) & ours == 0)
        if not (ahead | _beside(ahead)) & theirs:
            rank, is_blocked = square >> 3, (board.us | board.them) >> square + 8 & 1
            escort = 2 * _distance(their_king, square + 8) - _distance(king, square + 8)
            score += _PASSED[rank - is_blocked] + _ENDGAME * escort * 2 * max(0, rank - 2)
        pawns = without_lowest(pawns)
    return score


@inline
def _shelter(board: ChessBoard, king: int) -> int:
    ours = board.pawns & board.us
    front = (1 << king | _beside(1 << king)) << 8
    score = _SHIELD * (count_bits(ours & front) + count_bits(ours & (front | front << 8)))
    for file in range(max(0, (king & 7) - 1), min(8, (king & 7) + 2)):
        score += _BARE_FILE * (FILE_A << file & ours == 0)
    return score


@kernel
def _standing(board: ChessBoard) -> int:
    """Everything in favour of the side that plays up the board."""
    occupied, their_pawns = board.us | board.them, board.pawns & board.them
    king, their_king = lowest_index(kings(board) & board.us), lowest_index(kings(board) & board.them)
    safe, zone = ~(board.us & board.pawns | attacks_down(their_pawns)), KING_ATTACKS[their_king & 63]
    score: int = _PLACEMENT[KING * 64 + (king & 63)] + _pawn_terms(board, king, their_king) + _shelter(board, king)
    score += _BISHOP_PAIR * (count_bits(board.us & board.diagonal & ~board.straight) > 1)
    their_pieces = board.them & (board.knights | board.diagonal | board.straight)
    score += _PAWN_THREAT * count_bits(attacks_up(board.pawns & board.us) & their_pieces)
    pressure = besiegers = attacked = 0
    pieces = board.us & (board.knights | board.diagonal | board.straight)
    while pieces:
        square = lowest_index(pieces)
        kind = kind_on(board, square)
        attacks = KNIGHT_ATTACKS[square & 63] if kind == KNIGHT else 0
        attacks |= bishop_attacks(square, occupied) if board.diagonal >> square & 1 else 0
        attacks |= rook_attacks(square, occupied & ~(board.us & board.straight)) if kind >= ROOK else 0
        score += _PLACEMENT[kind * 64 + square] + _MOBILITY[kind] * (count_bits(attacks & safe) - _USUAL_MOBILITY[kind])
        file = FILE_A << (square & 7)
        if kind == ROOK and not file & board.pawns & board.us:
            score += _HALF_OPEN_FILE if file & their_pawns else _OPEN_FILE
        score += _MINOR_THREAT * count_bits(attacks & board.them & board.straight) * (kind < ROOK)
        pressure += _KING_PRESSURE[kind] * count_bits(attacks & zone)
        besiegers += attacks & (zone | shift_right(zone, 8)) != 0
        attacked |= attacks
        pieces = without_lowest(pieces)
    score += _HANGING * count_bits(attacked & their_pieces & safe)
    if board.us & board.diagonal & board.straight:  # an attack on the king needs a queen
        score += min(500, pressure * besiegers * (pressure + 30) // 110)
    if board.them == 1 << their_king:  # drive a bare king to the edge
        score += _ENDGAME * (70 - 10 * _distance(king, their_king)) - _PLACEMENT[KING * 64 + (their_king & 63)]
    return score


@implements(protocol.evaluate, ChessBoard)
def _evaluate(board: ChessBoard) -> int:
    both = _standing(board) - _standing(flipped(board))
    endgame = (both + 2**31) >> 32
    middlegame = both - (endgame << 32)
    queens = board.diagonal & board.straight
    phase = count_bits(board.knights | board.diagonal) + 2 * count_bits(board.straight) + count_bits(queens)
    phase = min(phase, _FULL_PHASE)
    score = (middlegame * phase + endgame * (_FULL_PHASE - phase)) // _FULL_PHASE
    leader = board.us if score > 0 else board.them
    if not leader & board.pawns and (
        abs(score) < 450 or (phase <= 2 and not leader & (board.diagonal | board.straight))
    ):
        score //= 8  # with no pawn, less than a rook more seldom wins
    return score + _TEMPO
