"""What games add to the service."""

from dataclasses import replace

from arcply._api.route import Route
from arcply._api.topic import Topic
from arcply._topics.games.handlers import needs

_HANDLERS = "arcply._topics.games.handlers.routes"  # it imports Numba
_REVIEW = Route(
    f"{_HANDLERS}:review_game",
    needs=needs.for_review,
    needs_fields=("search", "engine"),
    normalize=needs.drop_empty_rules,
)
_MOVE = Route(
    f"{_HANDLERS}:find_best_move",
    needs=needs.for_move,
    needs_fields=("search", "engine", "clock"),
    normalize=needs.drop_clock,
    must_answer=True,  # a bot needs its move however late it is
)
_POSITIONS = ("DescribePositionRequest", "FindBestMoveRequest", "AnalyzePositionRequest", "ReviewGameRequest")

TOPIC = Topic(
    routes={
        "ListGames": Route(f"{_HANDLERS}:list_games"),
        "DescribePosition": Route(f"{_HANDLERS}:describe_position"),
        "FindBestMove": _MOVE,
        "FindBestMoves": Route(batch_of="FindBestMove", needs_fields=("requests",)),
        "AnalyzePosition": replace(_MOVE, handler=f"{_HANDLERS}:analyze_position"),
        "ReviewGame": _REVIEW,
    },
    size_checks=dict.fromkeys(_POSITIONS, needs.check_position_sizes),
    runtime="arcply._topics.games.runtime:RUNTIME",
)
