"""The steps of `arcply match`: setting up, playing under a progress bar, and reporting."""

import random
from collections.abc import Iterator, Sequence
from contextlib import closing, suppress
from dataclasses import replace
from itertools import cycle
from pathlib import Path
from typing import NamedTuple

import numpy as np
import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from arcply._api import kernels
from arcply._api.job import allow_deep_recursion, collect_garbage_seldom
from arcply._cli import output
from arcply._cli.requests import read_file
from arcply._compiled.load_guard import NotLoaded, loading
from arcply._core.budget import Budget
from arcply._core.errors import InputError, no_meaning, within
from arcply._core.fingerprint import fingerprint
from arcply._matches.entrants import Entrant
from arcply._matches.journal import Journal, key_of
from arcply._matches.playing import play_all
from arcply._matches.referee import Conditions, Result
from arcply._matches.results_page import write_page
from arcply._matches.schedule import Pairing, random_openings
from arcply._matches.scores import Scores
from arcply._matches.sprt import Sprt
from arcply._matches.standings import Standings
from arcply._reading.tables import write_table
from arcply._topics.games.additions import EngineCommand, GameFile
from arcply._topics.games.chess.game import Chess
from arcply._topics.games.commands.sources import game_name, is_record, read_rules, split_games
from arcply._topics.games.engine.engine import Engine
from arcply._topics.games.game import AnyGame, Position
from arcply._topics.games.history import History
from arcply._topics.games.plain.game import PlainGame
from arcply._topics.games.registry import open_game
from arcply._topics.games.state import GameState

_MAX_PLAYERS_SIDE_BY_SIDE = 12  # a larger cross-table is only in its file
_MAX_FORFEITS_SHOWN = 30
_TRIAL_PLIES = 200
_JOURNAL, _PAGE, _TABLES = "journal.jsonl", "results.html", ("standings", "cross-table", "forfeits")
_HINTS = {
    "PermissionError": "A bot reads only its own folder, writes only new files in its working folder, "
    "and has no network and no other processes.",
    "MemoryError": "A bot has only the memory that --memory-mb gives it.",
    "ran out of time": "Give your function a parameter named seconds, to be told how long a move may take.",
}


class Outcome(NamedTuple):
    results: list[Result]
    scheduled: int
    stop: KeyboardInterrupt | InputError | None  # what ended the match early
    verdict: str  # of a sequential test, if there is one


def load_game(
    text: str, rules: list[str] | None, entrants: Sequence[Entrant], seed: int
) -> tuple[GameState[Position], str]:
    """Returns the start and a hash of the rules. Loads all kernels now, so that no player's clock pays for it."""
    allow_deep_recursion()
    collect_garbage_seldom()
    random.seed(seed)
    np.random.seed(seed)
    name = game_name(text)
    while True:
        try:
            with loading(is_allowed=False):
                game = open_game(name, read_rules(rules))
                start = GameState.read(game)
                if not game.chances(start.position):
                    Engine().analyze(start, budget=Budget(max_nodes=1))
            break
        except NotLoaded as wanted:
            kernels.compile_and_load(kernels.name_of(wanted))
    if not isinstance(game, Chess) and any(isinstance(entrant.source, EngineCommand) for entrant in entrants):
        raise no_meaning("players", f"a UCI engine plays chess, not {game.name}")
    files = [GameFile.read(text).path] if GameFile.is_meant_by(text) else []
    return start, fingerprint(files, game.name, repr(game.rules))


def read_openings(start: GameState[Position], file: str, random_plies: int, seed: str) -> Iterator[History[Position]]:
    if not file:
        return random_openings(start, random_plies, seed)
    openings = []
    with within("--openings"):
        for number, text in enumerate(split_games(read_file(file)), 1):
            try:
                openings.append(_read_opening(start, text))
            except InputError as error:
                raise InputError(f"in number {number}, {error.detail}") from None
        if not openings:
            raise InputError("holds none")
    return cycle(openings)


def _read_opening(start: GameState[Position], text: str) -> History[Position]:
    opening = None
    if not is_record(text):
        with suppress(InputError):
            opening = History.read(start.game, position=text)
    opening = opening or History.read(start.game, record=text)
    if not opening.now.legal_moves:
        raise InputError("the game is already over")
    return History([opening.now]) if start.game.null_move in opening.moves else opening  # engines take no null move


def course_files(start: GameState[Position]) -> list[Path]:
    """Returns the files that the game reads. It plays a random game first, since a game may read some only then."""
    game, state, rng = start.game, start, random.Random(0)
    if not (isinstance(game, PlainGame) and game.folder):
        return []
    with suppress(InputError):  # a fault is for the game in which it matters to report
        for _ in range(_TRIAL_PLIES):
            if not state.legal_moves:
                break
            state = state.play(rng.choice(state.legal_moves))
            if game.textbook.has_evaluation or not state.legal_moves:
                state.static_score()
    return list(game.folder.files)


