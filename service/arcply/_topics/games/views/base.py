"""The default presenter. Those of the built-in games add a board and their own wording."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from arcply._topics.games.game import AnyGame, Position
from arcply._topics.games.state import GameState

State = GameState[Position]

SEEN_RESULTS: dict[float, str] = {
    0: "Looks lost",
    1: "Looks won",
}  # by a search that proves nothing; by chance of winning


@dataclass(frozen=True)
class Cell:
    name: str = ""  # empty where there is nothing to play on
    piece: str = ""
    side: int | None = None
    count: int | None = None
    shaded: bool = False


Board = list[list[Cell]]  # rows from the top


def marked_cell(name: str, mark: str, piece: str) -> Cell:
    """Returns a cell with side 0's piece for X, side 1's for O, and none for any other mark."""
    return Cell(name, piece, "XO".index(mark)) if mark in "XO" else Cell(name)


class Tally(NamedTuple):
    label: str
    value: int
    side: int | None = None


def counted(count: float, noun: str) -> str:
    return f"{count:g} {noun}{'' if count == 1 else 's'}"


class Presenter:
    """A side is 0 or 1. A move is one that is legal in the state that comes with it."""

    side_names: ClassVar[Sequence[str]] = ()  # where they differ from the game's own
    near_side: ClassVar[int | None] = None  # who sits at the bottom of the board, if anyone does
    drops: ClassVar[bool] = False  # a piece falls to its cell from anywhere in the column

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    def name_of(self, side: int) -> str:
        return (self.side_names or self.game.sides)[side]

    def mover_name(self, state: State) -> str:
        return self.side_names[state.mover] if self.side_names else self.game.mover_name(state.position)

    def board(self, state: State) -> Board:
        return []

    def cells_of(self, state: State, move: int) -> list[str]:
        """Returns the cells to choose, in order, to make the move."""
        return []

    def captured_by(self, state: State, move: int) -> list[str]:
        return []

    def label(self, state: State, move: int) -> str:
        return self.game.format_for_record(state.position, move)

    def choice(self, state: State, move: int) -> str:
        """Returns what tells the move from others that have the same cells."""
        return ""

    def remark(self, state: State, move: int) -> str:
        """Returns a sentence about what the move does, if that is not plain to see."""
        return ""

    def tallies(self, state: State) -> list[Tally]:
        return []

    def die(self, state: State, move: int) -> int | None:
        """Returns the face that a move by chance shows."""
        return None

    def winning_cells(self, state: State) -> list[str]:
        return []

    def checked_cell(self, state: State) -> str:
        return ""

    def ending(self, state: State) -> str:
        """Returns why a finished game is over."""
        if self.game.is_drawn(state.position):
            return self._draw_by_rule(state)
        return "The same position has come up three times." if state.is_drawn else self._natural_ending(state)

    def _draw_by_rule(self, state: State) -> str:
        return "A rule of the game makes it a draw."

    def _natural_ending(self, state: State) -> str:
        return ""

    def proven_in_words(self, state: State, score: float, sign: int | None) -> str:
        """Describes a move's exact score. `sign` is 1 if it wins, -1 if it loses, and None if that is up to chance."""
        if sign is None:
            return f"Worth {_rounded(score)} on average"
        return "Wins" if sign > 0 else "Loses" if sign < 0 else "Draws"

    def estimate_in_words(self, score: float) -> str:
        return f"About {_rounded(score)}"


def _rounded(score: float) -> str:
    return f"{score:,.0f}" if abs(score) >= 100 else f"{score:.3g}"


def lead_in_words(lead: float, unit: str) -> str:
    return f"About {counted(abs(lead), unit)} {'ahead' if lead > 0 else 'behind'}" if lead else "About level"
