"""The README's figures: what a caller gets over REST, on inputs that nothing was tuned to. Never tune on SEED."""

import os
import random
from itertools import islice
from pathlib import Path

from tests.bench.csps import cp_sat_sudoku
from tests.bench.games import edax_seconds, hard_connect4_positions
from tests.bench.measure import timed
from tests.support.calls import call
from tests.support.playing import random_game, state_of
from tests.support.processes import Service

SEED = 20270102
UNTIL_PROVEN = {"limits": {"time_ms": 60_000}, "no_cache": True}


def report(work, ours, peer, theirs):
    print(f"{work}: ours {ours:.2f} s, {peer} {theirs:.2f} s: {theirs / ours:.2f} times its speed", flush=True)


def minimal_sudoku(rng):
    """A random grid, from which clues are removed for as long as it has one solution."""

    def solutions(cells):
        return call("SolveCsp", problem={"sudoku": "".join(cells)}, max_solutions=2)["solutions"]

    cells = ["."] * 81
    for corner in (0, 30, 60):  # these three boxes share no row or column
        for place, digit in enumerate(rng.sample("123456789", 9)):
            cells[corner + place // 3 * 9 + place % 3] = digit
    cells = [str(digit) for digit in solutions(cells)[0].values()]
    for place in rng.sample(range(81), 81):
        if len(solutions(fewer := [*cells[:place], ".", *cells[place + 1 :]])) == 1:
            cells = fewer
    return "".join(cells)


def bench_headline_proofs(data):
    """Connect Four, Othello and Sudoku over REST, each beside a peer in its own process."""
    rng = random.Random(SEED)
    with Service("--workers=1") as service:

        def seconds_for(game, position):
            seconds, answer = timed(
                service.post, "games/best-move", {"game": game, "position": position} | UNTIL_PROVEN
            )
            assert answer["proven"]
            return seconds

        hard = list(islice(hard_connect4_positions(SEED), 100))
        ours = sum(seconds_for("connect4", position) for position, _, _ in hard)
        report("100 hard Connect Four positions", ours, "bitbully", sum(seconds for _, _, seconds in hard))

        puzzles = [minimal_sudoku(rng) for _ in range(100)]
        ours = sum(timed(service.post, "csps/solve", {"problem": {"sudoku": p}, "no_cache": True})[0] for p in puzzles)
        report("100 minimal Sudokus", ours, "CP-SAT", sum(timed(cp_sat_sudoku, puzzle)[0] for puzzle in puzzles))

        for empties in (14, 20) if (edax := os.environ.get("EDAX")) else ():
            games = (random_game(state_of("othello"), rng, 60 - empties)[-1] for _ in range(100))
            positions = [str(state) for state in games if len(state.legal_moves) > 1][:30]
            ours = sum(seconds_for("othello", position) for position in positions)
            report(f"30 Othello endgames of {empties} empties", ours, "Edax", edax_seconds(Path(edax), positions))
