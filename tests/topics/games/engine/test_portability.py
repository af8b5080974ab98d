"""Vector code gives the same results when it is compiled for a processor that lacks AVX2."""

import subprocess
import sys

from tests.support.processes import clean_environment

SCRIPT = """
import random
import numba
from arcply._topics.games.chess.board import ChessBoard
from arcply._topics.games.chess.network import evaluate
from arcply._topics.games.connect4.board import USUAL, shape_for, threats
from arcply._topics.games.connect4.evaluation import _side_score
from arcply._topics.games.mnk.board import MnkBoard
from arcply._topics.games.mnk.evaluation import _by_network
from arcply._topics.games.othello.board import flips, legal_squares, stable
from arcply._topics.games.othello import patterns

@numba.njit
def tuple_of(a, mask):
    return a & mask, a >> 1 & mask, a >> 3 & mask, a >> 6 & mask, a >> 10 & mask, a >> 15 & mask, a >> 21 & mask, mask

@numba.njit
def results(mine, theirs, square, shape):
    stones, both = mine & shape.cells, (mine | theirs) & shape.cells
    connect4 = threats(shape, stones, both), _side_score(shape, stones, ~theirs & shape.cells, 0, 0)
    kings, rooks = 1 << square | 1 << 63 - square, mine & theirs & mine >> 7
    chess = evaluate(ChessBoard(1 << square | rooks & ~kings, 1 << 63 - square, 0, 0, 0, rooks & ~kings, 0, 0, 0))
    lead = patterns.evaluate(mine, theirs)
    othello = legal_squares(mine, theirs), flips(mine, theirs, square), stable(mine, theirs), lead
    board, room = 0x7FFF | 0x7FFF << 21, ~(theirs & mine >> 3)
    rows = tuple_of(~(mine & mine >> 9), board), tuple_of(room, board)
    return chess, othello, connect4, _by_network(MnkBoard(rows[0], rows[1], 0, 0, 16, 15, 5))

rng = random.Random(0)
for number in range(500):
    first, second, third = (rng.getrandbits(64) - 2**63 for _ in range(3))
    print(results(first, ~first & (second | third), number % 64, (USUAL, shape_for(8, 8))[number % 2]))
"""


def test_a_plain_processor_agrees_with_this_one():
    own, plain = (
        subprocess.check_output([sys.executable, "-c", SCRIPT], env=clean_environment(**processor))
        for processor in ({}, {"NUMBA_CPU_NAME": "generic", "NUMBA_CPU_FEATURES": ""})
    )
    assert len(set(own.splitlines())) == 500
    assert own == plain
