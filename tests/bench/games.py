import gc
import os
import random
import re
import subprocess
import tempfile
import time
from itertools import islice
from pathlib import Path
from statistics import mean, median

import bitbully
import chess
import chess.engine
import pyspiel
from open_spiel.python.algorithms.minimax import alpha_beta_search

from arcply._core.budget import Budget
from arcply._topics.games.engine.engine import Engine
from arcply._topics.games.engine.options import Options
from tests.bench.measure import data_lines, timed
from tests.support.playing import random_game, state_of
from tests.support.processes import RedisServer, Service, need

COLD = Options(fresh_table=True)


def hard_connect4_positions(seed=2026):
    """Random 12-ply positions that take bitbully 200,000 nodes or more, with its score and seconds."""
    rng, peer = random.Random(seed), bitbully.BitBully(opening_book=None)
    while True:
        last = random_game(state_of("connect4"), rng, plies=12)[-1]
        if last.legal_moves:
            columns = last.game.format(last.position)
            peer.reset_transposition_table()
            peer.reset_node_counter()
            seconds, score = timed(peer.mtdf, bitbully.Board([int(column) - 1 for column in columns]))
            if peer.get_node_counter() >= 200_000:
                yield columns, score, seconds


def solve(service, position, **options):
    answer = service.post(
        "games/best-move", {"game": "connect4", "position": position, "limits": {"time_ms": 60_000}} | options
    )
    assert answer["proven"]
    return answer


def bench_connect4(data):
    """Exact scores of 100 hard 12-ply positions over REST, uncached, against bitbully."""
    ours = theirs = 0
    with Service("--workers=1") as service:
        for position, score, peer_seconds in islice(hard_connect4_positions(), 100):
            seconds, answer = timed(solve, service, position, no_cache=True)
            assert answer["score"] == score
            ours, theirs = ours + seconds, theirs + peer_seconds
    print(f"ours {ours:.2f} s, bitbully {theirs:.2f} s: {theirs / ours:.2f} times its speed")


def bench_connect4_openings(data):
    """The empty board, every first move and 50 random positions of each later ply to 11, against bitbully's book."""
    rng, peer, start = random.Random(2026), bitbully.BitBully(), state_of("connect4")
    states = [start, *map(start.play, start.legal_moves)]
    states += [random_game(start, rng, plies)[-1] for plies in range(2, 12) for _ in range(50)]
    times, best = [], 0
    with Service("--workers=1") as service:
        gc.freeze()  # or a collection in this process would be blamed on the service
        for position in (state.game.format(state.position) for state in states if state.legal_moves):
            seconds, answer = timed(solve, service, position, no_cache=True)
            scores = peer.score_all_moves(bitbully.Board([int(column) - 1 for column in position]))
            best += answer["score"] == scores[int(answer["best_move"]) - 1] == max(scores.values())
            times.append(1000 * seconds)
    print(f"{best} of {len(times)} exact and best; median {median(times):.1f} ms, slowest {max(times):.0f} ms")


def bench_threads(data):
    """Hard proofs on two threads against one."""
    engine = Engine()
    sets = {
        "Connect Four": [state_of("connect4", found[0]) for found in islice(hard_connect4_positions(), 100)],
        "FFO 40 to 44": [state_of("othello", line) for line in data_lines(data, "othello/fforum-40-59.obf")[:5]],
    }
    for name, states in sets.items():
        seconds = [0, 0]
        for state in states:
            runs = [timed(engine.analyze, state, Options(fresh_table=True, threads=n), Budget.of(60)) for n in (1, 2)]
            assert runs[0][1].chosen.score == runs[1][1].chosen.score and runs[1][1].chosen.proven
            seconds = [total + run[0] for total, run in zip(seconds, runs, strict=True)]
        if states:
            print(f"{name}: {seconds[0]:.2f} s on one, {seconds[1]:.2f} s on two: {seconds[0] / seconds[1]:.2f} times")


def bench_connect4_sets(data):
    """Pons's test sets over REST."""
    with Service("--workers=1") as service:
        for name, count in (("L3_R1", None), ("L2_R1", None), ("L2_R2", None), ("L1_R1", None), ("L1_R2", 50)):
            if cases := [line.split() for line in data_lines(data, f"connect4/Test_{name}")[:count]]:
                runs = [(timed(solve, service, position, no_cache=True), score) for position, score in cases]
                exact = sum(answer["score"] == int(score) for (_, answer), score in runs)
                print(f"{name}: {exact} of {len(runs)} exact, mean {mean(r[0][0] for r in runs) * 1e3:.1f} ms")


