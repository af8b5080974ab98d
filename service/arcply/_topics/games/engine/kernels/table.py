"""The transposition table: buckets of two entries, each a check word and a data word.

The check word is the key, its salt and the data word, XORed. So threads and processes share the table with no locks:
an entry that is half written reads as a miss.

The data word holds, from the low bits up: the lower bound (16 bits, biased), the upper bound (16), the best move
(its low 16), the depth (8) and the age (8). A depth from PROVEN up marks bounds on the exact value, and adds the
logarithm of their cost. Bounds are relative to the node: wins count plies from it, and `banked` is left out.
The age tells which search wrote the entry.
"""

from arcply._compiled.functions import inline, kernel
from arcply._compiled.primitives import prefetch, shift_right, signed, words_at, write_tuple
from arcply._topics.games.engine.kernels.state import HINT_SLOTS, INFINITY, LOG_ROW_WORDS, LOG_ROWS, SearchState
from arcply._topics.games.game import Position
from arcply._topics.games.protocol import DECISIVE, banked, is_local, repeats

PROVEN = 128
NO_MOVE = 0xFFFF
BUCKET_BYTES = 32
AGES = 256
LOCAL_BUCKET_BITS = 15  # of the table for `protocol.is_local`, which must fit a processor's cache

_BIAS = 1 << 15
_SPREAD = signed(0x9E3779B97F4A7C15)


@inline
def pack(low: int, high: int, move: int, depth: int) -> int:
    return low + _BIAS | high + _BIAS << 16 | (move & 0xFFFF) << 32 | depth << 48


NOTHING = pack(-INFINITY, INFINITY, NO_MOVE, 0)


@inline
def low_of(entry: int) -> int:
    return (entry & 0xFFFF) - _BIAS


@inline
def high_of(entry: int) -> int:
    return (entry >> 16 & 0xFFFF) - _BIAS


@inline
def move_of(entry: int) -> int:
    return entry >> 32 & 0xFFFF


@inline
def depth_of(entry: int) -> int:
    return entry >> 48 & 0xFF


@inline
def _is_current(state: SearchState, entry: int) -> bool:
    return shift_right(entry, 56) == state.age


@inline
def _is_live(state: SearchState, entry: int) -> bool:
    """Returns whether the entry is from this search, or from a concurrent one."""
    return _is_current(state, entry) or words_at(state.busy_until)[shift_right(entry, 56)] > state.began


@inline
def _trusted(state: SearchState, position: Position, entry: int) -> int:
    """Where positions repeat, a value depends on the game's past and its counters, which the key leaves out.

    Another search had another past, so its entry gives only a move to try first.
    """
    if repeats(position) and not _is_current(state, entry):
        return pack(-INFINITY, INFINITY, move_of(entry), 0)
    return entry


@inline
def to_table(position: Position, score: int, ply: int) -> int:
    if repeats(position) and abs(score) > DECISIVE:
        return score + ply if score > 0 else score - ply
    return score - banked(position)


@inline
def bounds_of(entry: int, position: Position, ply: int) -> tuple[int, int]:
    """Returns the entry's bounds, as scores at this ply. A missing bound stays beyond every real score."""
    low, high = low_of(entry), high_of(entry)
    if repeats(position):
        low += -ply if low > DECISIVE else ply if low < -DECISIVE else 0
        high += -ply if high > DECISIVE else ply if high < -DECISIVE else 0
    if banked(position):
        low += banked(position) if low > -INFINITY else 0
        high += banked(position) if high < INFINITY else 0
    return low, high


@inline
def _bucket(state: SearchState, position: Position, key: int) -> int:
    start, bits = (state.local_table, LOCAL_BUCKET_BITS) if is_local(position) else (state.table, state.bucket_bits)
    return start + shift_right((key ^ state.scatter) * _SPREAD, 64 - bits) * BUCKET_BYTES


@inline
def expect(state: SearchState, position: Position, key: int) -> None:
    """Start fetching a bucket from memory."""
    prefetch(_bucket(state, position, key))


@inline
def probe(state: SearchState, position: Position, key: int, salt: int) -> int:
    bucket = words_at(_bucket(state, position, key))
    first, second = bucket[1], bucket[3]
    entry = first if bucket[0] ^ first == key ^ salt else second if bucket[2] ^ second == key ^ salt else NOTHING
    return _trusted(state, position, entry)


@inline
def _worth_keeping(state: SearchState, entry: int) -> int:
    return 1 + depth_of(entry) if _is_live(state, entry) else 0


@inline
def store(state: SearchState, position: Position, key: int, salt: int, entry: int) -> int:
    """Merge the entry into the table, and give it back as merged. Proofs are never overwritten by estimates."""
    bucket = words_at(_bucket(state, position, key))
    first, second = bucket[1], bucket[3]
    is_first = bucket[0] ^ first == key ^ salt
    if is_first or bucket[2] ^ second == key ^ salt:
        slot = 0 if is_first else 2
        old = _trusted(state, position, first if is_first else second)
        depth, old_depth = depth_of(entry), depth_of(old)
        is_much_deeper = old_depth > depth + 2 and _is_live(state, old) and not state.is_strict
        if depth < PROVEN and (old_depth >= PROVEN or is_much_deeper):
            return old
        low, high = max(low_of(entry), low_of(old)), min(high_of(entry), high_of(old))
        if min(depth, PROVEN) != min(old_depth, PROVEN) or low > high:
            low, high, old_depth = low_of(entry), high_of(entry), depth
        entry = pack(low, high, move_of(old if move_of(entry) == NO_MOVE else entry), max(depth, old_depth))
    else:
        slot = 0 if _worth_keeping(state, first) <= _worth_keeping(state, second) else 2
    data = entry & ~(-1 << 56) | state.age << 56
    bucket[slot], bucket[slot + 1] = key ^ salt ^ data, data
    return entry


@kernel
def _thin_log(state: SearchState) -> None:
    """Keep the costlier entries of a full log, and ask more of new ones."""
    rows, kept = words_at(state.log), 0
    state.log_threshold *= 2
    for row in range(state.log_size):
        if rows[row * LOG_ROW_WORDS + 1] >= state.log_threshold:
            for column in range(LOG_ROW_WORDS):
                rows[kept * LOG_ROW_WORDS + column] = rows[row * LOG_ROW_WORDS + column]
            kept += 1
    state.log_size = kept


@kernel
def _log_costly(state: SearchState, position: Position, entry: int, cost: int) -> None:
    while state.log_size == LOG_ROWS:
        _thin_log(state)
    row = state.log + state.log_size * LOG_ROW_WORDS * 8
    words_at(row)[0], words_at(row)[1] = entry, cost
    write_tuple(row + 16, position)
    state.log_size += 1


@inline
def _note_hint(state: SearchState, key: int, move: int, cost: int) -> None:
    """Of the positions that fall in one slot, the costliest keeps it."""
    slot = words_at(state.hints + 16 * (shift_right(key * _SPREAD, 32) & HINT_SLOTS - 1))
    if slot[0] == key or cost > slot[1] >> 16:
        slot[0], slot[1] = key, max(cost, slot[1] >> 16) << 16 | move


@inline
def record(state: SearchState, position: Position, key: int, salt: int, entry: int, cost: int) -> None:
    """Store the entry, and note what other replicas would want: its move as a hint, or all of it if it was costly."""
    merged = store(state, position, key, salt, entry)
    if repeats(position) and state.hints and move_of(merged) != NO_MOVE:
        _note_hint(state, key, move_of(merged), cost)
    if cost >= state.log_threshold:
        _log_costly(state, position, merged, cost)
