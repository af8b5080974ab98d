"""Matches at equal time. Each opening is played from both sides."""

import random

import chess
import chess.engine
import pyspiel

from arcply._core.budget import Budget
from arcply._topics.games.engine.engine import Engine
from arcply._topics.games.engine.options import Algorithm, Options
from tests.support.playing import state_of
from tests.support.processes import need
from tests.support.spiel_checkers import whole_moves
from tests.topics.games.test_rules import SPIEL_MOVES

SECONDS = 0.05
CHESS_SECONDS = 0.1
ENDINGS = {
    "bishop and knight": ("8/8/8/4k3/8/8/8/KBN5 w", "k7/8/8/8/8/8/8/3NKB2 w", "8/8/2k5/8/8/8/N7/B6K w"),
    "Lucena": ("1K1k4/1P6/8/8/8/8/r7/2R5 w", "3K4/3P1k2/8/8/8/8/2r5/4R3 w"),
    "two bishops": ("8/8/8/4k3/8/8/8/KBB5 w",),
    "the wrong bishop": ("7k/8/8/7p/6P1/3B3P/8/5K2 w",),
    "queen against rook": ("8/8/8/3rk3/8/8/8/KQ6 w", "1k6/1r6/2K5/Q7/8/8/8/8 w", "8/8/2rk4/8/8/8/6Q1/7K w"),
}


def best_move(engine, state, seconds=SECONDS, options=None):
    return engine.analyze(state, options, Budget.of(seconds)).best_move


def points(state, our_side):
    result = state.result if state.mover == our_side else -state.result
    return 0.5 if result == 0 else float(result > 0)


def play_chess(engine, peer, our_side, position):
    state, board = state_of("chess", position), chess.Board(position)
    while state.legal_moves:
        if state.mover == our_side:
            move = best_move(engine, state, CHESS_SECONDS)
        else:
            move = peer.play(board, chess.engine.Limit(time=CHESS_SECONDS), game=position).move.uci()
        board.push_uci(move)
        state = state.play(state.read_move(move))
    return points(state, our_side)


def bench_chess_endings(data):
    """Won endings against Stockfish at full strength, at 0.1 s a move."""
    engine = Engine()
    with chess.engine.SimpleEngine.popen_uci(need("stockfish")) as peer:
        for name, positions in ENDINGS.items():
            scores = [play_chess(engine, peer, 0, f"{position} - - 0 1") for position in positions]
            print(f"{name}: won {scores.count(1)} of {len(scores)}", flush=True)


def play_mcts(engine, name, seed, ours=None):
    our_side, rng = seed % 2, random.Random(seed // 2)
    game = pyspiel.load_game(SPIEL_MOVES[name][0] if name in SPIEL_MOVES else name)
    rollouts = pyspiel.RandomRolloutEvaluator(1, seed)
    bot = pyspiel.MCTSBot(game, rollouts, 2, 10**9, 1000, True, seed, False, pyspiel.ChildSelectionPolicy.UCT, SECONDS)
    state, peer, plies = state_of(name), game.new_initial_state(), 0
    while state.legal_moves and not peer.is_terminal():
        options = (
            whole_moves(peer)
            if name == "checkers"
            else {SPIEL_MOVES[name][1](a): peer.child(a) for a in peer.legal_actions()}
        )
        options = {state.read_move(text): after for text, after in options.items()}
        if plies < 2 or state.mover == our_side:
            move = (
                rng.choice(state.legal_moves) if plies < 2 else state.read_move(best_move(engine, state, options=ours))
            )
        else:
            while not any(str(after) == str(peer) for after in options.values()):
                peer.apply_action(bot.step(peer))  # a multiple jump takes several steps
            move = next(move for move, after in options.items() if str(after) == str(peer))
        state, peer, plies = state.play(move), options[move], plies + 1
    return (1 + peer.returns()[our_side]) / 2


def bench_mcts_matches(data):
    """20 games each against OpenSpiel's C++ MCTS, at 50 ms a move, after two random plies."""
    engine = Engine()
    for name in ("connect4", "othello", "checkers"):
        print(f"{name}: {sum(play_mcts(engine, name, seed) for seed in range(20))} of 20 points", flush=True)


def bench_mcts(data):
    """40 games of Connect Four between our MCTS and OpenSpiel's in C++, at 50 ms a move, after two random plies."""
    engine, ours = Engine(), Options(algorithm=Algorithm.MCTS)
    print(f"{sum(play_mcts(engine, 'connect4', seed, ours) for seed in range(40))} of 40 points")
