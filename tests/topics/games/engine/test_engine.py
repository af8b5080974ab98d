import random
from functools import cache
from itertools import product

import chess
import pytest

from arcply._core.budget import Budget
from arcply._topics.games.engine.options import Algorithm, Options
from arcply._topics.trees.from_game import Shape, game_tree
from arcply._topics.trees.options import Algorithm as TextbookAlgorithm
from arcply._topics.trees.options import Options as TextbookOptions
from arcply._topics.trees.solve import solve_tree
from tests.support.calls import call, refusal
from tests.support.playing import random_game, state_of

PLAIN = {"quiescence": False, "null_move": False, "reductions": False}
EXACT_ALGORITHMS = Algorithm.ALPHA_BETA, Algorithm.PVS, Algorithm.MTDF
SMALL = {"m": 4, "n": 5, "k": 4}


@pytest.mark.parametrize(
    ("name", "rules", "depth"),
    [
        ("tictactoe", {}, 5),
        ("mnk", SMALL, 3),
        ("connect4", {}, 4),
        ("othello", {}, 3),
        ("chess", {}, 2),
        ("checkers", {}, 5),
        ("kalah", {}, 5),
    ],
)
def test_a_fixed_depth_gives_the_textbook_value_of_every_move(engine, name, rules, depth):
    textbook = TextbookOptions(TextbookAlgorithm.MINIMAX, depth=depth)
    for seed in range(10):
        rng = random.Random(seed)
        states = random_game(state_of(name, **rules), rng)[:-1]
        state = rng.choice(states[-6:] if seed % 2 else states)
        tree = game_tree(state, textbook, Shape(), Budget())
        results = solve_tree(tree, textbook).results
        expected = {child.move: results[child].value for child in tree.root.children}
        for algorithm, table, history, lines in product(EXACT_ALGORITHMS, [True, False], [True, False], [1, 400]):
            options = Options(depth, lines, algorithm, history, table, history, **PLAIN)
            found = engine.analyze(state, options).lines
            assert [line.score for line in found] == sorted(expected.values(), reverse=True)[:lines], (seed, options)
            assert all(expected[line.moves[0]] == line.score for line in found)


@cache
def exact_value(state):
    """Plain minimax to the end of the game, in the engine's points."""
    children = [state.play(move) for move in state.legal_moves]
    return max(
        (exact_value(child) * (1 if child.mover == state.mover else -1) for child in children), default=state.result
    )


@pytest.mark.parametrize(
    ("name", "rules", "plies_left"),
    [
        ("tictactoe", {}, 9),
        ("mnk", SMALL, 8),
        ("connect4", {}, 14),
        ("othello", {}, 14),
        ("othello", {}, 18),
        ("kalah", {"pits": 3, "seeds": 2}, 0),
    ],
)
def test_proofs_match_brute_force(engine, name, rules, plies_left):
    tested, rng = 0, random.Random(0)
    while tested < 12:
        states = random_game(state_of(name, **rules), rng)[:-1]
        for state in [s for s in states if not plies_left or s.game.plies_left(s.position) <= plies_left][tested % 3 :][
            :1
        ]:
            tested += 1
            for line in engine.analyze(state, Options(max_lines=9), Budget.of(30)).lines:
                after = state.play(state.read_move(line.moves[0]))
                value = exact_value(after) * (1 if after.mover == state.mover else -1)
                assert line.proven is True
                assert line.score == state.game.public_score(value)
                assert not type(state).read(state.game, state.game.format(state.position), line.moves).legal_moves


def test_a_move_that_takes_the_lead_in_an_unfinished_depth_has_its_line(engine):
    state = state_of("chess", moves=["e4", "c5", "Nf3", "Nh6", "d4", "cxd4"])
    for nodes in range(1500, 4000, 100):
        assert len(engine.analyze(state, Options(), Budget.of(30, nodes)).chosen.moves) > 1


@pytest.mark.parametrize(
    ("name", "rules", "score"),
    [
        ("kalah", {"pits": 4, "seeds": 4}, 2),
        ("kalah", {"pits": 6, "seeds": 2, "empty_capture": True}, 10),
        ("mnk", {"m": 3, "n": 4, "k": 3}, 10_000),
        ("mnk", {"m": 4, "n": 5, "k": 4}, 0),
        ("pig", {"goal": 100}, 0.5305927),
    ],
)
def test_published_values(name, rules, score):
    answer = call("FindBestMove", game=name, rules=rules, limits={"time_ms": 60_000})
    assert answer["proven"] is True
    assert answer["score"] == pytest.approx(score)


