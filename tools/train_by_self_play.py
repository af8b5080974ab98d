"""Train a game's network from nothing, and replace its weights: `train_by_self_play.py checkers|gomoku ROUNDS`.

In each round the engine plays itself with a shallow search and the weights so far. Each quiet position's target is a
blend of what the later searches found, which is TD(λ) learning. The network is then fitted to the later half of the
rounds so far.
"""

import math
import os
import sys
import tempfile
from importlib import import_module

import numba
import numpy as np
from networks import Adam, add_gradient, compiled, rounded

from arcply._compiled.functions import inline
from arcply._compiled.layers import WIDTH
from arcply._compiled.primitives import lowest_index, without_lowest, word
from arcply._core.budget import Budget
from arcply._topics.games import protocol as game
from arcply._topics.games.engine.kernels import table
from arcply._topics.games.engine.kernels.quiescence import at_horizon
from arcply._topics.games.engine.kernels.rules import is_drawn
from arcply._topics.games.engine.kernels.search import search
from arcply._topics.games.engine.kernels.state import INFINITY, PAST, move_list, state_at
from arcply._topics.games.engine.tables import Generation, Table, aligned_zeros
from arcply._topics.games.engine.workspace import Workspace
from arcply._topics.games.registry import open_game

# For each game: the nodes after which a search begins no further depth, and the most random plies at the start.
SETTINGS = {"checkers": (250, 14), "gomoku": (200, 8)}
POSITIONS_PER_ROUND = 40_000
BATCH, BATCHES_PER_ROUND = 2048, 140
LEARNING_RATE = 0.003  # at first; it falls to 0
HINDSIGHT = 0.75  # λ: how much of a position's target is the next one's, rather than its own search
RANDOM_MOVE_SHARE = 0.04  # of later moves are random too, for the bad positions that a search meets
LONGEST_GAME = 140
CHANCE_UNIT = 2**20

KERNELS = tempfile.TemporaryDirectory()  # they hold an address in this process, so they must not be kept
os.environ["ARCPLY_KERNEL_DIR"] = KERNELS.name
GAME = open_game(sys.argv[1])
NODES, MOST_RANDOM_PLIES = SETTINGS[sys.argv[1]]
evaluation = import_module(f"arcply._topics.games.{GAME.name}.evaluation")
network_inputs, POINTS_PER_LOGIT = evaluation.network_inputs, evaluation.POINTS_PER_LOGIT
WORDS = numba.njit(lambda position: len(network_inputs(position)[0]))(GAME.start())
FEATURES = 64 * WORDS

# The kernels are compiled after this, so they read these weights and not the stored ones.
LIVE = aligned_zeros(2 * WIDTH * (FEATURES + evaluation.OUTPUTS)).view(np.int16).reshape(-1, WIDTH)
LIVE_ADDRESS = LIVE.ctypes.data
evaluation.weights = inline(lambda: word(LIVE_ADDRESS))


@numba.njit(error_model="numpy")
def deepen(state, position):
    """Returns the score and the best move's low bits."""
    began, score, move = state.nodes, word(0), word(table.NO_MOVE)
    for depth in range(1, 30):
        state.root_depth = depth
        found = search(state, position, word(depth), word(-INFINITY), word(INFINITY), word(1))
        if state.stopped:
            break
        score, move = found, table.move_of(table.probe(state, position, game.key(position), state.salt))
        state.node_limit = began + 3 * NODES
        if state.nodes - began > NODES or abs(score) > game.DECISIVE:
            break
    state.stopped, state.node_limit = 0, 2**60
    return score, move


