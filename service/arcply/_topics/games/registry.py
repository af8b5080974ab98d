"""Every game that the service plays."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from importlib.util import find_spec

from arcply._core.errors import InputError, quoted, suggestion
from arcply._topics.games.additions import GameFile
from arcply._topics.games.checkers.game import Checkers
from arcply._topics.games.chess.game import Chess
from arcply._topics.games.connect4.game import ConnectFour
from arcply._topics.games.faults import describe_fault, game_fault
from arcply._topics.games.game import AnyGame
from arcply._topics.games.kalah import Kalah
from arcply._topics.games.mnk.game import Mnk
from arcply._topics.games.names import OPEN_SPIEL, OTHER_NAMES
from arcply._topics.games.othello.game import Othello
from arcply._topics.games.pig import Pig
from arcply._topics.games.plain.loading import load_game_file
from arcply._topics.games.plug_ins import load_plug_ins
from arcply._topics.games.tictactoe import TicTacToe

_BUILT_IN: tuple[type[AnyGame], ...] = (TicTacToe, Mnk, ConnectFour, Othello, Chess, Checkers, Kalah, Pig)
_unlisted: dict[str, type[AnyGame]] = {}


@cache
def _load() -> tuple[dict[str, type[AnyGame]], dict[str, str]]:
    games, faults = {game.name: game for game in _BUILT_IN}, {}
    for name, game_type, fault in load_plug_ins():
        if game_type is None:
            faults[name] = fault
        elif games.setdefault(name, game_type) is not game_type:
            faults[f"{game_type.__module__}.{game_type.__name__}"] = f"there is already a game named {quoted(name)}"
    return games, faults


def game_types() -> dict[str, type[AnyGame]]:
    return _load()[0]


def games_left_out() -> dict[str, str]:
    """Returns the plug-ins that cannot be served, each with the reason."""
    return _load()[1]


def leave_out(name: str, fault: str) -> None:
    game_types().pop(name, None)
    games_left_out()[name] = fault


def is_plug_in(name: str) -> bool:
    return name in game_types() and game_types()[name] not in _BUILT_IN


@contextmanager
def left_out_on_fault(name: str) -> Iterator[None]:
    """If the block fails and the name is a plug-in's, it is left out. A fault in our own code is raised."""
    try:
        yield
    except (Exception, SystemExit) as error:  # anything at all may go wrong in someone else's code
        if not is_plug_in(name):
            raise
        leave_out(name, describe_fault(error))


def add_unlisted(file: GameFile) -> str:
    """Loads a game for a command that runs without a server. Returns a unique name to open it by."""
    _unlisted[str(file)] = load_game_file(file)
    return str(file)


def open_game(name: str, rules: Mapping[str, object] | None = None) -> AnyGame:
    if name in _unlisted:
        return _unlisted[name](rules)
    if name.strip().lower().startswith(OPEN_SPIEL):
        return _open_spiel_game(name.strip()[len(OPEN_SPIEL) :], rules or {})
    games = game_types()
    spellings = (name, name[:100].lower(), re.sub(r"[\s_-]", "", name[:100].lower()))
    for spelling in spellings:
        if spelling in games:
            return games[spelling](rules)
        if spelling in games_left_out():
            raise game_fault(f"{quoted(spelling)} is installed, but is left out: {games_left_out()[spelling]}")
    if spellings[-1] in OTHER_NAMES:
        meant, implied = OTHER_NAMES[spellings[-1]]
        return games[meant]({**implied, **(rules or {})})
    hint = suggestion(name, [*games, *OTHER_NAMES]) or f"; the games are {', '.join(games)}"
    raise InputError(f"there is no game {quoted(name)}{hint}", "game", "UNKNOWN_NAME")


def _open_spiel_game(name: str, rules: Mapping[str, object]) -> AnyGame:
    if not find_spec("pyspiel"):
        raise InputError("OpenSpiel is not installed here; it comes with arcply[openspiel]", "game", "UNKNOWN_NAME")
    from arcply._topics.games.plain.open_spiel import open_spiel_game

    return open_spiel_game(name, rules)
