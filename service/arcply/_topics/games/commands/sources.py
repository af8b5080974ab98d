"""What the game commands share: naming a game or an engine, and giving a position or a saved game."""

import os
import re
from typing import Annotated

import typer

from arcply._cli.backends import Backend
from arcply._cli.requests import Request, read_file, split_pair
from arcply._core.errors import InputError, quoted, within
from arcply._reading.text import clean
from arcply._topics.games import additions
from arcply._topics.games.saved_games import GGF_START, read_records
from arcply_client.wire import InvalidRequest

GAME_HELP = "tictactoe, mnk, connect4, othello, chess, checkers, kalah, pig, openspiel:NAME, or FILE.py:Class."
Game = Annotated[str, typer.Argument(help=GAME_HELP)]
GameFile = Annotated[str, typer.Option("--game", metavar="FILE.py:Class", help="A game in plain Python.")]
Position = Annotated[
    str, typer.Argument(help="In the game's notation, or a saved game, or a file with either. Left out, the start.")
]
Number = Annotated[int | None, typer.Option(min=1, help="Which of a file's games or positions, from 1.")]
Rules = Annotated[list[str] | None, typer.Option("--rule", metavar="NAME=VALUE", help="Such as pits=4.")]
Engine = Annotated[str, typer.Option(help="A UCI chess engine: its name on the server, or else its command.")]

_FILE_NAME = re.compile(r".*\.(pgn|pdn|ggf|fen|epd|txt)", re.IGNORECASE)
_RECORD_START = re.compile(r'\s*(\[\s*\w+\s*"|[{;%]|[0-9]+ ?\.)')
_LINES_TRIED = 5
_CLOSERS = {"(": ")", "[": "]", '"': '"'}


def game_name(game: str, server: str = "", file: str = "") -> str:
    """Returns the game's name for a request. A class in a file is loaded here, and `game` may then be its name."""
    if not (game or file):
        raise InputError(f"name one: {GAME_HELP}", "game")
    if not file and not additions.GameFile.is_meant_by(game):
        return game
    with within("--game" if file else "game"):
        found = additions.GameFile.read(file or game)
    if file and game.lower() not in ("", found.name):
        raise InputError(f"the game in that file is {quoted(found.name)}, not {quoted(game)}", "--game")
    if server:
        raise InputError(
            f"a server plays only the files that it was started with; name the game, as {found.name}", "game"
        )
    from arcply._topics.games.registry import add_unlisted  # it brings Numba

    return add_unlisted(found)


def engine_name(engine: str, server: str) -> str | None:
    if not engine or server or engine in additions.engine_commands():
        return engine or None
    named = engine if re.match(r"[\w-]+=", engine) else f"engine={engine}"
    additions.add(engines=[named])
    return named.partition("=")[0]


def read_rules(rules: list[str] | None) -> Request:
    return dict(split_pair(pair, "--rule") for pair in rules or ())


def text_of(source: str) -> str:
    return read_file(source) if source == "-" or os.path.isfile(source) or _FILE_NAME.fullmatch(source) else source


def is_record(text: str) -> bool:
    """Returns False also where only the game can tell, as for an Othello transcript."""
    return any(start.match(clean(text)) for start in (_RECORD_START, GGF_START))


def split_games(text: str) -> list[str]:
    """Returns the saved games in a text, or else its lines."""
    if is_record(text):
        return [record.text for record in read_records(text)]
    return [line for line in clean(text).splitlines() if line.strip()]


def one_game(source: str, number: int | None) -> str:
    text = text_of(source)
    if number is None and not is_record(text):
        return text
    games = split_games(text)
    if len(games) > 1 if number is None else number > len(games):
        raise InputError(f"there are {len(games):,} to choose from; give one of their numbers", "--number")
    return games[(number or 1) - 1] if games else text


def _refuse_several_positions(backend: Backend, setting: Request, lines: list[str]) -> None:
    """Lines that are each a position would otherwise be joined into one game. A short line is only a move."""
    if len(lines) < 2 or min(len(line.strip()) for line in lines) < 3 or any(" " in line.strip() for line in lines):
        return
    try:
        for line in lines[:_LINES_TRIED]:
            backend.call("DescribePosition", setting | {"position": line})
    except (InputError, InvalidRequest):
        return
    raise InputError(f"there are {len(lines):,} to choose from; give one of their numbers", "--number")


def starting_point(backend: Backend, setting: Request, source: str, number: int | None = None) -> Request:
    """Returns the request with the `position` and `moves` that the source describes."""
    text, refusal = one_game(source, number), None
    if not is_record(text):
        _refuse_several_positions(backend, setting, split_games(text))
        try:
            if text:
                backend.call("DescribePosition", setting | {"position": text})
            return setting | {"position": text, "moves": []}
        except (InputError, InvalidRequest) as error:
            if error.reason != "MALFORMED_POSITION":
                raise
            refusal = error
    try:
        read = backend.call("DescribePosition", setting | {"record": text})
    except (InputError, InvalidRequest) as error:
        got_going = error.reason.endswith("_MOVE") and "at ply 1," not in error.detail
        raise (refusal if refusal and not got_going else error) from None
    return setting | {"position": read["start"], "moves": read["moves"]}


def split_moves(text: str) -> list[str]:
    """Splits at spaces and commas outside brackets and quotes, as a move may be `(1, 2)`. Drops move numbers."""
    words, awaited = [""], list[str]()
    for character in text:
        if awaited and character == awaited[-1]:
            awaited.pop()
        elif character in _CLOSERS and '"' not in awaited:
            awaited.append(_CLOSERS[character])
        elif not awaited and (character.isspace() or character == ","):
            words.append("")
            continue
        words[-1] += character
    return [word.strip('"') for word in words if word and not word.endswith(".")]
