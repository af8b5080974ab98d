"""The rules as kernels. A move is its square's bit, or PASS."""

from arcply._compiled.primitives import Words, lowest_index, mix, without_lowest
from arcply._topics.games import protocol
from arcply._topics.games.othello.board import DISC, PASS, Discs, final_lead, flips, image, legal_squares
from arcply._topics.games.protocol import implements


@implements(protocol.moves, Discs)
def _moves(position: Discs, out: Words) -> int:
    squares = legal_squares(position.mine, position.theirs)
    if not squares:
        out[0] = PASS
        return int(legal_squares(position.theirs, position.mine) != 0)
    count = 0
    while squares:
        out[count] = lowest_index(squares)
        count += 1
        squares = without_lowest(squares)
    return count


@implements(protocol.play, Discs)
def play(position: Discs, move: int) -> Discs:
    if move == PASS:
        return Discs(position.theirs, position.mine, 1 - position.side)
    flipped = flips(position.mine, position.theirs, move)
    return Discs(position.theirs ^ flipped, position.mine | flipped | 1 << move, 1 - position.side)


@implements(protocol.mover, Discs)
def _mover(position: Discs) -> int:
    return position.side


@implements(protocol.final_score, Discs)
def _final_score(position: Discs) -> int:
    return DISC * final_lead(position.mine, position.theirs)


@implements(protocol.key, Discs)
def _key(position: Discs) -> int:
    return mix(mix(1, position.mine), position.theirs)


@implements(protocol.canonical, Discs)
def _canonical(position: Discs) -> Discs:
    mine, theirs = position.mine, position.theirs
    for symmetry in range(1, 8):
        turned = image(position.mine, symmetry), image(position.theirs, symmetry)
        if turned < (mine, theirs):
            mine, theirs = turned
    return Discs(mine, theirs, 0)


@implements(protocol.may_have_no_moves, Discs)
def _may_have_no_moves(position: Discs) -> bool:
    return legal_squares(position.mine, position.theirs) == 0
