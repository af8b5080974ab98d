"""Print quiet chess positions with Stockfish's evaluation: `label_chess.py SEED COUNT > positions.txt`."""

import random
import shutil
import subprocess
import sys

import chess

DEPTH = 5
RANDOM_SHARE = 0.06  # of moves, so that the positions hold the imbalances that a search meets


def main(seed: int, count: int) -> None:
    program = shutil.which("stockfish") or "/usr/games/stockfish"
    engine = subprocess.Popen([program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
    rng, board = random.Random(seed), chess.Board()
    while count:
        fen, score = board.fen(), None
        print(f"position fen {fen}\ngo depth {DEPTH}", file=engine.stdin)
        while (words := engine.stdout.readline().split() or [""])[0] != "bestmove":
            if "score" in words:
                score = int(words[words.index("cp") + 1]) if "cp" in words else None
        if score is None or abs(score) > 900 or board.halfmove_clock > 16 or words[1] == "(none)":
            board = chess.Board()
            continue
        best = chess.Move.from_uci(words[1])
        if board.ply() > 5 and not (board.is_check() or board.is_capture(best) or best.promotion):
            print("eval", file=engine.stdin)  # far less noisy than the score of a shallow search
            for_white = float(next(line for line in engine.stdout if line.startswith("Final")).split()[2])
            print(f"{fen};{round(for_white * (100 if board.turn == chess.WHITE else -100))}")
            count -= 1
        is_random = rng.random() < (0.5 if board.ply() < 6 else RANDOM_SHARE)
        board.push(rng.choice(list(board.legal_moves)) if is_random else best)
    engine.communicate("quit\n")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
