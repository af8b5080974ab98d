"""English draughts on 35-bit boards, turned so that the mover always advances towards higher bits.

Square n is bit n − 1, with an unused bit after every eight squares, so that the diagonals are shifts by 4 and 5.
A move holds its first and last bits' indexes, six bits each, and above them the captured pieces.
"""

from typing import NamedTuple

from arcply._compiled.functions import inline, kernel
from arcply._compiled.primitives import Words, count_bits, lowest_index, mix, reverse_bits, shift_right, without_lowest
from arcply._topics.games import protocol
from arcply._topics.games.protocol import MATE, TACTICAL, implements

BITS = [square + square // 8 for square in range(32)]
BOARD = sum(1 << bit for bit in BITS)
ROWS = tuple(sum(1 << bit for bit in BITS[4 * row : 4 * row + 4]) for row in range(8))
STEPS = (4, 5, -4, -5)
_CAPTURES_SHIFT = 7  # pieces on bits 0 to 4 cannot be jumped, so this clears the move's low 12 bits
_PENDING = 200  # where in the move list unfinished jumps wait


class Draughts(NamedTuple):
    mine: int
    theirs: int
    kings: int
    side: int
    clock: int


@inline
def turned(pieces: int) -> int:
    return shift_right(reverse_bits(pieces), 29)


@inline
def _jumpers(position: Draughts) -> int:
    empty, theirs = BOARD & ~(position.mine | position.theirs), position.theirs
    forwards = (empty >> 4 & theirs) >> 4 | (empty >> 5 & theirs) >> 5
    backwards = (empty << 4 & theirs) << 4 | (empty << 5 & theirs) << 5
    return position.mine & (forwards | backwards & position.kings)


@inline
def shifted(pieces: int, step: int) -> int:
    return pieces << step if step > 0 else pieces >> -step


@kernel
def _list_jumps(position: Draughts, origin: int, out: Words, count: int) -> int:
    """Add every complete jump by one piece. A man that reaches the last row has no step left, so it stops."""
    empty = BOARD & ~(position.mine | position.theirs) | 1 << origin
    directions = 4 if position.kings >> origin & 1 else 2
    first, pending = count, _PENDING + 1
    out[_PENDING] = origin | origin << 6
    while pending > _PENDING:
        pending -= 1
        move, is_complete = out[pending], True
        at, captured = move >> 6 & 63, move >> 12 << 5
        for direction in range(directions):
            step = STEPS[direction]
            over = shifted(1 << at, step) & position.theirs & ~captured
            if shifted(over, step) & empty:
                out[pending] = origin | at + 2 * step << 6 | (captured | over) << _CAPTURES_SHIFT
                pending += 1
                is_complete = False
        for earlier in range(first, count):  # a king can take the same ring of pieces either way round
            is_complete &= out[earlier] != move
        if is_complete:
            out[count] = move
            count += 1
    return count


@implements(protocol.moves, Draughts)
def _moves(position: Draughts, out: Words) -> int:
    count = 0
    jumpers = _jumpers(position)
    while jumpers:
        count = _list_jumps(position, lowest_index(jumpers), out, count)
        jumpers = without_lowest(jumpers)
    if count:
        return count
    empty = BOARD & ~(position.mine | position.theirs)
    for step in STEPS:
        targets = shifted(position.mine if step > 0 else position.mine & position.kings, step) & empty
        while targets:
            out[count] = lowest_index(targets) - step | lowest_index(targets) << 6
            count += 1
            targets = without_lowest(targets)
    return count


@implements(protocol.play, Draughts)
def _play(position: Draughts, move: int) -> Draughts:
    origin, target, captured = 1 << (move & 63), 1 << (move >> 6 & 63), move >> 12 << 5
    is_king = position.kings & origin != 0
    kings = position.kings & ~origin & ~captured | (target if is_king else target & ROWS[7])
    clock = position.clock + 1 if is_king and not captured else 0
    mine = position.mine & ~origin | target
    return Draughts(turned(position.theirs ^ captured), turned(mine), turned(kings), 1 - position.side, clock)


@implements(protocol.mover, Draughts)
def _mover(position: Draughts) -> int:
    return position.side


@implements(protocol.final_score, Draughts)
def _final_score(position: Draughts) -> int:
    return -MATE


@implements(protocol.key, Draughts)
def _key(position: Draughts) -> int:
    return mix(mix(mix(1 + position.side, position.mine), position.theirs), position.kings)


@implements(protocol.rank, Draughts)
def _rank(position: Draughts, move: int) -> int:
    crowns = ~position.kings >> (move & 63) & ROWS[7] >> (move >> 6 & 63) & 1
    gains = 3 * count_bits(move >> 12) + crowns
    return TACTICAL + gains if gains else 0


@implements(protocol.must_respond, Draughts)
def _must_respond(position: Draughts) -> bool:
    return _jumpers(position) != 0 or position.mine == 0


@implements(protocol.repeats, Draughts)
def _repeats(position: Draughts) -> bool:
    return True


@implements(protocol.reversible_plies, Draughts)
def _reversible_plies(position: Draughts) -> int:
    return position.clock


@implements(protocol.draw_plies, Draughts)
def _draw_plies(position: Draughts) -> int:
    return 80  # forty moves each with no capture and no man moved


@implements(protocol.canonical, Draughts)
def _canonical(position: Draughts) -> Draughts:
    return Draughts(position.mine, position.theirs, position.kings, 0, 0)


@implements(protocol.may_have_no_moves, Draughts)
def _may_have_no_moves(position: Draughts) -> bool:
    return (position.mine << 4 | position.mine << 5) & BOARD & ~(position.mine | position.theirs) == 0
