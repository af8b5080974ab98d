"""The kernels that Python calls. Each function is compiled once for each game, and takes the address of the state."""

from arcply._compiled.primitives import word, words_at, write_tuple
from arcply._topics.games import protocol as game
from arcply._topics.games.engine.kernels import table
from arcply._topics.games.engine.kernels.proof import proof_key, prove
from arcply._topics.games.engine.kernels.rules import side_after, table_key
from arcply._topics.games.engine.kernels.search import search
from arcply._topics.games.engine.kernels.state import INFINITY, LOG_ROW_WORDS, PAST, move_list, state_at
from arcply._topics.games.game import Position

PROOF = -1  # in place of a depth
MOVES_ONLY, WITH_RANKS, WITH_POSITIONS = range(3)  # how much `list_moves` writes


def score_move(address: int, position: Position, move: int, depth: int, alpha: int, beta: int, ply: int) -> int:
    """Returns the move's score for its mover at `depth` more plies; with PROOF, a bound on one side of `beta`."""
    state, child = state_at(address), game.play(position, move)
    state.keys[PAST + ply], state.played[ply] = game.key(position), move
    side = side_after(position, child)
    low, high = (alpha, beta) if side > 0 else (-beta, -alpha)
    if depth == PROOF:
        return side * prove(state, child, high, ply + 1)
    return side * search(state, child, depth, low, high, ply + 1)


def list_moves(address: int, position: Position, ply: int, rows: int, detail: int) -> tuple[int, int, int]:
    """Write a row for each legal move: the move, and as far as asked, its rank and the canonical position after it.

    Returns the number of moves, the size of a position in bytes, and the table's entry for this position.
    """
    state, size = state_at(address), 0
    state.keys[PAST + ply] = game.key(position)
    moves = move_list(state, ply)
    count = game.moves(position, moves)
    for index in range(count):
        row = rows + index * LOG_ROW_WORDS * 8
        words_at(row)[0] = moves[index]
        if detail >= WITH_RANKS:
            words_at(row)[1] = game.rank(position, moves[index])
        if detail >= WITH_POSITIONS:
            size = write_tuple(row + 16, game.canonical(game.play(position, moves[index])))
    entry = table.probe(state, position, proof_key(position), state.proof_salt)
    if table.depth_of(entry) < table.PROVEN:
        entry = table.probe(state, position, table_key(state, position, ply), state.salt)
    return count, size, entry


def seed_entry(address: int, position: Position, entry: int) -> int:
    state = state_at(address)
    return table.store(state, position, game.key(position), state.salt, word(entry))


def seed_hints(address: int, position: Position, hints: int, count: int) -> int:
    """Stores `count` pairs of a key and a move to try first. `position` only names the game."""
    state, pairs = state_at(address), words_at(hints)
    for index in range(count):
        key, entry = pairs[2 * index], table.pack(-INFINITY, INFINITY, pairs[2 * index + 1], 0)
        table.store(state, position, key, state.salt, entry)
    return count
