"""Train the chess network on what label_chess.py wrote, and replace its weights: `train_chess.py EPOCHS FILE...`.

Scores are compared through a logistic curve, so that an error matters most where the game is still open.
"""

import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from networks import MAX_WEIGHT, Adam, add_gradient, compiled, rounded

from arcply._compiled.layers import WIDTH
from arcply._compiled.primitives import lowest_index, without_lowest
from arcply._topics.games.chess.board import ChessBoard, flipped
from arcply._topics.games.chess.network import (
    CENTIPAWNS,
    FEATURES,
    PHASES,
    PLACEMENTS,
    WEIGHTS_FILE,
    ZONES,
    feature_of,
    frame_of,
    phase_of,
)

SCORE = 6  # the last column
HELD_OUT = 200_000  # the last positions, on which the loss is reported
BATCH = 32_768
THREADS = 2
LEARNING_RATE = 0.004  # at first; it falls to 0


@compiled
def list_features(view, out):
    pieces, frame, count = view.us | view.them, frame_of(view), 0
    while pieces:
        out[count] = feature_of(view, lowest_index(pieces), frame)
        pieces, count = without_lowest(pieces), count + 1
    return count


@compiled
def backpropagate(rows, weights, gradient):
    """Set the gradient of the squared error on these rows, and give that error."""
    features, hidden = np.empty((2, 32), np.int64), np.empty((2, WIDTH), np.float32)
    loss = 0.0
    gradient[:] = 0
    for row in rows:
        board = ChessBoard(row[0], row[1], row[2], row[3], row[4], row[5], 0, 0, 0)
        count = list_features(board, features[0])
        list_features(flipped(board), features[1])
        output, chance = FEATURES + 2 * phase_of(board), 1 / (1 + np.exp(-row[SCORE] / CENTIPAWNS))
        loss += add_gradient(features, count, output, 0, chance, weights, gradient, hidden)
    return loss


class Network:
    """A feature's weights are its own plus some shared across zones and squares, which rare ones learn from."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._own = Adam(np.zeros((FEATURES + 2 * PHASES, WIDTH)))
        self._by_placement = Adam(rng.normal(0, 0.03, (PLACEMENTS // 64, 64, WIDTH)))
        self._by_kind = Adam(np.zeros((PLACEMENTS // 64, 1, WIDTH)))
        self._by_side = Adam(rng.normal(0, 0.03, (2, WIDTH)))
        self.weights = np.empty_like(self._own.weights)
        self._add_up()

    def step(self, gradient: np.ndarray, rate: float) -> None:
        by_placement = gradient[:FEATURES].reshape(ZONES, -1, 64, WIDTH).sum(axis=0)
        self._own.step(gradient, rate / 2)
        self._by_placement.step(by_placement, rate)
        self._by_kind.step(by_placement.sum(axis=1), rate / 2)
        self._by_side.step(gradient[FEATURES:].reshape(PHASES, 2, WIDTH).sum(axis=0), rate)
        self._add_up()

    def _add_up(self) -> None:
        self.weights[:] = self._own.weights
        self.weights[:FEATURES].reshape(ZONES, -1, 64, WIDTH)[:] += self._by_placement.weights + self._by_kind.weights
        self.weights[FEATURES:].reshape(PHASES, 2, WIDTH)[:] += self._by_side.weights
        self.weights.clip(-MAX_WEIGHT, MAX_WEIGHT, out=self.weights)


def train(rows: np.ndarray, held_out: np.ndarray, epochs: int) -> np.ndarray:
    rng = np.random.default_rng(0)
    network, batches = Network(rng), len(rows) // BATCH
    gradients = np.zeros((THREADS, *network.weights.shape), np.float32)

    def learn(share: np.ndarray, gradient: np.ndarray) -> float:
        return backpropagate(rows.take(share, axis=0), network.weights, gradient)

    with ThreadPoolExecutor(THREADS) as pool:
        for epoch in range(epochs):
            order, loss = rng.permutation(len(rows))[: batches * BATCH].reshape(batches, THREADS, -1), 0.0
            for number, shares in enumerate(order):
                loss += sum(pool.map(learn, shares, gradients))
                network.step(gradients.sum(axis=0), LEARNING_RATE * (1 - (epoch + number / batches) / epochs))
            unseen = backpropagate(held_out, network.weights, gradients[0]) / len(held_out)
            print(f"epoch {epoch + 1}: loss {loss / order.size:.5f}, held out {unseen:.5f}", flush=True)
    return network.weights


def main(epochs: int, paths: list[str]) -> None:
    rows = np.concatenate([np.memmap(path, np.int64, "r").reshape(-1, SCORE + 1) for path in paths])
    weights = train(rows[:-HELD_OUT], rows[-HELD_OUT:], epochs)
    np.save(WEIGHTS_FILE, rounded(weights, FEATURES))


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
