"""The search to a depth: fail-soft negamax alpha-beta, with its switches.

Scores are from the side to move. A result up to `alpha` is an upper bound, and one from `beta` up a lower bound.
"""

from arcply._compiled.functions import inline, recursive
from arcply._compiled.primitives import Words, word
from arcply._topics.games import protocol as game
from arcply._topics.games.engine.kernels import pruning, table
from arcply._topics.games.engine.kernels.ordering import KILLER, MOVE_MASK, prioritise, put_first, reward, take_best
from arcply._topics.games.engine.kernels.quiescence import at_horizon
from arcply._topics.games.engine.kernels.rules import is_drawn, is_stuck, result_at, side_after, table_key
from arcply._topics.games.engine.kernels.state import INFINITY, MAX_PLY, SearchState, move_list, must_stop
from arcply._topics.games.game import Position
from arcply._topics.games.guards import MOVE_BITS
from arcply._topics.games.protocol import DECISIVE, MATE, TACTICAL, UNSETTLED


@recursive
def search(state: SearchState, position: Position, depth: int, alpha: int, beta: int, ply: int) -> int:
    """The recursive calls all stay in this function, as Numba cannot cache functions that call each other."""
    # Step 1. Stop at the budget, a draw or the horizon. A forced reply does not use up a ply.
    if must_stop(state) or (game.repeats(position) and is_drawn(state, position, ply)):
        return 0
    is_forced = game.must_respond(position)
    if is_forced and state.uses_quiescence and ply < 2 * state.root_depth:
        depth += 1
    if depth <= 0 or ply >= MAX_PLY:
        return at_horizon(state, position, alpha, beta, ply)

    # Step 2. Answer from what is known already: by the game's rules, then from the table.
    score = _settled_by_rules(state, position, alpha, beta, ply)
    if score != UNSETTLED:
        return score
    key, left_out = table_key(state, position, ply), state.left_out[ply] - 1
    uses_table = state.uses_table and left_out < 0
    entry = table.probe(state, position, key, state.salt) if uses_table else table.NOTHING
    score = _settled_by_table(state, position, entry, depth, alpha, beta, ply)
    if score != UNSETTLED:
        return score

    # Step 3. Prune the whole node if it is far ahead, would be even after passing, or is far off at half depth.
    node = pruning.node_info(state, position, entry, beta - alpha > 1 or left_out >= 0, is_forced, ply)
    if pruning.is_reverse_futile(node, depth, beta) and not is_stuck(state, position, ply):
        return (node.estimate + beta) // 2
    if pruning.should_try_null_move(state, position, node, depth, beta, ply) and not is_stuck(state, position, ply):
        shallow = pruning.null_move_depth(node, depth, beta)
        state.must_move[ply + 1], state.played[ply] = 1, 0
        score = -search(state, game.pass_turn(position), shallow, -beta, 1 - beta, ply + 1)
        state.must_move[ply + 1] = 0
        if score >= beta and depth > pruning.UNVERIFIED_NULL_MOVE_DEPTH:
            state.must_move[ply] = 1
            score = search(state, position, shallow + 1, alpha, beta, ply)
            state.must_move[ply] = 0
        if state.stopped or score >= beta:
            return beta if score > DECISIVE else score
    bar = pruning.probcut_bar(state, position, node, depth, beta, ply)
    if bar != beta:
        score = search(state, position, pruning.probcut_depth(depth), bar - 1, bar, ply)
        if state.stopped or (score >= bar) == (bar > beta):
            return beta if bar > beta else alpha
    if node.margin and depth > 3 and table.move_of(entry) == table.NO_MOVE:
        depth -= 1  # no earlier search found this node worth a move, so it is probably not important

    # Step 4. Search without the table's move. If no other comes close, it gets a ply more; if another cuts off, stop.
    bar, is_singular = pruning.singular_beta(state, position, node, entry, depth, ply), False
    if bar != INFINITY:
        state.left_out[ply] = 1 + table.move_of(entry)
        is_singular = search(state, position, depth // 2, bar - 1, bar, ply) < bar
        state.left_out[ply] = 0
        if state.stopped or (not is_singular and bar >= beta):
            return bar

    # Step 5. List the moves. The table's goes first, and the rest are put in order only if it does not cut off.
    moves = move_list(state, ply)
    count = _list_moves(state, position, moves)
    if count == 0:
        return result_at(position, ply)
    ordered = put_first(moves, count, table.move_of(entry))

    best, best_move, nodes_before = word(-INFINITY), word(table.NO_MOVE), state.nodes
    may_reduce = state.uses_reductions and not is_forced and not game.probcut_margin(position, depth)
    for index in range(count):
        if index == ordered:
            prioritise(state, position, moves, index, count, depth, ply)
        listed = take_best(moves, index, count) if index >= ordered else moves[index]
        move, priority, floor = listed & MOVE_MASK, listed >> MOVE_BITS, max(alpha, best)
        if move & 0xFFFF == left_out:
            continue
        child = game.play(position, move)
        table.expect(state, child, game.key(child))

        # Step 6. Search a late quiet move less deeply, or not at all. If it is futile, so are those that follow.
        reduction, extension = 0, is_singular and index == 0
        if may_reduce and index and priority < KILLER:
            reduction = pruning.reduction_of(node, depth, index, priority)
            if best > -DECISIVE and not game.must_respond(child):
                score = pruning.futile_score(node, depth, reduction, index, floor)
                if score != INFINITY:
                    best = max(best, score)
                    break
                if pruning.loses_exchange(position, move, node, depth):
                    continue

        # Step 7. Search it reduced or with a null window. If it beats the best so far, again with less taken away.
        state.played[ply], side = move, side_after(position, child)
        ceiling = floor + 1 if index and (state.uses_pvs or reduction) else beta
        while True:
            low, high = (floor, ceiling) if side > 0 else (-ceiling, -floor)
            score = side * search(state, child, depth - 1 + extension - reduction, low, high, ply + 1)
            if state.stopped:
                return 0
            if score <= floor or (not reduction and (score >= beta or ceiling == beta)):
                break
            reduction, ceiling = 0, ceiling if reduction else beta

        # Step 8. Keep the best, and stop at a cut-off.
        best = max(best, score)
        if score > floor:
            best_move = move
        if score >= beta:
            if state.uses_history and (game.has_costly_rank(position) or game.rank(position, move) < TACTICAL):
                reward(state, position, moves, index, depth, ply)
            break

    # Step 9. Remember the result, as a bound if it fell outside the window.
    if uses_table:
        bound = table.to_table(position, best, ply)
        entry = table.pack(bound if best > alpha else -INFINITY, bound if best < beta else INFINITY, best_move, depth)
        table.record(state, position, key, state.salt, entry, state.nodes - nodes_before)
    return best


@inline
def _list_moves(state: SearchState, position: Position, moves: Words) -> int:
    if state.is_strict:
        return game.moves(position, moves)
    return game.likely_moves(position, moves) if state.uses_reductions else game.candidates(position, moves)


@inline
def _settled_by_bounds(low: int, high: int, alpha: int, beta: int) -> int:
    if low >= beta:
        return low
    return high if high <= alpha or low == high else UNSETTLED


@inline
def _settled_by_rules(state: SearchState, position: Position, alpha: int, beta: int, ply: int) -> int:
    if state.is_strict:
        return UNSETTLED
    low, high = (ply - MATE, MATE - ply - 1) if game.repeats(position) else game.bounds(position, beta)
    return _settled_by_bounds(low, high, alpha, beta)


@inline
def _settled_by_table(
    state: SearchState, position: Position, entry: int, depth: int, alpha: int, beta: int, ply: int
) -> int:
    """Where positions repeat, the best line is always searched, as the table knows nothing of the path to it."""
    known_depth = table.depth_of(entry)
    is_deep_enough = known_depth == depth or (known_depth > depth and not state.is_strict)
    if not is_deep_enough or (game.repeats(position) and beta - alpha > 1):
        return UNSETTLED
    low, high = table.bounds_of(entry, position, ply)
    return _settled_by_bounds(low, high, alpha, beta)
