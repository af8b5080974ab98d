"""`arcply match`, `arcply check-bot` and `arcply confine`."""

from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from arcply._cli.output import note
from arcply._core.errors import InputError
from arcply._core.posix import require_posix
from arcply._matches.limits import MEMORY_MB
from arcply._topics.games.commands.sources import Game, Rules
from arcply._topics.games.limits import MAX_MOVES_PLAYED

if TYPE_CHECKING:
    from arcply._matches.clocks import TimeControl
    from arcply._matches.entrants import Entrant
    from arcply._matches.hosting import BotHost

_PLAYERS_HELP = "Each is level:N, mcts, FILE.py, uci:COMMAND or http://ADDRESS, and may have NAME= in front."
_Rounds = Annotated[int, typer.Option(min=1, help="In a round, each pair plays one opening from both sides.")]
_TimeMs = Annotated[int | None, typer.Option(min=1, max=10**8, help="For each move. The default is 1000.")]
_Clock = Annotated[str, typer.Option(metavar="SECONDS+INCREMENT", help="A clock for the game, such as 10+0.1.")]
_GraceMs = Annotated[int, typer.Option(min=0, max=10**8, help="How late a move may be.")]
_RandomPlies = Annotated[int, typer.Option(min=0, help="With no --openings, each is so many random moves.")]
_PLIES_HELP = "A longer game is drawn, or stopped. The default is 1000, or 6000 in a game for one player."
_MaxPlies = Annotated[int | None, typer.Option(min=1, max=MAX_MOVES_PLAYED, help=_PLIES_HELP)]
_MemoryMb = Annotated[int, typer.Option(min=64, max=2**20, help="The address space that each program may take.")]
_Share = Annotated[
    list[Path] | None,
    typer.Option(exists=True, metavar="PATH", help="A further file or folder that may be read. Repeat it for more."),
]
_TrustBots = Annotated[bool, typer.Option("--trust-bots", help="Run the bots unconfined, with all your permissions.")]


def match(
    game: Game,
    players: Annotated[list[str], typer.Argument(help=_PLAYERS_HELP)],
    against: Annotated[
        list[str] | None, typer.Option(metavar="PLAYER", help="Run a gauntlet: the players meet only these.")
    ] = None,
    rounds: _Rounds = 2,
    time_ms: _TimeMs = None,
    clock: _Clock = "",
    grace_ms: _GraceMs = 100,
    openings: Annotated[str, typer.Option(metavar="FILE", help="Saved games or positions, one for each round.")] = "",
    random_plies: _RandomPlies = 2,
    max_plies: _MaxPlies = None,
    seed: Annotated[str, typer.Option(help="Varies the openings, the dice and the players' random choices.")] = "",
    parallel: Annotated[int, typer.Option(min=1, max=256, help="Games at a time; at most one for each core.")] = 1,
    sprt: Annotated[
        str,
        typer.Option(metavar="ELO,ELO", help="Stop once it is clear which of these is nearer the first player's lead."),
    ] = "",
    rules: Rules = None,
    output: Annotated[Path, typer.Option(help="The folder for the games and the tables.")] = Path("match"),
    memory_mb: _MemoryMb = MEMORY_MB,
    share: _Share = None,
    trust_bots: _TrustBots = False,
) -> None:
    """Referee a round robin or a gauntlet. Run the same command again to go on after an interruption.

    Python bots and UCI engines are confined: each reads only its own folder, the game and Python, and has no network.
    """
    require_posix("a match")
    from arcply._matches.entrants import expand_patterns, read_entrants

    control, players = _time_control(clock, time_ms), expand_patterns(players)
    entrants = read_entrants([*players, *expand_patterns(against or ())])
    with _host(game, rules, entrants, None if trust_bots else memory_mb) as host:
        from arcply._matches import tournament  # these bring Numba, which the other commands should not wait for
        from arcply._matches.referee import Conditions
        from arcply._matches.schedule import pairings
        from arcply._matches.sprt import Sprt

        test = Sprt.read(sprt) if sprt else None
        start, version = tournament.load_game(game, rules, entrants, host.loading_seed)
        if test and (len(entrants), start.game.players) != (2, 2):
            raise InputError("needs exactly two players, in a game for two", "--sprt")
        starts = tournament.read_openings(start, openings, random_plies, seed)
        schedule = pairings(entrants, starts, rounds, len(players) if against else None)
        host.prepare(tournament.course_files(start), share or (), tournament.result_files(output, start.game))
        conditions = Conditions(control, grace_ms / 1000, _plies(max_plies, start.game.players), seed, host)
        outcome = tournament.play(schedule, conditions, version, parallel, output, test)
    tournament.report(entrants, outcome, start.game, output)


