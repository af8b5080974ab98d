"""The search to the end of the game: null-window alpha-beta with no estimates and no forward pruning."""

from arcply._compiled.functions import inline, recursive
from arcply._compiled.primitives import bit_length, mix, word
from arcply._topics.games import protocol as game
from arcply._topics.games.engine.kernels import claims, table
from arcply._topics.games.engine.kernels.ordering import FIRST, MOVE_MASK, take_best
from arcply._topics.games.engine.kernels.rules import occurrences, result_at, side_after
from arcply._topics.games.engine.kernels.search import search
from arcply._topics.games.engine.kernels.state import INFINITY, MAX_PLY, PAST, SearchState, move_list, must_stop
from arcply._topics.games.game import Position
from arcply._topics.games.guards import MOVE_BITS
from arcply._topics.games.protocol import MATE, UNSETTLED, Book


@inline
def proof_key(position: Position) -> int:
    key = game.key(position)
    return mix(key, game.reversible_plies(position)) if game.repeats(position) else key


@inline
def _known(state: SearchState, position: Position, ply: int) -> tuple[int, int]:
    entry = table.probe(state, position, proof_key(position), state.proof_salt)
    return table.bounds_of(entry if table.depth_of(entry) >= table.PROVEN else table.NOTHING, position, ply)


@inline
def _rank(state: SearchState, position: Position, move: int, ply: int) -> int:
    """Near the root, a shallow search corrects the estimate that is part of the game's rank. It settles nothing."""
    rank, depth = game.rank(position, move), game.ordering_depth(position)
    if depth and state.ply_limit == MAX_PLY:  # a proof with a lower limit is only a brief try
        child = game.play(position, move)
        error = search(state, child, depth, word(-INFINITY), word(INFINITY), ply + 1) - game.evaluate(child)
        rank += side_after(position, child) * 3 * error // 2
    return rank


@recursive
def prove(state: SearchState, position: Position, beta: int, ply: int) -> int:
    """Returns a bound on the exact value: a lower bound if it is at least `beta`, else an upper bound.

    In games that repeat it is asked only for wins within a number of plies. A quickest win repeats nothing, so only
    the game's past can draw by repetition, and no result depends on the path from the root.
    """
    # Step 1. Stop at the budget, or where the game itself can settle the question.
    if must_stop(state):
        return 0
    state.deepest = max(state.deepest, ply)
    moves = move_list(state, ply)
    low, high = game.bounds(position, beta)
    if game.repeats(position):
        state.keys[PAST + ply] = game.key(position)
        if occurrences(state, position, ply, 0) >= 2 or game.is_drawn(position, moves):
            return 0
        low, high = ply - MATE, MATE - ply - 1
    if low >= beta or high < beta:
        return low if low >= beta else high
    settled = game.settle(position, beta, Book(state.book_address, state.book_size))
    if settled != UNSETTLED:
        return settled
    count = game.candidates(position, moves)
    if count == 0:
        return result_at(position, ply)
    if game.repeats(position) and ply + 2 - MATE >= beta:
        return ply + 2 - MATE
    if ply >= state.ply_limit:
        state.stopped = 1
        return 0

    # Step 2. Ask the table. A forced move is simply played: it needs neither the table nor an order.
    has_entry = count > 1 and state.uses_table and not game.is_shallow(position)
    hint = word(table.NO_MOVE)
    if has_entry:
        known_low, known_high = _known(state, position, ply)
        if known_low >= beta or known_high < beta:
            return known_low if known_low >= beta else known_high
        entry = table.probe(state, position, game.key(position), state.salt)
        if table.depth_of(entry) >= table.PROVEN or not game.trusts_rank(position):
            hint = table.move_of(entry)

    # Step 3. Order the moves. Where it is cheap, first try every child against what is known.
    best, best_move, nodes_before = word(-INFINITY), word(table.NO_MOVE), state.nodes
    if count > 1:
        looks_ahead, kept = has_entry and game.looks_ahead(position), 0
        for index in range(count):
            move = moves[index]
            if looks_ahead:
                child = game.play(position, move)
                side = side_after(position, child)
                table.expect(state, child, proof_key(child))
                low, top = game.bounds(child, beta if side > 0 else 1 - beta)
                low, top = (low, top) if side > 0 else (-top, -low)
                if low >= beta:
                    return low
                if top < beta:
                    best = max(best, top)
                    continue
            moves[kept] = (FIRST if move & 0xFFFF == hint else _rank(state, position, move, ply)) << MOVE_BITS | move
            kept += 1
        count = kept
        for index in range(count if looks_ahead else 0):
            child = game.play(position, moves[index] & MOVE_MASK)
            low, top = _known(state, child, ply + 1)
            low = low if side_after(position, child) > 0 else -top
            if low >= beta:
                return low

    # Step 4. Search until one move is good enough.
    for index in range(count):
        is_shared = index > 0 and claims.is_shared(state, ply)
        listed = (
            claims.take_unclaimed(state, position, moves, index, count) if is_shared else take_best(moves, index, count)
        )
        move = listed & MOVE_MASK
        child = game.play(position, move)
        side = side_after(position, child)
        if is_shared:
            claims.mark(state, child, True)
        best = max(best, side * prove(state, child, beta if side > 0 else 1 - beta, ply + 1))
        if is_shared:
            claims.mark(state, child, False)
        if state.stopped:
            return 0
        if best >= beta:
            best_move = move
            break

    # Step 5. Remember the bound.
    best, cost = min(best, high), state.nodes - nodes_before
    if has_entry or cost >= state.log_threshold:
        bound = table.to_table(position, best, ply)
        low, high = (bound, word(INFINITY)) if best >= beta else (word(-INFINITY), bound)
        entry = table.pack(low, high, best_move, table.PROVEN + bit_length(cost))
        table.record(state, position, proof_key(position), state.proof_salt, entry, cost)
    return best
