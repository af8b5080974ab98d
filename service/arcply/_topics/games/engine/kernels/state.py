"""Everything that a search reads and writes, as one record passed by pointer."""

from collections.abc import Callable
from typing import Annotated, Protocol

import numpy as np

from arcply._compiled.functions import inline, kernel
from arcply._compiled.primitives import Words, clock_ns, record_reader, words_at
from arcply._topics.games.limits import MAX_POSITION_WORDS

MAX_PLY = 250
MAX_DEPTH = 100
INFINITY = 32_000
PAST = 100  # positions before the root that can still repeat
HISTORY_SLOTS = 4096
REPLY_SLOTS = 1 << 16
ACCUMULATOR_SLOTS = 16  # used in turn, ply by ply
HINT_SLOTS = 1 << 13
LOG_ROWS = 8192
LOG_ROW_WORDS = 2 + MAX_POSITION_WORDS  # a table entry's data word, the nodes that it cost, then the position

_NODES_PER_POLL = 128  # the slowest nodes, on a 19×19 board, take 20 µs


class SearchState(Protocol):
    """An int is an int64, and `Words` are an array of the given type and length."""

    nodes: int
    next_poll: int
    node_limit: int
    deadline: int  # nanoseconds on `clock`
    clock: int  # `primitives.CLOCK`
    stop_flag: int  # address
    done_flag: int  # the address of a flag that another thread raises when it has the answer; 0 for a thread alone
    claims: int  # the address of what the threads are searching; 0 for a thread alone
    thread_number: int  # 0, unless this is a helper
    thread_limit: int  # the address of how many threads may run
    stopped: int  # once set, every value returned is meaningless
    ply_limit: int  # a proof that reaches this ply stops
    deepest: int  # the greatest ply that a proof has reached
    root_depth: int
    table: int  # address of 2^bucket_bits buckets
    bucket_bits: int
    local_table: int  # the address of this thread's own small table
    salt: int  # mixed into keys, so that entries of other games, rules and switches never match
    proof_salt: int  # the same, except in games whose proofs depend on the game's past
    scatter: int  # mixed into a key's place, so that searches with different salts do not compete for buckets
    age: int
    began: int  # monotonic nanoseconds
    busy_until: int  # the address of when the search of each age ends
    book_address: int
    book_size: int
    move_lists: int  # address of the first of MAX_PLY + 1 lists
    list_bytes: int  # from one list to the next
    accumulators: int  # address of ACCUMULATOR_SLOTS places for `evaluate_incrementally`
    log: int  # address of LOG_ROWS rows: the costly entries, to be shared
    log_size: int
    log_threshold: int
    hints: int  # the address of HINT_SLOTS pairs: a key, and its cost above its best move. 0 if none are wanted
    is_strict: int  # give the textbook minimax value at the depth asked
    uses_table: int
    uses_history: int
    uses_pvs: int
    uses_quiescence: int
    uses_null_move: int
    uses_reductions: int
    keys: Annotated[Words, np.int64, PAST + MAX_PLY + 1]  # of the past and the line being searched; the root's at PAST
    evaluations: Annotated[Words, np.int64, MAX_PLY + 1]
    played: Annotated[Words, np.int64, MAX_PLY + 1]  # the move being searched from this ply
    must_move: Annotated[Words, np.int64, MAX_PLY + 1]  # no null move may be tried at this ply
    left_out: Annotated[Words, np.int64, MAX_PLY + 1]  # 1 more than a move that is not to be searched at this ply, or 0
    killers: Annotated[Words, np.int64, MAX_PLY + 1]  # the low bits of the last quiet move that cut off at this ply
    history: Annotated[Words, np.int64, 2 * HISTORY_SLOTS]  # by side and move
    replies: Annotated[Words, np.int16, REPLY_SLOTS]  # the same, by a hash of the move and one just before it


STATE = np.dtype(
    [(name, np.int64 if kind is int else kind.__metadata__) for name, kind in SearchState.__annotations__.items()]
)
state_at: Callable[[int], SearchState] = record_reader(STATE)


@inline
def move_list(state: SearchState, ply: int) -> Words:
    return words_at(state.move_lists + ply * state.list_bytes)


@kernel
def _poll(state: SearchState) -> None:
    is_spent = state.nodes >= state.node_limit or clock_ns(state.clock) >= state.deadline
    is_needless = state.done_flag != 0 and words_at(state.done_flag)[0] != 0
    if (
        is_spent
        or is_needless
        or words_at(state.stop_flag)[0]
        or state.thread_number >= words_at(state.thread_limit)[0]
    ):
        state.stopped = 1
    else:
        state.next_poll = min(state.nodes + _NODES_PER_POLL, state.node_limit)


@inline
def must_stop(state: SearchState) -> bool:
    """Count a node, unless the budget is spent. Compiled code sees no signals, so it has to ask."""
    if state.nodes >= state.next_poll:
        _poll(state)
        if state.stopped:
            return True
    state.nodes += 1
    return False