def check_bot(
    game: Game,
    bot: Annotated[str, typer.Argument(help="FILE.py, FILE.py:NAME or uci:COMMAND.")],
    rounds: _Rounds = 2,
    time_ms: _TimeMs = None,
    clock: _Clock = "",
    grace_ms: _GraceMs = 100,
    random_plies: _RandomPlies = 2,
    max_plies: _MaxPlies = None,
    rules: Rules = None,
    memory_mb: _MemoryMb = MEMORY_MB,
    share: _Share = None,
    trust_bots: _TrustBots = False,
) -> None:
    """Play a bot against the weakest level, just as a match would run it. Exits with 1 if it forfeits a game."""
    require_posix("running a bot")
    from arcply._matches.entrants import read_entrants

    control, entrants = _time_control(clock, time_ms), read_entrants([bot, "the opponent=level:1"])
    with _host(game, rules, entrants, None if trust_bots else memory_mb) as host:
        from arcply._matches import tournament
        from arcply._matches.referee import Conditions
        from arcply._matches.schedule import pairings

        start, _ = tournament.load_game(game, rules, entrants, host.loading_seed)
        schedule = pairings(entrants, tournament.read_openings(start, "", random_plies, ""), rounds, None)
        schedule = [
            pairing for pairing in schedule if entrants[0] in pairing.entrants
        ]  # in a game for one, some are not
        host.prepare(tournament.course_files(start), share or (), ())
        tournament.check(
            schedule,
            Conditions(control, grace_ms / 1000, _plies(max_plies, start.game.players), "", host),
            entrants[0].name,
        )


def confine(
    command: Annotated[list[str], typer.Argument(help="The program and its arguments, after --.")],
    share: _Share = None,
    memory_mb: _MemoryMb = MEMORY_MB,
    trust: Annotated[bool, typer.Option("--trust", help="Run it unconfined, with all your permissions.")] = False,
) -> None:
    """Run a student's program confined as a bot is, for an autograder. It reads only installed software and --share."""
    require_posix("confining a program")
    from arcply._matches.confinement.programs import run_confined, run_trusted
    from arcply._matches.confinement.restrictions import require_confinement

    if trust:
        run_trusted(command)
    require_confinement("--trust")
    status, excess = run_confined(command, share or (), memory_mb)
    if excess:
        note(f"The program was stopped because it {excess}.")
    raise typer.Exit(status)


def _plies(given: int | None, players: int) -> int:
    return given or (MAX_MOVES_PLAYED if players == 1 else 1000)


def _time_control(clock: str, time_ms: int | None) -> "TimeControl":
    from arcply._matches.clocks import TimeControl

    if clock and time_ms:
        raise InputError("has no meaning with --clock", "--time-ms")
    return TimeControl.read(clock) if clock else TimeControl((time_ms or 1000) / 1000)


def _host(game: str, rules: list[str] | None, entrants: "list[Entrant]", memory_mb: int | None) -> "closing[BotHost]":
    from arcply._matches.hosting import BotHost

    return closing(BotHost(game, rules or (), (entrant.source for entrant in entrants), memory_mb))
