"""Reviews a played game: each move is rated by how much it lowered its player's chance of winning."""

import math
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from arcply._core.budget import Budget
from arcply._topics.games.compiled_game import CompiledGame
from arcply._topics.games.engine.analysis import Analysis, Line
from arcply._topics.games.engine.engine import Engine
from arcply._topics.games.engine.options import Options
from arcply._topics.games.game import Game, P
from arcply._topics.games.history import History
from arcply._topics.games.state import GameState

SECONDS_PER_MOVE = 0.1  # for a UCI engine, where the request sets no limit
_FIRST_SEARCH_SHARE = 0.6  # of a move's time; the rest is for the move played, if that is not the best


class Verdict(Enum):
    BEST = auto()
    GOOD = auto()
    INACCURACY = auto()
    MISTAKE = auto()
    BLUNDER = auto()


_LEAST_LOSSES = {Verdict.BLUNDER: 0.15, Verdict.MISTAKE: 0.1, Verdict.INACCURACY: 0.05}  # as Lichess has them


class MoveReview(NamedTuple):
    played: Line
    best: Line
    verdict: Verdict


class Review(NamedTuple):
    move_reviews: list[MoveReview | None]  # for each move; None where nobody chose it, or the time ran out
    is_complete: bool
    is_repeatable: bool


def usual_work(game: Game[P]) -> tuple[int, int]:
    """Returns the nodes, and the playouts of MCTS, that take about 0.1 s. Unlike a time, they repeat exactly."""
    return (300_000, 10_000) if isinstance(game, CompiledGame) else (8000, 300)


def review(engine: Engine, history: History[P], options: Options, budget: Budget, seconds_per_move: float) -> Review:
    """The budget's time is for the whole game, and its nodes for each search.

    It goes backwards, so that the table knows what each move led to.
    """
    turns = [(_playable(state), move) for state, move in history.turns()]
    waiting = [
        ply
        for ply, (state, move) in enumerate(turns)
        if move in state.legal_moves and not state.game.chances(state.position)
    ]
    move_reviews: list[MoveReview | None] = [None] * len(turns)
    has_work_limit, is_repeatable = options.depth is not None or budget.max_nodes is not None, True
    while waiting and not budget.is_interrupted():
        state, move = turns[waiting[-1]]
        seconds = math.inf if has_work_limit else min(seconds_per_move, budget.seconds_left / (len(waiting) + 0.5))
        best = played = _search(engine, state, options, budget, seconds * _FIRST_SEARCH_SHARE)
        if best.best_move != state.game.format_move(state.position, move):
            forced = replace(options, root_moves=(move,))
            played = _search(engine, state, forced, budget, seconds * (1 - _FIRST_SEARCH_SHARE))
        if has_work_limit and budget.is_interrupted():
            break
        is_repeatable &= best.is_repeatable and played.is_repeatable
        move_reviews[waiting.pop()] = _judge(state, played.chosen, best.chosen)
    return Review(move_reviews, not waiting, is_repeatable and not waiting)


def _playable(state: GameState[P]) -> GameState[P]:
    """Players may go on past a repetition that they could have claimed."""
    return state if state.legal_moves else GameState(state.game, state.position)


def _search(engine: Engine, state: GameState[P], options: Options, whole: Budget, seconds: float) -> Analysis:
    part = whole.part(seconds, whole.max_nodes)
    analysis = engine.analyze(state, options, part)
    whole.nodes += part.nodes
    return analysis


def _judge(state: GameState[P], played: Line, best: Line) -> MoveReview:
    """The second search may show that the move played is the better one after all."""
    loss = best.winning_chance(state.game) - played.winning_chance(state.game)
    if state.game.players == 1:  # nobody wins, so it is the share of the score that was given up
        loss = float(best.score - played.score) / (max(abs(float(best.score)), abs(float(played.score))) or 1)
    if loss <= 0 and played.score >= best.score:
        return MoveReview(played, played, Verdict.BEST)
    return MoveReview(
        played, best, next((mark for mark, least in _LEAST_LOSSES.items() if loss >= least), Verdict.GOOD)
    )
