"""The chess evaluation: its network, and its knowledge of endings."""

import random

import chess
import numpy as np
import pytest

from arcply._compiled.layers import OUTPUT_UNIT
from arcply._core.budget import Budget
from arcply._topics.games.chess.network import CENTIPAWNS, FEATURES, WEIGHTS_FILE
from arcply._topics.games.engine import controller
from arcply._topics.games.engine.options import Options
from tests.support.playing import random_game, state_of

PLAIN = {"quiescence": False, "null_move": False, "reductions": False}
WEIGHTS = np.load(WEIGHTS_FILE).astype(float)


def by_numpy(board):
    """The network as its description has it, with no rounding."""
    total, phase = 0, (len(board.piece_map()) - 1) // 4
    for place, side in enumerate((board.turn, not board.turn)):
        turn = (0 if side == chess.WHITE else 56) ^ (7 if chess.square_file(board.king(side)) > 3 else 0)
        king = board.king(side) ^ turn
        zone = 0 if king in (chess.A1, chess.B1) else 1 if king < chess.A2 else 2 if king < chess.A3 else 3
        rows = [
            768 * zone + 64 * (6 * (piece.color != side) + piece.piece_type - 1) + (square ^ turn)
            for square, piece in board.piece_map().items()
        ]
        hidden = (WEIGHTS[rows].sum(axis=0) / 255).clip(0, 1)
        total += hidden**2 @ WEIGHTS[FEATURES + 2 * phase + place] / OUTPUT_UNIT
    return total * CENTIPAWNS


def middle_games():
    return [state for seed in range(4) for state in random_game(state_of("chess"), random.Random(seed), 60)[:-1:3]]


def test_the_kernel_computes_the_network():
    for state in middle_games():
        assert state.static_score() == pytest.approx(np.clip(by_numpy(chess.Board(str(state))), -2000, 2000), abs=2)


def test_updating_the_layers_gives_what_summing_them_does(engine):
    for state in middle_games():
        lines = engine.analyze(state, Options(depth=1, max_lines=400, **PLAIN)).lines
        assert [line.score for line in lines] == [state.score_after(state.read_move(line.moves[0])) for line in lines]


@pytest.mark.parametrize(
    "position",
    ["8/8/8/4k3/8/8/8/KBN5 w - -", "1K1k4/1P6/8/8/8/8/r7/2R5 w - -", "8/8/8/4k3/8/8/8/KR6 w - -"],
    ids=["bishop and knight", "Lucena", "rook"],
)
def test_it_wins_a_won_ending_against_itself(engine, position):
    state = state_of("chess", position)
    while state.legal_moves:
        nodes = 5_000 if state.mover else 100_000
        state = state.play(state.read_move(engine.analyze(state, budget=Budget(max_nodes=nodes)).best_move))
    assert state.result < 0
    assert state.mover == 1


def test_it_keeps_a_pawn_that_the_bishop_can_help(engine):
    state = state_of("chess", "7k/8/8/7p/6P1/3B3P/8/5K2 w - -")
    assert {engine.analyze(state, Options(depth=depth)).best_move for depth in range(2, 12)}.isdisjoint({"g4h5"})


@pytest.mark.parametrize(("nodes", "mate_in"), [(10**9, None), (1, 2)])
def test_the_look_for_a_composed_mate_sees_past_the_horizon(engine, monkeypatch, nodes, mate_in):
    """Morphy's problem: the rook is given up, for zugzwang."""
    monkeypatch.setattr(controller, "_MATE_SEARCH_AFTER_NODES", nodes)
    found = engine.analyze(state_of("chess", "kbK5/pp6/1P6/8/8/8/8/R7 w - -"), Options(depth=1)).chosen
    assert (found.mate_in, found.moves[0] == "a1a6") == (mate_in, mate_in is not None)
