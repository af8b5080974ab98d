"""GameService."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, TypeVar

from arcply._api import convert
from arcply._api.job import Job
from arcply._core.errors import InputError, no_meaning, within
from arcply._topics.games.additions import engine_commands
from arcply._topics.games.engine.analysis import Analysis, Line, Outcome
from arcply._topics.games.engine.engine import Engine
from arcply._topics.games.engine.options import Algorithm, Options
from arcply._topics.games.engine.review import SECONDS_PER_MOVE, review, usual_work
from arcply._topics.games.engine.uci_process import EngineFailure
from arcply._topics.games.game import Position
from arcply._topics.games.handlers.needs import MoveRequest
from arcply._topics.games.handlers.views import explain_line, write_view
from arcply._topics.games.history import History
from arcply._topics.games.registry import game_types, open_game
from arcply._topics.games.runtime import RUNTIME
from arcply_client.v1 import games_pb2 as pb
from arcply_client.v1.common_pb2 import CacheUse
from arcply_client.v1.trees_pb2 import GameTree
from arcply_client.wire import Unavailable, to_plain

_SearchResponse = pb.FindBestMoveResponse | pb.AnalyzePositionResponse
_AboutAGame = MoveRequest | pb.DescribePositionRequest | pb.ReviewGameRequest | GameTree
R = TypeVar("R", pb.FindBestMoveResponse, pb.AnalyzePositionResponse)


def read_history(message: _AboutAGame) -> History[Position]:
    game = open_game(message.game, to_plain(message.rules))
    return History.read(game, message.position, message.moves, message.record)


def list_games(request: pb.ListGamesRequest, job: Job) -> pb.ListGamesResponse:
    response = pb.ListGamesResponse(engines=engine_commands())
    for game_type in game_types().values():
        game = game_type()
        texts = ("name", "description", "position_notation", "move_notation", "score_meaning")
        info = response.games.add(
            start_position=game.format(game.start()), **{text: getattr(game, text) for text in texts}
        )
        for rule in game.rule_set:
            written = info.rules.add(name=rule.name, description=rule.description)
            if isinstance(rule.default, bool):
                written.default_value.bool_value = rule.default
            else:
                written.default_value.number_value, written.min, written.max = rule.default, rule.least, rule.most
    return response


def describe_position(request: pb.DescribePositionRequest, job: Job) -> pb.DescribePositionResponse:
    history = read_history(request)
    state = history.now
    game, position = state.game, state.position
    return pb.DescribePositionResponse(
        position=game.format(position),
        legal_moves=[game.format_move(position, move) for move in state.legal_moves],
        finished=not state.legal_moves,
        mover=game.mover_name(position),
        outcome=Outcome.of_state(state).name,
        score=float(state.static_score()) if game.players == 1 and not state.legal_moves else None,
        board=game.draw(position),
        chances=map(float, game.chances(position)),
        start=str(history.states[0]) if request.record else "",
        moves=history.move_names() if request.record else (),
        result=history.record.result if history.record else "",
        view=write_view(history) if request.return_view else None,
    )


def _read_options(request: MoveRequest | pb.ReviewGameRequest) -> Options:
    given: dict[str, Any] = {field.name: value for field, value in request.search.ListFields()}
    if given and request.engine:
        raise no_meaning(f"search.{min(given)}", "has no meaning with an engine, which searches in its own way")
    if "algorithm" in given:
        with within("search"):
            given["algorithm"] = Algorithm[convert.enum_name(request.search, "algorithm")]
    if not isinstance(request, pb.ReviewGameRequest):
        given |= {name: getattr(request, name) for name in ("max_lines", "strength") if request.HasField(name)}
        given["saves_time"] = request.HasField("clock")
    depth = convert.optional(request.limits, "depth")
    return Options(depth=depth, seed=request.seed, engine=request.engine, fresh_table=request.no_cache, **given)


@contextmanager
def _engine_of(job: Job) -> Iterator[Engine]:
    job.afterwards = RUNTIME.engine.publish
    try:
        yield RUNTIME.engine
    except EngineFailure as failure:
        raise Unavailable(str(failure), reason="ENGINE_FAILED", retry_after=1) from None


def _write_line(target: pb.Line | _SearchResponse, line: Line) -> None:
    target.score, target.proven = float(line.score), line.proven
    target.outcome = getattr(pb.Outcome, line.outcome.name)
    target.principal_variation.extend(line.moves)
    if line.mate_in is not None:
        target.mate_in = line.mate_in


def _find_move(request: MoveRequest, job: Job, kind: type[R], reports_depths: bool) -> R:
    state = read_history(request).now

    def written(analysis: Analysis) -> R:
        response = kind(best_move=analysis.best_move, depth=analysis.depth)
        _write_line(response, analysis.chosen)
        for line in analysis.lines:
            _write_line(target := response.lines.add(move=line.moves[0]), line)
            if request.explain:
                explain_line(target, line, state)
        return response

    def report(analysis: Analysis) -> None:
        (response := written(analysis)).stats.CopyFrom(job.work_done())
        job.emit(response)

    with _engine_of(job) as engine:
        analysis = engine.analyze(state, _read_options(request), job.budget, report if reports_depths else None)
    job.is_repeatable = analysis.is_repeatable
    if analysis.seeded:
        job.cache_use = CacheUse.PARTIAL
    return written(analysis)


def find_best_move(request: pb.FindBestMoveRequest, job: Job) -> pb.FindBestMoveResponse:
    return _find_move(request, job, pb.FindBestMoveResponse, reports_depths=False)


def analyze_position(request: pb.AnalyzePositionRequest, job: Job) -> pb.AnalyzePositionResponse:
    response = _find_move(request, job, pb.AnalyzePositionResponse, reports_depths=True)
    response.final = True
    return response


def review_game(request: pb.ReviewGameRequest, job: Job) -> pb.ReviewGameResponse:
    history = read_history(request)
    if not history.moves:
        raise InputError("has no move to review", "record" if request.record else "moves")
    options, seconds_per_move = _read_options(request), math.inf if request.limits.time_ms else SECONDS_PER_MOVE
    if not (request.limits.ListFields() or request.engine):
        job.budget.max_nodes, playouts = usual_work(history.now.game)
        options = replace(options, playouts=playouts)
    with _engine_of(job) as engine:
        found = review(engine, history, options, job.budget, seconds_per_move)
    job.is_repeatable = found.is_repeatable
    response = pb.ReviewGameResponse(complete=found.is_complete)
    for state, name, judgement in zip(history.states, history.move_names(), found.move_reviews, strict=False):
        written = response.moves.add(move=name, mover=state.game.mover_name(state.position), verdict="UNKNOWN")
        if judgement:
            played, best, verdict = judgement
            written.score, written.best_score, written.best_move = float(played.score), float(best.score), best.moves[0]
            written.verdict, written.proven = getattr(pb.MoveVerdict, verdict.name), played.proven and best.proven
            written.principal_variation.extend(best.moves)
    return response
