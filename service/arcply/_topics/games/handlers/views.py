"""Converts a game's view and its scores in words to messages."""

from dataclasses import asdict

from arcply._topics.games.engine.analysis import Line, Outcome
from arcply._topics.games.game import Position
from arcply._topics.games.history import History
from arcply._topics.games.views import presenter_for
from arcply._topics.games.views.base import SEEN_RESULTS, Presenter, State
from arcply_client.v1 import games_pb2 as pb

_SIGNS = {Outcome.WIN: 1, Outcome.DRAW: 0, Outcome.LOSS: -1}


def _move(presenter: Presenter, state: State, move: int, is_played: bool = False) -> pb.ShownMove:
    return pb.ShownMove(
        move=state.game.format_move(state.position, move),
        label=presenter.label(state, move),
        side=state.mover,
        by_chance=bool(state.game.chances(state.position)),
        cells=presenter.cells_of(state, move),
        captured_cells=presenter.captured_by(state, move),
        choice=presenter.choice(state, move),
        remark=presenter.remark(state, move) if is_played else "",
        die=presenter.die(state, move),
    )


def write_view(history: History[Position]) -> pb.GameView:
    state, presenter = history.now, presenter_for(history.now.game)
    names = {past.mover: presenter.mover_name(past) for past in history.states}
    is_over = not state.legal_moves
    return pb.GameView(
        sides=[names.get(side) or presenter.name_of(side) for side in range(state.game.players)],
        side_to_move=state.mover,
        first_move_number=history.first_number,
        rows=[pb.BoardRow(cells=[pb.Cell(**asdict(cell)) for cell in row]) for row in presenter.board(state)],
        near_side=presenter.near_side,
        drops=presenter.drops,
        legal=[_move(presenter, state, move) for move in state.legal_moves],
        played=[_move(presenter, past, move, is_played=True) for past, move in history.turns()],
        tallies=[pb.Tally(**tally._asdict()) for tally in presenter.tallies(state)],
        checked_cell=presenter.checked_cell(state),
        winning_cells=presenter.winning_cells(state) if is_over else (),
        ending=presenter.ending(state) if is_over else "",
    )


def explain_line(target: pb.Line, line: Line, state: State) -> None:
    presenter, score, chance = presenter_for(state.game), float(line.score), line.winning_chance(state.game)
    target.winning_chance = chance
    if line.mate_in:
        target.in_words = f"{'Wins' if line.mate_in > 0 else 'Loses'} in {abs(line.mate_in)}"
    elif line.proven:
        target.in_words = presenter.proven_in_words(state, score, _SIGNS.get(line.outcome))
    elif line.chance is not None and not state.game.is_averaged:
        target.in_words = SEEN_RESULTS.get(chance, f"Wins about {chance:.0%} of games")
    else:
        target.in_words = presenter.estimate_in_words(score)