def bench_shared_table(data):
    """Nodes for the next six plies of 20 hard games, on a replica that did not see the first search."""
    warm = cold = 0
    with RedisServer() as redis, Service("--workers=1", f"--redis-url={redis.url}") as first:  # noqa: SIM117
        with Service("--workers=1", f"--redis-url={redis.url}") as second:
            for position, _, _ in islice(hard_connect4_positions(), 20):
                answer = solve(first, position)
                time.sleep(0.1)  # entries are published after the answer
                for _ in range(6):
                    position += answer["best_move"]
                    answer, alone = solve(second, position), solve(first, position, no_cache=True)
                    assert answer["score"] == alone["score"]
                    warm, cold = warm + answer["stats"]["nodes"], cold + alone["stats"]["nodes"]
    print(f"{warm:,} nodes against {cold:,} cold: {warm / cold:.2f} of them")


def bench_othello(data):
    """Exact scores at 12 empties, against OpenSpiel's alpha-beta, which finds only win, draw or loss."""
    engine, rng, game, ours, theirs = Engine(), random.Random(2026), pyspiel.load_game("othello"), 0, 0
    engine.analyze(state_of("othello"), Options(depth=2))
    for _ in range(20):
        state, peer = state_of("othello"), game.new_initial_state()
        while state.legal_moves and state.game.plies_left(state.position) > 2 * 12:
            peer.apply_action(move := rng.choice(state.legal_moves))
            state = state.play(move)
        seconds, analysis = timed(engine.analyze, state, COLD, Budget.of(60))
        peer_seconds, (value, _) = timed(alpha_beta_search, game, peer, maximum_depth=30)
        assert analysis.chosen.proven and value == (analysis.chosen.score > 0) - (analysis.chosen.score < 0)
        ours, theirs = ours + seconds, theirs + peer_seconds
    print(f"ours {ours * 50:.2f} ms, OpenSpiel {theirs * 50:.0f} ms a position: {theirs / ours:.0f} times its speed")


def edax_seconds(binary, lines):
    """By its own clock, which leaves out its start. Its `data/eval.dat` is looked for beside it."""
    with tempfile.NamedTemporaryFile("w", suffix=".obf") as problems:
        print(*lines, sep="\n", file=problems, flush=True)
        command = [binary, "-book-usage", "off", "-n", "1", "-l", "60", "-solve", problems.name]
        printed = subprocess.run(command, cwd=binary.parent, capture_output=True, text=True, check=True).stdout
    minutes, seconds = re.search(r"nodes in +([0-9]+):([0-9.]+)", printed).groups()
    return 60 * int(minutes) + float(seconds)


def bench_ffo(data):
    """Exact scores of Othello endgames on one thread, against the Edax binary that $EDAX names."""
    engine, edax = Engine(), os.environ.get("EDAX")
    engine.analyze(state_of("othello"), Options(depth=2))
    first, second = (data_lines(data, f"othello/fforum-{name}.obf") for name in ("1-19", "40-59"))
    for name, lines in (("FFO 1 to 19", first), ("FFO 40 to 44", second[:5]), ("FFO 45 to 49", second[5:10])):
        ours = 0
        for line in lines:
            seconds, analysis = timed(engine.analyze, state_of("othello", line), COLD, Budget.of(600))
            assert analysis.chosen.proven and analysis.chosen.score == int(line.split(";")[1].split(":")[1])
            ours += seconds
        if lines:
            peer = f"Edax {edax_seconds(Path(edax).resolve(), lines):.2f} s" if edax else "Edax skipped: set $EDAX"
            print(f"{name}: all exact; ours {ours:.2f} s, {peer}")


def bench_chess_tactics(data):
    """Win At Chess at 0.1 s against Stockfish, and mates in two and three at 1 s."""
    engine, ours, theirs = Engine(), 0, 0
    if lines := data_lines(data, "chess/wac.epd"):
        with chess.engine.SimpleEngine.popen_uci(need("stockfish")) as peer:
            for line in lines:
                board, operations = chess.Board.from_epd(line)
                best = [move.uci() for move in operations["bm"]]
                ours += engine.analyze(state_of("chess", line), COLD, Budget.of(0.1)).best_move in best
                theirs += peer.play(board, chess.engine.Limit(time=0.1), game=line).move.uci() in best
            print(f"of {len(lines)}: ours {ours}, {peer.id['name']} {theirs}")
    for moves in (2, 3):
        found = [
            engine.analyze(state_of("chess", fen), COLD).chosen for fen in data_lines(data, f"chess/mate{moves}.fen")
        ]
        if found:
            print(f"mate in {moves}: {sum(f.proven and f.mate_in == moves for f in found)} of {len(found)} proven")
