"""The m,n,k-game's bitboards, held to rules that look at one window at a time."""

import random
from functools import cache

import pytest

from arcply._core.budget import Budget
from arcply._topics.games.mnk import rules
from tests.support.playing import random_game, state_of

SHAPES = [(19, 19, 5), (17, 19, 6), (9, 19, 4), (19, 3, 3), (1, 12, 4), (5, 5, 2), (19, 19, 19), (4, 6, 7)]


@cache
def windows_of(rows, columns, length):
    return [
        frozenset((y + step * down) * columns + x + step * right for step in range(length))
        for y in range(rows)
        for x in range(columns)
        for down, right in ((0, 1), (1, 0), (1, 1), (1, -1))
        if y + (length - 1) * down < rows and 0 <= x + (length - 1) * right < columns
    ]


def stones_of(state):
    sides = [frozenset(cell for cell, mark in enumerate(str(state)) if mark == side) for side in "XO"]
    return sides[state.mover], sides[1 - state.mover]


def gaps(shape, own, other):
    return [window - own for window in windows_of(*shape) if not window & other]


def samples(shape):
    for seed in range(3):
        game = random_game(state_of("mnk", **dict(zip("mnk", shape, strict=True))), random.Random(seed))
        yield from (*game[:: len(game) // 6 + 1], *game[-3:])


@pytest.mark.parametrize("shape", SHAPES)
def test_lines_threats_and_forks_are_seen(shape):
    for state in samples(shape):
        (mine, theirs), signs = stones_of(state), state.position.signs
        own, other = gaps(shape, mine, theirs), gaps(shape, theirs, mine)
        their_fives = {gap for gap in other if len(gap) == 1}
        expected = {
            rules.LOST: not all(other),
            rules.MY_FIVE: any(len(gap) == 1 for gap in own),
            rules.THEIR_FIVE: bool(their_fives),
            rules.THEIR_TWO_FIVES: len(their_fives) > 1,
            rules.MY_WINDOW: bool(own),
            rules.THEIR_WINDOW: bool(other),
        }
        assert {flag: bool(signs & flag) for flag in expected} == expected
        for flag, side in ((rules.MY_FORK, own), (rules.THEIR_FORK, other)):
            cells = [cell for gap in {gap for gap in side if len(gap) == 2} for cell in gap]
            assert not signs & flag or len(set(cells)) < len(cells) or any(len(gap) < 2 for gap in side)


@pytest.mark.parametrize("shape", SHAPES[1:])
def test_without_a_network_the_estimate_is_the_worth_of_the_windows(shape):
    def promise(own, other):
        return sum({1: 150, 2: 30, 3: 6}.get(len(gap), 1) for gap in gaps(shape, own, other) if len(gap) < shape[2])

    for state in (state for state in samples(shape) if state.legal_moves):
        mine, theirs = stones_of(state)
        win = 4000 * any(len(gap) == 1 for gap in gaps(shape, mine, theirs))
        assert state.static_score() == max(
            -9999, min(9999, 5 * promise(mine, theirs) // 4 - promise(theirs, mine) + win)
        )


@pytest.mark.parametrize("shape", [(4, 4, 3), (3, 5, 3), (4, 5, 4), (2, 9, 3), (1, 13, 3), (9, 2, 4)])
def test_proofs_agree_with_minimax(engine, shape):
    cells = frozenset(range(shape[0] * shape[1]))

    @cache
    def value(mine, theirs):
        if any(window <= theirs for window in windows_of(*shape)):
            return -1
        return max((-value(theirs, mine | {cell}) for cell in cells - mine - theirs), default=0)

    start = state_of("mnk", **dict(zip("mnk", shape, strict=True)))
    for seed in range(25):
        if (state := random_game(start, random.Random(seed), len(cells) - 7)[-1]).legal_moves:
            best, (mine, theirs) = engine.analyze(state).chosen, stones_of(state)
            assert best.proven and best.score == 10_000 * value(mine, theirs)
            assert -value(theirs, mine | {state.read_move(best.moves[0])}) == value(mine, theirs)


def test_gomoku_proves_a_win_by_a_four_and_a_three(engine):
    state = state_of("gomoku", "", ["e8", "d8", "f8", "a1", "g8", "o1", "h9", "a15", "h10", "o15"])
    best = engine.analyze(state, budget=Budget(max_nodes=50_000)).chosen
    assert (best.proven, best.score, best.moves[0]) == (True, 10_000, "h8")


def test_no_two_positions_of_three_stones_share_a_key():
    game = (start := state_of("mnk", m=9, n=3, k=4)).game
    level = {start.position}
    for _ in range(3):
        level = {game.play(position, move) for position in level for move in game.legal_moves(position)}
    assert len({game.facts(position).key for position in level}) == len(level) == 27 * 26 * 25 // 2
