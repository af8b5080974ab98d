"""Matches on one thread at equal time, with Arcply asked over REST. Nothing was tuned on these openings."""

import math
import os
import random
import re
import shlex
import subprocess
from contextlib import ExitStack
from itertools import cycle
from statistics import mean, stdev

import chess
import chess.engine

from arcply._core.budget import Budget
from arcply._topics.games.engine.engine import Engine
from tests.bench.matches import points
from tests.support.playing import state_of
from tests.support.processes import RedisServer, Service, need

SEED = 20270103
MILLISECONDS, REPLICA_MILLISECONDS = 100, 25
# For each game: random plies in an opening, the most that a search may then favour a side, the lead at which a game is
# given up once both players have seen it twice, and the lead under which it is drawn after a long time.
SETTINGS = {
    "chess": (4, 60, 700, 15),
    "gomoku": (5, 130, 9999, -1),
    "othello": (8, 4, 64, -1),
    "checkers": (4, 30, 300, 30),
}
QUIET_PLIES, LEAST_PLIES_OF_A_DRAW = 20, 80
RAPFI_RESERVE_MS = 30  # it keeps this much of its time back, so it is given so much more


def openings(game, count):
    rng, engine, found, (plies, most_lead, _, _) = random.Random(SEED), Engine(), [], SETTINGS[game]
    while len(found) < count:
        state, moves = state_of(game), []
        while state.legal_moves and len(moves) < plies:
            move = rng.choice(state.game.plausible_moves(state.position) if moves else state.legal_moves)
            moves.append(state.game.format_move(state.position, move))
            state = state.play(move)
        scores = (engine.analyze(state, budget=Budget(max_nodes=nodes)).chosen.score for nodes in (5_000, 100_000))
        if state.legal_moves and moves not in found and all(abs(score) <= most_lead for score in scores):
            found.append(moves)
    return found


def play(game, opening, players):
    """A player takes the moves so far, and returns its move and its score. Returns the first side's points."""
    state, moves, leads, (_, _, hopeless, level) = state_of(game, "", opening), list(opening), [], SETTINGS[game]
    while state.legal_moves:
        move, score = players[state.mover](moves)
        leads.append(-score if state.mover else score)
        moves.append(move)
        state = state.play(state.read_move(move))
        if len(leads) >= 4 and (min(leads[-4:]) > hopeless or max(leads[-4:]) < -hopeless):
            return float(leads[-1] > 0)
        if len(moves) >= LEAST_PLIES_OF_A_DRAW and max(map(abs, leads[-QUIET_PLIES:])) <= level:
            return 0.5
    return points(state, 0)


def elo(share):
    return 400 * math.log10(share / (1 - share)) if 0 < share < 1 else math.copysign(math.inf, share - 0.5)


def duel(title, game, games, ours, theirs):
    rounds = [(play(game, o, (ours, theirs)), 1 - play(game, o, (theirs, ours))) for o in openings(game, games // 2)]
    scores, error = [score for pair in rounds for score in pair], stdev(map(mean, rounds)) / math.sqrt(len(rounds))
    print(
        f"{title}: {mean(scores):.1%} ± {1.96 * error:.1%} of {len(scores)} games, {elo(mean(scores)):+.0f} Elo; "
        f"{scores.count(1)} won, {scores.count(0.5)} drawn",
        flush=True,
    )


def over_rest(game, *services, milliseconds=MILLISECONDS):
    """Returns a player that asks the services in turn."""
    turns = cycle(services)

    def choose(moves):
        answer = next(turns).post(
            "games/best-move", {"game": game, "moves": moves, "limits": {"time_ms": milliseconds}}
        )
        return answer["best_move"], answer["score"]

    return choose


def bench_chess_match(data):
    """100 games against Stockfish at full strength, at 0.1 s a move."""
    with Service("--workers=1") as service, chess.engine.SimpleEngine.popen_uci(need("stockfish")) as peer:

        def stockfish(moves):
            board, limit = chess.Board(), chess.engine.Limit(time=MILLISECONDS / 1000)
            for move in moves:
                board.push_uci(move)
            answer = peer.play(board, limit, info=chess.engine.INFO_SCORE, game=(*moves[:4], board.turn))
            return answer.move.uci(), answer.info["score"].relative.score(mate_score=30_000)

        duel(peer.id["name"], "chess", 100, over_rest("chess", service), stockfish)


def bench_gomoku_match(data):
    """100 games against the Rapfi that $RAPFI names, with no networks beside it, at 0.1 s a move."""
    if not (program := os.environ.get("RAPFI")):
        return print("skipped: set $RAPFI")
    pipe, spent = subprocess.PIPE, []
    with Service("--workers=1") as service, subprocess.Popen([program], stdin=pipe, stdout=pipe, text=True) as peer:
        settings = {"rule": 0, "thread_num": 1, "timeout_match": 0, "timeout_turn": MILLISECONDS + RAPFI_RESERVE_MS}
        print("START 15", *(f"INFO {name} {value}" for name, value in settings.items()), sep="\n", file=peer.stdin)

        def rapfi(moves):
            stones = (f"{ord(m[0]) - 97},{int(m[1:]) - 1},{1 + (len(moves) - at) % 2}" for at, m in enumerate(moves))
            print("BOARD", *stones, "DONE", sep="\n", file=peer.stdin, flush=True)
            for line in peer.stdout:
                spent.extend(map(int, re.findall(r"Speed.*Time (\d+)ms", line)))
                if move := re.match(r"(\d+),(\d+)", line):
                    return f"{chr(97 + int(move[1]))}{int(move[2]) + 1}", 0
            raise EOFError

        duel("Rapfi", "gomoku", 100, over_rest("gomoku", service), rapfi)
    return print(f"Rapfi chose to think for {mean(spent):.0f} ms a move, and at most {max(spent)}")


def against_other_build(game):
    if not (program := os.environ.get("OTHER_ARCPLY")):
        return print("skipped: set $OTHER_ARCPLY")
    with Service("--workers=1") as ours, Service("--workers=1", program=shlex.split(program)) as theirs:
        return duel(game, game, 200, over_rest(game, ours), over_rest(game, theirs))


def bench_othello_match(data):
    """200 games against the build that $OTHER_ARCPLY runs, at 0.1 s a move."""
    against_other_build("othello")


def bench_checkers_match(data):
    """200 games against the build that $OTHER_ARCPLY runs, at 0.1 s a move."""
    against_other_build("checkers")


def across_replicas(game):
    for title in ("with Redis", "without"):
        with ExitStack() as stack:
            sharing = [f"--redis-url={stack.enter_context(RedisServer()).url}"] if title == "with Redis" else []
            warm, *replicas = (stack.enter_context(Service("--workers=1", *more)) for more in ([], *[sharing] * 3))
            players = (over_rest(game, *each, milliseconds=REPLICA_MILLISECONDS) for each in (replicas, [warm]))
            duel(title, game, 200, *players)


def bench_chess_replicas(data):
    """A bot that asks three replicas in turn, against one that keeps to one worker, at 25 ms a move."""
    across_replicas("chess")


def bench_othello_replicas(data):
    """A bot that asks three replicas in turn, against one that keeps to one worker, at 25 ms a move."""
    across_replicas("othello")
