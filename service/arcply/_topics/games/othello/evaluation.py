"""Othello's evaluation and move ordering."""

from arcply._compiled.primitives import count_bits
from arcply._topics.games import protocol
from arcply._topics.games.othello.board import CORNERS, DISC, X_SQUARES, Discs, around, legal_squares, quadrant
from arcply._topics.games.othello.patterns import evaluate
from arcply._topics.games.othello.rules import play
from arcply._topics.games.protocol import implements

_PATTERN_EMPTIES = 12  # with fewer, a proof is over too soon for the patterns to repay their time


@implements(protocol.evaluate, Discs)
def _evaluate(position: Discs) -> int:
    return max(-63 * DISC, min(63 * DISC, evaluate(position.mine, position.theirs)))


@implements(protocol.rank, Discs)
def _rank(position: Discs, move: int) -> int:
    """Prefers moves that leave few replies, as those are quick to search, and then those that evaluate best."""
    empty, square, after = ~(position.mine | position.theirs), 1 << (move & 63), play(position, move)
    replies = legal_squares(after.mine, after.theirs)
    score = -400 * (count_bits(replies) + count_bits(replies & CORNERS))
    if count_bits(empty) >= _PATTERN_EMPTIES:
        return score - 3 * evaluate(after.mine, after.theirs) // 2
    is_odd = count_bits(empty & quadrant(move)) & 1
    score += (150 if is_odd else 0) + (300 if square & CORNERS else 0) - (400 if square & X_SQUARES else 0)
    return score - 110 * count_bits(around(after.theirs) & empty)


@implements(protocol.trusts_rank, Discs)
def _trusts_rank(position: Discs) -> bool:
    return True


@implements(protocol.has_costly_rank, Discs)
def _has_costly_rank(position: Discs) -> bool:
    return True


@implements(protocol.ordering_depth, Discs)
def _ordering_depth(position: Discs) -> int:
    return max(0, (count_bits(~(position.mine | position.theirs)) - 15) // 3)


@implements(protocol.probcut_margin, Discs)
def _probcut_margin(position: Discs, depth: int) -> int:
    """It is about four discs. A deeper search, or a fuller board, brings more surprises."""
    return (200 + 4 * count_bits(position.mine | position.theirs)) * (16 + depth) // 24
