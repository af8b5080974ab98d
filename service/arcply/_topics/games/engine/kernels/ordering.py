"""Move lists. A listed move carries its priority in the bits above the move itself, so the largest goes next."""

from arcply._compiled.functions import inline, kernel
from arcply._compiled.primitives import Words
from arcply._topics.games.engine.kernels.state import HISTORY_SLOTS, REPLY_SLOTS, SearchState
from arcply._topics.games.game import Position
from arcply._topics.games.guards import MOVE_BITS
from arcply._topics.games.protocol import MAX_RANK, TACTICAL, has_costly_rank, mover, rank

MOVE_MASK = (1 << MOVE_BITS) - 1
KILLER = TACTICAL - 1000  # priorities from here up are never reduced or skipped
FIRST = MAX_RANK + 1

_HISTORY_CEILING = 8192


@inline
def take_best(moves: Words, index: int, count: int) -> int:
    """Swap the best of the moves from `index` on into that place, and give it with its priority."""
    best, place = moves[index], index
    for other in range(index + 1, count):
        if moves[other] > best:
            best, place = moves[other], other
    moves[place], moves[index] = moves[index], best
    return best


@inline
def _history_slot(position: Position, move: int) -> int:
    return mover(position) * HISTORY_SLOTS + (move & HISTORY_SLOTS - 1)


@inline
def _reply_slots(state: SearchState, move: int, ply: int) -> tuple[int, int]:
    """Returns the move's continuation-history slots: after the last move, and after the one before that."""
    last, before = state.played[ply - 1] & 0xFFFF, state.played[max(0, ply - 2)] & 0xFFFF
    return (last * 40_503 >> 2) + move & REPLY_SLOTS - 1, (before * 52_937 >> 2) + move + 1 & REPLY_SLOTS - 1


@inline
def put_first(moves: Words, count: int, hint: int) -> int:
    """Bring the table's move to the front. Returns how many moves that puts in order: 1, or 0 if it is not listed."""
    for index in range(count):
        if moves[index] & 0xFFFF == hint:
            moves[index], moves[0] = moves[0], FIRST << MOVE_BITS | moves[index]
            return 1
    return 0


@kernel
def prioritise(
    state: SearchState, position: Position, moves: Words, start: int, count: int, depth: int, ply: int
) -> None:
    """Ranks tactical moves first, then the killer, then the rest by the game's rank and their history."""
    uses_history = state.uses_history and (depth == 1 or not has_costly_rank(position))
    for index in range(start, count):
        move = moves[index]
        priority = 0 if uses_history and has_costly_rank(position) else rank(position, move)
        if priority < KILLER and uses_history:
            if move & 0xFFFF == state.killers[ply]:
                priority = KILLER
            else:
                answer, sequel = _reply_slots(state, move, ply)
                priority += state.history[_history_slot(position, move)] + state.replies[answer] + state.replies[sequel]
        moves[index] = priority << MOVE_BITS | move


@kernel
def reward(state: SearchState, position: Position, moves: Words, index: int, depth: int, ply: int) -> None:
    """The quiet move at `index` cut off: credit it, and debit the quiet moves that were tried before it."""
    state.killers[ply], bonus = moves[index] & 0xFFFF, min(1500, 24 * depth * (depth + 5) + 40)
    for tried in range(index + 1):
        if tried == index or moves[tried] >> MOVE_BITS < TACTICAL:
            change, quiet = bonus if tried == index else -bonus, moves[tried] & MOVE_MASK
            slot = _history_slot(position, quiet)
            state.history[slot] += change - state.history[slot] * bonus // _HISTORY_CEILING
            for reply in _reply_slots(state, quiet, ply):
                state.replies[reply] += change - state.replies[reply] * bonus // _HISTORY_CEILING