def result_files(folder: Path, game: AnyGame) -> list[Path]:
    names = (_JOURNAL, _PAGE, f"games{game.record_suffix}", *(f"{name}.csv" for name in _TABLES))
    return [folder / name for name in names]


def play(
    schedule: list[Pairing], conditions: Conditions, version: str, parallel: int, folder: Path, test: Sprt | None
) -> Outcome:
    games, confinement = (
        {key_of(pairing, conditions, version): pairing for pairing in schedule},
        conditions.host.confinement,
    )
    with closing(Journal(folder / _JOURNAL)) as journal:
        waiting = {key: pairing for key, pairing in games.items() if not journal.is_current(key, pairing, confinement)}
        played, stop = games.keys() - waiting.keys(), None
        if played:
            output.note(f"{len(played):,} of the {len(games):,} games have been played already.")
        # The bar has no thread of its own, since this process forks.
        columns, console = (*Progress.get_default_columns(), MofNCompleteColumn()), Console(stderr=True)
        bar = Progress(*columns, console=console, auto_refresh=False, redirect_stdout=False, redirect_stderr=False)
        task = bar.add_task("Playing", total=len(games), completed=len(played))
        keys, points = list(games), list[float]()

        def is_decided() -> bool:
            """Rounds count in their order, so that short games, or a restart, cannot sway the test."""
            while test and not test.is_decided(points):
                pair = keys[2 * len(points) : 2 * len(points) + 2]
                if not pair or not played.issuperset(pair):
                    break
                points.append(sum(journal.results[key].points[side] for side, key in enumerate(pair)))
            return test is not None and test.is_decided(points)

        try:
            with bar, closing(play_all({} if is_decided() else waiting, conditions, parallel)) as results:
                for key, result in results:
                    journal.add(key, replace(result, confinement=confinement))
                    played.add(key)
                    bar.update(task, advance=1, refresh=True)
                    if is_decided():
                        break
        except (KeyboardInterrupt, InputError) as error:
            stop = error
        verdict = test.verdict(schedule[0].entrants[0].name, points) if test else ""
        finished = [journal.results[key] for key in games if key in played]
        if verdict and (forfeits := sum(any(result.forfeits) for result in finished)):
            verdict += f" But {forfeits:,} of the games were forfeited, which says little about strength."
        return Outcome(finished, len(games), stop, verdict)


def report(entrants: Sequence[Entrant], outcome: Outcome, game: AnyGame, folder: Path) -> None:
    """Writes and shows the results so far, and then raises if the match did not end."""
    standings = (Scores if game.players == 1 else Standings)([entrant.name for entrant in entrants], outcome.results)
    tables = dict(zip(_TABLES, (standings.table(), standings.cross_table(), standings.forfeits()), strict=True))
    output.save(folder / f"games{game.record_suffix}", "\n".join(result.record for result in outcome.results))
    for name, rows in tables.items():
        output.save(folder / f"{name}.csv", write_table(rows))
    output.save(folder / _PAGE, write_page(game, tables, outcome.results, outcome.scheduled))
    output.show(
        output.table(tables["standings"]),
        output.table(tables["cross-table"]) if len(entrants) <= _MAX_PLAYERS_SIDE_BY_SIDE else "",
        output.table(tables["forfeits"][: 1 + _MAX_FORFEITS_SHOWN]) if tables["forfeits"][1:] else "",
        outcome.verdict,
    )
    if outcome.stop:
        output.note(
            f"Stopped after {len(outcome.results):,} of {outcome.scheduled:,} games. Run the same command to go on."
        )
        raise outcome.stop if isinstance(outcome.stop, InputError) else typer.Exit(130)


def check(schedule: list[Pairing], conditions: Conditions, name: str) -> None:
    """Plays the games with no journal, and says how each went for the named bot. Raises if it forfeits any."""
    rows: list[list[object]] = [["Game", "Side", "Result"]]
    forfeits: list[str] = []
    for number, result in play_all({str(number): game for number, game in enumerate(schedule, 1)}, conditions, 1):
        side = result.players.index(name)
        forfeits += filter(None, [forfeit := result.forfeits[side]])
        points = result.points[side]
        how = f"Scored {points:g}" if len(result.players) == 1 else {1: "Won", 0.5: "Drew", 0: "Lost"}[points]
        how = f"Forfeited because it {forfeit}" if forfeit else how
        rows.append([number, ("First", "Second")[side], how])
    hints = [hint for cause, hint in _HINTS.items() if any(cause in forfeit for forfeit in forfeits)]
    output.show(
        output.table(rows),
        *hints,
        f"{name} forfeited {len(forfeits)} of {len(schedule)} games."
        if forfeits
        else f"{name} is ready: it forfeited no game.",
    )
    if forfeits:
        raise typer.Exit(1)
