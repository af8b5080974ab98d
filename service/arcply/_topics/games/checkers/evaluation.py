"""The evaluation, in hundredths of a man: the material, and a network's correction to it."""

from pathlib import Path

import numpy as np

from arcply._compiled import bit_network
from arcply._compiled.functions import inline, kernel
from arcply._compiled.primitives import constant_address, count_bits
from arcply._topics.games import protocol
from arcply._topics.games.checkers.rules import BOARD, Draughts
from arcply._topics.games.protocol import implements

POINTS_PER_LOGIT = 70
OUTPUTS = 7  # by the number of pieces
WEIGHTS_FILE = Path(__file__).with_name("network.npy")

weights = constant_address(np.load(WEIGHTS_FILE).tobytes())

_BIAS = 1 << 40  # an input that is always set
_FEW_PIECES = 10


@inline
def _closeness(kings: int, prey: int) -> int:
    score = 0
    for _ in range(5):
        prey |= (prey << 4 | prey << 5 | prey >> 4 | prey >> 5) & BOARD
        score += 2 * count_bits(prey & kings)
    return score


@inline
def _material(mine: int, theirs: int, kings: int) -> int:
    """The side ahead seeks exchanges, and its kings close in. A network that is sure of the win would not care."""
    men, pieces = count_bits(mine) - count_bits(theirs), count_bits(mine | theirs)
    lead = 100 * men + 35 * (count_bits(mine & kings) - count_bits(theirs & kings))
    lead += 3 * lead // (pieces + 2)
    if men and pieces <= _FEW_PIECES:
        lead += _closeness(mine & kings, theirs) if men > 0 else -_closeness(theirs & kings, mine)
    return lead


@inline
def network_inputs(position: Draughts) -> tuple[tuple[int, ...], int, int]:
    """Returns the inputs, which output to take, and the points to add to it."""
    mine, theirs, kings = position.mine, position.theirs, position.kings
    inputs = mine & ~kings | _BIAS, theirs & ~kings, mine & kings, theirs & kings
    return inputs, min(OUTPUTS - 1, max(0, count_bits(mine | theirs) - 2) // 3), _material(mine, theirs, kings)


@kernel
def _estimate(position: Draughts) -> int:
    inputs, output, material = network_inputs(position)
    return material + bit_network.estimate(weights(), inputs, output, POINTS_PER_LOGIT)


@implements(protocol.evaluate, Draughts)
def _evaluate(position: Draughts) -> int:
    return _estimate(position)


@implements(protocol.futility_margin, Draughts)
def _futility_margin(position: Draughts) -> int:
    return 40