@numba.njit(error_model="numpy")
def play_game(address, position, rng):
    """Returns a row for each quiet position: its inputs, its output, the points added to that, and its target."""
    state, rows = state_at(address), np.zeros((LONGEST_GAME, WORDS + 3), np.int64)
    chances, is_quiet, leads_on = np.zeros(LONGEST_GAME), np.zeros(LONGEST_GAME, np.bool_), np.zeros(LONGEST_GAME)
    moves, random_plies = move_list(state, 0), rng.integers(2, MOST_RANDOM_PLIES + 1)
    for ply in range(LONGEST_GAME):
        score, best = deepen(state, position)
        chances[ply] = 1 / (1 + np.exp(-score / POINTS_PER_LOGIT))
        if is_drawn(state, position, 1) or not game.moves(position, moves):
            break
        settled = at_horizon(state, position, word(-INFINITY), word(INFINITY), word(1))
        is_quiet[ply] = not game.must_respond(position) and abs(settled) < game.DECISIVE
        inputs, rows[ply, WORDS], rows[ply, WORDS + 1] = network_inputs(position)
        rows[ply, :WORDS] = inputs
        if abs(score) > game.DECISIVE:
            break
        count = game.likely_moves(position, moves)
        move = moves[rng.integers(0, count)]
        if ply >= random_plies and rng.random() > RANDOM_MOVE_SHARE and ply + 1 < LONGEST_GAME:
            for index in range(count):
                if moves[index] & 0xFFFF == best:
                    move, leads_on[ply] = moves[index], HINDSIGHT
        for back in range(PAST + 1):
            state.keys[back] = state.keys[back + 1]
        position = game.play(position, move)
    target = 0.0
    for ply in range(LONGEST_GAME - 1, -1, -1):
        target = (1 - leads_on[ply]) * chances[ply] + leads_on[ply] * (1 - target)
        rows[ply, WORDS + 2] = target * CHANCE_UNIT
    return rows[is_quiet]


@compiled
def backpropagate(rows, weights, gradient):
    """Sets the gradient of the squared error on these rows, and returns that error."""
    features, hidden, loss = np.empty((1, FEATURES), np.int64), np.empty((1, WIDTH), np.float32), 0.0
    gradient[:] = 0
    for row in rows:
        count = 0
        for place in range(WORDS):
            bits = row[place]
            while bits:
                features[0, count] = 64 * place + lowest_index(bits)
                count, bits = count + 1, without_lowest(bits)
        offset, chance = row[WORDS + 1] / POINTS_PER_LOGIT, row[WORDS + 2] / CHANCE_UNIT
        loss += add_gradient(features, count, FEATURES + row[WORDS], offset, chance, weights, gradient, hidden)
    return loss / len(rows)


def play_round(workspace: Workspace, rng: np.random.Generator) -> np.ndarray:
    games, count, start = [], 0, GAME.start()
    workspace.table.entries.fill(0)
    workspace.begin(GAME, start, (), "", Generation(1))
    workspace.set(uses_table=1, uses_history=1, uses_pvs=1, uses_quiescence=1, uses_reductions=1)
    workspace.allow(Budget(), 2**60, math.inf)
    while count < POSITIONS_PER_ROUND:
        opening = GAME.play(start, int(rng.choice(GAME.legal_moves(start))))
        workspace.set(salt=int(rng.integers(2**62)))
        games.append(play_game(workspace.address, opening, rng))
        count += len(games[-1])
    return np.concatenate(games)[:POSITIONS_PER_ROUND]


def main(rounds: int) -> None:
    rng, workspace = np.random.default_rng(0), Workspace(Table(1))
    first = rng.normal(0.01, 0.04, LIVE.shape)
    first[FEATURES:] = rng.normal(0, 0.03, WIDTH)
    network, gradient = Adam(first), np.zeros(LIVE.shape, np.float32)
    kept = np.empty((rounds * POSITIONS_PER_ROUND, WORDS + 3), np.int64)
    for number in range(rounds):
        start, end = (number * POSITIONS_PER_ROUND, (number + 1) * POSITIONS_PER_ROUND)
        kept[start:end] = play_round(workspace, rng)
        unseen = backpropagate(kept[start:end], network.weights, gradient)
        for _ in range(BATCHES_PER_ROUND):
            backpropagate(kept[rng.integers(start // 2, end, BATCH)], network.weights, gradient)
            network.step(gradient, LEARNING_RATE * (1 - number / rounds))
        LIVE[:] = rounded(network.weights, FEATURES)
        print(f"round {number + 1}: error on new positions {unseen:.5f}", flush=True)
    np.save(evaluation.WEIGHTS_FILE, LIVE)


if __name__ == "__main__":
    main(int(sys.argv[2]))
