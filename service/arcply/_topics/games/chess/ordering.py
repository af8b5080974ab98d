"""Which chess moves to try first: captures that win material, and last those that lose it."""

from arcply._compiled.functions import kernel
from arcply._compiled.primitives import lowest_bit, lowest_index
from arcply._topics.games import protocol
from arcply._topics.games.chess.board import (
    KING,
    KNIGHT,
    KNIGHT_ATTACKS,
    PAWN,
    QUEEN,
    RANK_6,
    ChessBoard,
    attackers,
    attacks_down,
    bishop_attacks,
    kind_on,
    kings,
    rook_attacks,
)
from arcply._topics.games.protocol import TACTICAL, implements

_WORTH = (100, 320, 320, 500, 950, 20_000)
_LOSING_CAPTURE = -3000
_CHECK = 6000
_INTO_PAWN_ATTACK = -10_000


@kernel
def _wins_exchange(board: ChessBoard, origin: int, target: int, gain: int) -> bool:
    """Static exchange evaluation: returns whether the mover loses nothing if both sides recapture while it pays."""
    occupied, side = (board.us | board.them) ^ 1 << origin, board.them
    at_stake, balance = _WORTH[kind_on(board, origin)], gain  # the balance is for whoever captured last
    while balance - at_stake < (side == board.us):
        ready = attackers(board, target, occupied) & occupied & side & ~(1 << target)
        if not ready:
            break
        bishops, rooks = board.diagonal & ~board.straight, board.straight & ~board.diagonal
        cheapest = ready & board.pawns or ready & (board.knights | bishops) or ready & rooks or ready & board.straight
        piece = lowest_bit(cheapest or ready)
        occupied ^= piece
        balance, at_stake = at_stake - balance, _WORTH[kind_on(board, lowest_index(piece))]
        side ^= board.us | board.them
    return side == board.them


@implements(protocol.rank, ChessBoard)
def _rank(board: ChessBoard, move: int) -> int:
    origin, target, promotion = move & 63, move >> 6 & 63, move >> 12
    kind = kind_on(board, origin)
    if promotion and promotion != QUEEN:
        return 2 * _LOSING_CAPTURE
    gain = _WORTH[kind_on(board, target)] if board.them >> target & 1 else 0
    gain += (850 if promotion == QUEEN else 0) + (100 if kind == PAWN and (board.rights & RANK_6) >> target & 1 else 0)
    if gain:
        is_sound = kind == KING or _wins_exchange(board, origin, target, gain)
        return (TACTICAL if is_sound else _LOSING_CAPTURE) + 2 * gain - kind
    king, occupied = lowest_index(kings(board) & board.them), board.us | board.them
    checking = attacks_down(1 << king) if kind == PAWN else KNIGHT_ATTACKS[king & 63] if kind == KNIGHT else 0
    checking |= bishop_attacks(king, occupied) if board.diagonal >> origin & 1 else 0
    checking |= rook_attacks(king, occupied) if board.straight >> origin & 1 else 0
    if checking >> target & 1:
        return _CHECK if _wins_exchange(board, origin, target, 0) else _LOSING_CAPTURE
    guarded = 0 if kind == PAWN else attacks_down(board.pawns & board.them)
    return _INTO_PAWN_ATTACK * ((guarded >> target & 1) - (guarded >> origin & 1))


@implements(protocol.loses_exchange, ChessBoard)
def _loses_exchange(board: ChessBoard, move: int, amount: int) -> bool:
    origin, target = move & 63, move >> 6 & 63
    gain = _WORTH[kind_on(board, target)] if board.them >> target & 1 else 0
    return not kings(board) >> origin & 1 and not _wins_exchange(board, origin, target, gain + amount)


@implements(protocol.futility_margin, ChessBoard)
def _futility_margin(board: ChessBoard) -> int:
    return 60
