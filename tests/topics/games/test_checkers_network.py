"""The checkers evaluation, which runs the same kind of network as gomoku's does."""

import random

import numpy as np
import pytest

from arcply._core.budget import Budget
from arcply._topics.games.checkers.evaluation import POINTS_PER_LOGIT, WEIGHTS_FILE
from tests.support.playing import random_game, state_of


def test_the_kernel_computes_the_network():
    weights = np.load(WEIGHTS_FILE).astype(float)
    for state in (state for seed in range(4) for state in random_game(state_of("checkers"), random.Random(seed))[:-1]):
        mine, theirs, kings, _, _ = state.position
        if mine.bit_count() == theirs.bit_count() and (mine & kings).bit_count() == (theirs & kings).bit_count():
            words = mine & ~kings | 1 << 40, theirs & ~kings, mine & kings, theirs & kings
            rows = [64 * place + bit for place, word in enumerate(words) for bit in range(64) if word >> bit & 1]
            hidden, output = (weights[rows].sum(axis=0) / 255).clip(0, 1), min(6, (2 * mine.bit_count() - 2) // 3)
            assert state.static_score() == pytest.approx(
                hidden**2 @ weights[256 + output] / 64 * POINTS_PER_LOGIT, abs=1
            )


@pytest.mark.parametrize("position", ["B:WK32:BK1,K3", "B:WK1,K32:BK13,K18,K20"], ids=["two on one", "three on two"])
def test_it_wins_a_won_ending_against_itself(engine, position):
    state = state_of("checkers", position)
    while state.legal_moves:
        nodes = 5_000 if state.mover else 200_000
        state = state.play(state.read_move(engine.analyze(state, budget=Budget(max_nodes=nodes)).best_move))
    assert (state.mover, state.result < 0) == (1, True)