def mates_within(board, moves):
    def wins_after(move):
        after = board.copy(stack=False)
        after.push(move)
        if after.is_game_over() or moves == 1:
            return after.is_checkmate()
        return all(
            after.push(reply) or (mates_within(after, moves - 1), after.pop())[0] for reply in list(after.legal_moves)
        )

    return any(map(wins_after, board.legal_moves))


def test_a_mate_by_zugzwang_is_proven_despite_null_moves():
    fen = "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"
    answer = call("FindBestMove", game="chess", position=fen, limits={"nodes": 500_000})
    assert answer["best_move"] == "a1a6"
    assert answer["mate_in"] == 2
    assert answer["proven"] is True
    assert mates_within(chess.Board(fen), 2)
    assert not mates_within(chess.Board(fen), 1)


def test_the_fifty_move_rule_and_repetition_come_before_a_mate():
    late = call("FindBestMove", game="chess", position="kbK5/pp6/1P6/8/8/8/8/R7 w - - 99 80", limits={"nodes": 200_000})
    assert late.get("mate_in") != 2
    losing = {"game": "chess", "position": "6k1/8/8/8/8/8/q7/5K1N b - - 0 1", "limits": {"depth": 6}}
    answer = call("FindBestMove", moves="Kg7 Ng3 Kg8 Nh1 Kg7 Ng3 Kg8".split(), **losing)  # noqa: SIM905
    assert answer["best_move"] == "g3h1"
    assert answer["score"] == 0


def test_a_depth_or_node_limit_gives_one_answer_whatever_came_before(engine):
    state = state_of("connect4", "4453")
    first = engine.analyze(state, Options(), Budget(max_nodes=50_000))
    engine.analyze(state, Options(), Budget.of(0.05))
    for _ in range(300):  # past a whole lap of the table's ages
        engine.analyze(state, Options(depth=2))
    assert engine.analyze(state, Options(), Budget(max_nodes=50_000)) == first


@pytest.mark.parametrize(
    ("name", "position", "depth", "nodes"),
    [
        ("chess", "", 9, 38_680),
        ("checkers", "", 10, 21_209),
        ("othello", "", 8, 6_582),
        ("kalah", "", 10, 17_027),
        ("connect4", "444333552211", 42, 88_766),
    ],
)
def test_search_signature(name, position, depth, nodes):
    """A refactor leaves these counts alone. A change of behaviour updates them, and its commit says why."""
    assert call("FindBestMove", game=name, position=position, limits={"depth": depth})["stats"]["nodes"] == nodes


@pytest.mark.parametrize(
    ("options", "field"),
    [
        ({"rules": {"pit": 4}}, "rules"),
        ({"rules": {"pits": 9}}, "rules.pits"),
        ({"strength": 0}, "strength"),
        ({"clock": {}}, "clock.remaining_ms"),
        ({"search": {"iterative_deepening": False}}, "search.iterative_deepening"),
    ],
)
def test_refusals_name_the_field(options, field):
    assert refusal("FindBestMove", game="kalah", **options).field == field


def test_lines_stay_best_first_wherever_the_search_is_cut_off(engine):
    state = state_of("connect4", "14")
    for nodes in range(200, 20_000, 700):
        scores = [line.score for line in engine.analyze(state, Options(max_lines=7), Budget(max_nodes=nodes)).lines]
        assert scores == sorted(scores, reverse=True)


def test_connect_four_opens_in_the_centre_and_its_score_does_not_swing_with_the_depth(engine):
    """The table mixes scores from different depths, so a swing would let a warm table pick a worse move."""
    found = [engine.analyze(state_of("connect4"), Options(depth=depth)) for depth in range(8, 14)]
    swing = sum(odd.chosen.score - even.chosen.score for even, odd in zip(found[::2], found[1::2], strict=True)) / 3
    assert {analysis.best_move for analysis in found} == {"4"}
    assert abs(swing) < 0.012
