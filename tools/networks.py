"""Gradient descent on a network with one hidden layer, laid out as `arcply._compiled.layers` runs it."""

from functools import partial

import numba
import numpy as np

from arcply._compiled.layers import MAX_OUTPUT_WEIGHT, OUTPUT_UNIT, SATURATED, WIDTH

WEIGHT_DECAY = 0.01
MAX_WEIGHT = MAX_OUTPUT_WEIGHT / OUTPUT_UNIT

compiled = partial(numba.njit, fastmath=True, nogil=True, error_model="numpy")


@compiled
def add_gradient(features, count, output, offset, chance, weights, gradient, hidden):
    """Adds the gradient of one position's squared error in its chance of winning, and returns that error.

    `features` and `hidden` have a row for each side that has a layer. Their output weights are from `output` on.
    """
    zero, one, total = np.float32(0), np.float32(1), np.float32(offset)
    for side in range(len(features)):
        sums = hidden[side]
        sums[:] = 0
        for index in range(count):
            added = weights[features[side, index]]
            for unit in range(WIDTH):
                sums[unit] += added[unit]
        for unit in range(WIDTH):
            sums[unit] = min(one, max(zero, sums[unit]))
            total += sums[unit] * sums[unit] * weights[output + side, unit]
    guess = 1 / (1 + np.exp(-total))
    slope = np.float32((guess - chance) * guess * (1 - guess))
    for side in range(len(features)):
        sums = hidden[side]
        for unit in range(WIDTH):
            active = sums[unit]
            gradient[output + side, unit] += slope * active * active
            sums[unit] = (slope + slope) * active * weights[output + side, unit] if active < one else zero
        for index in range(count):
            changed = gradient[features[side, index]]
            for unit in range(WIDTH):
                changed[unit] += sums[unit]
    return (guess - chance) ** 2


@compiled
def adam_step(weights, mean, square, gradient, rate):
    for index in range(len(weights)):
        mean[index] += np.float32(0.1) * (gradient[index] - mean[index])
        square[index] += np.float32(0.01) * (gradient[index] * gradient[index] - square[index])
        step = mean[index] / np.sqrt(square[index] + np.float32(1e-10)) + np.float32(WEIGHT_DECAY) * weights[index]
        weights[index] = min(np.float32(MAX_WEIGHT), max(np.float32(-MAX_WEIGHT), weights[index] - rate * step))


class Adam:
    def __init__(self, weights: np.ndarray) -> None:
        self.weights = weights.astype(np.float32)
        self._mean, self._square = np.zeros((2, weights.size), np.float32)

    def step(self, gradient: np.ndarray, rate: float) -> None:
        adam_step(self.weights.ravel(), self._mean, self._square, gradient.ravel(), np.float32(rate))


def rounded(weights: np.ndarray, features: int) -> np.ndarray:
    return np.vstack([weights[:features] * SATURATED, weights[features:] * OUTPUT_UNIT]).round().astype("<i2")
