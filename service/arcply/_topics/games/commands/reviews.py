"""`arcply review`."""

from collections import Counter
from typing import Annotated

import typer

from arcply._cli import output
from arcply._cli.backends import open_backend
from arcply._cli.requests import Depth, Json, Nodes, Request, Server, Settings, apply_flags
from arcply._topics.games.commands import sources
from arcply_client.v1.types import ReviewedMove

_FAULTS = ("INACCURACY", "MISTAKE", "BLUNDER")
_PLIES_SHOWN = 6  # of the better line


def review(
    game: sources.Game,
    record: Annotated[
        str, typer.Argument(help="A saved game, such as PGN or f5d6c3; a file; or - for standard input.")
    ],
    number: sources.Number = None,
    time_ms: Annotated[int | None, typer.Option(help="For the whole game. With no limit, about 100 a move.")] = None,
    depth: Depth = None,
    nodes: Nodes = None,
    engine: sources.Engine = "",
    rules: sources.Rules = None,
    settings: Settings = None,
    server: Server = "",
    as_json: Json = False,
) -> None:
    """Mark each move of a game, and name the better one."""
    request: Request = {"game": sources.game_name(game, server), "rules": sources.read_rules(rules)}
    request["record"] = sources.one_game(record, number)
    flags = {"limits.time_ms": time_ms, "limits.depth": depth, "limits.nodes": nodes}
    apply_flags(request, flags | {"engine": sources.engine_name(engine, server)}, settings)
    with output.progress("Reviewing"):
        answer = open_backend(server).call("ReviewGame", request)
    output.show_answer(
        answer,
        as_json,
        lambda answer: _moves(answer["moves"]),
        lambda answer: _summary(answer["moves"]),
        lambda answer: "" if answer["complete"] else "The time ran out before the first moves were judged.",
    )


def _moves(moves: list[ReviewedMove]) -> str:
    rows: list[tuple[object, ...]] = [("Ply", "Side", "Move", "Score", "Verdict", "Better", "Its score", "Its line")]
    for ply, move in enumerate(moves, 1):
        judged = (f"{move['score']:g}", move["verdict"].lower()) if move["verdict"] != "UNKNOWN" else ("", "")
        better = move["best_move"], f"{move['best_score']:g}", " ".join(move["principal_variation"][:_PLIES_SHOWN])
        has_better = move["best_move"] not in ("", move["move"])
        rows.append((ply, move["mover"], move["move"], *judged, *(better if has_better else ("", "", ""))))
    return output.table(rows)


def _summary(moves: list[ReviewedMove]) -> str:
    counts = Counter((move["mover"], move["verdict"]) for move in moves)
    sides = dict.fromkeys(move["mover"] for move in moves)
    rows = [(side, *(counts[side, verdict] for verdict in _FAULTS)) for side in sides]
    return output.table([("Side", "Inaccuracies", "Mistakes", "Blunders"), *rows])
